# Shadowrun, fifth edition, by Catalyst Game Labs.
# Names and numbers only. Daybook is not affiliated with the game or its publishers.
# How to run it: docs/templates/shadowrun-5e.md

pools:
  xp: { name: karma }
  gold: { name: nuyen, decimals: 0 }
  essence: { name: Essence, start: 6, decimals: 2 }
  power-points: { name: power points, one: power point, decimals: 2 }
  starting-karma: { name: starting karma, start: 25 }
  attribute-points: { name: attribute points, one: attribute point }
  special-points: { name: special attribute points, one: special attribute point }
  skill-points: { name: skill points, one: skill point }
  group-points: { name: skill group points, one: skill group point }
  free-spells: { name: free spells or forms, one: free spell or form }

tables:
  # By the new rating: karma, then days of training.
  attribute-karma: [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75, 80, 85, 90, 95, 100]
  skill-karma: [2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26]
  group-karma: [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60]
  skill-days: [1, 2, 3, 4, 35, 42, 49, 56, 126, 140, 154, 168, 182]

choices:
  metatype:
    name: Metatype priority
    options:
      human-a: { name: Human (A), start: { edge: 2 }, pools: { special-points: 9 } }
      human-b: { name: Human (B), start: { edge: 2 }, pools: { special-points: 7 } }
      human-c: { name: Human (C), start: { edge: 2 }, pools: { special-points: 5 } }
      human-d: { name: Human (D), start: { edge: 2 }, pools: { special-points: 3 } }
      human-e: { name: Human (E), start: { edge: 2 }, pools: { special-points: 1 } }
      elf-a: { name: Elf (A), start: { agility: 2, charisma: 3 }, pools: { special-points: 8 } }
      elf-b: { name: Elf (B), start: { agility: 2, charisma: 3 }, pools: { special-points: 6 } }
      elf-c: { name: Elf (C), start: { agility: 2, charisma: 3 }, pools: { special-points: 3 } }
      elf-d: { name: Elf (D), start: { agility: 2, charisma: 3 } }
      dwarf-a: { name: Dwarf (A), start: { body: 3, strength: 3, willpower: 2 }, pools: { special-points: 7 } }
      dwarf-b: { name: Dwarf (B), start: { body: 3, strength: 3, willpower: 2 }, pools: { special-points: 4 } }
      dwarf-c: { name: Dwarf (C), start: { body: 3, strength: 3, willpower: 2 }, pools: { special-points: 1 } }
      ork-a: { name: Ork (A), start: { body: 4, strength: 3 }, pools: { special-points: 7 } }
      ork-b: { name: Ork (B), start: { body: 4, strength: 3 }, pools: { special-points: 4 } }
      ork-c: { name: Ork (C), start: { body: 4, strength: 3 } }
      troll-a: { name: Troll (A), start: { body: 5, strength: 5 }, pools: { special-points: 5 } }
      troll-b: { name: Troll (B), start: { body: 5, strength: 5 } }
  attributes:
    name: Attribute priority
    options:
      a: { name: Attributes (A), pools: { attribute-points: 24 } }
      b: { name: Attributes (B), pools: { attribute-points: 20 } }
      c: { name: Attributes (C), pools: { attribute-points: 16 } }
      d: { name: Attributes (D), pools: { attribute-points: 14 } }
      e: { name: Attributes (E), pools: { attribute-points: 12 } }
  magic:
    name: Magic priority
    options:
      magician-a:
        name: Magician (A)
        start: { magic: 6 }
        pools: { free-spells: 10 }
        description: The GM gives two magical skills at 5.
      magician-b:
        name: Magician (B)
        start: { magic: 4 }
        pools: { free-spells: 7 }
        description: The GM gives two magical skills at 4.
      magician-c: { name: Magician (C), start: { magic: 3 }, pools: { free-spells: 5 } }
      mystic-adept-a:
        name: Mystic adept (A)
        start: { magic: 6 }
        pools: { free-spells: 10 }
        description: The GM gives two magical skills at 5.
      mystic-adept-b:
        name: Mystic adept (B)
        start: { magic: 4 }
        pools: { free-spells: 7 }
        description: The GM gives two magical skills at 4.
      mystic-adept-c: { name: Mystic adept (C), start: { magic: 3 }, pools: { free-spells: 5 } }
      technomancer-a:
        name: Technomancer (A)
        start: { resonance: 6 }
        pools: { free-spells: 5 }
        description: The GM gives two Resonance skills at 5.
      technomancer-b:
        name: Technomancer (B)
        start: { resonance: 4 }
        pools: { free-spells: 2 }
        description: The GM gives two Resonance skills at 4.
      technomancer-c: { name: Technomancer (C), start: { resonance: 3 }, pools: { free-spells: 1 } }
      adept-b:
        name: Adept (B)
        start: { magic: 6 }
        pools: { power-points: 6 }
        description: The GM gives one active skill at 4.
      adept-c:
        name: Adept (C)
        start: { magic: 4 }
        pools: { power-points: 4 }
        description: The GM gives one active skill at 2.
      adept-d: { name: Adept (D), start: { magic: 2 }, pools: { power-points: 2 } }
      aspected-magician-b:
        name: Aspected magician (B)
        start: { magic: 5 }
        description: The GM gives one magical skill group at 4.
      aspected-magician-c:
        name: Aspected magician (C)
        start: { magic: 3 }
        description: The GM gives one magical skill group at 2.
      aspected-magician-d: { name: Aspected magician (D), start: { magic: 2 } }
      mundane-e: { name: Mundane (E) }
  skills:
    name: Skill priority
    options:
      a: { name: Skills (A), pools: { skill-points: 46, group-points: 10 } }
      b: { name: Skills (B), pools: { skill-points: 36, group-points: 5 } }
      c: { name: Skills (C), pools: { skill-points: 28, group-points: 2 } }
      d: { name: Skills (D), pools: { skill-points: 22 } }
      e: { name: Skills (E), pools: { skill-points: 18 } }
  resources:
    name: Resource priority
    options:
      a: { name: Resources (A), pools: { gold: 450000 } }
      b: { name: Resources (B), pools: { gold: 275000 } }
      c: { name: Resources (C), pools: { gold: 140000 } }
      d: { name: Resources (D), pools: { gold: 50000 } }
      e: { name: Resources (E), pools: { gold: 6000 } }

derived:
  metatype:
    name: Metatype
    formula: "IF(OR(choice('metatype') = 'elf-a', choice('metatype') = 'elf-b', choice('metatype') = 'elf-c', choice('metatype') = 'elf-d'), 'Elf', IF(OR(choice('metatype') = 'dwarf-a', choice('metatype') = 'dwarf-b', choice('metatype') = 'dwarf-c'), 'Dwarf', IF(OR(choice('metatype') = 'ork-a', choice('metatype') = 'ork-b', choice('metatype') = 'ork-c'), 'Ork', IF(OR(choice('metatype') = 'troll-a', choice('metatype') = 'troll-b'), 'Troll', 'Human'))))"
  talent:
    name: Talent
    formula: "IF(OR(choice('magic') = 'magician-a', choice('magic') = 'magician-b', choice('magic') = 'magician-c'), 'Magician', IF(OR(choice('magic') = 'mystic-adept-a', choice('magic') = 'mystic-adept-b', choice('magic') = 'mystic-adept-c'), 'Mystic adept', IF(OR(choice('magic') = 'technomancer-a', choice('magic') = 'technomancer-b', choice('magic') = 'technomancer-c'), 'Technomancer', IF(OR(choice('magic') = 'adept-b', choice('magic') = 'adept-c', choice('magic') = 'adept-d'), 'Adept', IF(OR(choice('magic') = 'aspected-magician-b', choice('magic') = 'aspected-magician-c', choice('magic') = 'aspected-magician-d'), 'Aspected magician', 'Mundane')))))"
  initiative: { name: Initiative, formula: rankOf('reaction') + rankOf('intuition') }
  physical-limit:
    name: Physical limit
    formula: CEIL((2 * rankOf('strength') + rankOf('body') + rankOf('reaction')) / 3)
  mental-limit:
    name: Mental limit
    formula: CEIL((2 * rankOf('logic') + rankOf('intuition') + rankOf('willpower')) / 3)
  social-limit:
    name: Social limit
    formula: CEIL((2 * rankOf('charisma') + rankOf('willpower') + balance('essence')) / 3)
  physical-boxes: { name: Physical boxes, formula: "8 + CEIL(rankOf('body') / 2)" }
  stun-boxes: { name: Stun boxes, formula: "8 + CEIL(rankOf('willpower') / 2)" }
  street-cred: { name: Street cred, formula: FLOOR(earned('xp') / 10) }

groups:
  # While a runner is made, a rank takes a priority point. Once those are gone, it takes its price in starting karma.
  attributes:
    name: Attributes
    start: 1
    cost: { formula: "INDEX('attribute-karma', rank)" }
    trainingDays: '7 * rank'
    creation: { pool: attribute-points, cost: { formula: "MIN(1, balance('attribute-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('attribute-points') = 0), INDEX('attribute-karma', rank), 0)"
  special:
    name: Special attributes
    cost: { formula: "INDEX('attribute-karma', rank)" }
    trainingDays: '7 * rank'
    creation: { pool: special-points, cost: { formula: "MIN(1, balance('special-points'))" } }
    alsoCosts:
      starting-karma: { formula: "IF(AND(creating, balance('special-points') = 0), INDEX('attribute-karma', rank), 0)" }
  skill-groups:
    name: Skill groups
    creation: { pool: group-points, cost: { formula: "MIN(1, balance('group-points'))" } }
  skills:
    name: Active skills
    cost: { formula: "INDEX('skill-karma', rank)" }
    trainingDays: "INDEX('skill-days', rank)"
    max: "IF(creating, 6, 12) + has('aptitude')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma: { formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank), 0)" }

  # The rank of a skill in a skill group counts what was bought on top of the group. Its level is the whole rating.
  acting-skills:
    name: Acting skills
    level: rank + rankOf('acting')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('acting'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('acting'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('acting')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('acting')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('acting'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  athletics-skills:
    name: Athletics skills
    level: rank + rankOf('athletics')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('athletics'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('athletics'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('athletics')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('athletics')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('athletics'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  biotech-skills:
    name: Biotech skills
    level: rank + rankOf('biotech')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('biotech'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('biotech'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('biotech')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('biotech')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('biotech'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  close-combat-skills:
    name: Close Combat skills
    level: rank + rankOf('close-combat')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('close-combat'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('close-combat'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('close-combat')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('close-combat')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('close-combat'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  conjuring-skills:
    name: Conjuring skills
    level: rank + rankOf('conjuring')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('conjuring'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('conjuring'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('conjuring')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('conjuring')), 0)"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "NOT(AND(creating, has('conjuring'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  cracking-skills:
    name: Cracking skills
    level: rank + rankOf('cracking')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('cracking'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('cracking'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('cracking')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('cracking')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('cracking'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  electronics-skills:
    name: Electronics skills
    level: rank + rankOf('electronics')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('electronics'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('electronics'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('electronics')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('electronics')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('electronics'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  enchanting-skills:
    name: Enchanting skills
    level: rank + rankOf('enchanting')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('enchanting'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('enchanting'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('enchanting')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('enchanting')), 0)"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "NOT(AND(creating, has('enchanting'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  engineering-skills:
    name: Engineering skills
    level: rank + rankOf('engineering')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('engineering'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('engineering'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('engineering')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('engineering')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('engineering'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  firearms-skills:
    name: Firearms skills
    level: rank + rankOf('firearms')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('firearms'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('firearms'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('firearms')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('firearms')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('firearms'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  influence-skills:
    name: Influence skills
    level: rank + rankOf('influence')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('influence'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('influence'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('influence')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('influence')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('influence'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  outdoors-skills:
    name: Outdoors skills
    level: rank + rankOf('outdoors')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('outdoors'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('outdoors'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('outdoors')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('outdoors')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('outdoors'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  sorcery-skills:
    name: Sorcery skills
    level: rank + rankOf('sorcery')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('sorcery'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('sorcery'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('sorcery')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('sorcery')), 0)"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "NOT(AND(creating, has('sorcery'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  stealth-skills:
    name: Stealth skills
    level: rank + rankOf('stealth')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('stealth'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('stealth'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('stealth')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('stealth')), 0)"
    requires:
      - formula: "NOT(AND(creating, has('stealth'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.
  tasking-skills:
    name: Tasking skills
    level: rank + rankOf('tasking')
    cost: { formula: "INDEX('skill-karma', rank + paidRank('tasking'))" }
    trainingDays: "INDEX('skill-days', rank + paidRank('tasking'))"
    max: "IF(creating, 6, 12) + has('aptitude') - paidRank('tasking')"
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('skill-points') = 0), INDEX('skill-karma', rank + paidRank('tasking')), 0)"
    requires:
      - formula: has('resonance')
        message: This needs a Resonance rating.
      - formula: "NOT(AND(creating, has('tasking'), balance('skill-points') > 0))"
        message: Skill points cannot break a skill group.

  specializations:
    name: Specializations
    subjects: true
    max: 1
    cost: { flat: 7 }
    trainingDays: 30
    creation: { pool: skill-points, cost: { formula: "MIN(1, balance('skill-points'))" } }
    alsoCosts: { starting-karma: { formula: "IF(AND(creating, balance('skill-points') = 0), 7, 0)" } }
  knowledge:
    name: Knowledge and languages
    subjects: true
    cost: { perRank: 1 }
    trainingDays: "INDEX('skill-days', rank)"
    max: "IF(creating, 6, 12) + has('aptitude')"
    creation:
      pool: starting-karma
      cost: { formula: "IF(ranksIn('knowledge') < 2 * (rankOf('intuition') + rankOf('logic')), 0, rank)" }
  native: { name: Native languages, subjects: true, max: 1, cost: { flat: 0 } }
  positive: { name: Positive qualities, max: 1, creation: { pool: starting-karma } }
  negative: { name: Negative qualities, max: 1, cost: { flat: 0 }, creation: { pool: starting-karma } }
  spells:
    name: Spells and complex forms
    subjects: true
    max: 1
    cost: { flat: 5 }
    creation: { pool: free-spells, cost: { formula: "MIN(1, balance('free-spells'))" } }
    alsoCosts: { starting-karma: { formula: "IF(AND(creating, balance('free-spells') = 0), 5, 0)" } }
    requires: [{ formula: "AND(has('magic'), value('talent') <> 'Adept')", message: Only a magician can learn this. }]
  powers:
    name: Adept powers
    pool: power-points
    max: rankOf('magic')
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  grades:
    name: Initiation and submersion
    cost: { formula: '10 + 3 * rank' }
    requires: [{ formula: NOT(creating), message: A grade is gained in play. }]
  contacts:
    name: Contacts
    subjects: true
    cost: { flat: 1 }
    creation: { pool: starting-karma, cost: { formula: "IF(ranksIn('contacts') < 3 * rankOf('charisma'), 0, 1)" } }
  other: { name: Other uses of karma, cost: { flat: 1 }, creation: { pool: starting-karma } }

limits:
  positive: { points: 'IF(creating, 25, 1000)' }
  negative: { points: 25 }
  native: { traits: "1 + has('bilingual')" }

traits:
  body:
    name: Body
    group: attributes
    max: "IF(value('metatype') = 'Dwarf', 8, IF(value('metatype') = 'Ork', 9, IF(value('metatype') = 'Troll', 10, 6))) + has('exceptional-attribute', 'Body')"
  agility:
    name: Agility
    group: attributes
    max: "IF(value('metatype') = 'Elf', 7, IF(value('metatype') = 'Troll', 5, 6)) + has('exceptional-attribute', 'Agility')"
  reaction:
    name: Reaction
    group: attributes
    max: "IF(value('metatype') = 'Dwarf', 5, 6) + has('exceptional-attribute', 'Reaction')"
  strength:
    name: Strength
    group: attributes
    max: "IF(value('metatype') = 'Dwarf', 8, IF(value('metatype') = 'Ork', 8, IF(value('metatype') = 'Troll', 10, 6))) + has('exceptional-attribute', 'Strength')"
  willpower:
    name: Willpower
    group: attributes
    max: "IF(value('metatype') = 'Dwarf', 7, 6) + has('exceptional-attribute', 'Willpower')"
  logic:
    name: Logic
    group: attributes
    max: "IF(value('metatype') = 'Ork', 5, IF(value('metatype') = 'Troll', 5, 6)) + has('exceptional-attribute', 'Logic')"
  intuition:
    name: Intuition
    group: attributes
    max: "IF(value('metatype') = 'Troll', 5, 6) + has('exceptional-attribute', 'Intuition')"
  charisma:
    name: Charisma
    group: attributes
    max: "IF(value('metatype') = 'Elf', 8, IF(value('metatype') = 'Ork', 5, IF(value('metatype') = 'Troll', 4, 6))) + has('exceptional-attribute', 'Charisma')"
  edge:
    name: Edge
    group: special
    start: 1
    trainingDays: 0
    max: "IF(value('metatype') = 'Human', 7, 6) + has('lucky')"
  magic:
    name: Magic
    group: special
    max: "FLOOR(balance('essence')) + rankOf('initiation') + has('exceptional-attribute', 'Magic')"
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
    alsoCosts:
      starting-karma: { formula: "IF(AND(creating, balance('special-points') = 0), INDEX('attribute-karma', rank), 0)" }
      power-points: { formula: "IF(value('talent') = 'Adept', -1, 0)" }
  resonance:
    name: Resonance
    group: special
    max: "FLOOR(balance('essence')) + rankOf('submersion') + has('exceptional-attribute', 'Resonance')"
    requires: [{ formula: has('resonance'), message: This needs a Resonance rating. }]

  # A skill group can be raised while its skills are level with each other.
  acting:
    name: Acting
    group: skill-groups
    level: rank + rankOf('con')
    cost: { formula: "INDEX('group-karma', rank + rankOf('con'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('con')), 0)"
    trainingDays: "14 * (rank + rankOf('con'))"
    max: "IF(creating, 6, 12) - rankOf('con')"
    requires:
      - formula: "AND(rankOf('con') = rankOf('impersonation'), rankOf('con') = rankOf('performance'))"
        message: The Acting skills must all have one rating first.
  athletics:
    name: Athletics
    group: skill-groups
    level: rank + rankOf('gymnastics')
    cost: { formula: "INDEX('group-karma', rank + rankOf('gymnastics'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('gymnastics')), 0)"
    trainingDays: "14 * (rank + rankOf('gymnastics'))"
    max: "IF(creating, 6, 12) - rankOf('gymnastics')"
    requires:
      - formula: "AND(rankOf('gymnastics') = rankOf('running'), rankOf('gymnastics') = rankOf('swimming'))"
        message: The Athletics skills must all have one rating first.
  biotech:
    name: Biotech
    group: skill-groups
    level: rank + rankOf('biotechnology')
    cost: { formula: "INDEX('group-karma', rank + rankOf('biotechnology'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('biotechnology')), 0)"
    trainingDays: "14 * (rank + rankOf('biotechnology'))"
    max: "IF(creating, 6, 12) - rankOf('biotechnology')"
    requires:
      - formula: "AND(rankOf('biotechnology') = rankOf('cybertechnology'), rankOf('biotechnology') = rankOf('first-aid'), rankOf('biotechnology') = rankOf('medicine'))"
        message: The Biotech skills must all have one rating first.
  close-combat:
    name: Close Combat
    group: skill-groups
    level: rank + rankOf('blades')
    cost: { formula: "INDEX('group-karma', rank + rankOf('blades'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('blades')), 0)"
    trainingDays: "14 * (rank + rankOf('blades'))"
    max: "IF(creating, 6, 12) - rankOf('blades')"
    requires:
      - formula: "AND(rankOf('blades') = rankOf('clubs'), rankOf('blades') = rankOf('unarmed-combat'))"
        message: The Close Combat skills must all have one rating first.
  conjuring:
    name: Conjuring
    group: skill-groups
    level: rank + rankOf('banishing')
    cost: { formula: "INDEX('group-karma', rank + rankOf('banishing'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('banishing')), 0)"
    trainingDays: "14 * (rank + rankOf('banishing'))"
    max: "IF(creating, 6, 12) - rankOf('banishing')"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "AND(rankOf('banishing') = rankOf('binding'), rankOf('banishing') = rankOf('summoning'))"
        message: The Conjuring skills must all have one rating first.
  cracking:
    name: Cracking
    group: skill-groups
    level: rank + rankOf('cybercombat')
    cost: { formula: "INDEX('group-karma', rank + rankOf('cybercombat'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('cybercombat')), 0)"
    trainingDays: "14 * (rank + rankOf('cybercombat'))"
    max: "IF(creating, 6, 12) - rankOf('cybercombat')"
    requires:
      - formula: "AND(rankOf('cybercombat') = rankOf('electronic-warfare'), rankOf('cybercombat') = rankOf('hacking'))"
        message: The Cracking skills must all have one rating first.
  electronics:
    name: Electronics
    group: skill-groups
    level: rank + rankOf('computer')
    cost: { formula: "INDEX('group-karma', rank + rankOf('computer'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('computer')), 0)"
    trainingDays: "14 * (rank + rankOf('computer'))"
    max: "IF(creating, 6, 12) - rankOf('computer')"
    requires:
      - formula: "AND(rankOf('computer') = rankOf('hardware'), rankOf('computer') = rankOf('software'))"
        message: The Electronics skills must all have one rating first.
  enchanting:
    name: Enchanting
    group: skill-groups
    level: rank + rankOf('alchemy')
    cost: { formula: "INDEX('group-karma', rank + rankOf('alchemy'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('alchemy')), 0)"
    trainingDays: "14 * (rank + rankOf('alchemy'))"
    max: "IF(creating, 6, 12) - rankOf('alchemy')"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "AND(rankOf('alchemy') = rankOf('artificing'), rankOf('alchemy') = rankOf('disenchanting'))"
        message: The Enchanting skills must all have one rating first.
  engineering:
    name: Engineering
    group: skill-groups
    level: rank + rankOf('aeronautics-mechanic')
    cost: { formula: "INDEX('group-karma', rank + rankOf('aeronautics-mechanic'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('aeronautics-mechanic')), 0)"
    trainingDays: "14 * (rank + rankOf('aeronautics-mechanic'))"
    max: "IF(creating, 6, 12) - rankOf('aeronautics-mechanic')"
    requires:
      - formula: "AND(rankOf('aeronautics-mechanic') = rankOf('automotive-mechanic'), rankOf('aeronautics-mechanic') = rankOf('industrial-mechanic'), rankOf('aeronautics-mechanic') = rankOf('nautical-mechanic'))"
        message: The Engineering skills must all have one rating first.
  firearms:
    name: Firearms
    group: skill-groups
    level: rank + rankOf('automatics')
    cost: { formula: "INDEX('group-karma', rank + rankOf('automatics'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('automatics')), 0)"
    trainingDays: "14 * (rank + rankOf('automatics'))"
    max: "IF(creating, 6, 12) - rankOf('automatics')"
    requires:
      - formula: "AND(rankOf('automatics') = rankOf('longarms'), rankOf('automatics') = rankOf('pistols'))"
        message: The Firearms skills must all have one rating first.
  influence:
    name: Influence
    group: skill-groups
    level: rank + rankOf('etiquette')
    cost: { formula: "INDEX('group-karma', rank + rankOf('etiquette'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('etiquette')), 0)"
    trainingDays: "14 * (rank + rankOf('etiquette'))"
    max: "IF(creating, 6, 12) - rankOf('etiquette')"
    requires:
      - formula: "AND(rankOf('etiquette') = rankOf('leadership'), rankOf('etiquette') = rankOf('negotiation'))"
        message: The Influence skills must all have one rating first.
  outdoors:
    name: Outdoors
    group: skill-groups
    level: rank + rankOf('navigation')
    cost: { formula: "INDEX('group-karma', rank + rankOf('navigation'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('navigation')), 0)"
    trainingDays: "14 * (rank + rankOf('navigation'))"
    max: "IF(creating, 6, 12) - rankOf('navigation')"
    requires:
      - formula: "AND(rankOf('navigation') = rankOf('survival'), rankOf('navigation') = rankOf('tracking'))"
        message: The Outdoors skills must all have one rating first.
  sorcery:
    name: Sorcery
    group: skill-groups
    level: rank + rankOf('counterspelling')
    cost: { formula: "INDEX('group-karma', rank + rankOf('counterspelling'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('counterspelling')), 0)"
    trainingDays: "14 * (rank + rankOf('counterspelling'))"
    max: "IF(creating, 6, 12) - rankOf('counterspelling')"
    requires:
      - formula: has('magic')
        message: This needs a Magic rating.
      - formula: "AND(rankOf('counterspelling') = rankOf('ritual-spellcasting'), rankOf('counterspelling') = rankOf('spellcasting'))"
        message: The Sorcery skills must all have one rating first.
  stealth:
    name: Stealth
    group: skill-groups
    level: rank + rankOf('disguise')
    cost: { formula: "INDEX('group-karma', rank + rankOf('disguise'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('disguise')), 0)"
    trainingDays: "14 * (rank + rankOf('disguise'))"
    max: "IF(creating, 6, 12) - rankOf('disguise')"
    requires:
      - formula: "AND(rankOf('disguise') = rankOf('palming'), rankOf('disguise') = rankOf('sneaking'))"
        message: The Stealth skills must all have one rating first.
  tasking:
    name: Tasking
    group: skill-groups
    level: rank + rankOf('compiling')
    cost: { formula: "INDEX('group-karma', rank + rankOf('compiling'))" }
    alsoCosts:
      starting-karma:
        formula: "IF(AND(creating, balance('group-points') = 0), INDEX('group-karma', rank + rankOf('compiling')), 0)"
    trainingDays: "14 * (rank + rankOf('compiling'))"
    max: "IF(creating, 6, 12) - rankOf('compiling')"
    requires:
      - formula: has('resonance')
        message: This needs a Resonance rating.
      - formula: "AND(rankOf('compiling') = rankOf('decompiling'), rankOf('compiling') = rankOf('registering'))"
        message: The Tasking skills must all have one rating first.

  con: { name: Con, group: acting-skills }
  impersonation: { name: Impersonation, group: acting-skills }
  performance: { name: Performance, group: acting-skills }
  gymnastics: { name: Gymnastics, group: athletics-skills }
  running: { name: Running, group: athletics-skills }
  swimming: { name: Swimming, group: athletics-skills }
  biotechnology: { name: Biotechnology, group: biotech-skills }
  cybertechnology: { name: Cybertechnology, group: biotech-skills }
  first-aid: { name: First Aid, group: biotech-skills }
  medicine: { name: Medicine, group: biotech-skills }
  blades: { name: Blades, group: close-combat-skills }
  clubs: { name: Clubs, group: close-combat-skills }
  unarmed-combat: { name: Unarmed Combat, group: close-combat-skills }
  banishing: { name: Banishing, group: conjuring-skills }
  binding: { name: Binding, group: conjuring-skills }
  summoning: { name: Summoning, group: conjuring-skills }
  cybercombat: { name: Cybercombat, group: cracking-skills }
  electronic-warfare: { name: Electronic Warfare, group: cracking-skills }
  hacking: { name: Hacking, group: cracking-skills }
  computer: { name: Computer, group: electronics-skills }
  hardware: { name: Hardware, group: electronics-skills }
  software: { name: Software, group: electronics-skills }
  alchemy: { name: Alchemy, group: enchanting-skills }
  artificing: { name: Artificing, group: enchanting-skills }
  disenchanting: { name: Disenchanting, group: enchanting-skills }
  aeronautics-mechanic: { name: Aeronautics Mechanic, group: engineering-skills }
  automotive-mechanic: { name: Automotive Mechanic, group: engineering-skills }
  industrial-mechanic: { name: Industrial Mechanic, group: engineering-skills }
  nautical-mechanic: { name: Nautical Mechanic, group: engineering-skills }
  automatics: { name: Automatics, group: firearms-skills }
  longarms: { name: Longarms, group: firearms-skills }
  pistols: { name: Pistols, group: firearms-skills }
  etiquette: { name: Etiquette, group: influence-skills }
  leadership: { name: Leadership, group: influence-skills }
  negotiation: { name: Negotiation, group: influence-skills }
  navigation: { name: Navigation, group: outdoors-skills }
  survival: { name: Survival, group: outdoors-skills }
  tracking: { name: Tracking, group: outdoors-skills }
  counterspelling: { name: Counterspelling, group: sorcery-skills }
  ritual-spellcasting: { name: Ritual Spellcasting, group: sorcery-skills }
  spellcasting: { name: Spellcasting, group: sorcery-skills }
  disguise: { name: Disguise, group: stealth-skills }
  palming: { name: Palming, group: stealth-skills }
  sneaking: { name: Sneaking, group: stealth-skills }
  compiling: { name: Compiling, group: tasking-skills }
  decompiling: { name: Decompiling, group: tasking-skills }
  registering: { name: Registering, group: tasking-skills }

  animal-handling: { name: Animal Handling, group: skills }
  arcana: { name: Arcana, group: skills }
  archery: { name: Archery, group: skills }
  armorer: { name: Armorer, group: skills }
  artisan: { name: Artisan, group: skills }
  assensing:
    name: Assensing
    group: skills
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  astral-combat:
    name: Astral Combat
    group: skills
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  chemistry: { name: Chemistry, group: skills }
  demolitions: { name: Demolitions, group: skills }
  diving: { name: Diving, group: skills }
  escape-artist: { name: Escape Artist, group: skills }
  exotic-melee-weapon: { name: Exotic Melee Weapon, group: skills, subjects: true }
  exotic-ranged-weapon: { name: Exotic Ranged Weapon, group: skills, subjects: true }
  forgery: { name: Forgery, group: skills }
  free-fall: { name: Free-Fall, group: skills }
  gunnery: { name: Gunnery, group: skills }
  heavy-weapons: { name: Heavy Weapons, group: skills }
  instruction: { name: Instruction, group: skills }
  intimidation: { name: Intimidation, group: skills }
  locksmith: { name: Locksmith, group: skills }
  perception: { name: Perception, group: skills }
  pilot-aerospace: { name: Pilot Aerospace, group: skills }
  pilot-aircraft: { name: Pilot Aircraft, group: skills }
  pilot-exotic-vehicle: { name: Pilot Exotic Vehicle, group: skills, subjects: true }
  pilot-ground-craft: { name: Pilot Ground Craft, group: skills }
  pilot-walker: { name: Pilot Walker, group: skills }
  pilot-watercraft: { name: Pilot Watercraft, group: skills }
  throwing-weapons: { name: Throwing Weapons, group: skills }
  specialization:
    name: Specialization
    group: specializations
    description: 'Name the skill and the field: Pistols (Revolvers).'

  academic-knowledge: { name: Academic Knowledge, group: knowledge }
  interest-knowledge: { name: Interest Knowledge, group: knowledge }
  professional-knowledge: { name: Professional Knowledge, group: knowledge }
  street-knowledge: { name: Street Knowledge, group: knowledge }
  language: { name: Language, group: knowledge }
  knowledge-specialization:
    name: Knowledge Specialization
    group: knowledge
    max: 1
    cost: { flat: 7 }
    trainingDays: 30
    creation:
      pool: starting-karma
      cost: { formula: "IF(ranksIn('knowledge') < 2 * (rankOf('intuition') + rankOf('logic')), 0, 7)" }
  native-language: { name: Native Language, group: native }

  # A positive quality costs double in play.
  ambidextrous: { name: Ambidextrous, group: positive, cost: { formula: '4 * IF(creating, 1, 2)' } }
  analytical-mind: { name: Analytical Mind, group: positive, cost: { formula: '5 * IF(creating, 1, 2)' } }
  aptitude:
    name: Aptitude
    group: positive
    subjects: true
    cost: { formula: '14 * IF(creating, 1, 2)' }
    requires: [{ formula: NOT(has('aptitude')), message: Aptitude is taken once. }]
  astral-chameleon: { name: Astral Chameleon, group: positive, cost: { formula: '10 * IF(creating, 1, 2)' } }
  bilingual: { name: Bilingual, group: positive, cost: { formula: '5 * IF(creating, 1, 2)' } }
  blandness: { name: Blandness, group: positive, cost: { formula: '8 * IF(creating, 1, 2)' } }
  catlike: { name: Catlike, group: positive, cost: { formula: '7 * IF(creating, 1, 2)' } }
  codeslinger: { name: Codeslinger, group: positive, subjects: true, cost: { formula: '10 * IF(creating, 1, 2)' } }
  double-jointed: { name: Double-Jointed, group: positive, cost: { formula: '6 * IF(creating, 1, 2)' } }
  exceptional-attribute:
    name: Exceptional Attribute
    group: positive
    subjects: true
    cost: { formula: '14 * IF(creating, 1, 2)' }
    requires:
      - formula: "NOT(OR(has('lucky'), has('exceptional-attribute')))"
        message: 'A runner may have Lucky or one Exceptional Attribute, and no more.'
  first-impression: { name: First Impression, group: positive, cost: { formula: '11 * IF(creating, 1, 2)' } }
  focused-concentration:
    name: Focused Concentration
    group: positive
    cost: { formula: '4 * IF(creating, 1, 2)' }
    max: 6
  gearhead: { name: Gearhead, group: positive, cost: { formula: '11 * IF(creating, 1, 2)' } }
  guts: { name: Guts, group: positive, cost: { formula: '10 * IF(creating, 1, 2)' } }
  high-pain-tolerance:
    name: High Pain Tolerance
    group: positive
    cost: { formula: '7 * IF(creating, 1, 2)' }
    max: 3
  home-ground: { name: Home Ground, group: positive, subjects: true, cost: { formula: '10 * IF(creating, 1, 2)' } }
  human-looking: { name: Human-Looking, group: positive, cost: { formula: '6 * IF(creating, 1, 2)' } }
  indomitable:
    name: Indomitable
    group: positive
    subjects: true
    cost: { formula: '8 * IF(creating, 1, 2)' }
    max: 3
  juryrigger: { name: Juryrigger, group: positive, cost: { formula: '10 * IF(creating, 1, 2)' } }
  lucky:
    name: Lucky
    group: positive
    cost: { formula: '12 * IF(creating, 1, 2)' }
    requires:
      - formula: "NOT(OR(has('lucky'), has('exceptional-attribute')))"
        message: 'A runner may have Lucky or one Exceptional Attribute, and no more.'
  magic-resistance: { name: Magic Resistance, group: positive, cost: { formula: '6 * IF(creating, 1, 2)' }, max: 4 }
  mentor-spirit: { name: Mentor Spirit, group: positive, subjects: true, cost: { formula: '5 * IF(creating, 1, 2)' } }
  natural-athlete: { name: Natural Athlete, group: positive, cost: { formula: '7 * IF(creating, 1, 2)' } }
  natural-hardening: { name: Natural Hardening, group: positive, cost: { formula: '10 * IF(creating, 1, 2)' } }
  natural-immunity-natural:
    name: Natural Immunity (Natural)
    group: positive
    subjects: true
    cost: { formula: '4 * IF(creating, 1, 2)' }
  natural-immunity-synthetic:
    name: Natural Immunity (Synthetic)
    group: positive
    subjects: true
    cost: { formula: '10 * IF(creating, 1, 2)' }
  photographic-memory: { name: Photographic Memory, group: positive, cost: { formula: '6 * IF(creating, 1, 2)' } }
  quick-healer: { name: Quick Healer, group: positive, cost: { formula: '3 * IF(creating, 1, 2)' } }
  resistance-to-pathogens:
    name: Resistance to Pathogens
    group: positive
    cost: { formula: '4 * IF(creating, 1, 2)' }
  resistance-to-toxins: { name: Resistance to Toxins, group: positive, cost: { formula: '4 * IF(creating, 1, 2)' } }
  spirit-affinity:
    name: Spirit Affinity
    group: positive
    subjects: true
    cost: { formula: '7 * IF(creating, 1, 2)' }
  toughness: { name: Toughness, group: positive, cost: { formula: '9 * IF(creating, 1, 2)' } }
  will-to-live: { name: Will to Live, group: positive, cost: { formula: '3 * IF(creating, 1, 2)' }, max: 3 }
  other-positive-quality:
    name: Other Positive Quality
    group: positive
    subjects: true
    cost: { formula: '1 * IF(creating, 1, 2)' }
    max: 50
    description: One rank for each point of its listed karma.

  # A negative quality pays only while the runner is made, and is bought off at twice its bonus.
  addiction:
    name: Addiction
    group: negative
    subjects: true
    max: 4
    creation: { pool: starting-karma, cost: { table: [-4, -5, -11, -5] } }
    buyOff: { table: [8, 10, 22, 10] }
    rankNames: [Mild, Moderate, Severe, Burnout]
  allergy-common:
    name: Allergy (Common)
    group: negative
    subjects: true
    max: 4
    creation: { pool: starting-karma, cost: { table: [-10, -5, -5, -5] } }
    buyOff: { table: [20, 10, 10, 10] }
    rankNames: [Mild, Moderate, Severe, Extreme]
  allergy-uncommon:
    name: Allergy (Uncommon)
    group: negative
    subjects: true
    max: 4
    creation: { pool: starting-karma, cost: { table: [-5, -5, -5, -5] } }
    buyOff: { table: [10, 10, 10, 10] }
    rankNames: [Mild, Moderate, Severe, Extreme]
  astral-beacon:
    name: Astral Beacon
    group: negative
    cost: { formula: 'IF(creating, -10, 0)' }
    buyOff: { flat: 20 }
  bad-luck: { name: Bad Luck, group: negative, cost: { formula: 'IF(creating, -12, 0)' }, buyOff: { flat: 24 } }
  bad-rep: { name: Bad Rep, group: negative, cost: { formula: 'IF(creating, -7, 0)' }, buyOff: { flat: 14 } }
  code-of-honor:
    name: Code of Honor
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -15, 0)' }
    buyOff: { flat: 30 }
  codeblock:
    name: Codeblock
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -10, 0)' }
    buyOff: { flat: 20 }
  combat-paralysis:
    name: Combat Paralysis
    group: negative
    cost: { formula: 'IF(creating, -12, 0)' }
    buyOff: { flat: 24 }
  dependents:
    name: Dependents
    group: negative
    cost: { formula: 'IF(creating, -3, 0)' }
    buyOff: { flat: 6 }
    max: 3
  distinctive-style:
    name: Distinctive Style
    group: negative
    cost: { formula: 'IF(creating, -5, 0)' }
    buyOff: { flat: 10 }
  elf-poser: { name: Elf Poser, group: negative, cost: { formula: 'IF(creating, -6, 0)' }, buyOff: { flat: 12 } }
  gremlins: { name: Gremlins, group: negative, cost: { formula: 'IF(creating, -4, 0)' }, buyOff: { flat: 8 }, max: 4 }
  incompetent:
    name: Incompetent
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -5, 0)' }
    buyOff: { flat: 10 }
  insomnia:
    name: Insomnia
    group: negative
    max: 2
    creation: { pool: starting-karma, cost: { table: [-10, -5] } }
    buyOff: { table: [20, 10] }
  loss-of-confidence:
    name: Loss of Confidence
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -10, 0)' }
    buyOff: { flat: 20 }
  low-pain-tolerance:
    name: Low Pain Tolerance
    group: negative
    cost: { formula: 'IF(creating, -9, 0)' }
    buyOff: { flat: 18 }
  ork-poser: { name: Ork Poser, group: negative, cost: { formula: 'IF(creating, -6, 0)' }, buyOff: { flat: 12 } }
  prejudiced-common:
    name: Prejudiced (Common)
    group: negative
    subjects: true
    max: 3
    creation: { pool: starting-karma, cost: { table: [-5, -2, -3] } }
    buyOff: { table: [10, 4, 6] }
    rankNames: [Biased, Outspoken, Radical]
  prejudiced-specific:
    name: Prejudiced (Specific)
    group: negative
    subjects: true
    max: 3
    creation: { pool: starting-karma, cost: { table: [-3, -2, -3] } }
    buyOff: { table: [6, 4, 6] }
    rankNames: [Biased, Outspoken, Radical]
  scorched: { name: Scorched, group: negative, cost: { formula: 'IF(creating, -10, 0)' }, buyOff: { flat: 20 } }
  sensitive-system:
    name: Sensitive System
    group: negative
    cost: { formula: 'IF(creating, -12, 0)' }
    buyOff: { flat: 24 }
  simsense-vertigo:
    name: Simsense Vertigo
    group: negative
    cost: { formula: 'IF(creating, -5, 0)' }
    buyOff: { flat: 10 }
  sinner-national:
    name: SINner (National)
    group: negative
    cost: { formula: 'IF(creating, -5, 0)' }
    buyOff: { flat: 10 }
  sinner-criminal:
    name: SINner (Criminal)
    group: negative
    cost: { formula: 'IF(creating, -10, 0)' }
    buyOff: { flat: 20 }
  sinner-corporate-limited:
    name: SINner (Corporate Limited)
    group: negative
    cost: { formula: 'IF(creating, -15, 0)' }
    buyOff: { flat: 30 }
  sinner-corporate:
    name: SINner (Corporate)
    group: negative
    cost: { formula: 'IF(creating, -25, 0)' }
    buyOff: { flat: 50 }
  social-stress:
    name: Social Stress
    group: negative
    cost: { formula: 'IF(creating, -8, 0)' }
    buyOff: { flat: 16 }
  spirit-bane:
    name: Spirit Bane
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -7, 0)' }
    buyOff: { flat: 14 }
  uncouth: { name: Uncouth, group: negative, cost: { formula: 'IF(creating, -14, 0)' }, buyOff: { flat: 28 } }
  uneducated: { name: Uneducated, group: negative, cost: { formula: 'IF(creating, -8, 0)' }, buyOff: { flat: 16 } }
  unsteady-hands:
    name: Unsteady Hands
    group: negative
    cost: { formula: 'IF(creating, -7, 0)' }
    buyOff: { flat: 14 }
  weak-immune-system:
    name: Weak Immune System
    group: negative
    cost: { formula: 'IF(creating, -10, 0)' }
    buyOff: { flat: 20 }
  other-negative-quality:
    name: Other Negative Quality
    group: negative
    subjects: true
    cost: { formula: 'IF(creating, -1, 0)' }
    buyOff: { flat: 2 }
    max: 25
    description: One rank for each point of its listed karma.

  spell: { name: Spell, group: spells }
  ritual: { name: Ritual, group: spells }
  preparation: { name: Preparation, group: spells }
  complex-form:
    name: Complex Form
    group: spells
    cost: { flat: 4 }
    alsoCosts: { starting-karma: { formula: "IF(AND(creating, balance('free-spells') = 0), 4, 0)" } }
    requires: [{ formula: has('resonance'), message: This needs a Resonance rating. }]

  adrenaline-boost: { name: Adrenaline Boost, group: powers, cost: { flat: 0.25 } }
  astral-perception: { name: Astral Perception, group: powers, cost: { flat: 1 }, max: 1 }
  attribute-boost: { name: Attribute Boost, group: powers, subjects: true, cost: { flat: 0.25 } }
  combat-sense: { name: Combat Sense, group: powers, cost: { flat: 0.5 } }
  critical-strike: { name: Critical Strike, group: powers, subjects: true, cost: { flat: 0.5 }, max: 1 }
  danger-sense: { name: Danger Sense, group: powers, cost: { flat: 0.25 } }
  enhanced-accuracy: { name: Enhanced Accuracy, group: powers, subjects: true, cost: { flat: 0.25 }, max: 1 }
  enhanced-perception: { name: Enhanced Perception, group: powers, cost: { flat: 0.5 } }
  improved-ability: { name: Improved Ability, group: powers, subjects: true, cost: { flat: 0.5 } }
  improved-physical-attribute: { name: Improved Physical Attribute, group: powers, subjects: true, cost: { flat: 1 } }
  improved-potential: { name: Improved Potential, group: powers, subjects: true, cost: { flat: 0.5 }, max: 1 }
  improved-reflexes: { name: Improved Reflexes, group: powers, cost: { table: [1.5, 1, 1] } }
  improved-sense: { name: Improved Sense, group: powers, subjects: true, cost: { flat: 0.25 }, max: 1 }
  killing-hands: { name: Killing Hands, group: powers, cost: { flat: 0.5 }, max: 1 }
  kinesics: { name: Kinesics, group: powers, cost: { flat: 0.25 } }
  light-body: { name: Light Body, group: powers, cost: { flat: 0.25 } }
  missile-parry: { name: Missile Parry, group: powers, cost: { flat: 0.25 } }
  mystic-armor: { name: Mystic Armor, group: powers, cost: { flat: 0.5 } }
  natural-immunity: { name: Natural Immunity, group: powers, cost: { flat: 0.25 } }
  pain-resistance: { name: Pain Resistance, group: powers, cost: { flat: 0.5 } }
  rapid-healing: { name: Rapid Healing, group: powers, cost: { flat: 0.5 } }
  spell-resistance: { name: Spell Resistance, group: powers, cost: { flat: 0.5 } }
  traceless-walk: { name: Traceless Walk, group: powers, cost: { flat: 1 }, max: 1 }
  voice-control: { name: Voice Control, group: powers, cost: { flat: 0.5 } }
  wall-running: { name: Wall Running, group: powers, cost: { flat: 0.5 }, max: 1 }
  other-power:
    name: Other Power
    group: powers
    subjects: true
    cost: { flat: 0.25 }
    max: 24
    description: One rank for each quarter of a power point.

  initiation: { name: Initiation, group: grades, max: rankOf('magic') }
  submersion: { name: Submersion, group: grades, max: rankOf('resonance') }
  metamagic:
    name: Metamagic
    group: grades
    subjects: true
    max: 1
    cost: { flat: 0 }
    requires:
      - formula: "count('metamagic') < rankOf('initiation')"
        message: Each grade of initiation gives one metamagic.
  echo:
    name: Echo
    group: grades
    subjects: true
    cost: { flat: 0 }
    requires: [{ formula: "ranksIn('echo') < rankOf('submersion')", message: Each grade of submersion gives one echo. }]
  connection: { name: Connection, group: contacts, max: 'IF(creating, 6, 12)' }
  loyalty: { name: Loyalty, group: contacts, max: 6 }
  extra-nuyen: { name: Extra Nuyen, group: other, max: 'IF(creating, 10, 0)', alsoCosts: { gold: { flat: -2000 } } }
  power-point:
    name: Mystic Adept's Power Point
    group: other
    cost: { flat: 5 }
    alsoCosts: { power-points: { flat: -1 } }
    max: "IF(AND(creating, value('talent') = 'Mystic adept'), rankOf('magic'), 0)"
  enchanting-focus:
    name: Enchanting Focus
    group: other
    subjects: true
    cost: { flat: 3 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  metamagic-focus:
    name: Metamagic Focus
    group: other
    subjects: true
    cost: { flat: 3 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  power-focus:
    name: Power Focus
    group: other
    subjects: true
    cost: { flat: 6 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  qi-focus:
    name: Qi Focus
    group: other
    subjects: true
    cost: { flat: 2 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  spell-focus:
    name: Spell Focus
    group: other
    subjects: true
    cost: { flat: 2 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  spirit-focus:
    name: Spirit Focus
    group: other
    subjects: true
    cost: { flat: 2 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]
  weapon-focus:
    name: Weapon Focus
    group: other
    subjects: true
    cost: { flat: 3 }
    requires: [{ formula: has('magic'), message: This needs a Magic rating. }]

exchanges:
  carry-over:
    name: Carry karma into play
    from: starting-karma
    to: xp
    rate: 1
    requires: [{ formula: creating, message: Karma is carried over before play begins. }]

ready:
  - formula: "OR(choice('metatype') = 'human-a', choice('metatype') = 'elf-a', choice('metatype') = 'dwarf-a', choice('metatype') = 'ork-a', choice('metatype') = 'troll-a') + OR(choice('magic') = 'magician-a', choice('magic') = 'mystic-adept-a', choice('magic') = 'technomancer-a') + (choice('attributes') = 'a') + (choice('skills') = 'a') + (choice('resources') = 'a') = 1"
    message: Priority A must be used exactly once.
  - formula: "OR(choice('metatype') = 'human-b', choice('metatype') = 'elf-b', choice('metatype') = 'dwarf-b', choice('metatype') = 'ork-b', choice('metatype') = 'troll-b') + OR(choice('magic') = 'magician-b', choice('magic') = 'mystic-adept-b', choice('magic') = 'technomancer-b', choice('magic') = 'adept-b', choice('magic') = 'aspected-magician-b') + (choice('attributes') = 'b') + (choice('skills') = 'b') + (choice('resources') = 'b') = 1"
    message: Priority B must be used exactly once.
  - formula: "OR(choice('metatype') = 'human-c', choice('metatype') = 'elf-c', choice('metatype') = 'dwarf-c', choice('metatype') = 'ork-c') + OR(choice('magic') = 'magician-c', choice('magic') = 'mystic-adept-c', choice('magic') = 'technomancer-c', choice('magic') = 'adept-c', choice('magic') = 'aspected-magician-c') + (choice('attributes') = 'c') + (choice('skills') = 'c') + (choice('resources') = 'c') = 1"
    message: Priority C must be used exactly once.
  - formula: "OR(choice('metatype') = 'human-d', choice('metatype') = 'elf-d') + OR(choice('magic') = 'adept-d', choice('magic') = 'aspected-magician-d') + (choice('attributes') = 'd') + (choice('skills') = 'd') + (choice('resources') = 'd') = 1"
    message: Priority D must be used exactly once.
  - formula: "(choice('metatype') = 'human-e') + (choice('magic') = 'mundane-e') + (choice('attributes') = 'e') + (choice('skills') = 'e') + (choice('resources') = 'e') = 1"
    message: Priority E must be used exactly once.
  - formula: "balance('attribute-points') + balance('skill-points') + balance('group-points') = 0"
    message: 'Spend every attribute, skill and skill group point first.'
  - formula: "(rankOf('body') >= IF(value('metatype') = 'Dwarf', 8, IF(value('metatype') = 'Ork', 9, IF(value('metatype') = 'Troll', 10, 6)))) + (rankOf('agility') >= IF(value('metatype') = 'Elf', 7, IF(value('metatype') = 'Troll', 5, 6))) + (rankOf('reaction') >= IF(value('metatype') = 'Dwarf', 5, 6)) + (rankOf('strength') >= IF(value('metatype') = 'Dwarf', 8, IF(value('metatype') = 'Ork', 8, IF(value('metatype') = 'Troll', 10, 6)))) + (rankOf('willpower') >= IF(value('metatype') = 'Dwarf', 7, 6)) + (rankOf('logic') >= IF(value('metatype') = 'Ork', 5, IF(value('metatype') = 'Troll', 5, 6))) + (rankOf('intuition') >= IF(value('metatype') = 'Troll', 5, 6)) + (rankOf('charisma') >= IF(value('metatype') = 'Elf', 8, IF(value('metatype') = 'Ork', 5, IF(value('metatype') = 'Troll', 4, 6)))) <= 1"
    message: Only one attribute may start at its natural limit.
  - formula: "balance('xp') <= 7"
    message: At most 7 karma can be carried into play.
  - formula: "balance('gold') <= 5000"
    message: 'At most 5,000 nuyen can be carried into play.'
