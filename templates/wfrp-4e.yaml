# Warhammer Fantasy Roleplay, fourth edition, by Cubicle 7.
# Names and numbers only. Daybook is not affiliated with the game or its publishers.
# How to run it: docs/templates/wfrp-4e.md

pools:
  xp: { name: XP }
  gold: { name: gold crowns, one: gold crown, decimals: 0 }
  shillings: { name: shillings, one: shilling }
  pennies: { name: pennies, one: penny }
  corruption: { name: corruption points, one: corruption point }
  characteristic-advances: { name: free characteristic advances, one: free characteristic advance, start: 5 }
  skill-advances: { name: free skill advances, one: free skill advance, start: 64 }
  free-talents: { name: free talents, one: free talent }
  extra-points: { name: extra points, one: extra point }

tables:
  # The price of each of advances 1 to 5, 6 to 10, and so on.
  characteristic: [25, 30, 40, 50, 70, 90, 120, 150, 190, 230, 280, 330, 390, 450, 520]
  skill: [10, 15, 20, 30, 40, 60, 80, 110, 140, 180, 220, 270, 320, 380, 440]

derived:
  wounds:
    name: Wounds
    formula: "IF(has('small'), 0, FLOOR(value('s') / 10)) + (2 + rankOf('hardy')) * FLOOR(value('t') / 10) + FLOOR(value('wp') / 10)"
  ws:
    name: WS
    formula: "IF(choice('species') = 'dwarf', 30, IF(choice('species') = 'halfling', 10, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20))) + rankOf('ws-roll') + rankOf('ws') + 5 * has('warrior-born')"
  bs:
    name: BS
    formula: "IF(choice('species') = 'halfling', 30, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20)) + rankOf('bs-roll') + rankOf('bs') + 5 * has('marksman')"
  s:
    name: S
    formula: "IF(choice('species') = 'halfling', 10, 20) + rankOf('s-roll') + rankOf('s') + 5 * has('very-strong')"
  t:
    name: T
    formula: "IF(choice('species') = 'dwarf', 30, 20) + rankOf('t-roll') + rankOf('t') + 5 * has('very-resilient')"
  i:
    name: I
    formula: "IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 40, 20) + rankOf('i-roll') + rankOf('i') + 5 * has('sharp')"
  ag:
    name: Ag
    formula: "IF(choice('species') = 'dwarf', 10, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20)) + rankOf('ag-roll') + rankOf('ag') + 5 * has('lightning-reflexes')"
  dex:
    name: Dex
    formula: "IF(choice('species') = 'dwarf', 30, IF(choice('species') = 'halfling', 30, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20))) + rankOf('dex-roll') + rankOf('dex') + 5 * has('nimble-fingered')"
  int:
    name: Int
    formula: "IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20) + rankOf('int-roll') + rankOf('int') + 5 * has('savvy')"
  wp:
    name: WP
    formula: "IF(choice('species') = 'dwarf', 40, IF(choice('species') = 'halfling', 30, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 30, 20))) + rankOf('wp-roll') + rankOf('wp') + 5 * has('coolheaded')"
  fel:
    name: Fel
    formula: "IF(choice('species') = 'dwarf', 10, IF(choice('species') = 'halfling', 30, 20)) + rankOf('fel-roll') + rankOf('fel') + 5 * has('suave')"
  movement:
    name: Movement
    formula: "IF(choice('species') = 'human', 4, IF(OR(choice('species') = 'high-elf', choice('species') = 'wood-elf'), 5, 3)) + has('fleet-footed')"
  fortune: { name: Fortune, formula: rankOf('fate') + rankOf('luck') }
  resolve: { name: Resolve, formula: rankOf('resilience') + rankOf('strong-minded') }

groups:
  characteristics:
    name: Characteristic advances
    cost: { formula: "INDEX('characteristic', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: characteristic-advances, cost: { flat: 1 } }
    requires:
      - formula: 'OR(favoured, NOT(creating))'
        message: The free advances go to the career's three characteristics.
  destiny: { name: Fate and Resilience, pool: extra-points, cost: { flat: 1 } }

  # A new character can have 10 advances from the career and 5 from the species.
  basic:
    name: Basic skills
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  advanced:
    name: Advanced skills
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  melee:
    name: Melee
    level: value('ws') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  ranged:
    name: Ranged
    level: value('bs') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  entertain:
    name: Entertain
    level: value('fel') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  language:
    name: Language
    level: value('int') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  lore:
    name: Lore
    level: value('int') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'
  trade:
    name: Trade
    level: value('dex') + rank
    cost: { formula: "INDEX('skill', CEIL(rank / 5)) * IF(favoured, 1, 2)" }
    creation: { pool: skill-advances, cost: { flat: 1 } }
    max: 'IF(creating, IF(favoured, 15, 5), 1000)'

  talents:
    name: Talents
    cost: { perRank: 100 }
    creation: { pool: free-talents, cost: { flat: 1 } }
    requires:
      - formula: 'OR(favoured, creating)'
        message: Only the talents of the present career level can be bought.
  magic: { name: Spells and miracles, subjects: true, max: 1 }
  changes: { name: Career changes, requires: [{ formula: NOT(creating), message: A career is changed in play. }] }
  rolls:
    name: Starting rolls
    description: 'The 2d10 roll, without the bonus of the species.'
    cost: { flat: 0 }
    max: 'IF(creating, 20, 0)'

traits:
  ws: { name: Weapon Skill, group: characteristics, level: value('ws') }
  bs: { name: Ballistic Skill, group: characteristics, level: value('bs') }
  s: { name: Strength, group: characteristics, level: value('s') }
  t: { name: Toughness, group: characteristics, level: value('t') }
  i: { name: Initiative, group: characteristics, level: value('i') }
  ag: { name: Agility, group: characteristics, level: value('ag') }
  dex: { name: Dexterity, group: characteristics, level: value('dex') }
  int: { name: Intelligence, group: characteristics, level: value('int') }
  wp: { name: Willpower, group: characteristics, level: value('wp') }
  fel: { name: Fellowship, group: characteristics, level: value('fel') }

  ws-roll: { name: WS roll, group: rolls }
  bs-roll: { name: BS roll, group: rolls }
  s-roll: { name: S roll, group: rolls }
  t-roll: { name: T roll, group: rolls }
  i-roll: { name: I roll, group: rolls }
  ag-roll: { name: Ag roll, group: rolls }
  dex-roll: { name: Dex roll, group: rolls }
  int-roll: { name: Int roll, group: rolls }
  wp-roll: { name: WP roll, group: rolls }
  fel-roll: { name: Fel roll, group: rolls }
  fate: { name: Fate, group: destiny }
  resilience: { name: Resilience, group: destiny }

  art: { name: Art, group: basic, subjects: true, level: value('dex') + rank }
  athletics: { name: Athletics, group: basic, level: value('ag') + rank }
  bribery: { name: Bribery, group: basic, level: value('fel') + rank }
  charm: { name: Charm, group: basic, level: value('fel') + rank }
  charm-animal: { name: Charm Animal, group: basic, level: value('wp') + rank }
  climb: { name: Climb, group: basic, level: value('s') + rank }
  consume-alcohol: { name: Consume Alcohol, group: basic, level: value('t') + rank }
  cool: { name: Cool, group: basic, level: value('wp') + rank }
  dodge: { name: Dodge, group: basic, level: value('ag') + rank }
  drive: { name: Drive, group: basic, level: value('ag') + rank }
  endurance: { name: Endurance, group: basic, level: value('t') + rank }
  gamble: { name: Gamble, group: basic, level: value('int') + rank }
  gossip: { name: Gossip, group: basic, level: value('fel') + rank }
  haggle: { name: Haggle, group: basic, level: value('fel') + rank }
  intimidate: { name: Intimidate, group: basic, level: value('s') + rank }
  intuition: { name: Intuition, group: basic, level: value('i') + rank }
  leadership: { name: Leadership, group: basic, level: value('fel') + rank }
  navigation: { name: Navigation, group: basic, level: value('i') + rank }
  outdoor-survival: { name: Outdoor Survival, group: basic, level: value('int') + rank }
  perception: { name: Perception, group: basic, level: value('i') + rank }
  ride: { name: Ride, group: basic, subjects: true, level: value('ag') + rank }
  row: { name: Row, group: basic, level: value('s') + rank }
  stealth-rural: { name: Stealth (Rural), group: basic, level: value('ag') + rank }
  stealth-underground: { name: Stealth (Underground), group: basic, level: value('ag') + rank }
  stealth-urban: { name: Stealth (Urban), group: basic, level: value('ag') + rank }

  animal-care: { name: Animal Care, group: advanced, level: value('int') + rank }
  animal-training: { name: Animal Training, group: advanced, subjects: true, level: value('int') + rank }
  channelling: { name: Channelling, group: advanced, subjects: true, level: value('wp') + rank }
  evaluate: { name: Evaluate, group: advanced, level: value('int') + rank }
  heal: { name: Heal, group: advanced, level: value('int') + rank }
  perform: { name: Perform, group: advanced, subjects: true, level: value('ag') + rank }
  pick-lock: { name: Pick Lock, group: advanced, level: value('dex') + rank }
  play: { name: Play, group: advanced, subjects: true, level: value('dex') + rank }
  pray: { name: Pray, group: advanced, level: value('fel') + rank }
  research: { name: Research, group: advanced, level: value('int') + rank }
  sail: { name: Sail, group: advanced, subjects: true, level: value('ag') + rank }
  secret-signs: { name: Secret Signs, group: advanced, subjects: true, level: value('int') + rank }
  set-trap: { name: Set Trap, group: advanced, level: value('dex') + rank }
  sleight-of-hand: { name: Sleight of Hand, group: advanced, level: value('dex') + rank }
  swim: { name: Swim, group: advanced, level: value('s') + rank }
  track: { name: Track, group: advanced, level: value('i') + rank }

  melee-basic: { name: Melee (Basic), group: melee }
  melee-brawling: { name: Melee (Brawling), group: melee }
  melee-cavalry: { name: Melee (Cavalry), group: melee }
  melee-fencing: { name: Melee (Fencing), group: melee }
  melee-flail: { name: Melee (Flail), group: melee }
  melee-parry: { name: Melee (Parry), group: melee }
  melee-polearm: { name: Melee (Polearm), group: melee }
  melee-two-handed: { name: Melee (Two-Handed), group: melee }

  ranged-blackpowder: { name: Ranged (Blackpowder), group: ranged }
  ranged-bow: { name: Ranged (Bow), group: ranged }
  ranged-crossbow: { name: Ranged (Crossbow), group: ranged }
  ranged-engineering: { name: Ranged (Engineering), group: ranged }
  ranged-entangling: { name: Ranged (Entangling), group: ranged }
  ranged-explosives: { name: Ranged (Explosives), group: ranged }
  ranged-sling: { name: Ranged (Sling), group: ranged }
  ranged-throwing: { name: Ranged (Throwing), group: ranged }

  entertain-acting: { name: Entertain (Acting), group: entertain }
  entertain-fortune-telling: { name: Entertain (Fortune Telling), group: entertain }
  entertain-lecture: { name: Entertain (Lecture), group: entertain }
  entertain-prophecy: { name: Entertain (Prophecy), group: entertain }
  entertain-rhetoric: { name: Entertain (Rhetoric), group: entertain }
  entertain-singing: { name: Entertain (Singing), group: entertain }
  entertain-speeches: { name: Entertain (Speeches), group: entertain }
  entertain-storytelling: { name: Entertain (Storytelling), group: entertain }
  entertain-taunt: { name: Entertain (Taunt), group: entertain }
  other-entertain: { name: Other Entertain, group: entertain, subjects: true }

  language-battle: { name: Language (Battle), group: language }
  language-bretonnian: { name: Language (Bretonnian), group: language }
  language-classical: { name: Language (Classical), group: language }
  language-eltharin: { name: Language (Eltharin), group: language }
  language-estalian: { name: Language (Estalian), group: language }
  language-guilder: { name: Language (Guilder), group: language }
  language-khazalid: { name: Language (Khazalid), group: language }
  language-magick: { name: Language (Magick), group: language }
  language-mootish: { name: Language (Mootish), group: language }
  language-thief: { name: Language (Thief), group: language }
  language-tilean: { name: Language (Tilean), group: language }
  language-wastelander: { name: Language (Wastelander), group: language }
  other-language: { name: Other Language, group: language, subjects: true }

  lore-anatomy: { name: Lore (Anatomy), group: lore }
  lore-art: { name: Lore (Art), group: lore }
  lore-astrology: { name: Lore (Astrology), group: lore }
  lore-beasts: { name: Lore (Beasts), group: lore }
  lore-chaos: { name: Lore (Chaos), group: lore }
  lore-chemistry: { name: Lore (Chemistry), group: lore }
  lore-daemonology: { name: Lore (Daemonology), group: lore }
  lore-dark-magic: { name: Lore (Dark Magic), group: lore }
  lore-dragons: { name: Lore (Dragons), group: lore }
  lore-dwarfs: { name: Lore (Dwarfs), group: lore }
  lore-empire: { name: Lore (Empire), group: lore }
  lore-engineering: { name: Lore (Engineering), group: lore }
  lore-etiquette: { name: Lore (Etiquette), group: lore }
  lore-folklore: { name: Lore (Folklore), group: lore }
  lore-genealogy: { name: Lore (Genealogy), group: lore }
  lore-geography: { name: Lore (Geography), group: lore }
  lore-geology: { name: Lore (Geology), group: lore }
  lore-giants: { name: Lore (Giants), group: lore }
  lore-heraldry: { name: Lore (Heraldry), group: lore }
  lore-herbs: { name: Lore (Herbs), group: lore }
  lore-history: { name: Lore (History), group: lore }
  lore-law: { name: Lore (Law), group: lore }
  lore-local: { name: Lore (Local), group: lore }
  lore-magic: { name: Lore (Magic), group: lore }
  lore-medicine: { name: Lore (Medicine), group: lore }
  lore-metallurgy: { name: Lore (Metallurgy), group: lore }
  lore-noble: { name: Lore (Noble), group: lore }
  lore-plants: { name: Lore (Plants), group: lore }
  lore-poison: { name: Lore (Poison), group: lore }
  lore-politics: { name: Lore (Politics), group: lore }
  lore-prophecy: { name: Lore (Prophecy), group: lore }
  lore-reikland: { name: Lore (Reikland), group: lore }
  lore-riverways: { name: Lore (Riverways), group: lore }
  lore-routes: { name: Lore (Routes), group: lore }
  lore-science: { name: Lore (Science), group: lore }
  lore-sigmar: { name: Lore (Sigmar), group: lore }
  lore-spirits: { name: Lore (Spirits), group: lore }
  lore-taxes: { name: Lore (Taxes), group: lore }
  lore-theology: { name: Lore (Theology), group: lore }
  lore-torture: { name: Lore (Torture), group: lore }
  lore-trolls: { name: Lore (Trolls), group: lore }
  lore-warfare: { name: Lore (Warfare), group: lore }
  lore-witches: { name: Lore (Witches), group: lore }
  lore-wrecks: { name: Lore (Wrecks), group: lore }
  other-lore: { name: Other Lore, group: lore, subjects: true }

  trade-apothecary: { name: Trade (Apothecary), group: trade }
  trade-art-supplies: { name: Trade (Art Supplies), group: trade }
  trade-barber: { name: Trade (Barber), group: trade }
  trade-boatbuilding: { name: Trade (Boatbuilding), group: trade }
  trade-brewer: { name: Trade (Brewer), group: trade }
  trade-carpenter: { name: Trade (Carpenter), group: trade }
  trade-cartographer: { name: Trade (Cartographer), group: trade }
  trade-charms: { name: Trade (Charms), group: trade }
  trade-cook: { name: Trade (Cook), group: trade }
  trade-engineer: { name: Trade (Engineer), group: trade }
  trade-engraver: { name: Trade (Engraver), group: trade }
  trade-explosives: { name: Trade (Explosives), group: trade }
  trade-farrier: { name: Trade (Farrier), group: trade }
  trade-gunsmith: { name: Trade (Gunsmith), group: trade }
  trade-herbalist: { name: Trade (Herbalist), group: trade }
  trade-poisoner: { name: Trade (Poisoner), group: trade }
  trade-printing: { name: Trade (Printing), group: trade }
  trade-tinker: { name: Trade (Tinker), group: trade }
  trade-vintner: { name: Trade (Vintner), group: trade }
  other-trade: { name: Other Trade, group: trade, subjects: true }

  accurate-shot: { name: Accurate Shot, group: talents, max: FLOOR(value('bs') / 10) }
  acute-sense: { name: Acute Sense, group: talents, subjects: true, max: FLOOR(value('i') / 10) }
  aethyric-attunement: { name: Aethyric Attunement, group: talents, max: 1 }
  alley-cat: { name: Alley Cat, group: talents, max: FLOOR(value('i') / 10) }
  ambidextrous: { name: Ambidextrous, group: talents, max: 2 }
  animal-affinity: { name: Animal Affinity, group: talents, max: FLOOR(value('wp') / 10) }
  arcane-magic: { name: Arcane Magic, group: talents, subjects: true, max: 1 }
  argumentative: { name: Argumentative, group: talents, max: FLOOR(value('fel') / 10) }
  artistic: { name: Artistic, group: talents, max: FLOOR(value('dex') / 10) }
  attractive: { name: Attractive, group: talents, max: FLOOR(value('fel') / 10) }
  battle-rage: { name: Battle Rage, group: talents, max: FLOOR(value('wp') / 10) }
  beat-blade: { name: Beat Blade, group: talents, max: FLOOR(value('ws') / 10) }
  beneath-notice: { name: Beneath Notice, group: talents, max: FLOOR(value('fel') / 10) }
  berserk-charge: { name: Berserk Charge, group: talents, max: FLOOR(value('s') / 10) }
  blather: { name: Blather, group: talents, max: FLOOR(value('fel') / 10) }
  bless: { name: Bless, group: talents, subjects: true, max: 1 }
  bookish: { name: Bookish, group: talents, max: FLOOR(value('int') / 10) }
  break-and-enter: { name: Break and Enter, group: talents, max: FLOOR(value('s') / 10) }
  briber: { name: Briber, group: talents, max: FLOOR(value('fel') / 10) }
  cardsharp: { name: Cardsharp, group: talents, max: FLOOR(value('int') / 10) }
  careful-strike: { name: Careful Strike, group: talents, max: FLOOR(value('i') / 10) }
  carouser: { name: Carouser, group: talents, max: FLOOR(value('t') / 10) }
  catfall: { name: Catfall, group: talents, max: FLOOR(value('ag') / 10) }
  cat-tongued: { name: Cat-tongued, group: talents, max: FLOOR(value('fel') / 10) }
  chaos-magic: { name: Chaos Magic, group: talents, subjects: true, cost: { flat: 100 } }
  combat-aware: { name: Combat Aware, group: talents, max: FLOOR(value('i') / 10) }
  combat-master: { name: Combat Master, group: talents, max: FLOOR(value('ag') / 10) }
  combat-reflexes: { name: Combat Reflexes, group: talents, max: FLOOR(value('i') / 10) }
  commanding-presence: { name: Commanding Presence, group: talents, max: FLOOR(value('fel') / 10) }
  concoct: { name: Concoct, group: talents, max: FLOOR(value('int') / 10) }
  contortionist: { name: Contortionist, group: talents, max: FLOOR(value('ag') / 10) }
  coolheaded: { name: Coolheaded, group: talents, max: 1 }
  crack-the-whip: { name: Crack the Whip, group: talents, max: FLOOR(value('dex') / 10) }
  craftsman: { name: Craftsman, group: talents, subjects: true, max: FLOOR(value('dex') / 10) }
  criminal: { name: Criminal, group: talents }
  deadeye-shot: { name: Deadeye Shot, group: talents, max: 1 }
  dealmaker: { name: Dealmaker, group: talents, max: FLOOR(value('fel') / 10) }
  detect-artefact: { name: Detect Artefact, group: talents, max: FLOOR(value('i') / 10) }
  diceman: { name: Diceman, group: talents, max: FLOOR(value('int') / 10) }
  dirty-fighting: { name: Dirty Fighting, group: talents, max: FLOOR(value('ws') / 10) }
  disarm: { name: Disarm, group: talents, max: FLOOR(value('i') / 10) }
  distract: { name: Distract, group: talents, max: FLOOR(value('ag') / 10) }
  doomed: { name: Doomed, group: talents, max: 1 }
  drilled: { name: Drilled, group: talents, max: FLOOR(value('ws') / 10) }
  dual-wielder: { name: Dual Wielder, group: talents, max: FLOOR(value('ag') / 10) }
  embezzle: { name: Embezzle, group: talents, max: FLOOR(value('int') / 10) }
  enclosed-fighter: { name: Enclosed Fighter, group: talents, max: FLOOR(value('ag') / 10) }
  etiquette: { name: Etiquette, group: talents, subjects: true, max: FLOOR(value('fel') / 10) }
  fast-hands: { name: Fast Hands, group: talents, max: FLOOR(value('dex') / 10) }
  fast-shot: { name: Fast Shot, group: talents, max: FLOOR(value('ag') / 10) }
  fearless: { name: Fearless, group: talents, subjects: true, max: FLOOR(value('wp') / 10) }
  feint: { name: Feint, group: talents, max: FLOOR(value('ws') / 10) }
  field-dressing: { name: Field Dressing, group: talents, max: FLOOR(value('int') / 10) }
  fisherman: { name: Fisherman, group: talents, max: FLOOR(value('i') / 10) }
  flagellant: { name: Flagellant, group: talents, max: FLOOR(value('t') / 10) }
  flee: { name: Flee!, group: talents, max: FLOOR(value('ag') / 10) }
  fleet-footed: { name: Fleet Footed, group: talents, max: 1 }
  frenzy: { name: Frenzy, group: talents, max: 1 }
  frightening: { name: Frightening, group: talents, max: FLOOR(value('s') / 10) }
  furious-assault: { name: Furious Assault, group: talents, max: FLOOR(value('ag') / 10) }
  gregarious: { name: Gregarious, group: talents, max: FLOOR(value('fel') / 10) }
  gunner: { name: Gunner, group: talents, max: FLOOR(value('dex') / 10) }
  hardy: { name: Hardy, group: talents, max: FLOOR(value('t') / 10) }
  hatred: { name: Hatred, group: talents, subjects: true, max: FLOOR(value('wp') / 10) }
  holy-hatred: { name: Holy Hatred, group: talents, max: FLOOR(value('fel') / 10) }
  holy-visions: { name: Holy Visions, group: talents, max: FLOOR(value('i') / 10) }
  hunters-eye: { name: Hunter's Eye, group: talents, max: FLOOR(value('i') / 10) }
  impassioned-zeal: { name: Impassioned Zeal, group: talents, max: FLOOR(value('fel') / 10) }
  implacable: { name: Implacable, group: talents, max: FLOOR(value('t') / 10) }
  in-fighter: { name: In-fighter, group: talents, max: FLOOR(value('dex') / 10) }
  inspiring: { name: Inspiring, group: talents, max: FLOOR(value('fel') / 10) }
  instinctive-diction: { name: Instinctive Diction, group: talents, max: FLOOR(value('i') / 10) }
  invoke: { name: Invoke, group: talents, subjects: true, max: 1 }
  iron-jaw: { name: Iron Jaw, group: talents, max: FLOOR(value('t') / 10) }
  iron-will: { name: Iron Will, group: talents, max: FLOOR(value('wp') / 10) }
  jump-up: { name: Jump Up, group: talents, max: 1 }
  kingpin: { name: Kingpin, group: talents, max: 1 }
  lightning-reflexes: { name: Lightning Reflexes, group: talents, max: 1 }
  linguistics: { name: Linguistics, group: talents, max: FLOOR(value('int') / 10) }
  lip-reading: { name: Lip Reading, group: talents, max: FLOOR(value('i') / 10) }
  luck: { name: Luck, group: talents, max: FLOOR(value('fel') / 10) }
  magic-resistance: { name: Magic Resistance, group: talents, max: FLOOR(value('t') / 10) }
  magical-sense: { name: Magical Sense, group: talents, max: FLOOR(value('i') / 10) }
  magnum-opus: { name: Magnum Opus, group: talents }
  marksman: { name: Marksman, group: talents, max: 1 }
  master-of-disguise: { name: Master of Disguise, group: talents, max: FLOOR(value('fel') / 10) }
  master-orator: { name: Master Orator, group: talents, max: FLOOR(value('fel') / 10) }
  master-tradesman: { name: Master Tradesman, group: talents, subjects: true, max: FLOOR(value('dex') / 10) }
  menacing: { name: Menacing, group: talents, max: FLOOR(value('s') / 10) }
  mimic: { name: Mimic, group: talents, max: FLOOR(value('i') / 10) }
  night-vision: { name: Night Vision, group: talents, max: FLOOR(value('i') / 10) }
  nimble-fingered: { name: Nimble Fingered, group: talents, max: 1 }
  noble-blood: { name: Noble Blood, group: talents, max: 1 }
  nose-for-trouble: { name: Nose for Trouble, group: talents, max: FLOOR(value('i') / 10) }
  numismatics: { name: Numismatics, group: talents, max: FLOOR(value('i') / 10) }
  old-salt: { name: Old Salt, group: talents, max: FLOOR(value('ag') / 10) }
  orientation: { name: Orientation, group: talents, max: FLOOR(value('i') / 10) }
  panhandle: { name: Panhandle, group: talents, max: FLOOR(value('fel') / 10) }
  perfect-pitch: { name: Perfect Pitch, group: talents, max: FLOOR(value('i') / 10) }
  petty-magic: { name: Petty Magic, group: talents, max: 1 }
  pharmacist: { name: Pharmacist, group: talents, max: FLOOR(value('int') / 10) }
  pilot: { name: Pilot, group: talents, max: FLOOR(value('i') / 10) }
  public-speaker: { name: Public Speaker, group: talents, max: FLOOR(value('fel') / 10) }
  pure-soul: { name: Pure Soul, group: talents, max: FLOOR(value('wp') / 10) }
  rapid-reload: { name: Rapid Reload, group: talents, max: FLOOR(value('dex') / 10) }
  reaction-strike: { name: Reaction Strike, group: talents, max: FLOOR(value('i') / 10) }
  read-write: { name: Read/Write, group: talents, max: 1 }
  relentless: { name: Relentless, group: talents, max: FLOOR(value('ag') / 10) }
  resistance: { name: Resistance, group: talents, subjects: true, max: FLOOR(value('t') / 10) }
  resolute: { name: Resolute, group: talents, max: FLOOR(value('s') / 10) }
  reversal: { name: Reversal, group: talents, max: FLOOR(value('ws') / 10) }
  riposte: { name: Riposte, group: talents, max: FLOOR(value('ag') / 10) }
  river-guide: { name: River Guide, group: talents, max: FLOOR(value('i') / 10) }
  robust: { name: Robust, group: talents, max: FLOOR(value('t') / 10) }
  roughrider: { name: Roughrider, group: talents, max: FLOOR(value('ag') / 10) }
  rover: { name: Rover, group: talents, max: FLOOR(value('ag') / 10) }
  savant: { name: Savant, group: talents, subjects: true, max: FLOOR(value('int') / 10) }
  savvy: { name: Savvy, group: talents, max: 1 }
  scale-sheer-surface: { name: Scale Sheer Surface, group: talents, max: FLOOR(value('s') / 10) }
  schemer: { name: Schemer, group: talents, max: FLOOR(value('int') / 10) }
  sea-legs: { name: Sea Legs, group: talents, max: FLOOR(value('t') / 10) }
  seasoned-traveller: { name: Seasoned Traveller, group: talents, max: FLOOR(value('int') / 10) }
  second-sight: { name: Second Sight, group: talents, max: FLOOR(value('i') / 10) }
  secret-identity: { name: Secret Identity, group: talents, max: FLOOR(value('int') / 10) }
  shadow: { name: Shadow, group: talents, max: FLOOR(value('ag') / 10) }
  sharp: { name: Sharp, group: talents, max: 1 }
  sharpshooter: { name: Sharpshooter, group: talents, max: 1 }
  shieldsman: { name: Shieldsman, group: talents, max: FLOOR(value('s') / 10) }
  sixth-sense: { name: Sixth Sense, group: talents, max: FLOOR(value('i') / 10) }
  slayer: { name: Slayer, group: talents, max: 1 }
  small: { name: Small, group: talents, max: 1 }
  sniper: { name: Sniper, group: talents, max: 4 }
  speedreader: { name: Speedreader, group: talents, max: FLOOR(value('int') / 10) }
  sprinter: { name: Sprinter, group: talents, max: FLOOR(value('s') / 10) }
  step-aside: { name: Step Aside, group: talents, max: FLOOR(value('ag') / 10) }
  stone-soup: { name: Stone Soup, group: talents, max: FLOOR(value('t') / 10) }
  stout-hearted: { name: Stout-hearted, group: talents, max: FLOOR(value('wp') / 10) }
  strider: { name: Strider, group: talents, subjects: true, max: FLOOR(value('ag') / 10) }
  strike-mighty-blow: { name: Strike Mighty Blow, group: talents, max: FLOOR(value('s') / 10) }
  strike-to-injure: { name: Strike to Injure, group: talents, max: FLOOR(value('i') / 10) }
  strike-to-stun: { name: Strike to Stun, group: talents, max: FLOOR(value('ws') / 10) }
  strong-back: { name: Strong Back, group: talents, max: FLOOR(value('s') / 10) }
  strong-legs: { name: Strong Legs, group: talents, max: FLOOR(value('s') / 10) }
  strong-swimmer: { name: Strong Swimmer, group: talents, max: FLOOR(value('s') / 10) }
  strong-minded: { name: Strong-minded, group: talents, max: FLOOR(value('wp') / 10) }
  sturdy: { name: Sturdy, group: talents, max: FLOOR(value('s') / 10) }
  suave: { name: Suave, group: talents, max: 1 }
  super-numerate: { name: Super Numerate, group: talents, max: FLOOR(value('int') / 10) }
  supportive: { name: Supportive, group: talents, max: FLOOR(value('fel') / 10) }
  sure-shot: { name: Sure Shot, group: talents, max: FLOOR(value('i') / 10) }
  surgery: { name: Surgery, group: talents, max: FLOOR(value('int') / 10) }
  tenacious: { name: Tenacious, group: talents, max: FLOOR(value('t') / 10) }
  tinker: { name: Tinker, group: talents, max: FLOOR(value('dex') / 10) }
  tower-of-memories: { name: Tower of Memories, group: talents, max: FLOOR(value('int') / 10) }
  trapper: { name: Trapper, group: talents, max: FLOOR(value('i') / 10) }
  trick-riding: { name: Trick Riding, group: talents, max: FLOOR(value('ag') / 10) }
  tunnel-rat: { name: Tunnel Rat, group: talents, max: FLOOR(value('ag') / 10) }
  unshakeable: { name: Unshakeable, group: talents, max: FLOOR(value('wp') / 10) }
  very-resilient: { name: Very Resilient, group: talents, max: 1 }
  very-strong: { name: Very Strong, group: talents, max: 1 }
  war-leader: { name: War Leader, group: talents, max: FLOOR(value('fel') / 10) }
  war-wizard: { name: War Wizard, group: talents, max: 1 }
  warrior-born: { name: Warrior Born, group: talents, max: 1 }
  waterman: { name: Waterman, group: talents, max: FLOOR(value('ag') / 10) }
  wealthy: { name: Wealthy, group: talents }
  well-prepared: { name: Well-prepared, group: talents, max: FLOOR(value('i') / 10) }
  witch: { name: Witch!, group: talents, max: FLOOR(value('wp') / 10) }
  other-talent: { name: Other Talent, group: talents, subjects: true }

  petty-spell:
    name: Petty Spell
    group: magic
    requires: [petty-magic]
    cost:
      formula: "IF(count('petty-spell') < FLOOR(value('wp') / 10), 0, 50 * CEIL(count('petty-spell') / FLOOR(value('wp') / 10)))"
  arcane-spell:
    name: Arcane Spell
    group: magic
    requires: [arcane-magic]
    cost: { formula: "100 * CEIL(MAX(1, count('arcane-spell')) / FLOOR(value('int') / 10))" }
  miracle: { name: Miracle, group: magic, requires: [invoke], cost: { formula: "100 * count('miracle')" } }
  leave-completed: { name: Career Change (Level Completed), group: changes, cost: { flat: 100 } }
  leave-unfinished: { name: Career Change (Level Unfinished), group: changes, cost: { flat: 200 } }
  change-class: { name: Change of Class, group: changes, cost: { flat: 100 } }

exchanges:
  crowns-to-shillings: { name: Crowns to shillings, from: gold, to: shillings, rate: 20 }
  shillings-to-pennies: { name: Shillings to pennies, from: shillings, to: pennies, rate: 12 }
  shillings-to-crowns: { name: Shillings to crowns, from: shillings, to: gold, rate: '1 / 20' }
  pennies-to-shillings: { name: Pennies to shillings, from: pennies, to: shillings, rate: '1 / 12' }

ready:
  - formula: "AND(choice('species') <> '', choice('career') <> '')"
    message: Choose a species and a career first.
  - formula: "count('rolls', 2) = 10"
    message: Enter the 2d10 roll of all ten characteristics first.
  - formula: "balance('characteristic-advances') + balance('skill-advances') + balance('free-talents') + balance('extra-points') = 0"
    message: 'Use every free advance, free talent and extra point first.'

choices:
  species:
    name: Species
    options:
      human: { name: Human, start: { fate: 2, resilience: 1, doomed: 1 }, pools: { extra-points: 3, free-talents: 5 } }
      dwarf:
        name: Dwarf
        start: { resilience: 2, magic-resistance: 1, night-vision: 1, sturdy: 1 }
        pools: { extra-points: 2, free-talents: 3 }
      halfling:
        name: Halfling
        start: { resilience: 2, night-vision: 1, small: 1 }
        pools: { extra-points: 3, free-talents: 5 }
      high-elf:
        name: High Elf
        start: { night-vision: 1, read-write: 1 }
        pools: { extra-points: 2, free-talents: 4 }
      wood-elf: { name: Wood Elf, start: { night-vision: 1, rover: 1 }, pools: { extra-points: 2, free-talents: 4 } }
  career:
    name: Career
    # A level favours its own talents, and the characteristics and skills of every level up to it.
    # prettier-ignore
    options:
      apothecary-1: { name: Apothecary 1 (Apothecary's Apprentice), description: "Academic, Brass 3", favours: [t, dex, int, consume-alcohol, heal, language-classical, lore-chemistry, lore-medicine, lore-plants, trade-apothecary, trade-poisoner, concoct, craftsman, etiquette, read-write] }
      apothecary-2: { name: Apothecary 2, description: "Academic, Silver 1", favours: [t, dex, int, fel, charm, consume-alcohol, gossip, haggle, heal, language-classical, language-guilder, lore-chemistry, lore-medicine, lore-plants, lore-science, perception, trade-apothecary, trade-poisoner, criminal, dealmaker, etiquette, pharmacist] }
      apothecary-3: { name: Apothecary 3 (Master Apothecary), description: "Academic, Silver 3", favours: [t, dex, int, fel, i, charm, consume-alcohol, gossip, haggle, heal, intuition, language-classical, language-guilder, leadership, lore-chemistry, lore-medicine, lore-plants, lore-science, perception, research, secret-signs, trade-apothecary, trade-poisoner, bookish, master-tradesman, resistance, savvy] }
      apothecary-4: { name: Apothecary 4 (Apothecary-General), description: "Academic, Gold 1", favours: [t, dex, int, fel, i, wp, charm, consume-alcohol, gossip, haggle, heal, intimidate, intuition, language-classical, language-guilder, leadership, lore-chemistry, lore-medicine, lore-plants, lore-science, perception, research, ride, secret-signs, trade-apothecary, trade-poisoner, acute-sense, coolheaded, master-tradesman, savant] }
      engineer-1: { name: Engineer 1 (Student Engineer), description: "Academic, Brass 4", favours: [bs, dex, int, consume-alcohol, cool, endurance, language-classical, lore-engineering, perception, ranged-blackpowder, trade-engineer, artistic, gunner, read-write, tinker] }
      engineer-2: { name: Engineer 2, description: "Academic, Silver 2", favours: [bs, dex, int, i, consume-alcohol, cool, dodge, drive, endurance, language-classical, language-guilder, lore-engineering, navigation, perception, ranged-blackpowder, ranged-engineering, research, trade-engineer, craftsman, etiquette, marksman, orientation] }
      engineer-3: { name: Engineer 3 (Master Engineer), description: "Academic, Silver 4", favours: [bs, dex, int, i, t, consume-alcohol, cool, dodge, drive, endurance, language-classical, language-guilder, language-khazalid, leadership, lore-engineering, navigation, perception, ranged-blackpowder, ranged-engineering, research, ride, secret-signs, trade-engineer, etiquette, master-tradesman, sniper, super-numerate] }
      engineer-4: { name: Engineer 4 (Chartered Engineer), description: "Academic, Gold 2", favours: [bs, dex, int, i, t, wp, consume-alcohol, cool, dodge, drive, endurance, language, leadership, lore, navigation, perception, ranged-blackpowder, ranged-engineering, research, ride, secret-signs, trade-engineer, magnum-opus, rapid-reload, savant, unshakeable] }
      lawyer-1: { name: Lawyer 1 (Student Lawyer), description: "Academic, Brass 4", favours: [i, dex, int, consume-alcohol, endurance, haggle, language-classical, lore-law, lore-theology, perception, research, blather, etiquette, read-write, speedreader] }
      lawyer-2: { name: Lawyer 2, description: "Academic, Silver 3", favours: [i, dex, int, fel, bribery, charm, consume-alcohol, endurance, gossip, haggle, intuition, language-classical, language-guilder, lore-law, lore-theology, perception, research, secret-signs, argumentative, criminal, etiquette, suave] }
      lawyer-3: { name: Lawyer 3 (Barrister), description: "Academic, Gold 1", favours: [i, dex, int, fel, wp, art, bribery, charm, consume-alcohol, endurance, entertain-speeches, gossip, haggle, intimidate, intuition, language-classical, language-guilder, lore, perception, research, secret-signs, bookish, cat-tongued, impassioned-zeal, savvy] }
      lawyer-4: { name: Lawyer 4 (Judge), description: "Academic, Gold 2", favours: [i, dex, int, fel, wp, t, art, bribery, charm, consume-alcohol, cool, endurance, entertain-speeches, gossip, haggle, intimidate, intuition, language-classical, language-guilder, lore, perception, research, secret-signs, commanding-presence, kingpin, savant, wealthy] }
      nun-1: { name: Nun 1 (Novitiate), description: "Academic, Brass 1", favours: [dex, int, fel, art, cool, endurance, entertain-storytelling, gossip, heal, lore-theology, pray, bless, stone-soup, panhandle, read-write] }
      nun-2: { name: Nun 2, description: "Academic, Brass 4", favours: [dex, int, fel, wp, art, charm, cool, endurance, entertain-storytelling, gossip, heal, lore-theology, melee, pray, research, trade-brewer, trade-herbalist, trade-vintner, etiquette, field-dressing, holy-visions, invoke] }
      nun-3: { name: Nun 3 (Abbess), description: "Academic, Silver 2", favours: [dex, int, fel, wp, i, art, charm, cool, endurance, entertain-storytelling, gossip, heal, leadership, lore-local, lore-politics, lore-theology, melee, perception, pray, research, trade-brewer, trade-herbalist, trade-vintner, resistance, robust, savant, stout-hearted] }
      nun-4: { name: Nun 4 (Prioress General), description: "Academic, Silver 5", favours: [dex, int, fel, wp, i, t, art, charm, cool, endurance, entertain-storytelling, gossip, heal, language, leadership, lore, melee, perception, pray, research, trade-brewer, trade-herbalist, trade-vintner, commanding-presence, iron-will, pure-soul, strong-minded] }
      physician-1: { name: Physician 1 (Physician's Apprentice), description: "Academic, Brass 4", favours: [dex, int, wp, bribery, cool, drive, endurance, gossip, heal, perception, sleight-of-hand, bookish, field-dressing, read-write, strike-to-stun] }
      physician-2: { name: Physician 2, description: "Academic, Silver 3", favours: [dex, int, wp, fel, bribery, charm, cool, drive, endurance, gossip, haggle, heal, language-guilder, lore-anatomy, lore-medicine, perception, sleight-of-hand, trade-barber, coolheaded, criminal, etiquette, surgery] }
      physician-3: { name: Physician 3 (Doktor), description: "Academic, Silver 5", favours: [dex, int, wp, fel, i, bribery, charm, consume-alcohol, cool, drive, endurance, gossip, haggle, heal, intimidate, language-guilder, leadership, lore-anatomy, lore-medicine, perception, research, sleight-of-hand, trade-barber, etiquette, resistance, savvy, strike-to-injure] }
      physician-4: { name: Physician 4 (Court Physician), description: "Academic, Gold 1", favours: [dex, int, wp, fel, i, ag, bribery, charm, consume-alcohol, cool, drive, endurance, gossip, haggle, heal, intimidate, language-guilder, leadership, lore-anatomy, lore-medicine, lore-noble, perception, perform, research, sleight-of-hand, trade-barber, etiquette, nimble-fingered, savant, strong-minded] }
      priest-1: { name: Priest 1 (Initiate), description: "Academic, Brass 2", favours: [t, ag, wp, athletics, cool, endurance, intuition, lore-theology, perception, pray, research, bless, holy-visions, read-write, suave] }
      priest-2: { name: Priest 2, description: "Academic, Silver 1", favours: [t, ag, wp, fel, athletics, charm, cool, endurance, entertain-storytelling, gossip, heal, intimidate, intuition, lore-theology, melee-basic, perception, pray, research, blather, bookish, etiquette, invoke] }
      priest-3: { name: Priest 3 (High Priest), description: "Academic, Gold 1", favours: [t, ag, wp, fel, int, art, athletics, charm, cool, endurance, entertain-speeches, entertain-storytelling, gossip, heal, intimidate, intuition, leadership, lore-heraldry, lore-theology, melee-basic, perception, pray, research, acute-sense, hatred, impassioned-zeal, strong-minded] }
      priest-4: { name: Priest 4 (Lector), description: "Academic, Gold 2", favours: [t, ag, wp, fel, int, i, art, athletics, charm, cool, endurance, entertain-speeches, entertain-storytelling, gossip, heal, intimidate, intuition, language, leadership, lore-heraldry, lore-politics, lore-theology, melee-basic, perception, pray, research, master-orator, pure-soul, resistance, savant] }
      scholar-1: { name: Scholar 1 (Student), description: "Academic, Brass 3", favours: [t, int, wp, consume-alcohol, entertain-storytelling, gamble, gossip, haggle, language-classical, lore, research, carouser, read-write, savvy, super-numerate] }
      scholar-2: { name: Scholar 2, description: "Academic, Silver 2", favours: [t, int, wp, i, art, consume-alcohol, entertain-storytelling, gamble, gossip, haggle, intuition, language, lore, perception, research, trade, bookish, etiquette, speedreader, suave] }
      scholar-3: { name: Scholar 3 (Fellow), description: "Academic, Silver 5", favours: [t, int, wp, i, fel, art, consume-alcohol, entertain-lecture, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, language, lore, perception, research, trade, linguistics, public-speaker, savant, tower-of-memories] }
      scholar-4: { name: Scholar 4 (Professor), description: "Academic, Gold 1", favours: [t, int, wp, i, fel, dex, art, consume-alcohol, entertain-lecture, entertain-rhetoric, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, language, lore, perception, research, trade, magnum-opus, master-orator, savant, sharp] }
      wizard-1: { name: Wizard 1 (Wizard's Apprentice), description: "Academic, Brass 3", favours: [ws, int, wp, channelling, dodge, intuition, language-magick, lore-magic, melee-basic, melee-polearm, perception, aethyric-attunement, petty-magic, read-write, second-sight] }
      wizard-2: { name: Wizard 2, description: "Academic, Silver 3", favours: [ws, int, wp, ag, channelling, charm, cool, dodge, gossip, intimidate, intuition, language, lore-magic, melee-basic, melee-polearm, perception, arcane-magic, detect-artefact, fast-hands, sixth-sense] }
      wizard-3: { name: Wizard 3 (Master Wizard), description: "Academic, Gold 1", favours: [ws, int, wp, ag, i, animal-care, channelling, charm, cool, dodge, evaluate, gossip, intimidate, intuition, language, lore-magic, lore-warfare, melee-basic, melee-polearm, perception, ride, dual-wielder, instinctive-diction, magical-sense, menacing] }
      wizard-4: { name: Wizard 4 (Wizard Lord), description: "Academic, Gold 2", favours: [ws, int, wp, ag, i, fel, animal-care, channelling, charm, cool, dodge, evaluate, gossip, intimidate, intuition, language, lore, melee-basic, melee-polearm, perception, ride, combat-aware, frightening, iron-will, war-wizard] }
      agitator-1: { name: Agitator 1 (Pamphleteer), description: "Burgher, Brass 1", favours: [bs, int, fel, art, bribery, charm, consume-alcohol, gossip, haggle, lore-politics, trade-printing, blather, gregarious, panhandle, read-write] }
      agitator-2: { name: Agitator 2, description: "Burgher, Brass 2", favours: [bs, int, fel, ag, art, bribery, charm, consume-alcohol, cool, dodge, entertain-storytelling, gamble, gossip, haggle, intuition, leadership, lore-politics, trade-printing, alley-cat, argumentative, impassioned-zeal, public-speaker] }
      agitator-3: { name: Agitator 3 (Rabble Rouser), description: "Burgher, Brass 3", favours: [bs, int, fel, ag, ws, art, athletics, bribery, charm, consume-alcohol, cool, dodge, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, leadership, lore-politics, melee-brawling, perception, trade-printing, cat-tongued, dirty-fighting, flee, step-aside] }
      agitator-4: { name: Agitator 4 (Demagogue), description: "Burgher, Brass 5", favours: [bs, int, fel, ag, ws, i, art, athletics, bribery, charm, consume-alcohol, cool, dodge, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, leadership, lore-heraldry, lore-politics, melee-brawling, perception, ride, trade-printing, etiquette, master-orator, schemer, suave] }
      artisan-1: { name: Artisan 1 (Apprentice Artisan), description: "Burgher, Brass 2", favours: [s, t, dex, athletics, consume-alcohol, cool, dodge, endurance, evaluate, stealth-urban, trade, artistic, craftsman, strong-back, very-strong] }
      artisan-2: { name: Artisan 2, description: "Burgher, Silver 1", favours: [s, t, dex, fel, athletics, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, haggle, language-guilder, lore-local, perception, stealth-urban, trade, dealmaker, etiquette, nimble-fingered, sturdy] }
      artisan-3: { name: Artisan 3 (Master Artisan), description: "Burgher, Silver 3", favours: [s, t, dex, fel, wp, athletics, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, haggle, intuition, language-guilder, leadership, lore-local, perception, research, secret-signs, stealth-urban, trade, acute-sense, master-tradesman, read-write, tinker] }
      artisan-4: { name: Artisan 4 (Guildmaster), description: "Burgher, Gold 1", favours: [s, t, dex, fel, wp, int, athletics, bribery, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, haggle, intimidate, intuition, language-guilder, leadership, lore-local, perception, research, secret-signs, stealth-urban, trade, briber, magnum-opus, public-speaker, schemer] }
      beggar-1: { name: Beggar 1 (Pauper), description: "Burgher, Brass 0", favours: [t, ag, fel, athletics, charm, consume-alcohol, cool, dodge, endurance, intuition, stealth-urban, panhandle, resistance, stone-soup, very-resilient] }
      beggar-2: { name: Beggar 2, description: "Burgher, Brass 2", favours: [t, ag, fel, wp, athletics, charm, consume-alcohol, cool, dodge, endurance, entertain, gossip, haggle, intuition, perception, sleight-of-hand, stealth-urban, alley-cat, beneath-notice, criminal, etiquette] }
      beggar-3: { name: Beggar 3 (Master Beggar), description: "Burgher, Brass 4", favours: [t, ag, fel, wp, ws, athletics, charm, charm-animal, consume-alcohol, cool, dodge, endurance, entertain, gossip, haggle, intuition, leadership, lore-local, perception, secret-signs, sleight-of-hand, stealth-urban, blather, dirty-fighting, hardy, step-aside] }
      beggar-4: { name: Beggar 4 (Beggar King), description: "Burgher, Silver 2", favours: [t, ag, fel, wp, ws, i, athletics, bribery, charm, charm-animal, consume-alcohol, cool, dodge, endurance, entertain, gossip, haggle, intimidate, intuition, leadership, lore-local, perception, secret-signs, sleight-of-hand, stealth-urban, cat-tongued, fearless, kingpin, suave] }
      investigator-1: { name: Investigator 1 (Sleuth), description: "Burgher, Silver 1", favours: [i, ag, int, charm, climb, cool, gossip, intuition, perception, stealth-urban, track, alley-cat, beneath-notice, read-write, sharp] }
      investigator-2: { name: Investigator 2, description: "Burgher, Silver 2", favours: [i, ag, int, fel, charm, climb, consume-alcohol, cool, dodge, gossip, intuition, lore-law, melee-brawling, perception, pick-lock, sleight-of-hand, stealth-urban, track, etiquette, savvy, shadow, tenacious] }
      investigator-3: { name: Investigator 3 (Master Investigator), description: "Burgher, Silver 3", favours: [i, ag, int, fel, dex, bribery, charm, climb, consume-alcohol, cool, dodge, evaluate, gossip, intuition, leadership, lore, melee-brawling, perception, pick-lock, sleight-of-hand, stealth-urban, track, bookish, break-and-enter, sixth-sense, suave] }
      investigator-4: { name: Investigator 4 (Detective), description: "Burgher, Silver 5", favours: [i, ag, int, fel, dex, wp, bribery, charm, climb, consume-alcohol, cool, dodge, evaluate, gossip, intimidate, intuition, leadership, lore, melee-brawling, perception, pick-lock, sleight-of-hand, stealth-urban, track, acute-sense, savant, speedreader, tower-of-memories] }
      merchant-1: { name: Merchant 1 (Trader), description: "Burgher, Silver 2", favours: [ag, wp, fel, animal-care, bribery, charm, consume-alcohol, drive, gamble, gossip, haggle, blather, dealmaker, read-write, suave] }
      merchant-2: { name: Merchant 2, description: "Burgher, Silver 5", favours: [ag, wp, fel, int, animal-care, bribery, charm, consume-alcohol, drive, evaluate, gamble, gossip, haggle, intuition, language, lore-local, perception, briber, embezzle, etiquette, savvy] }
      merchant-3: { name: Merchant 3 (Master Merchant), description: "Burgher, Gold 1", favours: [ag, wp, fel, int, i, animal-care, bribery, charm, consume-alcohol, cool, drive, evaluate, gamble, gossip, haggle, intuition, language, lore-local, navigation, perception, secret-signs, cat-tongued, etiquette, numismatics, sharp] }
      merchant-4: { name: Merchant 4 (Merchant Prince), description: "Burgher, Gold 3", favours: [ag, wp, fel, int, i, ws, animal-care, bribery, charm, consume-alcohol, cool, drive, evaluate, gamble, gossip, haggle, intimidate, intuition, language, lore, navigation, perception, secret-signs, iron-will, luck, schemer, wealthy] }
      rat-catcher-1: { name: Rat Catcher 1 (Rat Hunter), description: "Burgher, Brass 3", favours: [ws, bs, wp, animal-training, athletics, charm-animal, consume-alcohol, endurance, melee-basic, ranged-sling, stealth-underground, stealth-urban, night-vision, resistance, strike-mighty-blow, strike-to-stun] }
      rat-catcher-2: { name: Rat Catcher 2, description: "Burgher, Silver 1", favours: [ws, bs, wp, t, animal-care, animal-training, athletics, charm-animal, consume-alcohol, endurance, gossip, haggle, lore-poison, melee-basic, perception, ranged-sling, set-trap, stealth-underground, stealth-urban, enclosed-fighter, etiquette, fearless, very-resilient] }
      rat-catcher-3: { name: Rat Catcher 3 (Sewer Jack), description: "Burgher, Silver 2", favours: [ws, bs, wp, t, i, animal-care, animal-training, athletics, charm-animal, climb, consume-alcohol, cool, dodge, endurance, gossip, haggle, lore-poison, melee-basic, perception, ranged-crossbow, ranged-sling, set-trap, stealth-underground, stealth-urban, hardy, stout-hearted, strong-legs, tunnel-rat] }
      rat-catcher-4: { name: Rat Catcher 4 (Exterminator), description: "Burgher, Silver 3", favours: [ws, bs, wp, t, i, s, animal-care, animal-training, athletics, charm-animal, climb, consume-alcohol, cool, dodge, endurance, gossip, haggle, leadership, lore-poison, melee-basic, perception, ranged-crossbow, ranged-sling, set-trap, stealth-underground, stealth-urban, track, fearless, menacing, robust, strong-minded] }
      townsman-1: { name: Townsman 1 (Clerk), description: "Burgher, Silver 1", favours: [ag, int, fel, charm, climb, consume-alcohol, dodge, drive, gamble, gossip, haggle, alley-cat, beneath-notice, etiquette, sturdy] }
      townsman-2: { name: Townsman 2, description: "Burgher, Silver 2", favours: [ag, int, fel, i, bribery, charm, climb, consume-alcohol, dodge, drive, evaluate, gamble, gossip, haggle, intuition, lore-local, melee-brawling, play, dealmaker, embezzle, etiquette, gregarious] }
      townsman-3: { name: Townsman 3 (Town Councillor), description: "Burgher, Silver 5", favours: [ag, int, fel, i, dex, bribery, charm, climb, consume-alcohol, cool, dodge, drive, evaluate, gamble, gossip, haggle, intuition, lore-law, lore-local, melee-brawling, perception, play, research, briber, public-speaker, read-write, supportive] }
      townsman-4: { name: Townsman 4 (Burgomeister), description: "Burgher, Gold 1", favours: [ag, int, fel, i, dex, wp, bribery, charm, climb, consume-alcohol, cool, dodge, drive, evaluate, gamble, gossip, haggle, intimidate, intuition, lore-law, lore-local, lore-politics, melee-brawling, perception, play, research, commanding-presence, master-orator, schemer, suave] }
      watchman-1: { name: Watchman 1 (Watch Recruit), description: "Burgher, Brass 3", favours: [ws, s, fel, athletics, climb, consume-alcohol, dodge, endurance, gamble, melee, perception, drilled, hardy, strike-to-stun, tenacious] }
      watchman-2: { name: Watchman 2, description: "Burgher, Silver 1", favours: [ws, s, fel, wp, athletics, charm, climb, consume-alcohol, cool, dodge, endurance, gamble, gossip, intimidate, intuition, lore-local, melee, perception, break-and-enter, criminal, night-vision, sprinter] }
      watchman-3: { name: Watchman 3 (Watch Sergeant), description: "Burgher, Silver 3", favours: [ws, s, fel, wp, i, athletics, charm, climb, consume-alcohol, cool, dodge, endurance, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, leadership, lore-law, lore-local, melee, perception, disarm, etiquette, fearless, nose-for-trouble] }
      watchman-4: { name: Watchman 4 (Watch Captain), description: "Burgher, Gold 1", favours: [ws, s, fel, wp, i, int, athletics, charm, climb, consume-alcohol, cool, dodge, endurance, entertain-storytelling, gamble, gossip, haggle, intimidate, intuition, leadership, lore-law, lore-local, lore-politics, melee, perception, ride, public-speaker, robust, kingpin, schemer] }
      advisor-1: { name: Advisor 1 (Aide), description: "Courtier, Silver 2", favours: [t, i, ag, bribery, consume-alcohol, endurance, gossip, haggle, language-classical, lore-politics, perception, beneath-notice, etiquette, gregarious, read-write] }
      advisor-2: { name: Advisor 2, description: "Courtier, Silver 4", favours: [t, i, ag, fel, bribery, charm, consume-alcohol, cool, endurance, evaluate, gamble, gossip, haggle, intuition, language-classical, lore-local, lore-politics, perception, blather, criminal, schemer, supportive] }
      advisor-3: { name: Advisor 3 (Counsellor), description: "Courtier, Gold 1", favours: [t, i, ag, fel, int, bribery, charm, consume-alcohol, cool, endurance, entertain-storytelling, evaluate, gamble, gossip, haggle, intuition, language, leadership, lore, perception, argumentative, briber, carouser, cat-tongued] }
      advisor-4: { name: Advisor 4 (Chancellor), description: "Courtier, Gold 3", favours: [t, i, ag, fel, int, wp, bribery, charm, consume-alcohol, cool, endurance, entertain-storytelling, evaluate, gamble, gossip, haggle, intuition, language, leadership, lore, perception, ride, commanding-presence, embezzle, kingpin, suave] }
      artist-1: { name: Artist 1 (Apprentice Artist), description: "Courtier, Silver 1", favours: [s, i, dex, art, consume-alcohol, cool, endurance, evaluate, gossip, perception, stealth-urban, artistic, sharp, strong-back, tenacious] }
      artist-2: { name: Artist 2, description: "Courtier, Silver 3", favours: [s, i, dex, fel, art, climb, consume-alcohol, cool, endurance, evaluate, gamble, gossip, haggle, intuition, language-classical, perception, stealth-urban, trade-art-supplies, carouser, criminal, gregarious, nimble-fingered] }
      artist-3: { name: Artist 3 (Master Artist), description: "Courtier, Silver 5", favours: [s, i, dex, fel, wp, art, charm, climb, consume-alcohol, cool, endurance, evaluate, gamble, gossip, haggle, intuition, language-classical, leadership, lore-art, lore-heraldry, perception, stealth-urban, trade-art-supplies, acute-sense, dealmaker, etiquette, nose-for-trouble] }
      artist-4: { name: Artist 4 (Maestro), description: "Courtier, Gold 2", favours: [s, i, dex, fel, wp, int, art, charm, climb, consume-alcohol, cool, endurance, evaluate, gamble, gossip, haggle, intuition, language-classical, leadership, lore-art, lore-heraldry, perception, research, ride, stealth-urban, trade-art-supplies, ambidextrous, kingpin, magnum-opus, read-write] }
      duellist-1: { name: Duellist 1 (Fencer), description: "Courtier, Silver 3", favours: [ws, i, ag, athletics, dodge, endurance, heal, intuition, language-classical, melee, perception, beat-blade, distract, feint, step-aside] }
      duellist-2: { name: Duellist 2, description: "Courtier, Silver 5", favours: [ws, i, ag, bs, athletics, charm, cool, dodge, endurance, gamble, heal, intuition, language-classical, melee, perception, ranged-blackpowder, trade-gunsmith, combat-reflexes, etiquette, fast-shot, reversal] }
      duellist-3: { name: Duellist 3 (Duelmaster), description: "Courtier, Gold 1", favours: [ws, i, ag, bs, s, athletics, charm, cool, dodge, endurance, gamble, heal, intimidate, intuition, language-classical, leadership, melee, perception, perform, ranged-blackpowder, trade-gunsmith, ambidextrous, disarm, dual-wielder, riposte] }
      duellist-4: { name: Duellist 4 (Judicial Champion), description: "Courtier, Gold 3", favours: [ws, i, ag, bs, s, wp, athletics, charm, cool, dodge, endurance, gamble, heal, intimidate, intuition, language-classical, leadership, lore-law, melee, perception, perform, ranged-blackpowder, trade-gunsmith, combat-master, menacing, reaction-strike, strike-to-injure] }
      envoy-1: { name: Envoy 1 (Herald), description: "Courtier, Silver 2", favours: [t, ag, fel, athletics, charm, dodge, drive, endurance, intuition, ride, row, blather, etiquette, read-write, suave] }
      envoy-2: { name: Envoy 2, description: "Courtier, Silver 4", favours: [t, ag, fel, int, art, athletics, bribery, charm, cool, dodge, drive, endurance, gossip, haggle, intuition, lore-politics, ride, row, attractive, cat-tongued, etiquette, seasoned-traveller] }
      envoy-3: { name: Envoy 3 (Diplomat), description: "Courtier, Gold 2", favours: [t, ag, fel, int, i, art, athletics, bribery, charm, cool, dodge, drive, endurance, gossip, haggle, intimidate, intuition, language, leadership, lore-politics, navigation, ride, row, carouser, dealmaker, gregarious, schemer] }
      envoy-4: { name: Envoy 4 (Ambassador), description: "Courtier, Gold 5", favours: [t, ag, fel, int, i, wp, art, athletics, bribery, charm, cool, dodge, drive, endurance, gossip, haggle, intimidate, intuition, language, leadership, lore, navigation, ride, row, briber, commanding-presence, noble-blood, savvy] }
      noble-1: { name: Noble 1 (Scion), description: "Courtier, Gold 1", favours: [ws, i, dex, bribery, consume-alcohol, gamble, intimidate, leadership, lore-heraldry, melee-fencing, play, etiquette, luck, noble-blood, read-write] }
      noble-2: { name: Noble 2, description: "Courtier, Gold 3", favours: [ws, i, dex, fel, bribery, charm, consume-alcohol, gamble, gossip, intimidate, language-classical, leadership, lore-heraldry, lore-local, melee-fencing, melee-parry, play, ride, attractive, briber, carouser, suave] }
      noble-3: { name: Noble 3 (Magnate), description: "Courtier, Gold 5", favours: [ws, i, dex, fel, int, bribery, charm, consume-alcohol, gamble, gossip, intimidate, intuition, language, leadership, lore-heraldry, lore-local, lore-politics, melee-fencing, melee-parry, perception, play, ride, coolheaded, dealmaker, public-speaker, schemer] }
      noble-4: { name: Noble 4 (Noble Lord), description: "Courtier, Gold 7", favours: [ws, i, dex, fel, int, wp, bribery, charm, consume-alcohol, gamble, gossip, intimidate, intuition, language, leadership, lore, melee-fencing, melee-parry, perception, play, ride, track, commanding-presence, iron-will, war-leader, wealthy] }
      servant-1: { name: Servant 1 (Menial), description: "Courtier, Silver 1", favours: [s, t, ag, athletics, climb, dodge, drive, endurance, intuition, perception, stealth-rural, stealth-underground, stealth-urban, beneath-notice, strong-back, strong-minded, sturdy] }
      servant-2: { name: Servant 2, description: "Courtier, Silver 3", favours: [s, t, ag, i, animal-care, athletics, climb, consume-alcohol, dodge, drive, endurance, evaluate, gamble, gossip, haggle, intuition, perception, stealth-rural, stealth-underground, stealth-urban, etiquette, shadow, tenacious, well-prepared] }
      servant-3: { name: Servant 3 (Attendant), description: "Courtier, Silver 5", favours: [s, t, ag, i, int, animal-care, athletics, charm, climb, consume-alcohol, cool, dodge, drive, endurance, evaluate, gamble, gossip, haggle, intimidate, intuition, lore-local, perception, stealth-rural, stealth-underground, stealth-urban, embezzle, resistance, suave, supportive] }
      servant-4: { name: Servant 4 (Steward), description: "Courtier, Gold 1", favours: [s, t, ag, i, int, fel, animal-care, athletics, charm, climb, consume-alcohol, cool, dodge, drive, endurance, evaluate, gamble, gossip, haggle, intimidate, intuition, leadership, lore-local, melee-basic, perception, stealth-rural, stealth-underground, stealth-urban, etiquette, numismatics, read-write, savvy] }
      spy-1: { name: Spy 1 (Informer), description: "Courtier, Brass 3", favours: [ag, wp, fel, bribery, charm, cool, gamble, gossip, haggle, perception, stealth-rural, stealth-underground, stealth-urban, blather, carouser, gregarious, shadow] }
      spy-2: { name: Spy 2, description: "Courtier, Silver 3", favours: [ag, wp, fel, ws, bribery, charm, climb, cool, entertain-acting, gamble, gossip, haggle, intuition, melee-basic, perception, secret-signs, sleight-of-hand, stealth-rural, stealth-underground, stealth-urban, etiquette, lip-reading, read-write, secret-identity] }
      spy-3: { name: Spy 3 (Agent), description: "Courtier, Gold 1", favours: [ag, wp, fel, ws, i, animal-care, animal-training, bribery, charm, climb, cool, entertain-acting, gamble, gossip, haggle, intuition, language, leadership, melee-basic, perception, secret-signs, sleight-of-hand, stealth-rural, stealth-underground, stealth-urban, attractive, cat-tongued, master-of-disguise, mimic] }
      spy-4: { name: Spy 4 (Spymaster), description: "Courtier, Gold 4", favours: [ag, wp, fel, ws, i, int, animal-care, animal-training, bribery, charm, climb, cool, entertain-acting, gamble, gossip, haggle, intuition, language, leadership, lore, melee-basic, perception, research, secret-signs, sleight-of-hand, stealth-rural, stealth-underground, stealth-urban, briber, schemer, suave, tower-of-memories] }
      warden-1: { name: Warden 1 (Custodian), description: "Courtier, Silver 1", favours: [s, t, wp, athletics, charm-animal, consume-alcohol, cool, endurance, intuition, lore-local, perception, menacing, night-vision, sharp, strike-to-stun] }
      warden-2: { name: Warden 2, description: "Courtier, Silver 3", favours: [s, t, wp, ws, animal-care, athletics, charm-animal, consume-alcohol, cool, endurance, intuition, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, ride, swim, animal-affinity, etiquette, strider, rover] }
      warden-3: { name: Warden 3 (Seneschal), description: "Courtier, Gold 1", favours: [s, t, wp, ws, fel, animal-care, athletics, bribery, charm, charm-animal, consume-alcohol, cool, endurance, gossip, intuition, leadership, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, ride, swim, embezzle, numismatics, read-write, supportive] }
      warden-4: { name: Warden 4 (Governor), description: "Courtier, Gold 3", favours: [s, t, wp, ws, fel, int, animal-care, athletics, bribery, charm, charm-animal, consume-alcohol, cool, endurance, evaluate, gossip, intuition, language, leadership, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, ride, swim, commanding-presence, etiquette, savant, suave] }
      bailiff-1: { name: Bailiff 1 (Tax Collector), description: "Peasant, Silver 1", favours: [ws, i, wp, cool, dodge, endurance, gossip, haggle, intimidate, melee-basic, perception, embezzle, numismatics, strong-back, tenacious] }
      bailiff-2: { name: Bailiff 2, description: "Peasant, Silver 5", favours: [ws, i, wp, fel, bribery, charm, cool, dodge, endurance, evaluate, gossip, haggle, intimidate, intuition, leadership, lore-local, melee-basic, perception, break-and-enter, criminal, public-speaker, strike-to-stun] }
      bailiff-3: { name: Bailiff 3 (Reeve), description: "Peasant, Gold 1", favours: [ws, i, wp, fel, ag, animal-care, bribery, charm, cool, dodge, endurance, evaluate, gossip, haggle, intimidate, intuition, leadership, lore-heraldry, lore-local, melee-basic, navigation, perception, ride, kingpin, menacing, nose-for-trouble, read-write] }
      bailiff-4: { name: Bailiff 4 (Magistrate), description: "Peasant, Gold 3", favours: [ws, i, wp, fel, ag, int, animal-care, bribery, charm, cool, dodge, endurance, evaluate, gossip, haggle, intimidate, intuition, language-classical, leadership, lore-heraldry, lore-law, lore-local, melee-basic, navigation, perception, ride, commanding-presence, iron-will, savvy, schemer] }
      hedge-witch-1: { name: Hedge Witch 1 (Hedge Apprentice), description: "Peasant, Brass 1", favours: [t, i, dex, channelling, endurance, intuition, language-magick, lore-folklore, lore-herbs, outdoor-survival, perception, fast-hands, petty-magic, rover, strider] }
      hedge-witch-2: { name: Hedge Witch 2, description: "Peasant, Brass 2", favours: [t, i, dex, int, channelling, cool, endurance, gossip, heal, intuition, language-magick, lore-folklore, lore-herbs, lore-local, outdoor-survival, perception, trade-charms, trade-herbalist, aethyric-attunement, animal-affinity, arcane-magic, sixth-sense] }
      hedge-witch-3: { name: Hedge Witch 3 (Hedge Master), description: "Peasant, Brass 3", favours: [t, i, dex, int, fel, channelling, cool, endurance, gossip, haggle, heal, intuition, language-magick, lore-folklore, lore-genealogy, lore-herbs, lore-local, lore-magic, lore-spirits, outdoor-survival, perception, trade-charms, trade-herbalist, craftsman, magical-sense, pure-soul, resistance] }
      hedge-witch-4: { name: Hedge Witch 4 (Hedgewise), description: "Peasant, Brass 5", favours: [t, i, dex, int, fel, wp, channelling, cool, endurance, gossip, haggle, heal, intimidate, intuition, language-magick, lore-folklore, lore-genealogy, lore-herbs, lore-local, lore-magic, lore-spirits, outdoor-survival, perception, pray, trade-charms, trade-herbalist, acute-sense, master-tradesman, night-vision, strong-minded] }
      herbalist-1: { name: Herbalist 1 (Herb Gatherer), description: "Peasant, Brass 2", favours: [t, i, ag, charm-animal, climb, endurance, lore-herbs, outdoor-survival, perception, swim, trade-herbalist, acute-sense, orientation, rover, strider] }
      herbalist-2: { name: Herbalist 2, description: "Peasant, Brass 4", favours: [t, i, ag, dex, charm-animal, climb, consume-alcohol, cool, endurance, gossip, haggle, heal, lore-herbs, lore-local, outdoor-survival, perception, swim, trade-herbalist, dealmaker, nimble-fingered, sharp, sturdy] }
      herbalist-3: { name: Herbalist 3 (Herb Master), description: "Peasant, Silver 1", favours: [t, i, ag, dex, fel, charm-animal, climb, consume-alcohol, cool, endurance, gossip, haggle, heal, intuition, leadership, lore-herbs, lore-local, lore-medicine, outdoor-survival, perception, swim, trade-herbalist, trade-poisoner, craftsman, field-dressing, hardy, savvy] }
      herbalist-4: { name: Herbalist 4 (Herbwise), description: "Peasant, Silver 3", favours: [t, i, ag, dex, fel, int, charm-animal, climb, consume-alcohol, cool, drive, endurance, gossip, haggle, heal, intuition, leadership, lore-herbs, lore-local, lore-medicine, navigation, outdoor-survival, perception, swim, trade-herbalist, trade-poisoner, concoct, master-tradesman, resistance, savant] }
      hunter-1: { name: Hunter 1 (Trapper), description: "Peasant, Brass 2", favours: [s, t, dex, charm-animal, climb, endurance, lore-beasts, outdoor-survival, perception, ranged-sling, set-trap, hardy, rover, strider, trapper] }
      hunter-2: { name: Hunter 2, description: "Peasant, Brass 4", favours: [s, t, dex, bs, charm-animal, climb, cool, endurance, intuition, lore-beasts, melee-basic, outdoor-survival, perception, ranged-bow, ranged-sling, secret-signs, set-trap, stealth-rural, accurate-shot, fast-shot, hunters-eye, marksman] }
      hunter-3: { name: Hunter 3 (Tracker), description: "Peasant, Silver 1", favours: [s, t, dex, bs, i, charm-animal, climb, cool, endurance, intuition, lore-beasts, melee-basic, navigation, outdoor-survival, perception, ranged-bow, ranged-sling, ride, secret-signs, set-trap, stealth-rural, swim, track, acute-sense, deadeye-shot, fearless, sharpshooter] }
      hunter-4: { name: Hunter 4 (Huntsmaster), description: "Peasant, Silver 3", favours: [s, t, dex, bs, i, int, animal-care, animal-training, charm-animal, climb, cool, endurance, intuition, lore-beasts, melee-basic, navigation, outdoor-survival, perception, ranged-bow, ranged-sling, ride, secret-signs, set-trap, stealth-rural, swim, track, fearless, robust, sniper, sure-shot] }
      miner-1: { name: Miner 1 (Prospector), description: "Peasant, Brass 2", favours: [s, t, wp, cool, endurance, intuition, lore-local, melee-two-handed, outdoor-survival, perception, swim, rover, strider, sturdy, tenacious] }
      miner-2: { name: Miner 2, description: "Peasant, Brass 4", favours: [s, t, wp, ws, climb, consume-alcohol, cool, endurance, evaluate, intuition, lore-local, melee-basic, melee-two-handed, outdoor-survival, perception, secret-signs, swim, trade-explosives, night-vision, strike-mighty-blow, strong-back, very-strong] }
      miner-3: { name: Miner 3 (Master Miner), description: "Peasant, Brass 5", favours: [s, t, wp, ws, i, climb, consume-alcohol, cool, endurance, evaluate, gossip, intuition, lore-geology, lore-local, melee-basic, melee-two-handed, outdoor-survival, perception, secret-signs, stealth-underground, swim, trade-engineer, trade-explosives, careful-strike, craftsman, tinker, tunnel-rat] }
      miner-4: { name: Miner 4 (Mine Foreman), description: "Peasant, Silver 4", favours: [s, t, wp, ws, i, fel, charm, climb, consume-alcohol, cool, endurance, evaluate, gossip, intuition, leadership, lore-geology, lore-local, melee-basic, melee-two-handed, outdoor-survival, perception, secret-signs, stealth-underground, swim, trade-engineer, trade-explosives, argumentative, strong-minded, embezzle, read-write] }
      mystic-1: { name: Mystic 1 (Fortune Teller), description: "Peasant, Brass 1", favours: [i, dex, fel, charm, dodge, entertain-fortune-telling, gossip, haggle, intuition, perception, sleight-of-hand, attractive, luck, second-sight, suave] }
      mystic-2: { name: Mystic 2, description: "Peasant, Brass 2", favours: [i, dex, fel, wp, bribery, charm, cool, dodge, entertain-fortune-telling, entertain-prophecy, evaluate, gossip, haggle, intimidate, intuition, lore-astrology, perception, sleight-of-hand, detect-artefact, holy-visions, sixth-sense, well-prepared] }
      mystic-3: { name: Mystic 3 (Sage), description: "Peasant, Brass 3", favours: [i, dex, fel, wp, ag, art, bribery, charm, charm-animal, cool, dodge, entertain-fortune-telling, entertain-prophecy, entertain-storytelling, evaluate, gossip, haggle, intimidate, intuition, language, lore-astrology, perception, sleight-of-hand, nose-for-trouble, petty-magic, read-write, witch] }
      mystic-4: { name: Mystic 4 (Seer), description: "Peasant, Brass 4", favours: [i, dex, fel, wp, ag, int, art, bribery, channelling, charm, charm-animal, cool, dodge, entertain-fortune-telling, entertain-prophecy, entertain-storytelling, evaluate, gossip, haggle, intimidate, intuition, language, lore-astrology, lore-prophecy, perception, sleight-of-hand, arcane-magic, magical-sense, menacing, strong-minded] }
      scout-1: { name: Scout 1 (Guide), description: "Peasant, Brass 3", favours: [t, i, ag, charm-animal, climb, endurance, gossip, lore-local, melee-basic, outdoor-survival, perception, orientation, rover, sharp, strider] }
      scout-2: { name: Scout 2, description: "Peasant, Brass 5", favours: [t, i, ag, bs, athletics, charm-animal, climb, endurance, gossip, lore-local, melee-basic, navigation, outdoor-survival, perception, ranged-bow, ride, stealth-rural, track, combat-aware, night-vision, nose-for-trouble, seasoned-traveller] }
      scout-3: { name: Scout 3 (Pathfinder), description: "Peasant, Silver 1", favours: [t, i, ag, bs, int, animal-care, athletics, charm-animal, climb, endurance, gossip, haggle, lore-local, melee-basic, navigation, outdoor-survival, perception, ranged-bow, ride, secret-signs, stealth-rural, swim, track, acute-sense, sixth-sense, strong-legs, very-resilient] }
      scout-4: { name: Scout 4 (Explorer), description: "Peasant, Silver 5", favours: [t, i, ag, bs, int, dex, animal-care, athletics, charm-animal, climb, endurance, gossip, haggle, language, lore-local, melee-basic, navigation, outdoor-survival, perception, ranged-bow, ride, secret-signs, stealth-rural, swim, track, trade-cartographer, hardy, linguistics, savant, tenacious] }
      villager-1: { name: Villager 1 (Peasant), description: "Peasant, Brass 2", favours: [s, t, ag, animal-care, athletics, consume-alcohol, endurance, gossip, lore-local, melee-brawling, outdoor-survival, rover, strong-back, strong-minded, stone-soup] }
      villager-2: { name: Villager 2, description: "Peasant, Brass 3", favours: [s, t, ag, ws, animal-care, athletics, consume-alcohol, dodge, drive, endurance, entertain-storytelling, gossip, haggle, lore-local, melee-basic, melee-brawling, outdoor-survival, trade, animal-affinity, hardy, tenacious, very-strong] }
      villager-3: { name: Villager 3 (Councillor), description: "Peasant, Brass 4", favours: [s, t, ag, ws, fel, animal-care, athletics, bribery, charm, consume-alcohol, dodge, drive, endurance, entertain-storytelling, gossip, haggle, intimidate, leadership, lore-local, melee-basic, melee-brawling, outdoor-survival, trade, craftsman, dealmaker, stout-hearted, very-resilient] }
      villager-4: { name: Villager 4 (Village Elder), description: "Peasant, Silver 2", favours: [s, t, ag, ws, fel, int, animal-care, athletics, bribery, charm, consume-alcohol, dodge, drive, endurance, entertain-storytelling, gossip, haggle, intimidate, intuition, leadership, lore-history, lore-local, melee-basic, melee-brawling, outdoor-survival, trade, master-tradesman, nimble-fingered, public-speaker, savant] }
      bounty-hunter-1: { name: Bounty Hunter 1 (Thief-taker), description: "Ranger, Silver 1", favours: [ws, t, ag, bribery, charm, gossip, haggle, intuition, melee-basic, outdoor-survival, perception, break-and-enter, shadow, strike-to-stun, suave] }
      bounty-hunter-2: { name: Bounty Hunter 2, description: "Ranger, Silver 3", favours: [ws, t, ag, bs, athletics, bribery, charm, endurance, gossip, haggle, intimidate, intuition, melee-basic, outdoor-survival, perception, ranged-crossbow, ranged-entangling, track, marksman, relentless, seasoned-traveller, strong-back] }
      bounty-hunter-3: { name: Bounty Hunter 3 (Master Bounty Hunter), description: "Ranger, Silver 5", favours: [ws, t, ag, bs, s, animal-care, athletics, bribery, charm, climb, endurance, gossip, haggle, intimidate, intuition, melee-basic, outdoor-survival, perception, ranged-crossbow, ranged-entangling, ride, swim, track, accurate-shot, careful-strike, dual-wielder, sprinter] }
      bounty-hunter-4: { name: Bounty Hunter 4 (Bounty Hunter General), description: "Ranger, Gold 1", favours: [ws, t, ag, bs, s, int, animal-care, athletics, bribery, charm, climb, drive, endurance, gossip, haggle, intimidate, intuition, lore-law, melee-basic, outdoor-survival, perception, ranged-crossbow, ranged-entangling, ride, swim, track, deadeye-shot, fearless, hardy, sure-shot] }
      coachman-1: { name: Coachman 1 (Postilion), description: "Ranger, Silver 1", favours: [bs, t, wp, animal-care, charm-animal, climb, drive, endurance, perception, ranged-entangling, ride, animal-affinity, seasoned-traveller, trick-riding, tenacious] }
      coachman-2: { name: Coachman 2, description: "Ranger, Silver 2", favours: [bs, t, wp, ag, animal-care, charm-animal, climb, consume-alcohol, drive, endurance, gossip, intuition, lore-local, navigation, perception, ranged-blackpowder, ranged-entangling, ride, coolheaded, crack-the-whip, gunner, strong-minded] }
      coachman-3: { name: Coachman 3 (Coach Master), description: "Ranger, Silver 3", favours: [bs, t, wp, ag, ws, animal-care, animal-training, charm-animal, climb, consume-alcohol, drive, endurance, gossip, intimidate, intuition, language, lore-local, lore-routes, navigation, perception, ranged-blackpowder, ranged-entangling, ride, accurate-shot, dealmaker, fearless, nose-for-trouble] }
      coachman-4: { name: Coachman 4 (Route Master), description: "Ranger, Silver 5", favours: [bs, t, wp, ag, ws, i, animal-care, animal-training, charm, charm-animal, climb, consume-alcohol, drive, endurance, gossip, intimidate, intuition, language, leadership, lore-local, lore-routes, navigation, perception, ranged-blackpowder, ranged-entangling, ride, fearless, marksman, orientation, rapid-reload] }
      entertainer-1: { name: Entertainer 1 (Busker), description: "Ranger, Brass 3", favours: [ag, dex, fel, athletics, charm, entertain, gossip, haggle, perform, play, sleight-of-hand, attractive, mimic, public-speaker, suave] }
      entertainer-2: { name: Entertainer 2, description: "Ranger, Brass 5", favours: [ag, dex, fel, ws, athletics, charm, entertain, gossip, haggle, melee-basic, perform, play, ranged-throwing, ride, sleight-of-hand, contortionist, jump-up, sharpshooter, trick-riding] }
      entertainer-3: { name: Entertainer 3 (Troubadour), description: "Ranger, Silver 3", favours: [ag, dex, fel, ws, bs, animal-care, animal-training, art, athletics, charm, entertain, gossip, haggle, language, melee-basic, perform, play, ranged-throwing, ride, sleight-of-hand, blather, master-of-disguise, perfect-pitch, read-write] }
      entertainer-4: { name: Entertainer 4 (Troupe Leader), description: "Ranger, Gold 1", favours: [ag, dex, fel, ws, bs, t, animal-care, animal-training, art, athletics, charm, drive, entertain, gossip, haggle, language, leadership, melee-basic, perform, play, ranged-throwing, ride, sleight-of-hand, dealmaker, etiquette, seasoned-traveller, sharp] }
      flagellant-1: { name: Flagellant 1 (Zealot), description: "Ranger, Brass 0", favours: [ws, s, t, dodge, endurance, heal, intimidate, intuition, lore-sigmar, melee-flail, outdoor-survival, berserk-charge, frenzy, read-write, stone-soup] }
      flagellant-2: { name: Flagellant 2, description: "Ranger, Brass 0", favours: [ws, s, t, wp, art, athletics, cool, dodge, endurance, heal, intimidate, intuition, language-classical, lore-empire, lore-sigmar, melee-flail, outdoor-survival, ranged-sling, hardy, hatred, flagellant, implacable] }
      flagellant-3: { name: Flagellant 3 (Penitent), description: "Ranger, Brass 0", favours: [ws, s, t, wp, i, art, athletics, charm, cool, dodge, endurance, heal, intimidate, intuition, language, lore-empire, lore-sigmar, lore-theology, melee-flail, outdoor-survival, perception, ranged-sling, field-dressing, furious-assault, menacing, seasoned-traveller] }
      flagellant-4: { name: Flagellant 4 (Prophet of Doom), description: "Ranger, Brass 0", favours: [ws, s, t, wp, i, fel, art, athletics, charm, cool, dodge, endurance, entertain-speeches, heal, intimidate, intuition, language, leadership, lore-empire, lore-sigmar, lore-theology, melee-flail, outdoor-survival, perception, ranged-sling, battle-rage, fearless, frightening, impassioned-zeal] }
      messenger-1: { name: Messenger 1 (Runner), description: "Ranger, Brass 3", favours: [t, i, ag, athletics, climb, dodge, endurance, gossip, melee-brawling, navigation, perception, flee, fleet-footed, sprinter, step-aside] }
      messenger-2: { name: Messenger 2, description: "Ranger, Silver 1", favours: [t, i, ag, ws, animal-care, athletics, charm, climb, cool, dodge, endurance, gossip, lore-local, melee-basic, melee-brawling, navigation, perception, ride, crack-the-whip, criminal, orientation, seasoned-traveller] }
      messenger-3: { name: Messenger 3 (Courier), description: "Ranger, Silver 3", favours: [t, i, ag, ws, wp, animal-care, athletics, bribery, charm, charm-animal, climb, consume-alcohol, cool, dodge, endurance, gossip, lore-local, melee-basic, melee-brawling, navigation, outdoor-survival, perception, ride, nose-for-trouble, relentless, tenacious, trick-riding] }
      messenger-4: { name: Messenger 4 (Courier-Captain), description: "Ranger, Silver 5", favours: [t, i, ag, ws, wp, fel, animal-care, athletics, bribery, charm, charm-animal, climb, consume-alcohol, cool, dodge, endurance, gossip, intimidate, leadership, lore-local, melee-basic, melee-brawling, navigation, outdoor-survival, perception, ride, dealmaker, hatred, kingpin, very-resilient] }
      pedlar-1: { name: Pedlar 1 (Vagabond), description: "Ranger, Brass 1", favours: [t, dex, wp, charm, endurance, entertain-storytelling, gossip, haggle, intuition, outdoor-survival, stealth-rural, stealth-urban, fisherman, flee, rover, tinker] }
      pedlar-2: { name: Pedlar 2, description: "Ranger, Brass 4", favours: [t, dex, wp, fel, animal-care, charm, charm-animal, consume-alcohol, endurance, entertain-storytelling, evaluate, gossip, haggle, intuition, outdoor-survival, ride, stealth-rural, stealth-urban, trade-tinker, dealmaker, orientation, seasoned-traveller, strong-back] }
      pedlar-3: { name: Pedlar 3 (Master Pedlar), description: "Ranger, Silver 1", favours: [t, dex, wp, fel, i, animal-care, charm, charm-animal, consume-alcohol, drive, endurance, entertain-storytelling, evaluate, gossip, haggle, intimidate, intuition, language, outdoor-survival, perception, ride, stealth-rural, stealth-urban, trade-tinker, numismatics, sturdy, well-prepared, very-resilient] }
      pedlar-4: { name: Pedlar 4 (Wandering Trader), description: "Ranger, Silver 3", favours: [t, dex, wp, fel, i, int, animal-care, charm, charm-animal, consume-alcohol, drive, endurance, entertain-storytelling, evaluate, gossip, haggle, intimidate, intuition, language, lore-geography, lore-local, outdoor-survival, perception, ride, stealth-rural, stealth-urban, trade-tinker, cat-tongued, strong-minded, suave, tenacious] }
      road-warden-1: { name: Road Warden 1 (Toll Keeper), description: "Ranger, Brass 5", favours: [bs, t, i, bribery, consume-alcohol, gamble, gossip, haggle, melee-basic, perception, ranged-crossbow, coolheaded, embezzle, marksman, numismatics] }
      road-warden-2: { name: Road Warden 2, description: "Ranger, Silver 2", favours: [bs, t, i, ws, animal-care, bribery, consume-alcohol, endurance, gamble, gossip, haggle, intimidate, intuition, melee-basic, outdoor-survival, perception, ranged-crossbow, ride, crack-the-whip, criminal, roughrider, seasoned-traveller] }
      road-warden-3: { name: Road Warden 3 (Road Sergeant), description: "Ranger, Silver 4", favours: [bs, t, i, ws, fel, animal-care, athletics, bribery, charm, consume-alcohol, endurance, gamble, gossip, haggle, intimidate, intuition, leadership, melee-basic, outdoor-survival, perception, ranged-blackpowder, ranged-crossbow, ride, etiquette, fearless, hatred, nose-for-trouble] }
      road-warden-4: { name: Road Warden 4 (Road Captain), description: "Ranger, Gold 1", favours: [bs, t, i, ws, fel, int, animal-care, athletics, bribery, charm, consume-alcohol, endurance, gamble, gossip, haggle, intimidate, intuition, leadership, lore-empire, melee-basic, navigation, outdoor-survival, perception, ranged-blackpowder, ranged-crossbow, ride, combat-aware, commanding-presence, kingpin, public-speaker] }
      witch-hunter-1: { name: Witch Hunter 1 (Interrogator), description: "Ranger, Silver 1", favours: [ws, t, wp, charm, consume-alcohol, heal, intimidate, intuition, lore-torture, melee-brawling, perception, coolheaded, menacing, read-write, resolute] }
      witch-hunter-2: { name: Witch Hunter 2, description: "Ranger, Silver 3", favours: [ws, t, wp, bs, charm, consume-alcohol, cool, gossip, heal, intimidate, intuition, lore-torture, lore-witches, melee-basic, melee-brawling, perception, ranged, ride, dual-wielder, marksman, seasoned-traveller, shadow] }
      witch-hunter-3: { name: Witch Hunter 3 (Inquisitor), description: "Ranger, Silver 5", favours: [ws, t, wp, bs, fel, charm, consume-alcohol, cool, endurance, gossip, heal, intimidate, intuition, leadership, lore-law, lore-local, lore-torture, lore-witches, melee-basic, melee-brawling, perception, ranged, ride, fearless, nose-for-trouble, relentless, strong-minded] }
      witch-hunter-4: { name: Witch Hunter 4 (Witchfinder General), description: "Ranger, Gold 1", favours: [ws, t, wp, bs, fel, int, charm, consume-alcohol, cool, endurance, gossip, heal, intimidate, intuition, leadership, lore-chaos, lore-law, lore-local, lore-politics, lore-torture, lore-witches, melee-basic, melee-brawling, perception, ranged, ride, frightening, iron-will, magical-sense, pure-soul] }
      boatman-1: { name: Boatman 1 (Boat-hand), description: "Riverfolk, Silver 1", favours: [s, t, ag, consume-alcohol, dodge, endurance, gossip, melee-brawling, row, sail, swim, dirty-fighting, fisherman, strong-back, strong-swimmer] }
      boatman-2: { name: Boatman 2, description: "Riverfolk, Silver 2", favours: [s, t, ag, i, athletics, consume-alcohol, dodge, endurance, entertain-storytelling, gossip, haggle, intuition, lore-riverways, melee-brawling, perception, row, sail, swim, etiquette, seasoned-traveller, very-strong, waterman] }
      boatman-3: { name: Boatman 3 (Bargeswain), description: "Riverfolk, Silver 3", favours: [s, t, ag, i, dex, athletics, climb, consume-alcohol, dodge, endurance, entertain-singing, entertain-storytelling, gossip, haggle, heal, intuition, lore-riverways, melee-brawling, perception, row, sail, swim, trade-boatbuilding, dealmaker, embezzle, nose-for-trouble, strike-mighty-blow] }
      boatman-4: { name: Boatman 4 (Barge Master), description: "Riverfolk, Silver 5", favours: [s, t, ag, i, dex, int, athletics, climb, consume-alcohol, dodge, endurance, entertain-singing, entertain-storytelling, gossip, haggle, heal, intuition, leadership, lore-riverways, melee-brawling, navigation, perception, row, sail, swim, trade-boatbuilding, menacing, orientation, pilot, public-speaker] }
      huffer-1: { name: Huffer 1 (Riverguide), description: "Riverfolk, Brass 4", favours: [ws, t, i, consume-alcohol, gossip, intuition, lore-local, lore-riverways, perception, row, swim, fisherman, night-vision, orientation, waterman] }
      huffer-2: { name: Huffer 2, description: "Riverfolk, Silver 1", favours: [ws, t, i, wp, charm, consume-alcohol, cool, entertain-storytelling, gossip, intuition, language, lore-local, lore-riverways, melee-basic, navigation, perception, row, swim, dealmaker, etiquette, nose-for-trouble, river-guide] }
      huffer-3: { name: Huffer 3 (Pilot), description: "Riverfolk, Silver 3", favours: [ws, t, i, wp, int, charm, consume-alcohol, cool, entertain-storytelling, gossip, haggle, intimidate, intuition, language, lore-local, lore-riverways, lore-wrecks, melee-basic, navigation, perception, row, swim, acute-sense, pilot, sea-legs, very-strong] }
      huffer-4: { name: Huffer 4 (Master Pilot), description: "Riverfolk, Silver 5", favours: [ws, t, i, wp, int, fel, charm, consume-alcohol, cool, entertain-storytelling, gossip, haggle, intimidate, intuition, language, leadership, lore-local, lore-riverways, lore-wrecks, melee-basic, navigation, perception, row, sail, swim, sixth-sense, sharp, strong-swimmer, tenacious] }
      riverwarden-1: { name: Riverwarden 1 (River Recruit), description: "Riverfolk, Silver 1", favours: [bs, s, fel, athletics, dodge, endurance, melee-basic, perception, row, sail, swim, strong-swimmer, strong-back, very-strong, waterman] }
      riverwarden-2: { name: Riverwarden 2, description: "Riverfolk, Silver 2", favours: [bs, s, fel, ws, athletics, bribery, charm, dodge, endurance, gossip, intimidate, lore-riverways, melee-basic, perception, ranged-blackpowder, row, sail, swim, criminal, gunner, fisherman, seasoned-traveller] }
      riverwarden-3: { name: Riverwarden 3 (Shipsword), description: "Riverfolk, Silver 4", favours: [bs, s, fel, ws, i, athletics, bribery, charm, climb, cool, dodge, endurance, gossip, intimidate, intuition, leadership, lore-riverways, melee-basic, perception, ranged-blackpowder, row, sail, swim, fearless, hatred, pilot, sea-legs] }
      riverwarden-4: { name: Riverwarden 4 (Shipsword Master), description: "Riverfolk, Gold 1", favours: [bs, s, fel, ws, i, int, athletics, bribery, charm, climb, cool, dodge, endurance, gossip, intimidate, intuition, leadership, lore-law, lore-riverways, melee-basic, navigation, perception, ranged-blackpowder, row, sail, swim, commanding-presence, kingpin, menacing, orientation] }
      riverwoman-1: { name: Riverwoman 1 (Greenfish), description: "Riverfolk, Brass 2", favours: [t, ag, dex, athletics, consume-alcohol, dodge, endurance, gossip, outdoor-survival, row, swim, fisherman, gregarious, strider, strong-swimmer] }
      riverwoman-2: { name: Riverwoman 2, description: "Riverfolk, Brass 3", favours: [t, ag, dex, ws, athletics, consume-alcohol, dodge, endurance, gamble, gossip, lore-local, lore-riverways, outdoor-survival, ranged-entangling, ranged-throwing, row, set-trap, swim, craftsman, rover, strong-back, waterman] }
      riverwoman-3: { name: Riverwoman 3 (Riverwise), description: "Riverfolk, Brass 5", favours: [t, ag, dex, ws, i, athletics, charm, consume-alcohol, dodge, endurance, gamble, gossip, intuition, lore-local, lore-riverways, melee-polearm, outdoor-survival, perception, ranged-entangling, ranged-throwing, row, set-trap, swim, savant, stout-hearted, tenacious, very-strong] }
      riverwoman-4: { name: Riverwoman 4 (River Elder), description: "Riverfolk, Silver 2", favours: [t, ag, dex, ws, i, fel, athletics, charm, consume-alcohol, dodge, endurance, entertain-storytelling, gamble, gossip, intuition, lore-folklore, lore-local, lore-riverways, melee-polearm, outdoor-survival, perception, ranged-entangling, ranged-throwing, row, set-trap, swim, master-tradesman, public-speaker, sharp, strong-minded] }
      seaman-1: { name: Seaman 1 (Landsman), description: "Riverfolk, Silver 1", favours: [ag, dex, fel, climb, consume-alcohol, gamble, gossip, melee-brawling, row, sail, swim, fisherman, strider, strong-back, strong-swimmer] }
      seaman-2: { name: Seaman 2, description: "Riverfolk, Silver 3", favours: [ag, dex, fel, ws, athletics, climb, consume-alcohol, dodge, endurance, entertain-singing, gamble, gossip, language, melee-basic, melee-brawling, row, sail, swim, catfall, sea-legs, seasoned-traveller, strong-legs] }
      seaman-3: { name: Seaman 3 (Boatswain), description: "Riverfolk, Silver 5", favours: [ag, dex, fel, ws, i, athletics, climb, consume-alcohol, cool, dodge, endurance, entertain-singing, gamble, gossip, language, leadership, melee-basic, melee-brawling, perception, row, sail, swim, trade-carpenter, old-salt, strike-mighty-blow, tenacious, very-strong] }
      seaman-4: { name: Seaman 4 (Ship's Master), description: "Riverfolk, Gold 2", favours: [ag, dex, fel, ws, i, int, athletics, charm, climb, consume-alcohol, cool, dodge, endurance, entertain-singing, gamble, gossip, language, leadership, melee-basic, melee-brawling, navigation, perception, row, sail, swim, trade-carpenter, orientation, pilot, public-speaker, savvy] }
      smuggler-1: { name: Smuggler 1 (River Runner), description: "Riverfolk, Brass 2", favours: [ag, dex, wp, athletics, bribery, consume-alcohol, cool, row, sail, stealth-rural, stealth-urban, swim, criminal, fisherman, strider, strong-back] }
      smuggler-2: { name: Smuggler 2, description: "Riverfolk, Brass 3", favours: [ag, dex, wp, i, athletics, bribery, consume-alcohol, cool, gossip, haggle, lore-local, melee-basic, perception, row, sail, secret-signs, stealth-rural, stealth-urban, swim, dealmaker, etiquette, waterman, very-strong] }
      smuggler-3: { name: Smuggler 3 (Master Smuggler), description: "Riverfolk, Brass 5", favours: [ag, dex, wp, i, int, athletics, bribery, consume-alcohol, cool, evaluate, gossip, haggle, intimidate, intuition, lore-local, lore-riverways, melee-basic, perception, row, sail, secret-signs, stealth-rural, stealth-urban, swim, briber, fearless, pilot, strong-swimmer] }
      smuggler-4: { name: Smuggler 4 (Smuggler King), description: "Riverfolk, Silver 2", favours: [ag, dex, wp, i, int, fel, athletics, bribery, consume-alcohol, cool, evaluate, gossip, haggle, intimidate, intuition, language, leadership, lore-local, lore-riverways, melee-basic, perception, row, sail, secret-signs, stealth-rural, stealth-urban, swim, kingpin, savvy, strider, sea-legs] }
      stevedore-1: { name: Stevedore 1 (Dockhand), description: "Riverfolk, Brass 3", favours: [ws, t, i, athletics, climb, consume-alcohol, dodge, endurance, gossip, melee-basic, swim, dirty-fighting, strong-back, sturdy, very-strong] }
      stevedore-2: { name: Stevedore 2, description: "Riverfolk, Silver 1", favours: [ws, t, i, s, athletics, bribery, climb, consume-alcohol, dodge, endurance, entertain-storytelling, gamble, gossip, intimidate, melee-basic, perception, stealth-urban, swim, criminal, etiquette, strong-legs, tenacious] }
      stevedore-3: { name: Stevedore 3 (Foreman), description: "Riverfolk, Silver 3", favours: [ws, t, i, s, wp, athletics, bribery, climb, consume-alcohol, cool, dodge, endurance, entertain-storytelling, evaluate, gamble, gossip, intimidate, intuition, leadership, melee-basic, perception, stealth-urban, swim, dealmaker, embezzle, etiquette, public-speaker] }
      stevedore-4: { name: Stevedore 4 (Dock Master), description: "Riverfolk, Silver 5", favours: [ws, t, i, s, wp, int, athletics, bribery, charm, climb, consume-alcohol, cool, dodge, endurance, entertain-storytelling, evaluate, gamble, gossip, intimidate, intuition, leadership, lore-taxes, melee-basic, perception, stealth-urban, swim, kingpin, menacing, numismatics, read-write] }
      wrecker-1: { name: Wrecker 1 (Cargo Scavenger), description: "Riverfolk, Brass 2", favours: [ws, s, i, climb, consume-alcohol, dodge, endurance, melee-basic, outdoor-survival, row, swim, break-and-enter, criminal, fisherman, strong-back] }
      wrecker-2: { name: Wrecker 2, description: "Riverfolk, Brass 3", favours: [ws, s, i, wp, bribery, climb, consume-alcohol, cool, dodge, endurance, intuition, melee-basic, navigation, outdoor-survival, perception, row, set-trap, swim, flee, rover, strong-swimmer, trapper] }
      wrecker-3: { name: Wrecker 3 (River Pirate), description: "Riverfolk, Brass 5", favours: [ws, s, i, wp, bs, bribery, climb, consume-alcohol, cool, dodge, endurance, gossip, intimidate, intuition, melee-basic, navigation, outdoor-survival, perception, ranged-crossbow, row, set-trap, stealth-rural, swim, dirty-fighting, etiquette, menacing, waterman] }
      wrecker-4: { name: Wrecker 4 (Wrecker Captain), description: "Riverfolk, Silver 2", favours: [ws, s, i, wp, bs, fel, bribery, climb, consume-alcohol, cool, dodge, endurance, gossip, intimidate, intuition, leadership, lore-riverways, melee-basic, navigation, outdoor-survival, perception, ranged-crossbow, row, set-trap, stealth-rural, swim, furious-assault, in-fighter, pilot, warrior-born] }
      bawd-1: { name: Bawd 1 (Hustler), description: "Rogue, Brass 1", favours: [ag, dex, fel, bribery, charm, consume-alcohol, entertain, gamble, gossip, haggle, intimidate, attractive, alley-cat, blather, gregarious] }
      bawd-2: { name: Bawd 2, description: "Rogue, Brass 3", favours: [ag, dex, fel, i, bribery, charm, consume-alcohol, dodge, endurance, entertain, gamble, gossip, haggle, intimidate, intuition, lore-local, melee-basic, perception, ambidextrous, carouser, criminal, resistance] }
      bawd-3: { name: Bawd 3 (Procurer), description: "Rogue, Silver 1", favours: [ag, dex, fel, i, wp, bribery, charm, consume-alcohol, cool, dodge, endurance, entertain, evaluate, gamble, gossip, haggle, intimidate, intuition, language, lore-law, lore-local, melee-basic, perception, dealmaker, embezzle, etiquette, suave] }
      bawd-4: { name: Bawd 4 (Ringleader), description: "Rogue, Silver 3", favours: [ag, dex, fel, i, wp, int, bribery, charm, consume-alcohol, cool, dodge, endurance, entertain, evaluate, gamble, gossip, haggle, intimidate, intuition, language, leadership, lore-heraldry, lore-law, lore-local, melee-basic, perception, briber, kingpin, numismatics, savvy] }
      charlatan-1: { name: Charlatan 1 (Swindler), description: "Rogue, Brass 3", favours: [i, dex, fel, bribery, charm, consume-alcohol, entertain-storytelling, gamble, gossip, haggle, sleight-of-hand, cardsharp, diceman, etiquette, luck] }
      charlatan-2: { name: Charlatan 2, description: "Rogue, Brass 5", favours: [i, dex, fel, wp, bribery, charm, consume-alcohol, cool, dodge, entertain-acting, entertain-storytelling, evaluate, gamble, gossip, haggle, intuition, perception, sleight-of-hand, blather, criminal, fast-hands, secret-identity] }
      charlatan-3: { name: Charlatan 3 (Con Artist), description: "Rogue, Silver 2", favours: [i, dex, fel, wp, ag, bribery, charm, consume-alcohol, cool, dodge, entertain-acting, entertain-storytelling, evaluate, gamble, gossip, haggle, intuition, language-thief, lore-heraldry, perception, pick-lock, secret-signs, sleight-of-hand, attractive, cat-tongued, dealmaker, read-write] }
      charlatan-4: { name: Charlatan 4 (Scoundrel), description: "Rogue, Silver 4", favours: [i, dex, fel, wp, ag, int, bribery, charm, consume-alcohol, cool, dodge, entertain-acting, entertain-storytelling, evaluate, gamble, gossip, haggle, intuition, language-thief, lore-genealogy, lore-heraldry, perception, pick-lock, research, secret-signs, sleight-of-hand, gregarious, master-of-disguise, nose-for-trouble, suave] }
      fence-1: { name: Fence 1 (Broker), description: "Rogue, Silver 1", favours: [i, ag, fel, charm, consume-alcohol, dodge, evaluate, gamble, gossip, haggle, melee-basic, alley-cat, cardsharp, dealmaker, gregarious] }
      fence-2: { name: Fence 2, description: "Rogue, Silver 2", favours: [i, ag, fel, dex, charm, consume-alcohol, cool, dodge, evaluate, gamble, gossip, haggle, intimidate, intuition, melee-basic, perception, secret-signs, trade-engraver, criminal, etiquette, numismatics, savvy] }
      fence-3: { name: Fence 3 (Master Fence), description: "Rogue, Silver 3", favours: [i, ag, fel, dex, int, bribery, charm, consume-alcohol, cool, dodge, entertain-storytelling, evaluate, gamble, gossip, haggle, intimidate, intuition, lore-art, lore-local, melee-basic, perception, secret-signs, trade-engraver, kingpin, strike-to-stun, suave, super-numerate] }
      fence-4: { name: Fence 4 (Black Marketeer), description: "Rogue, Silver 4", favours: [i, ag, fel, dex, int, wp, bribery, charm, consume-alcohol, cool, dodge, entertain-storytelling, evaluate, gamble, gossip, haggle, intimidate, intuition, lore-art, lore-heraldry, lore-local, melee-basic, perception, research, secret-signs, trade-engraver, dirty-fighting, iron-will, menacing, briber] }
      grave-robber-1: { name: Grave Robber 1 (Body Snatcher), description: "Rogue, Brass 2", favours: [s, i, wp, climb, cool, dodge, drive, gossip, intuition, perception, stealth-rural, stealth-underground, stealth-urban, alley-cat, criminal, flee, strong-back] }
      grave-robber-2: { name: Grave Robber 2, description: "Rogue, Brass 3", favours: [s, i, wp, ws, bribery, climb, cool, dodge, drive, endurance, evaluate, gossip, haggle, intuition, lore-medicine, melee-basic, perception, stealth-rural, stealth-underground, stealth-urban, break-and-enter, night-vision, resistance, very-strong] }
      grave-robber-3: { name: Grave Robber 3 (Tomb Robber), description: "Rogue, Silver 1", favours: [s, i, wp, ws, dex, bribery, climb, cool, dodge, drive, endurance, evaluate, gossip, haggle, intuition, lore-history, lore-medicine, melee-basic, perception, pick-lock, research, set-trap, stealth-rural, stealth-underground, stealth-urban, read-write, strike-mighty-blow, tenacious, tunnel-rat] }
      grave-robber-4: { name: Grave Robber 4 (Treasure Hunter), description: "Rogue, Silver 5", favours: [s, i, wp, ws, dex, int, bribery, climb, cool, dodge, drive, endurance, evaluate, gossip, haggle, intuition, lore-history, lore-medicine, melee-basic, navigation, perception, pick-lock, research, set-trap, stealth-rural, stealth-underground, stealth-urban, trade-engineer, fearless, sixth-sense, strong-minded, trapper] }
      outlaw-1: { name: Outlaw 1 (Brigand), description: "Rogue, Brass 1", favours: [ws, s, t, athletics, consume-alcohol, cool, endurance, gamble, intimidate, melee-basic, outdoor-survival, combat-aware, criminal, rover, flee] }
      outlaw-2: { name: Outlaw 2, description: "Rogue, Brass 2", favours: [ws, s, t, bs, athletics, consume-alcohol, cool, dodge, endurance, gamble, heal, intimidate, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, stealth-rural, dirty-fighting, marksman, strike-to-stun, trapper] }
      outlaw-3: { name: Outlaw 3 (Outlaw Chief), description: "Rogue, Brass 4", favours: [ws, s, t, bs, i, athletics, consume-alcohol, cool, dodge, endurance, gamble, gossip, heal, intimidate, intuition, leadership, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, ride, stealth-rural, rapid-reload, roughrider, menacing, very-resilient] }
      outlaw-4: { name: Outlaw 4 (Bandit King), description: "Rogue, Silver 2", favours: [ws, s, t, bs, i, fel, athletics, charm, consume-alcohol, cool, dodge, endurance, gamble, gossip, heal, intimidate, intuition, leadership, lore-empire, lore-local, melee-basic, outdoor-survival, perception, ranged-bow, ride, stealth-rural, deadeye-shot, fearless, iron-will, robust] }
      racketeer-1: { name: Racketeer 1 (Thug), description: "Rogue, Brass 3", favours: [ws, s, t, consume-alcohol, cool, dodge, endurance, intimidate, lore-local, melee-brawling, stealth-urban, criminal, etiquette, menacing, strike-mighty-blow] }
      racketeer-2: { name: Racketeer 2, description: "Rogue, Brass 5", favours: [ws, s, t, fel, bribery, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, intimidate, language-estalian, language-tilean, lore-local, melee-basic, melee-brawling, stealth-urban, embezzle, dirty-fighting, strike-to-stun, warrior-born] }
      racketeer-3: { name: Racketeer 3 (Gang Boss), description: "Rogue, Silver 3", favours: [ws, s, t, fel, wp, bribery, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, intimidate, intuition, language-estalian, language-tilean, leadership, lore-local, melee-basic, melee-brawling, perception, ranged-crossbow, stealth-urban, fearless, iron-will, resistance, robust] }
      racketeer-4: { name: Racketeer 4 (Crime Lord), description: "Rogue, Silver 5", favours: [ws, s, t, fel, wp, int, bribery, charm, consume-alcohol, cool, dodge, endurance, evaluate, gossip, intimidate, intuition, language-estalian, language-tilean, leadership, lore-law, lore-local, lore-politics, melee-basic, melee-brawling, perception, ranged-crossbow, stealth-urban, commanding-presence, kingpin, frightening, wealthy] }
      thief-1: { name: Thief 1 (Prowler), description: "Rogue, Brass 1", favours: [i, ag, wp, athletics, climb, cool, dodge, endurance, intuition, perception, stealth-urban, alley-cat, criminal, flee, strike-to-stun] }
      thief-2: { name: Thief 2, description: "Rogue, Brass 3", favours: [i, ag, wp, dex, athletics, climb, cool, dodge, endurance, evaluate, gossip, intuition, lore-local, perception, pick-lock, secret-signs, sleight-of-hand, stealth-urban, break-and-enter, etiquette, fast-hands, shadow] }
      thief-3: { name: Thief 3 (Master Thief), description: "Rogue, Brass 5", favours: [i, ag, wp, dex, s, athletics, bribery, climb, cool, dodge, endurance, evaluate, gamble, gossip, intimidate, intuition, lore-local, perception, pick-lock, ranged-crossbow, secret-signs, sleight-of-hand, stealth-urban, night-vision, nimble-fingered, step-aside, trapper] }
      thief-4: { name: Thief 4 (Cat Burglar), description: "Rogue, Silver 3", favours: [i, ag, wp, dex, s, fel, athletics, bribery, charm, climb, cool, dodge, endurance, evaluate, gamble, gossip, intimidate, intuition, lore-local, perception, pick-lock, ranged-crossbow, secret-signs, set-trap, sleight-of-hand, stealth-urban, catfall, scale-sheer-surface, strong-legs, wealthy] }
      witch-1: { name: Witch 1 (Hexer), description: "Rogue, Brass 1", favours: [ws, t, wp, channelling, cool, endurance, gossip, intimidate, language-magick, sleight-of-hand, stealth-rural, criminal, instinctive-diction, menacing, petty-magic] }
      witch-2: { name: Witch 2, description: "Rogue, Brass 2", favours: [ws, t, wp, i, channelling, charm-animal, cool, dodge, endurance, gossip, intimidate, intuition, language-magick, melee-polearm, perception, sleight-of-hand, stealth-rural, trade-herbalist, arcane-magic, attractive, sixth-sense, witch] }
      witch-3: { name: Witch 3 (Wyrd), description: "Rogue, Brass 3", favours: [ws, t, wp, i, fel, bribery, channelling, charm, charm-animal, cool, dodge, endurance, gossip, haggle, intimidate, intuition, language-magick, lore-dark-magic, melee-polearm, perception, sleight-of-hand, stealth-rural, trade-herbalist, animal-affinity, fast-hands, frightening, magical-sense] }
      witch-4: { name: Witch 4 (Warlock), description: "Rogue, Brass 5", favours: [ws, t, wp, i, fel, int, bribery, channelling, charm, charm-animal, cool, dodge, endurance, gossip, haggle, intimidate, intuition, language-magick, lore-daemonology, lore-dark-magic, lore-magic, melee-polearm, perception, sleight-of-hand, stealth-rural, trade-herbalist, aethyric-attunement, luck, strong-minded, very-resilient] }
      cavalryman-1: { name: Cavalryman 1 (Horseman), description: "Warrior, Silver 2", favours: [ws, s, ag, animal-care, charm-animal, endurance, language-battle, melee-basic, outdoor-survival, perception, ride, combat-aware, crack-the-whip, lightning-reflexes, roughrider] }
      cavalryman-2: { name: Cavalryman 2, description: "Warrior, Silver 4", favours: [ws, s, ag, bs, animal-care, charm, charm-animal, consume-alcohol, cool, endurance, gossip, language-battle, melee-basic, melee-cavalry, outdoor-survival, perception, ranged-blackpowder, ride, etiquette, gunner, seasoned-traveller, trick-riding] }
      cavalryman-3: { name: Cavalryman 3 (Cavalry Sergeant), description: "Warrior, Gold 1", favours: [ws, s, ag, bs, i, animal-care, charm, charm-animal, consume-alcohol, cool, endurance, gossip, intimidate, intuition, language-battle, leadership, lore-warfare, melee-basic, melee-cavalry, outdoor-survival, perception, ranged-blackpowder, ride, combat-reflexes, fast-shot, hatred, war-leader] }
      cavalryman-4: { name: Cavalryman 4 (Cavalry Officer), description: "Warrior, Gold 2", favours: [ws, s, ag, bs, i, fel, animal-care, charm, charm-animal, consume-alcohol, cool, endurance, gamble, gossip, intimidate, intuition, language-battle, leadership, lore-heraldry, lore-warfare, melee-basic, melee-cavalry, outdoor-survival, perception, ranged-blackpowder, ride, accurate-shot, inspiring, reaction-strike, robust] }
      guard-1: { name: Guard 1 (Sentry), description: "Warrior, Silver 1", favours: [ws, t, ag, consume-alcohol, endurance, entertain-storytelling, gamble, gossip, intuition, melee-basic, perception, diceman, etiquette, strike-to-stun, tenacious] }
      guard-2: { name: Guard 2, description: "Warrior, Silver 2", favours: [ws, t, ag, i, athletics, consume-alcohol, cool, dodge, endurance, entertain-storytelling, gamble, gossip, intimidate, intuition, melee-basic, melee-polearm, perception, ranged-bow, relentless, reversal, shieldsman, strike-mighty-blow] }
      guard-3: { name: Guard 3 (Honour Guard), description: "Warrior, Silver 3", favours: [ws, t, ag, i, s, athletics, consume-alcohol, cool, dodge, endurance, entertain-storytelling, gamble, gossip, heal, intimidate, intuition, language-battle, lore-etiquette, melee-basic, melee-polearm, melee-two-handed, perception, ranged-bow, fearless, jump-up, stout-hearted, unshakeable] }
      guard-4: { name: Guard 4 (Guard Officer), description: "Warrior, Silver 5", favours: [ws, t, ag, i, s, int, athletics, consume-alcohol, cool, dodge, endurance, entertain-storytelling, gamble, gossip, heal, intimidate, intuition, language-battle, leadership, lore-etiquette, lore-warfare, melee-basic, melee-polearm, melee-two-handed, perception, ranged-bow, combat-master, furious-assault, iron-will, robust] }
      knight-1: { name: Knight 1 (Squire), description: "Warrior, Silver 3", favours: [s, i, ag, animal-care, athletics, charm-animal, heal, lore-heraldry, melee-cavalry, ride, trade-farrier, etiquette, roughrider, sturdy, warrior-born] }
      knight-2: { name: Knight 2, description: "Warrior, Silver 5", favours: [s, i, ag, ws, animal-care, athletics, charm-animal, cool, dodge, endurance, heal, intimidate, language-battle, lore-heraldry, melee, ride, trade-farrier, menacing, seasoned-traveller, shieldsman, strike-mighty-blow] }
      knight-3: { name: Knight 3 (First Knight), description: "Warrior, Gold 2", favours: [s, i, ag, ws, wp, animal-care, athletics, charm, charm-animal, consume-alcohol, cool, dodge, endurance, heal, intimidate, language-battle, leadership, lore-heraldry, lore-warfare, melee, ride, trade-farrier, fearless, stout-hearted, unshakeable, war-leader] }
      knight-4: { name: Knight 4 (Knight of the Inner Circle), description: "Warrior, Gold 4", favours: [s, i, ag, ws, wp, fel, animal-care, athletics, charm, charm-animal, consume-alcohol, cool, dodge, endurance, heal, intimidate, language-battle, leadership, lore, melee, ride, secret-signs, trade-farrier, disarm, inspiring, iron-will, strike-to-injure] }
      pit-fighter-1: { name: Pit Fighter 1 (Pugilist), description: "Warrior, Brass 4", favours: [ws, s, t, athletics, cool, dodge, endurance, gamble, intimidate, melee, dirty-fighting, in-fighter, iron-jaw, reversal] }
      pit-fighter-2: { name: Pit Fighter 2, description: "Warrior, Silver 2", favours: [ws, s, t, i, athletics, cool, dodge, endurance, gamble, haggle, intimidate, intuition, melee, perception, ranged-entangling, ambidextrous, combat-reflexes, dual-wielder, shieldsman] }
      pit-fighter-3: { name: Pit Fighter 3 (Pit Champion), description: "Warrior, Silver 5", favours: [ws, s, t, i, ag, athletics, consume-alcohol, cool, dodge, endurance, gamble, gossip, haggle, intimidate, intuition, lore-anatomy, melee, perception, perform, ranged-entangling, combat-master, disarm, menacing, robust] }
      pit-fighter-4: { name: Pit Fighter 4 (Pit Legend), description: "Warrior, Gold 2", favours: [ws, s, t, i, ag, fel, athletics, charm, consume-alcohol, cool, dodge, endurance, gamble, gossip, haggle, intimidate, intuition, lore-anatomy, melee, perception, perform, ranged, frightening, furious-assault, implacable, reaction-strike] }
      protagonist-1: { name: Protagonist 1 (Braggart), description: "Warrior, Brass 2", favours: [ws, t, ag, athletics, dodge, endurance, entertain-taunt, gossip, haggle, intimidate, melee, in-fighter, dirty-fighting, menacing, warrior-born] }
      protagonist-2: { name: Protagonist 2, description: "Warrior, Silver 1", favours: [ws, t, ag, i, athletics, bribery, charm, dodge, endurance, entertain-taunt, gossip, haggle, intimidate, intuition, melee, perception, ride, combat-reflexes, criminal, reversal, strike-to-stun] }
      protagonist-3: { name: Protagonist 3 (Hitman), description: "Warrior, Silver 4", favours: [ws, t, ag, i, bs, athletics, bribery, charm, climb, cool, dodge, endurance, entertain-taunt, gossip, haggle, intimidate, intuition, melee, navigation, perception, ranged-throwing, ride, careful-strike, disarm, marksman, relentless] }
      protagonist-4: { name: Protagonist 4 (Assassin), description: "Warrior, Gold 1", favours: [ws, t, ag, i, bs, fel, athletics, bribery, charm, climb, cool, dodge, endurance, entertain-acting, entertain-taunt, gossip, haggle, intimidate, intuition, melee, navigation, perception, ranged-crossbow, ranged-throwing, ride, accurate-shot, ambidextrous, furious-assault, strike-to-injure] }
      slayer-1: { name: Slayer 1 (Troll Slayer), description: "Warrior, Brass 2", favours: [ws, s, wp, consume-alcohol, cool, dodge, endurance, gamble, heal, lore-trolls, melee-basic, dual-wielder, fearless, frenzy, slayer] }
      slayer-2: { name: Slayer 2 (Giant Slayer), description: "Warrior, Brass 2", favours: [ws, s, wp, t, consume-alcohol, cool, dodge, endurance, evaluate, gamble, heal, intimidate, language-battle, lore-giants, lore-trolls, melee-basic, melee-two-handed, outdoor-survival, hardy, implacable, menacing, reversal] }
      slayer-3: { name: Slayer 3 (Dragon Slayer), description: "Warrior, Brass 2", favours: [ws, s, wp, t, ag, consume-alcohol, cool, dodge, endurance, entertain-storytelling, evaluate, gamble, heal, intimidate, language-battle, lore-dragons, lore-giants, lore-trolls, melee-basic, melee-two-handed, outdoor-survival, perception, ranged-throwing, ambidextrous, furious-assault, relentless, robust] }
      slayer-4: { name: Slayer 4 (Daemon Slayer), description: "Warrior, Brass 2", favours: [ws, s, wp, t, ag, i, consume-alcohol, cool, dodge, endurance, entertain-storytelling, evaluate, gamble, heal, intimidate, intuition, language-battle, lore-chaos, lore-dragons, lore-giants, lore-trolls, melee-basic, melee-two-handed, outdoor-survival, perception, ranged-throwing, combat-master, frightening, strike-mighty-blow, very-strong] }
      soldier-1: { name: Soldier 1 (Recruit), description: "Warrior, Silver 1", favours: [ws, t, wp, athletics, climb, cool, dodge, endurance, language-battle, melee-basic, play, diceman, marksman, strong-back, warrior-born] }
      soldier-2: { name: Soldier 2, description: "Warrior, Silver 3", favours: [ws, t, wp, bs, athletics, climb, consume-alcohol, cool, dodge, endurance, gamble, gossip, language-battle, melee, outdoor-survival, play, ranged, drilled, etiquette, rapid-reload, shieldsman] }
      soldier-3: { name: Soldier 3 (Sergeant), description: "Warrior, Silver 5", favours: [ws, t, wp, bs, i, athletics, climb, consume-alcohol, cool, dodge, endurance, gamble, gossip, heal, intuition, language-battle, leadership, melee, outdoor-survival, perception, play, ranged, combat-aware, enclosed-fighter, unshakeable, war-leader] }
      soldier-4: { name: Soldier 4 (Officer), description: "Warrior, Gold 1", favours: [ws, t, wp, bs, i, fel, athletics, climb, consume-alcohol, cool, dodge, endurance, gamble, gossip, heal, intuition, language-battle, leadership, lore-warfare, melee, navigation, outdoor-survival, perception, play, ranged, inspiring, public-speaker, seasoned-traveller, stout-hearted] }
      warrior-priest-1: { name: Warrior Priest 1 (Novitiate), description: "Warrior, Brass 2", favours: [ws, t, wp, cool, dodge, endurance, heal, leadership, lore-theology, melee, pray, bless, etiquette, read-write, strong-minded] }
      warrior-priest-2: { name: Warrior Priest 2, description: "Warrior, Silver 2", favours: [ws, t, wp, s, charm, cool, dodge, endurance, entertain-speeches, heal, intimidate, language-battle, leadership, lore-theology, melee, pray, ranged, dual-wielder, inspiring, invoke, seasoned-traveller] }
      warrior-priest-3: { name: Warrior Priest 3 (Priest Sergeant), description: "Warrior, Silver 3", favours: [ws, t, wp, s, i, animal-care, charm, cool, dodge, endurance, entertain-speeches, heal, intimidate, intuition, language-battle, leadership, lore-theology, melee, perception, pray, ranged, ride, combat-aware, holy-visions, pure-soul, stout-hearted] }
      warrior-priest-4: { name: Warrior Priest 4 (Priest Captain), description: "Warrior, Silver 4", favours: [ws, t, wp, s, i, fel, animal-care, charm, consume-alcohol, cool, dodge, endurance, entertain-speeches, heal, intimidate, intuition, language-battle, leadership, lore-theology, lore-warfare, melee, perception, pray, ranged, ride, fearless, furious-assault, holy-hatred, war-leader] }
