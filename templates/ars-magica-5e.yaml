# Ars Magica, fifth edition, by Atlas Games.
# Names and numbers only. Daybook is not affiliated with the game or its publishers.
# How to run it: docs/templates/ars-magica-5e.md

pools:
  # Early childhood gives 75 xp for the native language and 45 more.
  xp: { name: xp, start: 120 }
  seasons: { name: seasons, one: season }
  vis: { name: pawns of vis, one: pawn of vis }
  gold: { name: Mythic Pounds, one: Mythic Pound }
  spell-levels: { name: spell levels, one: spell level }
  warping: { name: Warping Points, one: Warping Point }
  aging: { name: Aging Points, one: Aging Point }
  confidence: { name: Confidence Points, one: Confidence Point }
  characteristic-points: { name: characteristic points, one: characteristic point, start: 7 }
  virtue-points: { name: Virtue points, one: Virtue point }

tables:
  # The ages at which the highest starting Ability goes up from 5.
  ages: [30, 36, 41, 46]

choices:
  type:
    name: Type
    options:
      magus:
        name: Magus
        start: { the-gift: 1, hermetic-magus: 1 }
        pools: { xp: 240, spell-levels: 120, confidence: 3 }
      companion: { name: Companion, pools: { confidence: 3 } }
      grog: { name: Grog }
  house:
    name: House
    options:
      bjornaer: { name: Bjornaer, start: { heartbeast-virtue: 1, heartbeast: 1 } }
      bonisagus: { name: Bonisagus, description: 'The GM gives Puissant Ability, in Magic Theory or Intrigue.' }
      criamon: { name: Criamon, start: { the-enigma: 1, enigmatic-wisdom: 1 } }
      ex-miscellanea: { name: Ex Miscellanea, description: The GM gives the Virtues and the Flaw of the tradition. }
      flambeau: { name: Flambeau, description: 'The GM gives Puissant Art, in Perdo or Ignem.' }
      guernicus: { name: Guernicus, start: { hermetic-prestige: 1 } }
      jerbiton: { name: Jerbiton, description: The GM gives a Minor Virtue. }
      mercere: { name: Mercere, description: 'The GM gives Puissant Art, in Creo or Muto.' }
      merinita: { name: Merinita, start: { faerie-magic-virtue: 1, faerie-magic: 1 } }
      tremere: { name: Tremere, description: 'The GM gives Minor Magical Focus, in certamen.' }
      tytalus: { name: Tytalus, start: { self-confident: 1 }, pools: { confidence: 2 } }
      verditius: { name: Verditius, start: { verditius-magic: 1 } }

derived:
  age:
    name: Age
    formula: "5 + rankOf('later-life') + IF(choice('type') = 'magus', 15, 0) + rankOf('after-gauntlet') + FLOOR(earned('seasons') / 4)"
  size: { name: Size, formula: "2 * has('giant-blood') + has('large') - has('small-frame') - 2 * has('dwarf')" }
  flaws:
    name: Points of Flaws
    formula: "0 - spentIn('major-hermetic-flaws') - spentIn('minor-hermetic-flaws') - spentIn('major-story-flaws') - spentIn('minor-story-flaws') - spentIn('major-personality-flaws') - spentIn('minor-personality-flaws') - spentIn('major-flaws') - spentIn('minor-flaws')"

groups:
  # Rank 6 is a score of 0. Scores past +3 and -3 come from Virtues, Flaws and aging, so they have no price.
  characteristics:
    name: Characteristics
    pool: characteristic-points
    start: 6
    min: 3
    rankNames: ['-5', '-4', '-3', '-2', '-1', '0', '+1', '+2', '+3', '+4', '+5']
    cost: { formula: 'IF(OR(rank < 4, rank > 9), 0, IF(rank > 6, rank - 6, 7 - rank))' }
  techniques:
    name: Techniques
    cost: { perRank: 1 }
    requires: [{ formula: has('the-gift'), message: This needs The Gift. }]
  forms: { name: Forms, cost: { perRank: 1 }, requires: [{ formula: has('the-gift'), message: This needs The Gift. }] }
  general:
    name: General Abilities
    cost: { perRank: 5 }
    max: "IF(creating, 5 + MATCH('ages', value('age')) + 2 * has('affinity-with-ability'), 100)"
  academic:
    name: Academic Abilities
    cost: { perRank: 5 }
    max: "IF(creating, 5 + MATCH('ages', value('age')) + 2 * has('affinity-with-ability'), 100)"
  arcane:
    name: Arcane Abilities
    cost: { perRank: 5 }
    max: "IF(creating, 5 + MATCH('ages', value('age')) + 2 * has('affinity-with-ability'), 100)"
  martial:
    name: Martial Abilities
    cost: { perRank: 5 }
    max: "IF(creating, 5 + MATCH('ages', value('age')) + 2 * has('affinity-with-ability'), 100)"
  supernatural:
    name: Supernatural Abilities
    cost: { perRank: 5 }
    max: "IF(creating, 5 + MATCH('ages', value('age')) + 2 * has('affinity-with-ability'), 100)"
  spells: { name: Spells, subjects: true, requires: [{ formula: has('the-gift'), message: This needs The Gift. }] }

  free-virtues:
    name: Free Virtues
    pool: virtue-points
    max: 1
    cost: { flat: 0 }
    requires: [{ formula: creating, message: A free Virtue is taken before play begins. }]
  major-hermetic-virtues:
    name: Major Hermetic Virtues
    pool: virtue-points
    max: 1
    cost: { flat: 3 }
    requires:
      - formula: has('the-gift')
        message: This needs The Gift.
      - formula: "OR(NOT(creating), count('major-hermetic-virtues') = 0)"
        message: A new magus may have one Major Hermetic Virtue.
  minor-hermetic-virtues:
    name: Minor Hermetic Virtues
    pool: virtue-points
    max: 1
    cost: { flat: 1 }
    requires: [{ formula: has('the-gift'), message: This needs The Gift. }]
  major-virtues:
    name: Major Virtues
    pool: virtue-points
    max: 1
    cost: { flat: 3 }
    requires: [{ formula: "OR(NOT(creating), choice('type') <> 'grog')", message: A grog cannot have this. }]
  minor-virtues: { name: Minor Virtues, pool: virtue-points, max: 1, cost: { flat: 1 } }
  major-hermetic-flaws:
    name: Major Hermetic Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -3 }
    requires: [{ formula: has('the-gift'), message: This needs The Gift. }]
  minor-hermetic-flaws:
    name: Minor Hermetic Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -1 }
    requires: [{ formula: has('the-gift'), message: This needs The Gift. }]
  major-story-flaws:
    name: Major Story Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -3 }
    requires: [{ formula: "OR(NOT(creating), choice('type') <> 'grog')", message: A grog cannot have this. }]
  minor-story-flaws:
    name: Minor Story Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -1 }
    requires: [{ formula: "OR(NOT(creating), choice('type') <> 'grog')", message: A grog cannot have this. }]
  major-personality-flaws:
    name: Major Personality Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -3 }
    requires: [{ formula: "OR(NOT(creating), choice('type') <> 'grog')", message: A grog cannot have this. }]
  minor-personality-flaws: { name: Minor Personality Flaws, pool: virtue-points, max: 1, cost: { flat: -1 } }
  major-flaws:
    name: Major Flaws
    pool: virtue-points
    max: 1
    cost: { flat: -3 }
    requires: [{ formula: "OR(NOT(creating), choice('type') <> 'grog')", message: A grog cannot have this. }]
  minor-flaws: { name: Minor Flaws, pool: virtue-points, max: 1, cost: { flat: -1 } }

  years: { name: Years before play, pool: seasons, cost: { flat: 0 }, max: 'IF(creating, 200, 0)' }
  decline: { name: Warping and Decrepitude, cost: { perRank: 5 } }

limits:
  # Flaws of all kinds together give at most 10 points, or 3 for a grog.
  major-hermetic-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('major-hermetic-flaws'), 1000)"
  minor-hermetic-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('minor-hermetic-flaws'), 1000)"
  major-story-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('major-story-flaws'), 1000)"
  minor-story-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('minor-story-flaws'), 1000)"
  major-personality-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('major-personality-flaws'), 1000)"
  minor-personality-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('minor-personality-flaws'), 1000)"
  major-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('major-flaws'), 1000)"
  minor-flaws:
    points: "IF(creating, IF(choice('type') = 'grog', 3, 10) - value('flaws') - spentIn('minor-flaws'), 1000)"

traits:
  intelligence:
    name: Intelligence
    group: characteristics
    max: "9 + rankOf('great-characteristic', 'Intelligence')"
  perception: { name: Perception, group: characteristics, max: "9 + rankOf('great-characteristic', 'Perception')" }
  strength: { name: Strength, group: characteristics, max: "9 + rankOf('great-characteristic', 'Strength')" }
  stamina: { name: Stamina, group: characteristics, max: "9 + rankOf('great-characteristic', 'Stamina')" }
  presence: { name: Presence, group: characteristics, max: "9 + rankOf('great-characteristic', 'Presence')" }
  communication:
    name: Communication
    group: characteristics
    max: "9 + rankOf('great-characteristic', 'Communication')"
  dexterity: { name: Dexterity, group: characteristics, max: "9 + rankOf('great-characteristic', 'Dexterity')" }
  quickness: { name: Quickness, group: characteristics, max: "9 + rankOf('great-characteristic', 'Quickness')" }

  creo: { name: Creo, group: techniques, level: "rank + 3 * has('puissant-art', 'Creo')" }
  intellego: { name: Intellego, group: techniques, level: "rank + 3 * has('puissant-art', 'Intellego')" }
  muto: { name: Muto, group: techniques, level: "rank + 3 * has('puissant-art', 'Muto')" }
  perdo: { name: Perdo, group: techniques, level: "rank + 3 * has('puissant-art', 'Perdo')" }
  rego: { name: Rego, group: techniques, level: "rank + 3 * has('puissant-art', 'Rego')" }
  animal: { name: Animal, group: forms, level: "rank + 3 * has('puissant-art', 'Animal')" }
  aquam: { name: Aquam, group: forms, level: "rank + 3 * has('puissant-art', 'Aquam')" }
  auram: { name: Auram, group: forms, level: "rank + 3 * has('puissant-art', 'Auram')" }
  corpus: { name: Corpus, group: forms, level: "rank + 3 * has('puissant-art', 'Corpus')" }
  herbam: { name: Herbam, group: forms, level: "rank + 3 * has('puissant-art', 'Herbam')" }
  ignem: { name: Ignem, group: forms, level: "rank + 3 * has('puissant-art', 'Ignem')" }
  imaginem: { name: Imaginem, group: forms, level: "rank + 3 * has('puissant-art', 'Imaginem')" }
  mentem: { name: Mentem, group: forms, level: "rank + 3 * has('puissant-art', 'Mentem')" }
  terram: { name: Terram, group: forms, level: "rank + 3 * has('puissant-art', 'Terram')" }
  vim: { name: Vim, group: forms, level: "rank + 3 * has('puissant-art', 'Vim')" }

  animal-handling: { name: Animal Handling, group: general }
  area-lore: { name: Area Lore, group: general, subjects: true }
  athletics: { name: Athletics, group: general }
  awareness: { name: Awareness, group: general }
  bargain: { name: Bargain, group: general }
  brawl: { name: Brawl, group: general }
  carouse: { name: Carouse, group: general }
  charm: { name: Charm, group: general }
  chirurgy: { name: Chirurgy, group: general }
  concentration: { name: Concentration, group: general }
  craft: { name: Craft, group: general, subjects: true }
  etiquette: { name: Etiquette, group: general }
  folk-ken: { name: Folk Ken, group: general }
  guile: { name: Guile, group: general }
  hunt: { name: Hunt, group: general }
  intrigue: { name: Intrigue, group: general }
  leadership: { name: Leadership, group: general }
  legerdemain: { name: Legerdemain, group: general }
  living-language: { name: Living Language, group: general, subjects: true }
  music: { name: Music, group: general }
  organization-lore: { name: Organization Lore, group: general, subjects: true }
  profession: { name: Profession, group: general, subjects: true }
  ride: { name: Ride, group: general }
  stealth: { name: Stealth, group: general }
  survival: { name: Survival, group: general }
  swim: { name: Swim, group: general }
  teaching: { name: Teaching, group: general }
  other-ability: { name: Other Ability, group: general, subjects: true }

  artes-liberales: { name: Artes Liberales, group: academic }
  civil-and-canon-law: { name: Civil and Canon Law, group: academic }
  common-law: { name: Common Law, group: academic }
  dead-language: { name: Dead Language, group: academic, subjects: true }
  medicine: { name: Medicine, group: academic }
  philosophiae: { name: Philosophiae, group: academic }
  theology: { name: Theology, group: academic }

  code-of-hermes: { name: Code of Hermes, group: arcane }
  dominion-lore: { name: Dominion Lore, group: arcane }
  faerie-lore: { name: Faerie Lore, group: arcane }
  finesse: { name: Finesse, group: arcane }
  infernal-lore: { name: Infernal Lore, group: arcane }
  magic-lore: { name: Magic Lore, group: arcane }
  magic-theory: { name: Magic Theory, group: arcane }
  parma-magica: { name: Parma Magica, group: arcane }
  penetration: { name: Penetration, group: arcane }
  enigmatic-wisdom: { name: Enigmatic Wisdom, group: arcane }
  faerie-magic: { name: Faerie Magic, group: arcane }
  heartbeast: { name: Heartbeast, group: arcane }

  bows: { name: Bows, group: martial }
  great-weapon: { name: Great Weapon, group: martial }
  single-weapon: { name: Single Weapon, group: martial }
  thrown-weapon: { name: Thrown Weapon, group: martial }

  animal-ken:
    name: Animal Ken
    group: supernatural
    requires:
      - formula: "OR(has('animal-ken-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  dowsing:
    name: Dowsing
    group: supernatural
    requires:
      - formula: "OR(has('dowsing-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  enchanting-music:
    name: Enchanting Music
    group: supernatural
    requires:
      - formula: "OR(has('enchanting-music-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  entrancement:
    name: Entrancement
    group: supernatural
    requires:
      - formula: "OR(has('entrancement-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  magic-sensitivity:
    name: Magic Sensitivity
    group: supernatural
    requires:
      - formula: "OR(has('magic-sensitivity-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  premonitions:
    name: Premonitions
    group: supernatural
    requires:
      - formula: "OR(has('premonitions-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  second-sight:
    name: Second Sight
    group: supernatural
    requires:
      - formula: "OR(has('second-sight-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  sense-holiness-and-unholiness:
    name: Sense Holiness and Unholiness
    group: supernatural
    requires:
      - formula: "OR(has('sense-holiness-and-unholiness-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  shapeshifter:
    name: Shapeshifter
    group: supernatural
    requires:
      - formula: "OR(has('shapeshifter-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'
  wilderness-sense:
    name: Wilderness Sense
    group: supernatural
    requires:
      - formula: "OR(has('wilderness-sense-virtue'), has('the-gift'))"
        message: 'This needs its Virtue, or The Gift.'

  spell:
    name: Spell
    group: spells
    pool: spell-levels
    cost: { flat: 1 }
    description: Its rank is the spell's level.
  spell-mastery: { name: Spell Mastery, group: spells, cost: { perRank: 5 } }
  later-life:
    name: Later Life
    group: years
    description: 'The years after the age of five, up to play or apprenticeship.'
    alsoCosts: { xp: { formula: "IF(has('wealthy'), -20, IF(has('poor'), -10, -15))" } }
  after-gauntlet:
    name: Years After the Gauntlet
    group: years
    alsoCosts: { xp: { flat: -30 } }
    requires: [hermetic-magus]
  warping-score: { name: Warping Score, group: decline, pool: warping }
  decrepitude: { name: Decrepitude, group: decline, pool: aging }

  the-gift:
    name: The Gift
    group: free-virtues
    requires:
      - formula: "OR(NOT(creating), choice('type') <> 'grog')"
        message: A grog cannot have this.
      - formula: creating
        message: A free Virtue is taken before play begins.
  hermetic-magus: { name: Hermetic Magus, group: free-virtues }
  covenfolk: { name: Covenfolk, group: free-virtues }
  craftsman: { name: Craftsman, group: free-virtues }
  merchant: { name: Merchant, group: free-virtues }
  peasant: { name: Peasant, group: free-virtues }
  wanderer: { name: Wanderer, group: free-virtues }
  other-free-virtue: { name: Other Free Virtue, group: free-virtues, subjects: true }

  diedne-magic: { name: Diedne Magic, group: major-hermetic-virtues }
  elemental-magic: { name: Elemental Magic, group: major-hermetic-virtues }
  flawless-magic: { name: Flawless Magic, group: major-hermetic-virtues }
  flexible-formulaic-magic: { name: Flexible Formulaic Magic, group: major-hermetic-virtues }
  gentle-gift: { name: Gentle Gift, group: major-hermetic-virtues }
  life-linked-spontaneous-magic: { name: Life-Linked Spontaneous Magic, group: major-hermetic-virtues }
  major-magical-focus: { name: Major Magical Focus, group: major-hermetic-virtues, subjects: true }
  mercurian-magic: { name: Mercurian Magic, group: major-hermetic-virtues }
  mythic-blood: { name: Mythic Blood, group: major-hermetic-virtues }
  secondary-insight: { name: Secondary Insight, group: major-hermetic-virtues }
  other-major-hermetic-virtue: { name: Other Major Hermetic Virtue, group: major-hermetic-virtues, subjects: true }

  adept-laboratory-student: { name: Adept Laboratory Student, group: minor-hermetic-virtues }
  affinity-with-art: { name: Affinity with Art, group: minor-hermetic-virtues, subjects: true }
  cautious-sorcerer: { name: Cautious Sorcerer, group: minor-hermetic-virtues }
  cyclic-magic-positive: { name: Cyclic Magic (Positive), group: minor-hermetic-virtues }
  deft-form: { name: Deft Form, group: minor-hermetic-virtues, subjects: true }
  enduring-magic: { name: Enduring Magic, group: minor-hermetic-virtues }
  the-enigma: { name: The Enigma, group: minor-hermetic-virtues, alsoCosts: { xp: { flat: -5 } } }
  faerie-magic-virtue: { name: Faerie Magic (Virtue), group: minor-hermetic-virtues, alsoCosts: { xp: { flat: -5 } } }
  fast-caster: { name: Fast Caster, group: minor-hermetic-virtues }
  free-study: { name: Free Study, group: minor-hermetic-virtues }
  harnessed-magic: { name: Harnessed Magic, group: minor-hermetic-virtues }
  heartbeast-virtue: { name: Heartbeast (Virtue), group: minor-hermetic-virtues, alsoCosts: { xp: { flat: -5 } } }
  hermetic-prestige: { name: Hermetic Prestige, group: minor-hermetic-virtues }
  inventive-genius: { name: Inventive Genius, group: minor-hermetic-virtues }
  life-boost: { name: Life Boost, group: minor-hermetic-virtues }
  magical-memory: { name: Magical Memory, group: minor-hermetic-virtues }
  mastered-spells: { name: Mastered Spells, group: minor-hermetic-virtues, alsoCosts: { xp: { flat: -50 } } }
  method-caster: { name: Method Caster, group: minor-hermetic-virtues }
  minor-magical-focus: { name: Minor Magical Focus, group: minor-hermetic-virtues, subjects: true }
  personal-vis-source: { name: Personal Vis Source, group: minor-hermetic-virtues }
  puissant-art: { name: Puissant Art, group: minor-hermetic-virtues, subjects: true }
  quiet-magic: { name: Quiet Magic, group: minor-hermetic-virtues, max: 2 }
  side-effect: { name: Side Effect, group: minor-hermetic-virtues }
  skilled-parens:
    name: Skilled Parens
    group: minor-hermetic-virtues
    alsoCosts: { xp: { flat: -60 }, spell-levels: { flat: -30 } }
  special-circumstances: { name: Special Circumstances, group: minor-hermetic-virtues, subjects: true }
  study-bonus: { name: Study Bonus, group: minor-hermetic-virtues }
  subtle-magic: { name: Subtle Magic, group: minor-hermetic-virtues }
  verditius-magic: { name: Verditius Magic, group: minor-hermetic-virtues }
  other-minor-hermetic-virtue: { name: Other Minor Hermetic Virtue, group: minor-hermetic-virtues, subjects: true }

  death-prophecy: { name: Death Prophecy, group: major-virtues }
  entrancement-virtue: { name: Entrancement (Virtue), group: major-virtues, alsoCosts: { xp: { flat: -5 } } }
  ghostly-warder: { name: Ghostly Warder, group: major-virtues }
  giant-blood: { name: Giant Blood, group: major-virtues }
  greater-immunity: { name: Greater Immunity, group: major-virtues, subjects: true }
  greater-purifying-touch: { name: Greater Purifying Touch, group: major-virtues, subjects: true }
  guardian-angel: { name: Guardian Angel, group: major-virtues }
  landed-noble: { name: Landed Noble, group: major-virtues }
  magister-in-artibus: { name: Magister in Artibus, group: major-virtues, alsoCosts: { xp: { flat: -240 } } }
  redcap: { name: Redcap, group: major-virtues }
  shapeshifter-virtue: { name: Shapeshifter (Virtue), group: major-virtues, alsoCosts: { xp: { flat: -5 } } }
  strong-faerie-blood: { name: Strong Faerie Blood, group: major-virtues }
  true-faith: { name: True Faith, group: major-virtues }
  ways-of-the-land: { name: Ways of the Land, group: major-virtues, subjects: true }
  wealthy: { name: Wealthy, group: major-virtues }
  other-major-virtue: { name: Other Major Virtue, group: major-virtues, subjects: true }

  affinity-with-ability: { name: Affinity with Ability, group: minor-virtues, subjects: true }
  animal-ken-virtue: { name: Animal Ken (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  apt-student: { name: Apt Student, group: minor-virtues }
  arcane-lore: { name: Arcane Lore, group: minor-virtues, alsoCosts: { xp: { flat: -50 } } }
  berserk: { name: Berserk, group: minor-virtues }
  book-learner: { name: Book Learner, group: minor-virtues }
  cautious-with-ability: { name: Cautious with Ability, group: minor-virtues, subjects: true }
  clear-thinker: { name: Clear Thinker, group: minor-virtues }
  clerk: { name: Clerk, group: minor-virtues }
  common-sense: { name: Common Sense, group: minor-virtues }
  custos: { name: Custos, group: minor-virtues }
  dowsing-virtue: { name: Dowsing (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  educated: { name: Educated, group: minor-virtues, alsoCosts: { xp: { flat: -50 } } }
  enchanting-music-virtue: { name: Enchanting Music (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  enduring-constitution: { name: Enduring Constitution, group: minor-virtues }
  faerie-blood: { name: Faerie Blood, group: minor-virtues }
  failed-apprentice: { name: Failed Apprentice, group: minor-virtues }
  famous: { name: Famous, group: minor-virtues }
  free-expression: { name: Free Expression, group: minor-virtues }
  gentleman-or-gentlewoman: { name: Gentleman or Gentlewoman, group: minor-virtues }
  good-teacher: { name: Good Teacher, group: minor-virtues }
  gossip: { name: Gossip, group: minor-virtues }
  great-characteristic: { name: Great Characteristic, group: minor-virtues, subjects: true, max: 2 }
  improved-characteristics:
    name: Improved Characteristics
    group: minor-virtues
    max: 10
    alsoCosts: { characteristic-points: { flat: -3 } }
  inoffensive-to-animals: { name: Inoffensive to Animals, group: minor-virtues }
  inspirational: { name: Inspirational, group: minor-virtues }
  intuition: { name: Intuition, group: minor-virtues }
  keen-vision: { name: Keen Vision, group: minor-virtues }
  knight: { name: Knight, group: minor-virtues }
  large: { name: Large, group: minor-virtues }
  latent-magical-ability: { name: Latent Magical Ability, group: minor-virtues }
  learn-from-mistakes: { name: Learn from Mistakes, group: minor-virtues, subjects: true }
  lesser-immunity: { name: Lesser Immunity, group: minor-virtues, subjects: true }
  lesser-purifying-touch: { name: Lesser Purifying Touch, group: minor-virtues, subjects: true }
  light-touch: { name: Light Touch, group: minor-virtues }
  lightning-reflexes: { name: Lightning Reflexes, group: minor-virtues }
  long-winded: { name: Long-Winded, group: minor-virtues }
  luck: { name: Luck, group: minor-virtues }
  magic-sensitivity-virtue: { name: Magic Sensitivity (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  mendicant-friar: { name: Mendicant Friar, group: minor-virtues }
  mercenary-captain: { name: Mercenary Captain, group: minor-virtues }
  perfect-balance: { name: Perfect Balance, group: minor-virtues }
  piercing-gaze: { name: Piercing Gaze, group: minor-virtues }
  premonitions-virtue: { name: Premonitions (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  priest: { name: Priest, group: minor-virtues }
  privileged-upbringing: { name: Privileged Upbringing, group: minor-virtues, alsoCosts: { xp: { flat: -50 } } }
  protection: { name: Protection, group: minor-virtues }
  puissant-ability: { name: Puissant Ability, group: minor-virtues, subjects: true }
  rapid-convalescence: { name: Rapid Convalescence, group: minor-virtues }
  relic: { name: Relic, group: minor-virtues }
  reserves-of-strength: { name: Reserves of Strength, group: minor-virtues }
  second-sight-virtue: { name: Second Sight (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  self-confident: { name: Self-Confident, group: minor-virtues, alsoCosts: { confidence: { flat: -2 } } }
  sense-holiness-and-unholiness-virtue:
    name: Sense Holiness and Unholiness (Virtue)
    group: minor-virtues
    alsoCosts: { xp: { flat: -5 } }
  sharp-ears: { name: Sharp Ears, group: minor-virtues }
  skinchanger: { name: Skinchanger, group: minor-virtues }
  social-contacts: { name: Social Contacts, group: minor-virtues, subjects: true }
  strong-willed: { name: Strong-Willed, group: minor-virtues }
  student-of-realm: { name: Student of Realm, group: minor-virtues, subjects: true }
  temporal-influence: { name: Temporal Influence, group: minor-virtues }
  tough: { name: Tough, group: minor-virtues }
  troupe-upbringing: { name: Troupe Upbringing, group: minor-virtues }
  true-love-virtue: { name: True Love (Virtue), group: minor-virtues }
  unaging: { name: Unaging, group: minor-virtues }
  venus-blessing: { name: Venus' Blessing, group: minor-virtues }
  warrior: { name: Warrior, group: minor-virtues, alsoCosts: { xp: { flat: -50 } } }
  well-traveled: { name: Well-Traveled, group: minor-virtues, alsoCosts: { xp: { flat: -50 } } }
  wilderness-sense-virtue: { name: Wilderness Sense (Virtue), group: minor-virtues, alsoCosts: { xp: { flat: -5 } } }
  wise-one: { name: Wise One, group: minor-virtues }
  other-minor-virtue: { name: Other Minor Virtue, group: minor-virtues, subjects: true }

  blatant-gift: { name: Blatant Gift, group: major-hermetic-flaws }
  chaotic-magic: { name: Chaotic Magic, group: major-hermetic-flaws }
  deficient-technique: { name: Deficient Technique, group: major-hermetic-flaws, subjects: true }
  difficult-longevity-ritual: { name: Difficult Longevity Ritual, group: major-hermetic-flaws }
  magic-addiction: { name: Magic Addiction, group: major-hermetic-flaws }
  necessary-condition: { name: Necessary Condition, group: major-hermetic-flaws, subjects: true }
  painful-magic: { name: Painful Magic, group: major-hermetic-flaws }
  restriction: { name: Restriction, group: major-hermetic-flaws, subjects: true }
  rigid-magic: { name: Rigid Magic, group: major-hermetic-flaws }
  short-ranged-magic: { name: Short-Ranged Magic, group: major-hermetic-flaws }
  study-requirement: { name: Study Requirement, group: major-hermetic-flaws }
  twilight-prone: { name: Twilight Prone, group: major-hermetic-flaws }
  unstructured-caster: { name: Unstructured Caster, group: major-hermetic-flaws }
  waster-of-vis: { name: Waster of Vis, group: major-hermetic-flaws }
  weak-magic-resistance: { name: Weak Magic Resistance, group: major-hermetic-flaws, subjects: true }
  weak-spontaneous-magic: { name: Weak Spontaneous Magic, group: major-hermetic-flaws }
  other-major-hermetic-flaw: { name: Other Major Hermetic Flaw, group: major-hermetic-flaws, subjects: true }

  careless-sorcerer: { name: Careless Sorcerer, group: minor-hermetic-flaws }
  clumsy-magic: { name: Clumsy Magic, group: minor-hermetic-flaws }
  creative-block: { name: Creative Block, group: minor-hermetic-flaws }
  cyclic-magic-negative: { name: Cyclic Magic (Negative), group: minor-hermetic-flaws }
  deficient-form: { name: Deficient Form, group: minor-hermetic-flaws, subjects: true }
  deleterious-circumstances: { name: Deleterious Circumstances, group: minor-hermetic-flaws, subjects: true }
  difficult-spontaneous-magic: { name: Difficult Spontaneous Magic, group: minor-hermetic-flaws }
  disjointed-magic: { name: Disjointed Magic, group: minor-hermetic-flaws }
  disorientating-magic: { name: Disorientating Magic, group: minor-hermetic-flaws }
  flawed-parma-magica: { name: Flawed Parma Magica, group: minor-hermetic-flaws, subjects: true }
  hedge-wizard: { name: Hedge Wizard, group: minor-hermetic-flaws }
  incompatible-arts: { name: Incompatible Arts, group: minor-hermetic-flaws, subjects: true }
  infamous-master: { name: Infamous Master, group: minor-hermetic-flaws }
  limited-magic-resistance: { name: Limited Magic Resistance, group: minor-hermetic-flaws, subjects: true }
  loose-magic: { name: Loose Magic, group: minor-hermetic-flaws }
  poor-formulaic-magic: { name: Poor Formulaic Magic, group: minor-hermetic-flaws }
  short-lived-magic: { name: Short-Lived Magic, group: minor-hermetic-flaws }
  slow-caster: { name: Slow Caster, group: minor-hermetic-flaws }
  susceptibility-to-divine-power: { name: Susceptibility to Divine Power, group: minor-hermetic-flaws }
  susceptibility-to-faerie-power: { name: Susceptibility to Faerie Power, group: minor-hermetic-flaws }
  susceptibility-to-infernal-power: { name: Susceptibility to Infernal Power, group: minor-hermetic-flaws }
  unimaginative-learner: { name: Unimaginative Learner, group: minor-hermetic-flaws }
  unpredictable-magic: { name: Unpredictable Magic, group: minor-hermetic-flaws }
  warped-magic: { name: Warped Magic, group: minor-hermetic-flaws }
  weak-enchanter: { name: Weak Enchanter, group: minor-hermetic-flaws }
  weak-magic: { name: Weak Magic, group: minor-hermetic-flaws }
  weak-parens:
    name: Weak Parens
    group: minor-hermetic-flaws
    alsoCosts: { xp: { flat: 60 }, spell-levels: { flat: 30 } }
  weak-scholar: { name: Weak Scholar, group: minor-hermetic-flaws }
  weird-magic: { name: Weird Magic, group: minor-hermetic-flaws }
  other-minor-hermetic-flaw: { name: Other Minor Hermetic Flaw, group: minor-hermetic-flaws, subjects: true }

  black-sheep: { name: Black Sheep, group: major-story-flaws }
  curse-of-venus: { name: Curse of Venus, group: major-story-flaws }
  dark-secret: { name: Dark Secret, group: major-story-flaws }
  dependent: { name: Dependent, group: major-story-flaws }
  diabolic-past: { name: Diabolic Past, group: major-story-flaws }
  difficult-underlings: { name: Difficult Underlings, group: major-story-flaws }
  enemies: { name: Enemies, group: major-story-flaws }
  favors: { name: Favors, group: major-story-flaws }
  feud: { name: Feud, group: major-story-flaws }
  fury: { name: Fury, group: major-story-flaws }
  indiscreet: { name: Indiscreet, group: major-story-flaws }
  mistaken-identity: { name: Mistaken Identity, group: major-story-flaws }
  monastic-vows: { name: Monastic Vows, group: major-story-flaws }
  oath-of-fealty: { name: Oath of Fealty, group: major-story-flaws }
  plagued-by-supernatural-entity: { name: Plagued by Supernatural Entity, group: major-story-flaws }
  supernatural-nuisance: { name: Supernatural Nuisance, group: major-story-flaws }
  tormenting-master: { name: Tormenting Master, group: major-story-flaws }
  true-love-flaw: { name: True Love (Flaw), group: major-story-flaws }
  other-major-story-flaw: { name: Other Major Story Flaw, group: major-story-flaws, subjects: true }

  animal-companion: { name: Animal Companion, group: minor-story-flaws }
  blackmail: { name: Blackmail, group: minor-story-flaws }
  close-family-ties: { name: Close Family Ties, group: minor-story-flaws }
  faerie-friend: { name: Faerie Friend, group: minor-story-flaws }
  heir: { name: Heir, group: minor-story-flaws }
  magical-animal-companion: { name: Magical Animal Companion, group: minor-story-flaws }
  mentor: { name: Mentor, group: minor-story-flaws }
  visions: { name: Visions, group: minor-story-flaws }
  other-minor-story-flaw: { name: Other Minor Story Flaw, group: minor-story-flaws, subjects: true }

  ambitious-major: { name: Ambitious (Major), group: major-personality-flaws }
  avaricious-major: { name: Avaricious (Major), group: major-personality-flaws }
  compassionate-major: { name: Compassionate (Major), group: major-personality-flaws }
  driven-major: { name: Driven (Major), group: major-personality-flaws, subjects: true }
  envious-major: { name: Envious (Major), group: major-personality-flaws }
  generous-major: { name: Generous (Major), group: major-personality-flaws }
  greedy-major: { name: Greedy (Major), group: major-personality-flaws }
  hatred-major: { name: Hatred (Major), group: major-personality-flaws, subjects: true }
  lecherous-major: { name: Lecherous (Major), group: major-personality-flaws }
  meddler-major: { name: Meddler (Major), group: major-personality-flaws }
  optimistic-major: { name: Optimistic (Major), group: major-personality-flaws }
  overconfident-major: { name: Overconfident (Major), group: major-personality-flaws }
  pious-major: { name: Pious (Major), group: major-personality-flaws }
  proud-major: { name: Proud (Major), group: major-personality-flaws }
  wrathful-major: { name: Wrathful (Major), group: major-personality-flaws }
  other-major-personality-flaw: { name: Other Major Personality Flaw, group: major-personality-flaws, subjects: true }

  ambitious-minor: { name: Ambitious (Minor), group: minor-personality-flaws }
  avaricious-minor: { name: Avaricious (Minor), group: minor-personality-flaws }
  compassionate-minor: { name: Compassionate (Minor), group: minor-personality-flaws }
  compulsion: { name: Compulsion, group: minor-personality-flaws, subjects: true }
  driven-minor: { name: Driven (Minor), group: minor-personality-flaws, subjects: true }
  envious-minor: { name: Envious (Minor), group: minor-personality-flaws }
  generous-minor: { name: Generous (Minor), group: minor-personality-flaws }
  greedy-minor: { name: Greedy (Minor), group: minor-personality-flaws }
  hatred-minor: { name: Hatred (Minor), group: minor-personality-flaws, subjects: true }
  higher-purpose: { name: Higher Purpose, group: minor-personality-flaws, subjects: true }
  lecherous-minor: { name: Lecherous (Minor), group: minor-personality-flaws }
  meddler-minor: { name: Meddler (Minor), group: minor-personality-flaws }
  obsessed: { name: Obsessed, group: minor-personality-flaws, subjects: true }
  optimistic-minor: { name: Optimistic (Minor), group: minor-personality-flaws }
  overconfident-minor: { name: Overconfident (Minor), group: minor-personality-flaws }
  oversensitive: { name: Oversensitive, group: minor-personality-flaws, subjects: true }
  pious-minor: { name: Pious (Minor), group: minor-personality-flaws }
  proud-minor: { name: Proud (Minor), group: minor-personality-flaws }
  reckless: { name: Reckless, group: minor-personality-flaws }
  wrathful-minor: { name: Wrathful (Minor), group: minor-personality-flaws }
  busybody: { name: Busybody, group: minor-personality-flaws }
  carefree: { name: Carefree, group: minor-personality-flaws }
  continence: { name: Continence, group: minor-personality-flaws }
  covenant-upbringing: { name: Covenant Upbringing, group: minor-personality-flaws }
  delusion: { name: Delusion, group: minor-personality-flaws, subjects: true }
  depressed: { name: Depressed, group: minor-personality-flaws }
  dutybound: { name: Dutybound, group: minor-personality-flaws }
  faerie-upbringing: { name: Faerie Upbringing, group: minor-personality-flaws }
  fear: { name: Fear, group: minor-personality-flaws, subjects: true }
  humble: { name: Humble, group: minor-personality-flaws }
  judged-unfairly: { name: Judged Unfairly, group: minor-personality-flaws }
  lost-love: { name: Lost Love, group: minor-personality-flaws }
  nocturnal: { name: Nocturnal, group: minor-personality-flaws }
  noncombatant: { name: Noncombatant, group: minor-personality-flaws }
  pessimistic: { name: Pessimistic, group: minor-personality-flaws }
  poor-memory: { name: Poor Memory, group: minor-personality-flaws, subjects: true }
  prohibition: { name: Prohibition, group: minor-personality-flaws }
  reclusive: { name: Reclusive, group: minor-personality-flaws }
  sheltered-upbringing: { name: Sheltered Upbringing, group: minor-personality-flaws }
  short-attention-span: { name: Short Attention Span, group: minor-personality-flaws }
  simple-minded: { name: Simple-Minded, group: minor-personality-flaws }
  soft-hearted: { name: Soft-Hearted, group: minor-personality-flaws }
  temperate: { name: Temperate, group: minor-personality-flaws }
  transvestite: { name: Transvestite, group: minor-personality-flaws }
  vow: { name: Vow, group: minor-personality-flaws, subjects: true }
  weak-willed: { name: Weak-Willed, group: minor-personality-flaws }
  weakness: { name: Weakness, group: minor-personality-flaws, subjects: true }
  other-minor-personality-flaw: { name: Other Minor Personality Flaw, group: minor-personality-flaws, subjects: true }

  age-quickly: { name: Age Quickly, group: major-flaws }
  blind: { name: Blind, group: major-flaws }
  crippled: { name: Crippled, group: major-flaws }
  dwarf: { name: Dwarf, group: major-flaws }
  enfeebled: { name: Enfeebled, group: major-flaws }
  greater-malediction: { name: Greater Malediction, group: major-flaws }
  low-self-esteem: { name: Low Self-Esteem, group: major-flaws }
  lycanthrope: { name: Lycanthrope, group: major-flaws }
  magical-air: { name: Magical Air, group: major-flaws }
  mute: { name: Mute, group: major-flaws }
  no-hands: { name: No Hands, group: major-flaws }
  outlaw: { name: Outlaw, group: major-flaws }
  outsider: { name: Outsider, group: major-flaws }
  poor: { name: Poor, group: major-flaws }
  deaf: { name: Deaf, group: major-flaws }
  other-major-flaw: { name: Other Major Flaw, group: major-flaws, subjects: true }

  ability-block: { name: Ability Block, group: minor-flaws, subjects: true }
  afflicted-tongue: { name: Afflicted Tongue, group: minor-flaws }
  arthritis: { name: Arthritis, group: minor-flaws }
  branded-criminal: { name: Branded Criminal, group: minor-flaws }
  clumsy: { name: Clumsy, group: minor-flaws }
  disfigured: { name: Disfigured, group: minor-flaws }
  feral-upbringing: { name: Feral Upbringing, group: minor-flaws }
  fragile-constitution: { name: Fragile Constitution, group: minor-flaws }
  hunchback: { name: Hunchback, group: minor-flaws }
  incomprehensible: { name: Incomprehensible, group: minor-flaws }
  infamous: { name: Infamous, group: minor-flaws }
  lame: { name: Lame, group: minor-flaws }
  lesser-malediction: { name: Lesser Malediction, group: minor-flaws }
  missing-ear: { name: Missing Ear, group: minor-flaws }
  missing-eye: { name: Missing Eye, group: minor-flaws }
  missing-hand: { name: Missing Hand, group: minor-flaws }
  motion-sickness: { name: Motion Sickness, group: minor-flaws }
  no-sense-of-direction: { name: No Sense of Direction, group: minor-flaws }
  obese: { name: Obese, group: minor-flaws }
  offensive-to-animals: { name: Offensive to Animals, group: minor-flaws }
  outcast: { name: Outcast, group: minor-flaws }
  outlaw-leader: { name: Outlaw Leader, group: minor-flaws }
  palsied-hands: { name: Palsied Hands, group: minor-flaws }
  poor-characteristic: { name: Poor Characteristic, group: minor-flaws, subjects: true, max: 2 }
  poor-eyesight: { name: Poor Eyesight, group: minor-flaws }
  poor-hearing: { name: Poor Hearing, group: minor-flaws }
  poor-student: { name: Poor Student, group: minor-flaws }
  small-frame: { name: Small Frame, group: minor-flaws }
  social-handicap: { name: Social Handicap, group: minor-flaws }
  tainted-with-evil: { name: Tainted with Evil, group: minor-flaws }
  weak-characteristics:
    name: Weak Characteristics
    group: minor-flaws
    max: 2
    alsoCosts: { characteristic-points: { flat: 3 } }
  other-minor-flaw: { name: Other Minor Flaw, group: minor-flaws, subjects: true }

exchanges:
  exposure: { name: A season of exposure, from: seasons, to: xp, rate: 2 }
  practice: { name: A season of practice, from: seasons, to: xp, rate: 4 }
  spells:
    name: Spells learned after the Gauntlet
    from: xp
    to: spell-levels
    rate: 1
    requires:
      - formula: "AND(creating, has('after-gauntlet'))"
        message: This is for a new magus with years after the Gauntlet.

ready:
  - formula: "choice('type') <> ''"
    message: 'Choose magus, companion or grog first.'
  - formula: "(choice('type') = 'magus') = (choice('house') <> '')"
    message: 'A magus has a House, and nobody else does.'
  - formula: "balance('characteristic-points') + balance('virtue-points') = 0"
    message: Spend every characteristic point and Virtue point first.
  - formula: "count('minor-hermetic-flaws') + count('minor-story-flaws') + count('minor-personality-flaws') + count('minor-flaws') <= 5"
    message: A character may have five Minor Flaws.
  - formula: "count('major-story-flaws') + count('minor-story-flaws') <= 1"
    message: A character may have one Story Flaw.
  - formula: "AND(count('major-personality-flaws') + count('minor-personality-flaws') <= 2, count('major-personality-flaws') <= 1)"
    message: 'A character may have two Personality Flaws, and only one of them Major.'
  - formula: "OR(choice('type') <> 'magus', count('major-hermetic-flaws') + count('minor-hermetic-flaws') > 0)"
    message: A magus needs a Hermetic Flaw.
  - formula: "OR(choice('type') <> 'magus', AND(has('parma-magica'), has('magic-theory'), has('dead-language', 'Latin')))"
    message: 'A magus needs Parma Magica, Magic Theory and Dead Language: Latin.'
