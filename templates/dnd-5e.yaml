# Dungeons & Dragons, fifth edition (2014). How to run it: docs/templates/dnd-5e.md
#
# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and
# available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
# Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
# Daybook is not affiliated with Wizards of the Coast.

pools:
  xp: { name: xp }
  gold: { name: gp, decimals: 2 }
  downtime: { name: downtime days, one: downtime day }
  improvements: { name: improvement points, one: improvement point }
  ability-points: { name: ability points, one: ability point, start: 27 }
  class-skills: { name: class skill picks, one: class skill pick }
  any-skills: { name: open skill picks, one: open skill pick }

tables:
  # prettier-ignore
  levels: [0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000,
    85000, 100000, 120000, 140000, 165000, 195000, 225000, 265000, 305000, 355000]
  # The class levels that give an Ability Score Improvement.
  improving: [4, 8, 12, 16, 19]
  fighter-improving: [4, 6, 8, 12, 14, 16, 19]
  rogue-improving: [4, 8, 10, 12, 16, 19]
  # The class levels that give Expertise in two skills.
  bard-expertise: [3, 10]
  rogue-expertise: [1, 6]

derived:
  level: { name: Level, formula: "MATCH('levels', earned('xp'))" }
  next-level: { name: Xp to next level, formula: "MAX(0, INDEX('levels', value('level') + 1) - earned('xp'))" }
  proficiency: { name: Proficiency bonus, formula: "1 + CEIL(MAX(1, ranksIn('classes')) / 4)" }
  first-hit-die:
    name: First hit die
    formula: >-
      8 + 4 * (choice('class') = 'barbarian')
      + 2 * OR(choice('class') = 'fighter', choice('class') = 'paladin', choice('class') = 'ranger')
      - 2 * OR(choice('class') = 'sorcerer', choice('class') = 'wizard')
  # A d8's fixed value of 5 for each level, the difference for the other dice, and the rest of the first die.
  hit-points:
    name: Hit points
    formula: >-
      ranksIn('classes') * (5 + FLOOR((rankOf('constitution') - 10) / 2) + (choice('race') = 'hill-dwarf'))
      + 2 * rankOf('barbarian') + rankOf('fighter') + rankOf('paladin') + rankOf('ranger')
      - rankOf('sorcerer') - rankOf('wizard') + IF(count('classes') > 0, value('first-hit-die') / 2 - 1, 0)
  passive-perception:
    name: Passive Perception
    formula: 10 + FLOOR((rankOf('wisdom') - 10) / 2) + rankOf('perception') * value('proficiency')

groups:
  classes:
    name: Classes
    cost: { flat: 0 }
    max: 20
    alsoCosts: { improvements: { formula: "-2 * (MATCH('improving', rank) - MATCH('improving', rank - 1))" } }
  abilities:
    name: Ability scores
    pool: improvements
    cost: { flat: 1 }
    start: 8
    max: 20
    level: FLOOR((rank - 10) / 2)
    levelName: Modifier
    requires: [{ formula: choice('race') <> '', message: Choose a race before the ability scores. }]
  # A class's picks are used first, for the skills on its list.
  skills:
    name: Skills
    levelName: Bonus
    rankNames: [Proficient, Expertise]
    max: 2
    pool: any-skills
    cost: { formula: "IF(OR(rank = 2, AND(favoured, balance('class-skills') > 0)), 0, 1)" }
    alsoCosts: { class-skills: { formula: "IF(AND(rank = 1, favoured, balance('class-skills') > 0), 1, 0)" } }
    requires:
      - formula: >-
          OR(rank = 1, ranksIn('skills') - count('skills')
          < 2 * (MATCH('bard-expertise', rankOf('bard')) + MATCH('rogue-expertise', rankOf('rogue'))))
        message: No Expertise is left. A rogue gains two at levels 1 and 6, and a bard at 3 and 10.
  features: { name: Feats and subclasses, pool: improvements, cost: { flat: 2 }, max: 1 }
  training:
    name: Languages and tools
    subjects: true
    max: 1
    pool: downtime
    cost: { flat: 250 }
    alsoCosts: { gold: { formula: 'IF(creating, 0, 250)' } }
    creation: { cost: { flat: 0 } }

traits:
  barbarian:
    name: Barbarian
    group: classes
    requires:
      - &level
        formula: ranksIn('classes') < value('level')
        message: Another class level needs more xp.
      - &chosen
        formula: choice('class') <> ''
        message: Choose a first class, which gives the first level.
      - &leaving
        formula: >-
          OR(rank > 1, AND(
          OR(rankOf('strength') >= 13, NOT(OR(has('barbarian'), has('paladin')))),
          OR(rankOf('dexterity') >= 13, NOT(OR(has('monk'), has('ranger'), has('rogue')))),
          OR(MAX(rankOf('strength'), rankOf('dexterity')) >= 13, NOT(has('fighter'))),
          OR(rankOf('intelligence') >= 13, NOT(has('wizard'))),
          OR(rankOf('wisdom') >= 13, NOT(OR(has('cleric'), has('druid'), has('monk'), has('ranger')))),
          OR(rankOf('charisma') >= 13, NOT(OR(has('bard'), has('paladin'), has('sorcerer'), has('warlock'))))))
        message: Multiclassing needs 13 in the main abilities of each class already held.
      - { formula: "OR(rank > 1, rankOf('strength') >= 13)", message: Multiclassing as a barbarian needs Strength 13. }
  bard:
    name: Bard
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('charisma') >= 13)", message: Multiclassing as a bard needs Charisma 13. }
  cleric:
    name: Cleric
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('wisdom') >= 13)", message: Multiclassing as a cleric needs Wisdom 13. }
  druid:
    name: Druid
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('wisdom') >= 13)", message: Multiclassing as a druid needs Wisdom 13. }
  fighter:
    name: Fighter
    group: classes
    alsoCosts:
      improvements: { formula: "-2 * (MATCH('fighter-improving', rank) - MATCH('fighter-improving', rank - 1))" }
    requires:
      - *level
      - *chosen
      - *leaving
      - formula: OR(rank > 1, MAX(rankOf('strength'), rankOf('dexterity')) >= 13)
        message: Multiclassing as a fighter needs Strength 13 or Dexterity 13.
  monk:
    name: Monk
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - formula: OR(rank > 1, MIN(rankOf('dexterity'), rankOf('wisdom')) >= 13)
        message: Multiclassing as a monk needs Dexterity 13 and Wisdom 13.
  paladin:
    name: Paladin
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - formula: OR(rank > 1, MIN(rankOf('strength'), rankOf('charisma')) >= 13)
        message: Multiclassing as a paladin needs Strength 13 and Charisma 13.
  ranger:
    name: Ranger
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - formula: OR(rank > 1, MIN(rankOf('dexterity'), rankOf('wisdom')) >= 13)
        message: Multiclassing as a ranger needs Dexterity 13 and Wisdom 13.
  rogue:
    name: Rogue
    group: classes
    alsoCosts:
      improvements: { formula: "-2 * (MATCH('rogue-improving', rank) - MATCH('rogue-improving', rank - 1))" }
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('dexterity') >= 13)", message: Multiclassing as a rogue needs Dexterity 13. }
  sorcerer:
    name: Sorcerer
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('charisma') >= 13)", message: Multiclassing as a sorcerer needs Charisma 13. }
  warlock:
    name: Warlock
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - { formula: "OR(rank > 1, rankOf('charisma') >= 13)", message: Multiclassing as a warlock needs Charisma 13. }
  wizard:
    name: Wizard
    group: classes
    requires:
      - *level
      - *chosen
      - *leaving
      - formula: OR(rank > 1, rankOf('intelligence') >= 13)
        message: Multiclassing as a wizard needs Intelligence 13.

  # Point buy goes by the points already in a score, so that a race's bonus does not change its price.
  strength:
    name: Strength
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('strength') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('strength') >= 9), rankOf('strength'), 20)
  dexterity:
    name: Dexterity
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('dexterity') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('dexterity') >= 9), rankOf('dexterity'), 20)
  constitution:
    name: Constitution
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('constitution') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('constitution') >= 9), rankOf('constitution'), 20)
  intelligence:
    name: Intelligence
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('intelligence') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('intelligence') >= 9), rankOf('intelligence'), 20)
  wisdom:
    name: Wisdom
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('wisdom') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('wisdom') >= 9), rankOf('wisdom'), 20)
  charisma:
    name: Charisma
    group: abilities
    creation: { pool: ability-points, cost: { formula: "IF(spentIn('charisma') < 5, 1, 2)" } }
    max: IF(AND(creating, spentIn('charisma') >= 9), rankOf('charisma'), 20)

  acrobatics:
    name: Acrobatics
    group: skills
    level: FLOOR((rankOf('dexterity') - 10) / 2) + rank * value('proficiency')
  animal-handling:
    name: Animal Handling
    group: skills
    level: FLOOR((rankOf('wisdom') - 10) / 2) + rank * value('proficiency')
  arcana: { name: Arcana, group: skills, level: FLOOR((rankOf('intelligence') - 10) / 2) + rank * value('proficiency') }
  athletics:
    name: Athletics
    group: skills
    level: FLOOR((rankOf('strength') - 10) / 2) + rank * value('proficiency')
  deception:
    name: Deception
    group: skills
    level: FLOOR((rankOf('charisma') - 10) / 2) + rank * value('proficiency')
  history:
    name: History
    group: skills
    level: FLOOR((rankOf('intelligence') - 10) / 2) + rank * value('proficiency')
  insight: { name: Insight, group: skills, level: FLOOR((rankOf('wisdom') - 10) / 2) + rank * value('proficiency') }
  intimidation:
    name: Intimidation
    group: skills
    level: FLOOR((rankOf('charisma') - 10) / 2) + rank * value('proficiency')
  investigation:
    name: Investigation
    group: skills
    level: FLOOR((rankOf('intelligence') - 10) / 2) + rank * value('proficiency')
  medicine: { name: Medicine, group: skills, level: FLOOR((rankOf('wisdom') - 10) / 2) + rank * value('proficiency') }
  nature: { name: Nature, group: skills, level: FLOOR((rankOf('intelligence') - 10) / 2) + rank * value('proficiency') }
  perception:
    name: Perception
    group: skills
    level: FLOOR((rankOf('wisdom') - 10) / 2) + rank * value('proficiency')
  performance:
    name: Performance
    group: skills
    level: FLOOR((rankOf('charisma') - 10) / 2) + rank * value('proficiency')
  persuasion:
    name: Persuasion
    group: skills
    level: FLOOR((rankOf('charisma') - 10) / 2) + rank * value('proficiency')
  religion:
    name: Religion
    group: skills
    level: FLOOR((rankOf('intelligence') - 10) / 2) + rank * value('proficiency')
  sleight-of-hand:
    name: Sleight of Hand
    group: skills
    level: FLOOR((rankOf('dexterity') - 10) / 2) + rank * value('proficiency')
  stealth: { name: Stealth, group: skills, level: FLOOR((rankOf('dexterity') - 10) / 2) + rank * value('proficiency') }
  survival: { name: Survival, group: skills, level: FLOOR((rankOf('wisdom') - 10) / 2) + rank * value('proficiency') }

  grappler: { name: Grappler, group: features, requires: [{ trait: strength, level: 13 }] }
  feat: { name: Feat, group: features, subjects: true, description: Any other feat that the table allows }
  subclass:
    name: Subclass
    group: features
    subjects: true
    cost: { flat: 0 }
    requires: [{ formula: count('subclass') < count('classes'), message: A class has one subclass. }]
  language: { name: Language, group: training }
  tool: { name: Tool, group: training }

choices:
  race:
    name: Race
    options:
      dragonborn: { name: Dragonborn, start: { strength: 10, charisma: 9 } }
      half-elf:
        name: Half-Elf
        start: { charisma: 10 }
        description: Its two +1s are improvement points
        pools: { improvements: 2, any-skills: 2 }
      half-orc: { name: Half-Orc, start: { strength: 10, constitution: 9, intimidation: 1 } }
      high-elf: { name: High Elf, start: { dexterity: 10, intelligence: 9, perception: 1 } }
      hill-dwarf: { name: Hill Dwarf, start: { constitution: 10, wisdom: 9 } }
      human:
        name: Human
        start: { strength: 9, dexterity: 9, constitution: 9, intelligence: 9, wisdom: 9, charisma: 9 }
      lightfoot-halfling: { name: Lightfoot Halfling, start: { dexterity: 10, charisma: 9 } }
      rock-gnome: { name: Rock Gnome, start: { intelligence: 10, constitution: 9 } }
      tiefling: { name: Tiefling, start: { charisma: 10, intelligence: 9 } }
      other: { name: Another race, description: Its bonuses are three improvement points, pools: { improvements: 3 } }
  class:
    name: First class
    options:
      barbarian:
        name: Barbarian
        start: { barbarian: 1 }
        pools: { class-skills: 2 }
        favours: [animal-handling, athletics, intimidation, nature, perception, survival]
      bard: { name: Bard, start: { bard: 1 }, pools: { class-skills: 3 }, favours: [skills] }
      cleric:
        name: Cleric
        start: { cleric: 1 }
        pools: { class-skills: 2 }
        favours: [history, insight, medicine, persuasion, religion]
      druid:
        name: Druid
        start: { druid: 1 }
        pools: { class-skills: 2 }
        favours: [animal-handling, arcana, insight, medicine, nature, perception, religion, survival]
      fighter:
        name: Fighter
        start: { fighter: 1 }
        pools: { class-skills: 2 }
        favours: [acrobatics, animal-handling, athletics, history, insight, intimidation, perception, survival]
      monk:
        name: Monk
        start: { monk: 1 }
        pools: { class-skills: 2 }
        favours: [acrobatics, athletics, history, insight, religion, stealth]
      paladin:
        name: Paladin
        start: { paladin: 1 }
        pools: { class-skills: 2 }
        favours: [athletics, insight, intimidation, medicine, persuasion, religion]
      ranger:
        name: Ranger
        start: { ranger: 1 }
        pools: { class-skills: 3 }
        favours: [animal-handling, athletics, insight, investigation, nature, perception, stealth, survival]
      rogue:
        name: Rogue
        start: { rogue: 1 }
        pools: { class-skills: 4 }
        favours:
          [
            acrobatics,
            athletics,
            deception,
            insight,
            intimidation,
            investigation,
            perception,
            performance,
            persuasion,
            sleight-of-hand,
            stealth,
          ]
      sorcerer:
        name: Sorcerer
        start: { sorcerer: 1 }
        pools: { class-skills: 2 }
        favours: [arcana, deception, insight, intimidation, persuasion, religion]
      warlock:
        name: Warlock
        start: { warlock: 1 }
        pools: { class-skills: 2 }
        favours: [arcana, deception, history, intimidation, investigation, nature, religion]
      wizard:
        name: Wizard
        start: { wizard: 1 }
        pools: { class-skills: 2 }
        favours: [arcana, history, insight, investigation, medicine, religion]
  background:
    name: Background
    options:
      acolyte: { name: Acolyte, start: { insight: 1, religion: 1 }, pools: { gold: 15 } }
      other: { name: Another background, description: Any two skills, pools: { any-skills: 2 } }

ready:
  - formula: AND(choice('race') <> '', choice('class') <> '', choice('background') <> '')
    message: Choose a race, a class and a background.
  # Rolled scores are given by the GM, and use no points.
  - formula: OR(balance('ability-points') = 0, spentIn('abilities') = 0)
    message: Spend all the ability points.
  - formula: >-
      MAX(spentIn('strength'), spentIn('dexterity'), spentIn('constitution'),
      spentIn('intelligence'), spentIn('wisdom'), spentIn('charisma')) <= 9
    message: Point buy stops at 15, before a race's bonus.
