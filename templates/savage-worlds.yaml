# Savage Worlds Adventure Edition. How to run it: docs/templates/savage-worlds.md
# The game belongs to Pinnacle Entertainment Group. Daybook is not affiliated with it.

pools:
  xp: null
  # A skill below its attribute takes half an Advance.
  advances: { name: Advances, one: Advance, decimals: 1 }
  gold: { name: dollars, one: dollar, start: 500, decimals: 2 }
  attribute-points: { name: attribute points, one: attribute point, start: 5 }
  skill-points: { name: skill points, one: skill point, start: 12 }
  hindrance-points: { name: Hindrance points, one: Hindrance point }
  starting-edges: { name: starting Edges, one: starting Edge }

tables:
  ranks: [0, 4, 8, 12, 16]
  half-die: [2, 3, 4, 5, 6, 6, 7]

derived:
  rank:
    name: Rank
    formula: MIN(5, 1 + FLOOR(value('advance') / 4))
    valueNames: [Novice, Seasoned, Veteran, Heroic, Legendary]
  # The Advance that is being spent, so that several which are given at once are each spent at their own Rank.
  advance:
    name: Current Advance
    formula: MIN(earned('advances'), FLOOR(earned('advances') - balance('advances')) + 1)
  pace:
    name: Pace
    formula: >-
      6 + 2 * has('fleet-footed') - rankOf('slow') - has('obese') - has('elderly')
      - OR(choice('ancestry') = 'avion', choice('ancestry') = 'dwarf', choice('ancestry') = 'half-folk')
  parry:
    name: Parry
    formula: >-
      2 + IF(has('fighting'), INDEX('half-die', rankOf('fighting')), 0)
      + has('block') + has('improved-block') + has('weapon-master') + has('master-of-arms')
  toughness:
    name: Toughness
    formula: >-
      2 + INDEX('half-die', MAX(1, rankOf('vigor'))) + has('brawny') + has('brawler') + has('bruiser') + has('obese')
      - OR(has('small'), rankOf('young') = 2) + (choice('ancestry') = 'aquarian')
      - OR(choice('ancestry') = 'avion', choice('ancestry') = 'half-folk')
  bennies:
    name: Bennies
    formula: 3 + has('luck') + has('great-luck') - has('bad-luck') + rankOf('young') + (choice('ancestry') = 'half-folk')
  most-power-points:
    name: Power Points
    formula: >-
      IF(OR(has('arcane-gifted'), has('arcane-weird-science')), 15, IF(count('arcane-backgrounds'), 10, 0))
      + 5 * rankOf('power-points')

# Ranks 1 to 5 are d4 to d12, so "level: 3" in a requirement is d8. An ancestry's favoured trait can reach d12+1.
groups:
  attributes:
    name: Attributes
    rankNames: &dice [d4, d6, d8, d10, d12, d12+1, d12+2]
    start: 1
    max: 5 + favoured
    pool: advances
    cost: { flat: 1 }
    creation: { pool: attribute-points }
    requires:
      - formula: OR(creating, recent('attributes', 'rank') < MAX(1, (value('advance') - 15) / 2))
        message: An attribute rises once a Rank, and at Legendary every other Advance.
  agility-skills:
    name: Agility skills
    rankNames: *dice
    max: 5 + favoured
    pool: advances
    cost: { formula: "IF(rank > rankOf('agility'), 1, 0.5)" }
    creation: { pool: skill-points, cost: { formula: "IF(rank > rankOf('agility'), 2, 1)" } }
  smarts-skills:
    name: Smarts skills
    rankNames: *dice
    max: 5 + favoured
    pool: advances
    cost: { formula: "IF(rank > rankOf('smarts'), 1, 0.5)" }
    creation: { pool: skill-points, cost: { formula: "IF(rank > rankOf('smarts'), 2, 1)" } }
  spirit-skills:
    name: Spirit skills
    rankNames: *dice
    max: 5 + favoured
    pool: advances
    cost: { formula: "IF(rank > rankOf('spirit'), 1, 0.5)" }
    creation: { pool: skill-points, cost: { formula: "IF(rank > rankOf('spirit'), 2, 1)" } }
  hindrances:
    name: Hindrances
    rankNames: [Minor, Major]
    max: 2
    pool: advances
    cost: { flat: 0 }
    buyOff: { flat: 1 }
    creation: { pool: hindrance-points, cost: { flat: -1 } }
  edges: { name: Edges, max: 1, pool: advances, cost: { flat: 1 }, creation: { pool: starting-edges } }
  arcane-backgrounds:
    name: Arcane Background
    max: 1
    pool: advances
    cost: { flat: 1 }
    creation: { pool: starting-edges }
    requires: [{ formula: count('arcane-backgrounds') = 0, message: A character has one Arcane Background. }]
  novice-powers:
    name: Novice powers
    max: 1
    pool: advances
    cost: { flat: 0 }
    requires:
      - &power
        formula: >-
          count('novice-powers') + count('seasoned-powers') + count('veteran-powers') + count('heroic-powers')
          < IF(has('arcane-gifted'), 1, IF(has('arcane-weird-science'), 2, 3 * count('arcane-backgrounds')))
          + 2 * rankOf('new-powers')
        message: Powers come with an Arcane Background, and then with New Powers.
  seasoned-powers:
    name: Seasoned powers
    max: 1
    pool: advances
    cost: { flat: 0 }
    requires: [*power, &seasoned { formula: value('advance') >= 4, message: This needs Seasoned Rank. }]
  veteran-powers:
    name: Veteran powers
    max: 1
    pool: advances
    cost: { flat: 0 }
    requires: [*power, &veteran { formula: value('advance') >= 8, message: This needs Veteran Rank. }]
  heroic-powers:
    name: Heroic powers
    max: 1
    pool: advances
    cost: { flat: 0 }
    requires: [*power, &heroic { formula: value('advance') >= 12, message: This needs Heroic Rank. }]

limits:
  hindrances: { points: 4 }

traits:
  agility: { name: Agility, group: attributes }
  smarts: { name: Smarts, group: attributes }
  spirit: { name: Spirit, group: attributes }
  strength: { name: Strength, group: attributes }
  vigor: { name: Vigor, group: attributes }

  athletics:
    name: Athletics
    group: agility-skills
    start: 1
    cost: { formula: "IF(rank > rankOf(IF(has('brute'), 'strength', 'agility')), 1, 0.5)" }
    creation:
      pool: skill-points
      cost: { formula: "IF(rank > rankOf(IF(has('brute'), 'strength', 'agility')), 2, 1)" }
  boating: { name: Boating, group: agility-skills }
  driving: { name: Driving, group: agility-skills }
  fighting: { name: Fighting, group: agility-skills }
  piloting: { name: Piloting, group: agility-skills }
  riding: { name: Riding, group: agility-skills }
  shooting: { name: Shooting, group: agility-skills }
  stealth: { name: Stealth, group: agility-skills, start: 1 }
  thievery: { name: Thievery, group: agility-skills }
  academics: { name: Academics, group: smarts-skills }
  battle: { name: Battle, group: smarts-skills }
  common-knowledge: { name: Common Knowledge, group: smarts-skills, start: 1 }
  electronics: { name: Electronics, group: smarts-skills }
  gambling: { name: Gambling, group: smarts-skills }
  hacking: { name: Hacking, group: smarts-skills }
  healing: { name: Healing, group: smarts-skills }
  language: { name: Language, group: smarts-skills, subjects: true }
  notice: { name: Notice, group: smarts-skills, start: 1 }
  occult: { name: Occult, group: smarts-skills }
  psionics: { name: Psionics, group: smarts-skills }
  repair: { name: Repair, group: smarts-skills }
  research: { name: Research, group: smarts-skills }
  science: { name: Science, group: smarts-skills }
  spellcasting: { name: Spellcasting, group: smarts-skills }
  survival: { name: Survival, group: smarts-skills }
  taunt: { name: Taunt, group: smarts-skills }
  weird-science: { name: Weird Science, group: smarts-skills }
  faith: { name: Faith, group: spirit-skills }
  focus: { name: Focus, group: spirit-skills }
  intimidation: { name: Intimidation, group: spirit-skills }
  performance: { name: Performance, group: spirit-skills }
  persuasion: { name: Persuasion, group: spirit-skills, start: 1 }

  # Minor or Major.
  bad-eyes: { name: Bad Eyes, group: hindrances }
  delusional: { name: Delusional, group: hindrances }
  driven: { name: Driven, group: hindrances }
  enemy: { name: Enemy, group: hindrances }
  greedy: { name: Greedy, group: hindrances }
  habit: { name: Habit, group: hindrances }
  hard-of-hearing: { name: Hard of Hearing, group: hindrances }
  jealous: { name: Jealous, group: hindrances }
  obligation: { name: Obligation, group: hindrances }
  outsider: { name: Outsider, group: hindrances }
  pacifist: { name: Pacifist, group: hindrances }
  phobia: { name: Phobia, group: hindrances }
  ruthless: { name: Ruthless, group: hindrances }
  secret: { name: Secret, group: hindrances }
  shamed: { name: Shamed, group: hindrances }
  slow: { name: Slow, group: hindrances }
  suspicious: { name: Suspicious, group: hindrances }
  thin-skinned: { name: Thin Skinned, group: hindrances }
  ugly: { name: Ugly, group: hindrances }
  vengeful: { name: Vengeful, group: hindrances }
  vow: { name: Vow, group: hindrances }
  wanted: { name: Wanted, group: hindrances }
  young: { name: Young, group: hindrances }
  # Minor only.
  all-thumbs: { name: All Thumbs, group: hindrances, max: 1 }
  anemic: { name: Anemic, group: hindrances, max: 1 }
  big-mouth: { name: Big Mouth, group: hindrances, max: 1 }
  cant-swim: { name: Can't Swim, group: hindrances, max: 1 }
  cautious: { name: Cautious, group: hindrances, max: 1 }
  death-wish: { name: Death Wish, group: hindrances, max: 1 }
  doubting-thomas: { name: Doubting Thomas, group: hindrances, max: 1 }
  hesitant: { name: Hesitant, group: hindrances, max: 1 }
  illiterate: { name: Illiterate, group: hindrances, max: 1 }
  loyal: { name: Loyal, group: hindrances, max: 1 }
  mean: { name: Mean, group: hindrances, max: 1 }
  mild-mannered: { name: Mild Mannered, group: hindrances, max: 1 }
  obese: { name: Obese, group: hindrances, max: 1 }
  poverty: { name: Poverty, group: hindrances, max: 1 }
  quirk: { name: Quirk, group: hindrances, max: 1 }
  small: { name: Small, group: hindrances, max: 1 }
  stubborn: { name: Stubborn, group: hindrances, max: 1 }
  # Major only.
  arrogant: &major
    name: Arrogant
    group: hindrances
    rankNames: [Major]
    max: 1
    buyOff: { flat: 2 }
    creation: { pool: hindrance-points, cost: { flat: -2 } }
  bad-luck: { <<: *major, name: Bad Luck }
  blind: { <<: *major, name: Blind }
  bloodthirsty: { <<: *major, name: Bloodthirsty }
  clueless: { <<: *major, name: Clueless }
  clumsy: { <<: *major, name: Clumsy }
  code-of-honor: { <<: *major, name: Code of Honor }
  curious: { <<: *major, name: Curious }
  elderly: { <<: *major, name: Elderly }
  heroic: { <<: *major, name: Heroic }
  impulsive: { <<: *major, name: Impulsive }
  mute: { <<: *major, name: Mute }
  one-arm: { <<: *major, name: One Arm }
  one-eye: { <<: *major, name: One Eye }
  overconfident: { <<: *major, name: Overconfident }
  tongue-tied: { <<: *major, name: Tongue-Tied }
  yellow: { <<: *major, name: Yellow }

  arcane-gifted: { name: Arcane Background (Gifted), group: arcane-backgrounds }
  arcane-magic: { name: Arcane Background (Magic), group: arcane-backgrounds }
  arcane-miracles: { name: Arcane Background (Miracles), group: arcane-backgrounds }
  arcane-psionics: { name: Arcane Background (Psionics), group: arcane-backgrounds }
  arcane-weird-science: { name: Arcane Background (Weird Science), group: arcane-backgrounds }

  # Background Edges.
  alertness: { name: Alertness, group: edges }
  ambidextrous: { name: Ambidextrous, group: edges, requires: [{ trait: agility, level: 3 }] }
  arcane-resistance: { name: Arcane Resistance, group: edges, requires: [{ trait: spirit, level: 3 }] }
  improved-arcane-resistance: { name: Improved Arcane Resistance, group: edges, requires: [arcane-resistance] }
  aristocrat: { name: Aristocrat, group: edges }
  attractive: { name: Attractive, group: edges, requires: [{ trait: vigor, level: 2 }] }
  very-attractive: { name: Very Attractive, group: edges, requires: [attractive] }
  berserk: { name: Berserk, group: edges }
  brave: { name: Brave, group: edges, requires: [{ trait: spirit, level: 2 }] }
  brawny: { name: Brawny, group: edges, requires: [{ trait: strength, level: 2 }, { trait: vigor, level: 2 }] }
  brute: { name: Brute, group: edges, requires: [{ trait: strength, level: 2 }, { trait: vigor, level: 2 }] }
  charismatic: { name: Charismatic, group: edges, requires: [{ trait: spirit, level: 3 }] }
  elan: { name: Elan, group: edges, requires: [{ trait: spirit, level: 3 }] }
  fame: { name: Fame, group: edges }
  famous: { name: Famous, group: edges, requires: [*seasoned, fame] }
  fast-healer: { name: Fast Healer, group: edges, requires: [{ trait: vigor, level: 3 }] }
  fleet-footed: { name: Fleet-Footed, group: edges, requires: [{ trait: agility, level: 2 }] }
  linguist: { name: Linguist, group: edges, requires: [{ trait: smarts, level: 2 }] }
  luck: { name: Luck, group: edges }
  great-luck: { name: Great Luck, group: edges, requires: [luck] }
  quick: { name: Quick, group: edges, requires: [{ trait: agility, level: 3 }] }
  rich: { name: Rich, group: edges }
  filthy-rich: { name: Filthy Rich, group: edges, requires: [rich] }

  # Combat Edges.
  block: { name: Block, group: edges, requires: [*seasoned, { trait: fighting, level: 3 }] }
  improved-block: { name: Improved Block, group: edges, requires: [*veteran, block] }
  brawler: { name: Brawler, group: edges, requires: [{ trait: strength, level: 3 }, { trait: vigor, level: 3 }] }
  bruiser: { name: Bruiser, group: edges, requires: [*seasoned, brawler] }
  calculating: { name: Calculating, group: edges, requires: [{ trait: smarts, level: 3 }] }
  combat-reflexes: { name: Combat Reflexes, group: edges, requires: [*seasoned] }
  counterattack: { name: Counterattack, group: edges, requires: [*seasoned, { trait: fighting, level: 3 }] }
  improved-counterattack: { name: Improved Counterattack, group: edges, requires: [*veteran, counterattack] }
  dead-shot:
    name: Dead Shot
    group: edges
    requires:
      - formula: MAX(rankOf('athletics'), rankOf('shooting')) >= 3
        message: This needs Athletics or Shooting at d8.
  dodge: { name: Dodge, group: edges, requires: [*seasoned, { trait: agility, level: 3 }] }
  improved-dodge: { name: Improved Dodge, group: edges, requires: [*seasoned, dodge] }
  double-tap: { name: Double Tap, group: edges, requires: [*seasoned, { trait: shooting, level: 2 }] }
  extraction: { name: Extraction, group: edges, requires: [{ trait: agility, level: 3 }] }
  improved-extraction: { name: Improved Extraction, group: edges, requires: [*seasoned, extraction] }
  feint: { name: Feint, group: edges, requires: [{ trait: fighting, level: 3 }] }
  first-strike: { name: First Strike, group: edges, requires: [{ trait: agility, level: 3 }] }
  improved-first-strike: { name: Improved First Strike, group: edges, requires: [*heroic, first-strike] }
  free-runner:
    name: Free Runner
    group: edges
    requires: [{ trait: agility, level: 3 }, { trait: athletics, level: 2 }]
  frenzy: { name: Frenzy, group: edges, requires: [*seasoned, { trait: fighting, level: 3 }] }
  improved-frenzy: { name: Improved Frenzy, group: edges, requires: [*veteran, frenzy] }
  giant-killer: { name: Giant Killer, group: edges, requires: [*veteran] }
  hard-to-kill: { name: Hard to Kill, group: edges, requires: [{ trait: spirit, level: 3 }] }
  harder-to-kill: { name: Harder to Kill, group: edges, requires: [*veteran, hard-to-kill] }
  improvisational-fighter:
    name: Improvisational Fighter
    group: edges
    requires: [*seasoned, { trait: smarts, level: 2 }]
  iron-jaw: { name: Iron Jaw, group: edges, requires: [{ trait: vigor, level: 3 }] }
  killer-instinct: { name: Killer Instinct, group: edges, requires: [*seasoned] }
  level-headed: { name: Level Headed, group: edges, requires: [*seasoned, { trait: smarts, level: 3 }] }
  improved-level-headed: { name: Improved Level Headed, group: edges, requires: [*seasoned, level-headed] }
  marksman:
    name: Marksman
    group: edges
    requires:
      - *seasoned
      - formula: MAX(rankOf('athletics'), rankOf('shooting')) >= 3
        message: This needs Athletics or Shooting at d8.
  martial-artist: { name: Martial Artist, group: edges, requires: [{ trait: fighting, level: 2 }] }
  martial-warrior: { name: Martial Warrior, group: edges, requires: [*seasoned, martial-artist] }
  mighty-blow: { name: Mighty Blow, group: edges, requires: [{ trait: fighting, level: 3 }] }
  nerves-of-steel: { name: Nerves of Steel, group: edges, requires: [{ trait: vigor, level: 3 }] }
  improved-nerves-of-steel: { name: Improved Nerves of Steel, group: edges, requires: [nerves-of-steel] }
  no-mercy: { name: No Mercy, group: edges, requires: [*seasoned] }
  rapid-fire: { name: Rapid Fire, group: edges, requires: [*seasoned, { trait: shooting, level: 2 }] }
  improved-rapid-fire: { name: Improved Rapid Fire, group: edges, requires: [*veteran, rapid-fire] }
  rock-and-roll: { name: Rock and Roll, group: edges, requires: [*seasoned, { trait: shooting, level: 3 }] }
  steady-hands: { name: Steady Hands, group: edges, requires: [{ trait: agility, level: 3 }] }
  sweep: { name: Sweep, group: edges, requires: [{ trait: strength, level: 3 }, { trait: fighting, level: 3 }] }
  improved-sweep: { name: Improved Sweep, group: edges, requires: [*veteran, sweep] }
  trademark-weapon:
    name: Trademark Weapon
    group: edges
    subjects: true
    requires:
      - formula: MAX(rankOf('athletics'), rankOf('fighting'), rankOf('shooting')) >= 3
        message: This needs the weapon's skill at d8.
  improved-trademark-weapon:
    name: Improved Trademark Weapon
    group: edges
    subjects: true
    requires: [*seasoned, trademark-weapon]
  two-fisted: { name: Two-Fisted, group: edges, requires: [{ trait: agility, level: 3 }] }
  two-gun-kid: { name: Two-Gun Kid, group: edges, requires: [{ trait: agility, level: 3 }] }

  # Leadership Edges.
  command: { name: Command, group: edges, requires: [{ trait: smarts, level: 2 }] }
  command-presence: { name: Command Presence, group: edges, requires: [*seasoned, command] }
  fervor: { name: Fervor, group: edges, requires: [*veteran, { trait: spirit, level: 3 }, command] }
  hold-the-line: { name: Hold the Line, group: edges, requires: [*seasoned, { trait: smarts, level: 3 }, command] }
  inspire: { name: Inspire, group: edges, requires: [*seasoned, command] }
  natural-leader: { name: Natural Leader, group: edges, requires: [*seasoned, { trait: spirit, level: 3 }, command] }
  tactician:
    name: Tactician
    group: edges
    requires: [*seasoned, { trait: smarts, level: 3 }, command, { trait: battle, level: 2 }]
  master-tactician: { name: Master Tactician, group: edges, requires: [*veteran, tactician] }

  # Power Edges.
  artificer: { name: Artificer, group: edges, requires: [*seasoned, { group: arcane-backgrounds }] }
  channeling: { name: Channeling, group: edges, requires: [*seasoned, { group: arcane-backgrounds }] }
  concentration: { name: Concentration, group: edges, requires: [*seasoned, { group: arcane-backgrounds }] }
  extra-effort: { name: Extra Effort, group: edges, requires: [*seasoned, arcane-gifted, { trait: focus, level: 2 }] }
  gadgeteer:
    name: Gadgeteer
    group: edges
    requires: [*seasoned, arcane-weird-science, { trait: weird-science, level: 2 }]
  holy-unholy-warrior:
    name: Holy/Unholy Warrior
    group: edges
    requires: [*seasoned, arcane-miracles, { trait: faith, level: 2 }]
  mentalist: { name: Mentalist, group: edges, requires: [*seasoned, arcane-psionics, { trait: psionics, level: 2 }] }
  new-powers: { name: New Powers, group: edges, max: 20, requires: [{ group: arcane-backgrounds }] }
  power-points:
    name: Power Points
    group: edges
    max: MATCH('ranks', value('advance'))
    requires:
      - { group: arcane-backgrounds }
      - formula: recent('power-points', 'rank') = 0
        message: Power Points is taken once a Rank.
  power-surge:
    name: Power Surge
    group: edges
    requires:
      - { group: arcane-backgrounds }
      - formula: MAX(rankOf('faith'), rankOf('focus'), rankOf('psionics'), rankOf('spellcasting'), rankOf('weird-science')) >= 3
        message: This needs an arcane skill at d8.
  rapid-recharge:
    name: Rapid Recharge
    group: edges
    requires: [*seasoned, { trait: spirit, level: 2 }, { group: arcane-backgrounds }]
  improved-rapid-recharge: { name: Improved Rapid Recharge, group: edges, requires: [*veteran, rapid-recharge] }
  soul-drain:
    name: Soul Drain
    group: edges
    requires:
      - *seasoned
      - { group: arcane-backgrounds }
      - formula: MAX(rankOf('faith'), rankOf('focus'), rankOf('psionics'), rankOf('spellcasting'), rankOf('weird-science')) >= 4
        message: This needs an arcane skill at d10.
  wizard: { name: Wizard, group: edges, requires: [*seasoned, arcane-magic, { trait: spellcasting, level: 2 }] }

  # Professional Edges.
  ace: { name: Ace, group: edges, requires: [{ trait: agility, level: 3 }] }
  acrobat: { name: Acrobat, group: edges, requires: [{ trait: agility, level: 3 }, { trait: athletics, level: 3 }] }
  combat-acrobat: { name: Combat Acrobat, group: edges, requires: [*seasoned, acrobat] }
  assassin:
    name: Assassin
    group: edges
    requires: [{ trait: agility, level: 3 }, { trait: fighting, level: 2 }, { trait: stealth, level: 3 }]
  investigator:
    name: Investigator
    group: edges
    requires: [{ trait: smarts, level: 3 }, { trait: research, level: 3 }]
  jack-of-all-trades: { name: Jack-of-All-Trades, group: edges, requires: [{ trait: smarts, level: 4 }] }
  mcgyver:
    name: McGyver
    group: edges
    requires: [{ trait: smarts, level: 2 }, { trait: notice, level: 3 }, { trait: repair, level: 2 }]
  mr-fix-it: { name: Mr. Fix It, group: edges, requires: [{ trait: repair, level: 3 }] }
  scholar: { name: Scholar, group: edges, subjects: true, requires: [{ trait: research, level: 3 }] }
  soldier: { name: Soldier, group: edges, requires: [{ trait: strength, level: 2 }, { trait: vigor, level: 2 }] }
  thief:
    name: Thief
    group: edges
    requires: [{ trait: agility, level: 3 }, { trait: stealth, level: 2 }, { trait: thievery, level: 2 }]
  woodsman: { name: Woodsman, group: edges, requires: [{ trait: spirit, level: 2 }, { trait: survival, level: 3 }] }

  # Social Edges.
  bolster: { name: Bolster, group: edges, requires: [{ trait: spirit, level: 3 }] }
  common-bond: { name: Common Bond, group: edges, requires: [{ trait: spirit, level: 3 }] }
  connections: { name: Connections, group: edges, subjects: true }
  humiliate: { name: Humiliate, group: edges, requires: [{ trait: taunt, level: 3 }] }
  menacing:
    name: Menacing
    group: edges
    requires:
      - formula: OR(has('bloodthirsty'), has('mean'), has('ruthless'), has('ugly'))
        message: This needs Bloodthirsty, Mean, Ruthless or Ugly.
  provoke: { name: Provoke, group: edges, requires: [{ trait: taunt, level: 2 }] }
  rabble-rouser: { name: Rabble-Rouser, group: edges, requires: [{ trait: spirit, level: 3 }] }
  reliable: { name: Reliable, group: edges, requires: [{ trait: spirit, level: 3 }] }
  retort: { name: Retort, group: edges, requires: [{ trait: taunt, level: 2 }] }
  streetwise: { name: Streetwise, group: edges, requires: [{ trait: smarts, level: 2 }] }
  strong-willed: { name: Strong Willed, group: edges, requires: [{ trait: spirit, level: 3 }] }
  iron-will: { name: Iron Will, group: edges, requires: [*seasoned, brave, strong-willed] }
  work-the-room: { name: Work the Room, group: edges, requires: [{ trait: spirit, level: 3 }] }
  work-the-crowd: { name: Work the Crowd, group: edges, requires: [*seasoned, work-the-room] }

  # Weird Edges.
  beast-bond: { name: Beast Bond, group: edges }
  beast-master: { name: Beast Master, group: edges, max: 20, requires: [{ trait: spirit, level: 3 }] }
  champion: { name: Champion, group: edges, requires: [{ trait: spirit, level: 3 }, { trait: fighting, level: 2 }] }
  chi: { name: Chi, group: edges, requires: [*veteran, martial-warrior] }
  danger-sense: { name: Danger Sense, group: edges }
  healer: { name: Healer, group: edges, requires: [{ trait: spirit, level: 3 }] }
  liquid-courage: { name: Liquid Courage, group: edges, requires: [{ trait: vigor, level: 3 }] }
  scavenger: { name: Scavenger, group: edges, requires: [luck] }

  # Legendary Edges.
  followers:
    name: Followers
    group: edges
    max: 20
    requires: [&legendary { formula: value('advance') >= 16, message: This needs Legendary Rank. }]
  professional: { name: Professional, group: edges, subjects: true, requires: [*legendary] }
  expert: { name: Expert, group: edges, subjects: true, requires: [*legendary, professional] }
  master: { name: Master, group: edges, subjects: true, requires: [*legendary, expert] }
  sidekick: { name: Sidekick, group: edges, requires: [*legendary] }
  tough-as-nails: { name: Tough as Nails, group: edges, requires: [*legendary, { trait: vigor, level: 3 }] }
  tougher-than-nails:
    name: Tougher than Nails
    group: edges
    requires: [*legendary, tough-as-nails, { trait: vigor, level: 5 }]
  weapon-master: { name: Weapon Master, group: edges, requires: [*legendary, { trait: fighting, level: 5 }] }
  master-of-arms: { name: Master of Arms, group: edges, requires: [*legendary, weapon-master] }

  arcane-protection: { name: Arcane Protection, group: novice-powers }
  beast-friend: { name: Beast Friend, group: novice-powers }
  blind-power: { name: Blind (power), group: novice-powers }
  bolt: { name: Bolt, group: novice-powers }
  boost-lower-trait: { name: Boost/Lower Trait, group: novice-powers }
  burrow: { name: Burrow, group: novice-powers }
  burst: { name: Burst, group: novice-powers }
  confusion: { name: Confusion, group: novice-powers }
  darksight: { name: Darksight, group: novice-powers }
  deflection: { name: Deflection, group: novice-powers }
  detect-conceal-arcana: { name: Detect/Conceal Arcana, group: novice-powers }
  elemental-manipulation: { name: Elemental Manipulation, group: novice-powers }
  empathy: { name: Empathy, group: novice-powers }
  entangle: { name: Entangle, group: novice-powers }
  environmental-protection: { name: Environmental Protection, group: novice-powers }
  fear: { name: Fear, group: novice-powers }
  havoc: { name: Havoc, group: novice-powers }
  healing-power: { name: Healing (power), group: novice-powers }
  illusion: { name: Illusion, group: novice-powers }
  light-darkness: { name: Light/Darkness, group: novice-powers }
  mind-link: { name: Mind Link, group: novice-powers }
  mind-reading: { name: Mind Reading, group: novice-powers }
  protection: { name: Protection, group: novice-powers }
  relief: { name: Relief, group: novice-powers }
  shape-change: { name: Shape Change, group: novice-powers }
  smite: { name: Smite, group: novice-powers }
  sound-silence: { name: Sound/Silence, group: novice-powers }
  speak-language: { name: Speak Language, group: novice-powers }
  stun: { name: Stun, group: novice-powers }
  summon-ally: { name: Summon Ally, group: novice-powers }
  wall-walker: { name: Wall Walker, group: novice-powers }
  barrier: { name: Barrier, group: seasoned-powers }
  blast: { name: Blast, group: seasoned-powers }
  damage-field: { name: Damage Field, group: seasoned-powers }
  disguise: { name: Disguise, group: seasoned-powers }
  dispel: { name: Dispel, group: seasoned-powers }
  farsight: { name: Farsight, group: seasoned-powers }
  growth-shrink: { name: Growth/Shrink, group: seasoned-powers }
  invisibility: { name: Invisibility, group: seasoned-powers }
  object-reading: { name: Object Reading, group: seasoned-powers }
  sloth-speed: { name: Sloth/Speed, group: seasoned-powers }
  slumber: { name: Slumber, group: seasoned-powers }
  telekinesis: { name: Telekinesis, group: seasoned-powers }
  teleport: { name: Teleport, group: seasoned-powers }
  warriors-gift: { name: Warrior's Gift, group: seasoned-powers }
  banish: { name: Banish, group: veteran-powers }
  drain-power-points: { name: Drain Power Points, group: veteran-powers }
  fly: { name: Fly, group: veteran-powers }
  mind-wipe: { name: Mind Wipe, group: veteran-powers }
  puppet: { name: Puppet, group: veteran-powers }
  zombie: { name: Zombie, group: veteran-powers }
  divination: { name: Divination, group: heroic-powers }
  intangibility: { name: Intangibility, group: heroic-powers }
  resurrection: { name: Resurrection, group: heroic-powers }

choices:
  ancestry:
    name: Ancestry
    options:
      human: { name: Human, pools: { starting-edges: 1 } }
      android: { name: Android, start: { outsider: 2, pacifist: 2, vow: 2 } }
      aquarian: { name: Aquarian }
      avion: { name: Avion, start: { notice: 2, cant-swim: 1 }, favours: [notice] }
      dwarf: { name: Dwarf, start: { vigor: 2 }, favours: [vigor] }
      elf: { name: Elf, start: { agility: 2, all-thumbs: 1 }, favours: [agility] }
      half-elf-agile: { name: Half-elf (Agility d6), start: { agility: 2, outsider: 1 }, favours: [agility] }
      half-elf-adaptable: { name: Half-elf (an Edge), start: { outsider: 1 }, pools: { starting-edges: 1 } }
      half-folk: { name: Half-folk, start: { spirit: 2 }, favours: [spirit] }
      rakashan: { name: Rakashan, start: { agility: 2, bloodthirsty: 1, cant-swim: 1 }, favours: [agility] }
      saurian: { name: Saurian, start: { alertness: 1, outsider: 1 } }

exchanges:
  attribute: { name: Hindrance points for attributes, from: hindrance-points, to: attribute-points, rate: 0.5 }
  edge: { name: Hindrance points for Edges, from: hindrance-points, to: starting-edges, rate: 0.5 }
  skill: { name: Hindrance points for skills, from: hindrance-points, to: skill-points, rate: 1 }
  funds: { name: Hindrance points for funds, from: hindrance-points, to: gold, rate: 1000 }

ready:
  - { formula: choice('ancestry') <> '', message: Choose an ancestry. }
  - { formula: balance('hindrance-points') = 0, message: Exchange all the Hindrance points. }
  - { formula: balance('attribute-points') = 0, message: Spend all the attribute points. }
  - { formula: balance('skill-points') = 0, message: Spend all the skill points. }
  - { formula: balance('starting-edges') = 0, message: Take all the starting Edges. }
