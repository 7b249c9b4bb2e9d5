# Vampire: The Masquerade, fifth edition. How to run it: docs/templates/vampire-5e.md
# The game belongs to Paradox Interactive AB. Daybook is not affiliated with it.

pools:
  xp: { name: xp }
  gold: null
  attribute-dots: { name: attribute dots, one: attribute dot, start: 13 }
  skill-dots: { name: skill dots, one: skill dot }
  discipline-dots: { name: discipline dots, one: discipline dot, start: 3 }
  advantage-dots: { name: advantage dots, one: advantage dot, start: 7 }
  flaw-dots: { name: flaw dots, one: flaw dot, start: 2 }

derived:
  health: { name: Health, formula: rankOf('stamina') + 3 }
  willpower: { name: Willpower, formula: rankOf('composure') + rankOf('resolve') }
  blood-surge: { name: Blood Surge, formula: 1 + CEIL(rankOf('blood-potency') / 2) }
  bane-severity: { name: Bane Severity, formula: "IF(has('blood-potency'), 1 + CEIL(rankOf('blood-potency') / 2), 0)" }

groups:
  attributes:
    name: Attributes
    start: 1
    max: IF(creating, 4, 5)
    cost: { perRank: 5 }
    creation: { pool: attribute-dots, cost: { flat: 1 } }
  skills:
    name: Skills
    max: IF(creating, IF(choice('spread') = 'specialist', 4, 3), 5)
    cost: { perRank: 3 }
    creation: { pool: skill-dots, cost: { flat: 1 } }
  specialties: { name: Specialties, subjects: true, max: 1, cost: { flat: 3 }, creation: { cost: { flat: 0 } } }
  disciplines:
    name: Disciplines
    max: 5
    cost: { formula: "rank * IF(choice('clan') = 'caitiff', 6, IF(favoured, 5, 7))" }
    creation: { pool: discipline-dots, cost: { flat: 1 } }
    requires:
      - formula: OR(choice('clan') <> 'thin-blood', has('discipline-affinity'))
        message: A thin-blood needs Discipline Affinity to keep a discipline.
      - formula: >-
          OR(NOT(creating), AND(rank <= 2, OR(favoured, choice('clan') = 'caitiff')), spentIn('disciplines') = 3,
          AND(choice('clan') = 'thin-blood', spentIn('disciplines') = 0))
        message: Put two dots in one clan discipline and one in another. The predator type's dot comes last.
  # A ritual's rank is its level. The first level-1 ritual or formula is free at creation.
  powers: { name: Powers and rituals, subjects: true, cost: { flat: 3 } }
  blood: { name: Blood and Humanity, cost: { perRank: 10 } }
  # An advantage's rank is its dots.
  advantages: { name: Advantages, max: 5, cost: { flat: 3 }, creation: { pool: advantage-dots, cost: { flat: 1 } } }
  flaws:
    name: Flaws
    max: 1
    cost: { flat: 0 }
    buyOff: { flat: 3 }
    creation: { pool: flaw-dots, cost: { flat: 1 } }
  thin-blood-merits:
    name: Thin-blood merits
    max: 1
    cost: { flat: 0 }
    requires:
      - { formula: choice('clan') = 'thin-blood', message: Only a thin-blood takes this. }
      - formula: count('thin-blood-merits') < MIN(3, count('thin-blood-flaws'))
        message: Each thin-blood merit needs a thin-blood flaw first, and three is the most.
  thin-blood-flaws:
    name: Thin-blood flaws
    max: 1
    cost: { flat: 0 }
    requires: [{ formula: choice('clan') = 'thin-blood', message: Only a thin-blood takes this. }]

traits:
  strength: { name: Strength, group: attributes }
  dexterity: { name: Dexterity, group: attributes }
  stamina: { name: Stamina, group: attributes }
  charisma: { name: Charisma, group: attributes }
  manipulation: { name: Manipulation, group: attributes }
  composure: { name: Composure, group: attributes }
  intelligence: { name: Intelligence, group: attributes }
  wits: { name: Wits, group: attributes }
  resolve: { name: Resolve, group: attributes }

  athletics: { name: Athletics, group: skills }
  brawl: { name: Brawl, group: skills }
  craft: { name: Craft, group: skills }
  drive: { name: Drive, group: skills }
  firearms: { name: Firearms, group: skills }
  larceny: { name: Larceny, group: skills }
  melee: { name: Melee, group: skills }
  stealth: { name: Stealth, group: skills }
  survival: { name: Survival, group: skills }
  animal-ken: { name: Animal Ken, group: skills }
  etiquette: { name: Etiquette, group: skills }
  insight: { name: Insight, group: skills }
  intimidation: { name: Intimidation, group: skills }
  leadership: { name: Leadership, group: skills }
  performance: { name: Performance, group: skills }
  persuasion: { name: Persuasion, group: skills }
  streetwise: { name: Streetwise, group: skills }
  subterfuge: { name: Subterfuge, group: skills }
  academics: { name: Academics, group: skills }
  awareness: { name: Awareness, group: skills }
  finance: { name: Finance, group: skills }
  investigation: { name: Investigation, group: skills }
  medicine: { name: Medicine, group: skills }
  occult: { name: Occult, group: skills }
  politics: { name: Politics, group: skills }
  science: { name: Science, group: skills }
  technology: { name: Technology, group: skills }
  specialty:
    name: Specialty
    group: specialties
    requires:
      - formula: >-
          OR(NOT(creating), count('specialty')
          < 1 + (choice('predator') <> '') + has('academics') + has('craft') + has('performance') + has('science'))
        message: >-
          The free specialties are one of any skill, the predator type's, and one each in Academics, Craft,
          Performance and Science.

  animalism: { name: Animalism, group: disciplines }
  auspex: { name: Auspex, group: disciplines }
  blood-sorcery: { name: Blood Sorcery, group: disciplines }
  celerity: { name: Celerity, group: disciplines }
  dominate: { name: Dominate, group: disciplines }
  fortitude: { name: Fortitude, group: disciplines }
  obfuscate: { name: Obfuscate, group: disciplines }
  oblivion: { name: Oblivion, group: disciplines }
  potence: { name: Potence, group: disciplines }
  presence: { name: Presence, group: disciplines }
  protean: { name: Protean, group: disciplines }
  thin-blood-alchemy:
    name: Thin-Blood Alchemy
    group: disciplines
    creation: { cost: { formula: "IF(AND(rank = 1, has('thin-blood-alchemist')), 0, rank * 5)" } }
    requires: [{ formula: choice('clan') = 'thin-blood', message: Only a thin-blood learns Alchemy. }]

  power:
    name: Power
    group: powers
    max: 1
    cost: { flat: 0 }
    requires: [{ formula: count('power') < ranksIn('disciplines'), message: Each dot of a discipline gives one power. }]
  ritual:
    name: Ritual
    group: powers
    max: rankOf('blood-sorcery')
    creation: { cost: { formula: "IF(has('ritual'), 3, 0)" } }
  ceremony: { name: Ceremony, group: powers, max: rankOf('oblivion') }
  formula:
    name: Formula
    group: powers
    max: rankOf('thin-blood-alchemy')
    creation: { cost: { formula: "IF(has('formula'), 3, 0)" } }

  humanity: { name: Humanity, group: blood, start: 7, max: 10 }
  blood-potency:
    name: Blood Potency
    group: blood
    max: >-
      IF(choice('generation') = 'fourteenth', 0,
      IF(choice('generation') = 'eighth', 6, IF(choice('generation') = 'ninth', 5,
      IF(OR(choice('generation') = 'tenth', choice('generation') = 'eleventh'), 4, 3))))

  allies: { name: Allies, group: advantages }
  contacts: { name: Contacts, group: advantages, max: 3 }
  fame: { name: Fame, group: advantages }
  haven: { name: Haven, group: advantages, max: 3 }
  herd: { name: Herd, group: advantages }
  influence: { name: Influence, group: advantages }
  mask: { name: Mask, group: advantages, max: 2 }
  mawla: { name: Mawla, group: advantages }
  resources: { name: Resources, group: advantages }
  retainers: { name: Retainers, group: advantages, max: 3 }
  status: { name: Status, group: advantages }
  beautiful: { name: Beautiful, group: advantages, max: 2 }
  stunning: { name: Stunning, group: advantages, max: 4 }
  bloodhound: { name: Bloodhound, group: advantages, max: 1 }
  iron-gullet: { name: Iron Gullet, group: advantages, max: 3 }
  eat-food: { name: Eat Food, group: advantages, max: 2 }
  high-functioning-addict: { name: High-Functioning Addict, group: advantages, max: 1 }
  bond-resistance: { name: Bond Resistance, group: advantages, max: 3 }
  short-bond: { name: Short Bond, group: advantages, max: 2 }
  unbondable: { name: Unbondable, group: advantages }
  linguistics: { name: Linguistics, group: advantages }
  zeroed: { name: Zeroed, group: advantages, max: 1 }
  cobbler: { name: Cobbler, group: advantages, max: 1 }
  loresheet: { name: Loresheet, group: advantages, subjects: true }
  other-advantage: { name: Other advantage, group: advantages, subjects: true }

  addiction: { name: Addiction, group: flaws }
  hopeless-addiction: { name: Hopeless Addiction, group: flaws, max: 2 }
  adversary: { name: Adversary, group: flaws, max: 5 }
  archaic: { name: Archaic, group: flaws, max: 2 }
  bond-junkie: { name: Bond Junkie, group: flaws }
  bondslave: { name: Bondslave, group: flaws, max: 2 }
  long-bond: { name: Long Bond, group: flaws }
  dark-secret: { name: Dark Secret, group: flaws, max: 2 }
  destitute: { name: Destitute, group: flaws }
  disliked: { name: Disliked, group: flaws }
  despised: { name: Despised, group: flaws, max: 2 }
  enemy: { name: Enemy, group: flaws, max: 2 }
  farmer: { name: Farmer, group: flaws, max: 2 }
  folkloric-bane: { name: Folkloric Bane, group: flaws }
  folkloric-block: { name: Folkloric Block, group: flaws }
  illiterate: { name: Illiterate, group: flaws, max: 2 }
  infamy: { name: Infamy, group: flaws, max: 5 }
  known-corpse: { name: Known Corpse, group: flaws }
  known-blankbody: { name: Known Blankbody, group: flaws, max: 2 }
  living-in-the-past: { name: Living in the Past, group: flaws }
  methuselahs-thirst: { name: Methuselah's Thirst, group: flaws }
  no-haven: { name: No Haven, group: flaws }
  compromised-haven: { name: Compromised Haven, group: flaws, max: 2 }
  creepy-haven: { name: Creepy Haven, group: flaws }
  haunted-haven: { name: Haunted Haven, group: flaws }
  obvious-predator: { name: Obvious Predator, group: flaws, max: 2 }
  organovore: { name: Organovore, group: flaws, max: 2 }
  prey-exclusion: { name: Prey Exclusion, group: flaws, max: 2 }
  ugly: { name: Ugly, group: flaws }
  repulsive: { name: Repulsive, group: flaws, max: 2 }
  suspect: { name: Suspect, group: flaws }
  shunned: { name: Shunned, group: flaws, max: 2 }
  stake-bait: { name: Stake Bait, group: flaws, max: 2 }
  stalkers: { name: Stalkers, group: flaws }
  stigmata: { name: Stigmata, group: flaws }
  other-flaw: { name: Other flaw, group: flaws, subjects: true, max: 5 }

  anarch-comrades: { name: Anarch Comrades, group: thin-blood-merits }
  camarilla-contact: { name: Camarilla Contact, group: thin-blood-merits }
  catenating-blood: { name: Catenating Blood, group: thin-blood-merits }
  day-drinker: { name: Day Drinker, group: thin-blood-merits }
  discipline-affinity: { name: Discipline Affinity, group: thin-blood-merits }
  lifelike: { name: Lifelike, group: thin-blood-merits }
  thin-blood-alchemist: { name: Thin-Blood Alchemist, group: thin-blood-merits }
  vampiric-resilience: { name: Vampiric Resilience, group: thin-blood-merits }
  baby-teeth: { name: Baby Teeth, group: thin-blood-flaws }
  bestial-temper: { name: Bestial Temper, group: thin-blood-flaws }
  branded-by-the-camarilla: { name: Branded by the Camarilla, group: thin-blood-flaws }
  clan-curse: { name: Clan Curse, group: thin-blood-flaws }
  dead-flesh: { name: Dead Flesh, group: thin-blood-flaws }
  mortal-frailty: { name: Mortal Frailty, group: thin-blood-flaws }
  shunned-by-the-anarchs: { name: Shunned by the Anarchs, group: thin-blood-flaws }
  vitae-dependency: { name: Vitae Dependency, group: thin-blood-flaws }

choices:
  clan:
    name: Clan
    options:
      banu-haqim: { name: Banu Haqim, favours: [blood-sorcery, celerity, obfuscate] }
      brujah: { name: Brujah, favours: [celerity, potence, presence] }
      gangrel: { name: Gangrel, favours: [animalism, fortitude, protean] }
      hecata: { name: Hecata, favours: [auspex, fortitude, oblivion] }
      lasombra: { name: Lasombra, favours: [dominate, oblivion, potence] }
      malkavian: { name: Malkavian, favours: [auspex, dominate, obfuscate] }
      ministry: { name: Ministry, favours: [obfuscate, presence, protean] }
      nosferatu: { name: Nosferatu, favours: [animalism, obfuscate, potence] }
      ravnos: { name: Ravnos, favours: [animalism, obfuscate, presence] }
      salubri: { name: Salubri, favours: [auspex, dominate, fortitude] }
      toreador: { name: Toreador, favours: [auspex, celerity, presence] }
      tremere: { name: Tremere, favours: [auspex, blood-sorcery, dominate] }
      tzimisce: { name: Tzimisce, favours: [animalism, dominate, protean] }
      ventrue: { name: Ventrue, favours: [dominate, fortitude, presence] }
      caitiff: { name: Caitiff }
      thin-blood: { name: Thin-blood, favours: [thin-blood-alchemy] }
  generation:
    name: Generation
    options:
      thirteenth: { name: 13th, start: { blood-potency: 1 } }
      twelfth: { name: 12th, start: { blood-potency: 1 } }
      eleventh: { name: 11th, start: { blood-potency: 1 } }
      tenth: { name: 10th, start: { blood-potency: 1 } }
      ninth: { name: 9th, start: { blood-potency: 2 } }
      eighth: { name: 8th, start: { blood-potency: 2 } }
      fourteenth: { name: 14th to 16th, description: Thin-bloods }
  age:
    name: Age
    options:
      childe: { name: Childe }
      neonate: { name: Neonate, pools: { xp: 15 } }
      ancilla: { name: Ancilla, start: { blood-potency: 2 }, pools: { xp: 35, advantage-dots: 2, flaw-dots: 2 } }
  spread:
    name: Skill spread
    options:
      jack-of-all-trades:
        name: Jack of all trades
        description: One skill at 3, eight at 2 and ten at 1
        pools: { skill-dots: 29 }
      balanced:
        { name: Balanced, description: 'Three skills at 3, five at 2 and seven at 1', pools: { skill-dots: 26 } }
      specialist:
        name: Specialist
        description: One skill at 4, and three each at 3, 2 and 1
        pools: { skill-dots: 22 }
  # What a type leaves the player to pick comes as dots.
  predator:
    name: Predator type
    options:
      alleycat:
        name: Alleycat
        description: Celerity or Potence
        start: { humanity: 6, contacts: 3 }
        pools: { discipline-dots: 1 }
      bagger:
        name: Bagger
        description: Blood Sorcery, Obfuscate or Oblivion
        start: { iron-gullet: 3, enemy: 2 }
        pools: { discipline-dots: 1 }
      blood-leech:
        name: Blood Leech
        description: Celerity or Protean; Dark Secret or Shunned
        start: { humanity: 6, blood-potency: 2, prey-exclusion: 2 }
        pools: { discipline-dots: 1, flaw-dots: 2 }
      cleaver:
        name: Cleaver
        description: Animalism or Dominate
        start: { herd: 2, dark-secret: 1 }
        pools: { discipline-dots: 1 }
      consensualist:
        name: Consensualist
        description: Auspex or Fortitude
        start: { humanity: 8, dark-secret: 1, prey-exclusion: 1 }
        pools: { discipline-dots: 1 }
      extortionist:
        name: Extortionist
        description: Dominate or Potence; Contacts or Resources
        start: { enemy: 2 }
        pools: { discipline-dots: 1, advantage-dots: 3 }
      farmer:
        name: Farmer
        description: Animalism or Protean
        start: { humanity: 8, farmer: 2 }
        pools: { discipline-dots: 1 }
      graverobber:
        name: Graverobber
        description: Fortitude or Oblivion
        start: { iron-gullet: 3, haven: 1, obvious-predator: 2 }
        pools: { discipline-dots: 1 }
      grim-reaper:
        name: Grim Reaper
        description: Auspex or Oblivion; Allies or Influence
        start: { humanity: 8, prey-exclusion: 1 }
        pools: { discipline-dots: 1, advantage-dots: 1 }
      montero:
        name: Montero
        description: Dominate or Obfuscate
        start: { humanity: 6, retainers: 2 }
        pools: { discipline-dots: 1 }
      osiris:
        name: Osiris
        description: Blood Sorcery or Presence; Fame or Herd; Enemy or a mythic flaw
        pools: { discipline-dots: 1, advantage-dots: 3, flaw-dots: 2 }
      pursuer:
        name: Pursuer
        description: Animalism or Auspex
        start: { humanity: 6, bloodhound: 1, contacts: 1 }
        pools: { discipline-dots: 1 }
      roadside-killer:
        name: Roadside Killer
        description: Fortitude or Protean
        start: { herd: 2, prey-exclusion: 1 }
        pools: { discipline-dots: 1 }
      sandman:
        name: Sandman
        description: Auspex or Obfuscate
        start: { resources: 1 }
        pools: { discipline-dots: 1 }
      scene-queen:
        name: Scene Queen
        description: Dominate or Potence; Disliked or Prey Exclusion
        start: { fame: 1, contacts: 1 }
        pools: { discipline-dots: 1, flaw-dots: 1 }
      siren:
        name: Siren
        description: Fortitude or Presence
        start: { beautiful: 2, enemy: 1 }
        pools: { discipline-dots: 1 }
      trapdoor:
        name: Trapdoor
        description: Obfuscate or Protean; Haven, Herd or Retainers; a Creepy or Haunted Haven
        start: { haven: 1 }
        pools: { discipline-dots: 1, advantage-dots: 1, flaw-dots: 1 }

ready:
  - formula: AND(choice('clan') <> '', choice('generation') <> '', choice('age') <> '', choice('spread') <> '')
    message: Choose a clan, a generation, an age and a skill spread.
  - formula: (choice('clan') = 'thin-blood') = (choice('generation') = 'fourteenth')
    message: Thin-bloods, and no others, are of the 14th to 16th generation.
  - formula: AND(count('attributes', 4) = 1, count('attributes', 3) = 4, count('attributes', 2) = 8)
    message: Attributes start with one at 4, three at 3, four at 2 and one at 1.
  - formula: OR(choice('spread') <> 'jack-of-all-trades', AND(count('skills', 3) = 1, count('skills', 2) = 9, count('skills') = 19))
    message: A jack of all trades has one skill at 3, eight at 2 and ten at 1.
  - formula: OR(choice('spread') <> 'balanced', AND(count('skills', 3) = 3, count('skills', 2) = 8, count('skills') = 15))
    message: A balanced spread has three skills at 3, five at 2 and seven at 1.
  - formula: >-
      OR(choice('spread') <> 'specialist',
      AND(count('skills', 4) = 1, count('skills', 3) = 4, count('skills', 2) = 7, count('skills') = 10))
    message: A specialist has one skill at 4, and three each at 3, 2 and 1.
  - formula: >-
      OR(choice('clan') = 'thin-blood',
      AND(balance('discipline-dots') = 0, count('disciplines') >= 2, count('disciplines', 2) >= 1))
    message: Put two dots in one clan discipline and one in another, then the predator type's dot.
  - { formula: balance('advantage-dots') = 0, message: Spend all the advantage dots. }
  - { formula: balance('flaw-dots') = 0, message: Take flaws for all the flaw dots. }
  - formula: >-
      OR(choice('age') <> 'ancilla', rankOf('humanity') = 6
      + OR(choice('predator') = 'consensualist', choice('predator') = 'farmer', choice('predator') = 'grim-reaper')
      - OR(choice('predator') = 'alleycat', choice('predator') = 'blood-leech', choice('predator') = 'montero',
      choice('predator') = 'pursuer'))
    message: An ancilla begins with one less Humanity. The Storyteller lowers it.
  - formula: OR(choice('age') <> 'ancilla', choice('predator') <> 'blood-leech', rankOf('blood-potency') >= 3)
    message: An ancilla who is a Blood Leech begins with Blood Potency 3. The Storyteller raises it for free.
