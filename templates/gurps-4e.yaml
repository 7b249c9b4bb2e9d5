# GURPS, fourth edition, by Steve Jackson Games.
# Names and numbers only. Daybook is not affiliated with the game or its publishers.
# How to run it: docs/templates/gurps-4e.md

pools:
  xp: { name: character points, one: character point, start: 150 }
  gold: { name: dollars, one: dollar }
  study: { name: hours of study, one: hour of study }

tables:
  # The price of each step of a skill. The last one repeats.
  skill: [1, 1, 2, 4]

derived:
  total:
    name: Point total
    formula: "10 * (rankOf('st') - 10) + 20 * (rankOf('dx') - 10) + 20 * (rankOf('iq') - 10) + 10 * (rankOf('ht') - 10) + spentIn('secondary') + spentIn('advantages') + spentIn('disadvantages') + spentIn('self-control') + spentIn('quirks') + value('skills') + balance('xp')"
  hp: { name: HP, formula: rankOf('st') + rankOf('extra-hp') - rankOf('reduced-hp') }
  will: { name: Will, formula: rankOf('iq') + rankOf('extra-will') - rankOf('reduced-will') }
  per: { name: Per, formula: rankOf('iq') + rankOf('extra-per') - rankOf('reduced-per') }
  fp: { name: FP, formula: rankOf('ht') + rankOf('extra-fp') - rankOf('reduced-fp') }
  speed:
    name: Basic Speed
    formula: "(rankOf('dx') + rankOf('ht') + rankOf('extra-speed') - rankOf('reduced-speed')) / 4"
  move: { name: Basic Move, formula: FLOOR(value('speed')) + rankOf('extra-move') - rankOf('reduced-move') }
  dodge: { name: Dodge, formula: FLOOR(value('speed')) + 3 + has('combat-reflexes') + rankOf('enhanced-dodge') }
  lift:
    name: Basic Lift
    formula: "IF((rankOf('st') + rankOf('lifting-st')) > 7, ROUND((rankOf('st') + rankOf('lifting-st')) ^ 2 / 5), (rankOf('st') + rankOf('lifting-st')) ^ 2 / 5)"
  skills:
    name: Points in skills
    formula: spentIn('dx-easy') + spentIn('dx-average') + spentIn('dx-hard') + spentIn('iq-easy') + spentIn('iq-average') + spentIn('iq-hard') + spentIn('iq-very-hard') + spentIn('ht-easy') + spentIn('ht-average') + spentIn('ht-hard') + spentIn('ht-very-hard') + spentIn('will-easy') + spentIn('will-average') + spentIn('will-hard') + spentIn('per-easy') + spentIn('per-average') + spentIn('per-hard') + spentIn('per-very-hard') + spentIn('spells') + spentIn('techniques')
  disadvantages:
    name: Points from disadvantages
    formula: "10 * MAX(0, 10 - rankOf('st')) + 20 * MAX(0, 10 - rankOf('dx')) + 20 * MAX(0, 10 - rankOf('iq')) + 10 * MAX(0, 10 - rankOf('ht')) - spentIn('disadvantages') - spentIn('self-control')"

groups:
  attributes: { name: Attributes, start: 10, min: 1 }
  secondary: { name: Secondary characteristics }
  advantages: { name: Advantages, max: 1 }
  disadvantages: { name: Disadvantages, max: 1 }
  self-control:
    name: Self-control disadvantages
    rankNames: [CR 15, CR 12, CR 9, CR 6]
    description: 'The listed price is that of CR 12, which is rank 2.'
  quirks: { name: Quirks, subjects: true, max: 1, cost: { flat: -1 } }

  dx-easy: { name: DX/Easy skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('dx') + rank - 1 }
  dx-average: { name: DX/Average skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('dx') + rank - 2 }
  dx-hard: { name: DX/Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('dx') + rank - 3 }
  iq-easy: { name: IQ/Easy skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('iq') + rank - 1 }
  iq-average: { name: IQ/Average skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('iq') + rank - 2 }
  iq-hard: { name: IQ/Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('iq') + rank - 3 }
  iq-very-hard: { name: IQ/Very Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('iq') + rank - 4 }
  ht-easy: { name: HT/Easy skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('ht') + rank - 1 }
  ht-average: { name: HT/Average skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('ht') + rank - 2 }
  ht-hard: { name: HT/Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('ht') + rank - 3 }
  ht-very-hard: { name: HT/Very Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: rankOf('ht') + rank - 4 }
  will-easy: { name: Will/Easy skills, cost: { formula: "INDEX('skill', rank)" }, level: value('will') + rank - 1 }
  will-average:
    name: Will/Average skills
    cost: { formula: "INDEX('skill', rank)" }
    level: value('will') + rank - 2
  will-hard: { name: Will/Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: value('will') + rank - 3 }
  per-easy: { name: Per/Easy skills, cost: { formula: "INDEX('skill', rank)" }, level: value('per') + rank - 1 }
  per-average: { name: Per/Average skills, cost: { formula: "INDEX('skill', rank)" }, level: value('per') + rank - 2 }
  per-hard: { name: Per/Hard skills, cost: { formula: "INDEX('skill', rank)" }, level: value('per') + rank - 3 }
  per-very-hard:
    name: Per/Very Hard skills
    cost: { formula: "INDEX('skill', rank)" }
    level: value('per') + rank - 4
  spells: { name: Spells, subjects: true, cost: { formula: "INDEX('skill', rank)" } }
  techniques: { name: Techniques and wildcard skills, subjects: true }

limits:
  # Disadvantages and lowered attributes together may pay half the starting points.
  disadvantages:
    points: "IF(creating, MAX(0, earned('xp') / 2 - value('disadvantages') - spentIn('disadvantages')), 1000)"
  self-control:
    points: "IF(creating, MAX(0, earned('xp') / 2 - value('disadvantages') - spentIn('self-control')), 1000)"
  quirks: { points: 5 }

traits:
  st: { name: ST, group: attributes, cost: { flat: 10 } }
  dx: { name: DX, group: attributes, cost: { flat: 20 } }
  iq: { name: IQ, group: attributes, cost: { flat: 20 } }
  ht: { name: HT, group: attributes, cost: { flat: 10 } }

  extra-hp: { name: Extra HP, group: secondary, cost: { flat: 2 } }
  extra-will: { name: Extra Will, group: secondary, cost: { flat: 5 } }
  extra-per: { name: Extra Per, group: secondary, cost: { flat: 5 } }
  extra-fp: { name: Extra FP, group: secondary, cost: { flat: 3 } }
  extra-speed: { name: Extra Basic Speed, group: secondary, cost: { flat: 5 }, description: A rank is 0.25. }
  extra-move: { name: Extra Basic Move, group: secondary, cost: { flat: 5 } }
  reduced-hp: { name: Reduced HP, group: disadvantages, cost: { flat: -2 }, max: 10 }
  reduced-will: { name: Reduced Will, group: disadvantages, cost: { flat: -5 }, max: 4 }
  reduced-per: { name: Reduced Per, group: disadvantages, cost: { flat: -5 }, max: 4 }
  reduced-fp: { name: Reduced FP, group: disadvantages, cost: { flat: -3 }, max: 10 }
  reduced-speed:
    name: Reduced Basic Speed
    group: disadvantages
    cost: { flat: -5 }
    max: 8
    description: A rank is 0.25.
  reduced-move: { name: Reduced Basic Move, group: disadvantages, cost: { flat: -5 }, max: 3 }

  360-degree-vision: { name: '360-Degree Vision', group: advantages, cost: { flat: 25 } }
  absolute-direction:
    name: Absolute Direction
    group: advantages
    cost: { table: [5, 5] }
    max: 2
    rankNames: [Absolute Direction, '3D Spatial Sense']
  absolute-timing:
    name: Absolute Timing
    group: advantages
    cost: { table: [2, 3] }
    max: 2
    rankNames: [Absolute Timing, Chronolocation]
  acute-hearing: { name: Acute Hearing, group: advantages, cost: { flat: 2 }, max: 100 }
  acute-taste-and-smell: { name: Acute Taste and Smell, group: advantages, cost: { flat: 2 }, max: 100 }
  acute-touch: { name: Acute Touch, group: advantages, cost: { flat: 2 }, max: 100 }
  acute-vision: { name: Acute Vision, group: advantages, cost: { flat: 2 }, max: 100 }
  affliction:
    name: Affliction
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  allies:
    name: Allies
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  altered-time-rate: { name: Altered Time Rate, group: advantages, cost: { flat: 100 }, max: 100 }
  alternate-identity:
    name: Alternate Identity
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  ambidexterity: { name: Ambidexterity, group: advantages, cost: { flat: 5 } }
  amphibious: { name: Amphibious, group: advantages, cost: { flat: 10 } }
  animal-empathy: { name: Animal Empathy, group: advantages, cost: { flat: 5 } }
  appearance:
    name: Appearance
    group: advantages
    cost: { table: [4, 8, 4, 4] }
    max: 4
    rankNames: [Attractive, Handsome, Very Handsome, Transcendent]
  arm-dx:
    name: Arm DX
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  arm-st:
    name: Arm ST
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  binding: { name: Binding, group: advantages, cost: { flat: 2 }, max: 100 }
  blessed:
    name: Blessed
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  brachiator: { name: Brachiator, group: advantages, cost: { flat: 5 } }
  breath-holding: { name: Breath-Holding, group: advantages, cost: { flat: 2 }, max: 100 }
  catfall: { name: Catfall, group: advantages, cost: { flat: 10 } }
  chameleon: { name: Chameleon, group: advantages, cost: { flat: 5 }, max: 100 }
  channeling: { name: Channeling, group: advantages, cost: { flat: 10 } }
  charisma: { name: Charisma, group: advantages, cost: { flat: 5 }, max: 100 }
  claim-to-hospitality:
    name: Claim to Hospitality
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  clairsentience: { name: Clairsentience, group: advantages, cost: { flat: 50 } }
  claws: { name: Claws, group: advantages, subjects: true, cost: { flat: 1 }, max: 1000, description: A rank a point. }
  clerical-investment: { name: Clerical Investment, group: advantages, cost: { flat: 5 } }
  clinging: { name: Clinging, group: advantages, cost: { flat: 20 } }
  combat-reflexes: { name: Combat Reflexes, group: advantages, cost: { flat: 15 } }
  common-sense: { name: Common Sense, group: advantages, cost: { flat: 10 } }
  compartmentalized-mind: { name: Compartmentalized Mind, group: advantages, cost: { flat: 50 }, max: 100 }
  constriction-attack: { name: Constriction Attack, group: advantages, cost: { flat: 15 } }
  contact-group:
    name: Contact Group
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  contacts:
    name: Contacts
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  cultural-adaptability:
    name: Cultural Adaptability
    group: advantages
    cost: { table: [10, 10] }
    max: 2
    rankNames: [Cultural Adaptability, Xeno-Adaptability]
  cultural-familiarity: { name: Cultural Familiarity, group: advantages, subjects: true, cost: { flat: 1 } }
  damage-resistance: { name: Damage Resistance, group: advantages, cost: { flat: 5 }, max: 100 }
  danger-sense: { name: Danger Sense, group: advantages, cost: { flat: 15 } }
  daredevil: { name: Daredevil, group: advantages, cost: { flat: 15 } }
  dark-vision: { name: Dark Vision, group: advantages, cost: { flat: 25 } }
  destiny: { name: Destiny, group: advantages, cost: { flat: 5 }, max: 3 }
  detect:
    name: Detect
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  digital-mind: { name: Digital Mind, group: advantages, cost: { flat: 5 } }
  discriminatory-hearing: { name: Discriminatory Hearing, group: advantages, cost: { flat: 15 } }
  discriminatory-smell: { name: Discriminatory Smell, group: advantages, cost: { flat: 15 } }
  discriminatory-taste: { name: Discriminatory Taste, group: advantages, cost: { flat: 10 } }
  doesnt-breathe: { name: Doesn't Breathe, group: advantages, cost: { flat: 20 } }
  doesnt-eat-or-drink: { name: Doesn't Eat or Drink, group: advantages, cost: { flat: 10 } }
  doesnt-sleep: { name: Doesn't Sleep, group: advantages, cost: { flat: 20 } }
  dominance: { name: Dominance, group: advantages, cost: { flat: 20 } }
  duplication: { name: Duplication, group: advantages, cost: { flat: 35 }, max: 100 }
  eidetic-memory:
    name: Eidetic Memory
    group: advantages
    cost: { table: [5, 5] }
    max: 2
    rankNames: [Eidetic, Photographic]
  elastic-skin: { name: Elastic Skin, group: advantages, cost: { flat: 20 } }
  empathy: { name: Empathy, group: advantages, cost: { table: [5, 10] }, max: 2, rankNames: [Sensitive, Empathy] }
  enhanced-block: { name: Enhanced Block, group: advantages, cost: { flat: 5 } }
  enhanced-dodge: { name: Enhanced Dodge, group: advantages, cost: { flat: 15 } }
  enhanced-move: { name: Enhanced Move, group: advantages, subjects: true, cost: { flat: 20 }, max: 100 }
  enhanced-parry:
    name: Enhanced Parry
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  enhanced-time-sense: { name: Enhanced Time Sense, group: advantages, cost: { flat: 45 } }
  enhanced-tracking: { name: Enhanced Tracking, group: advantages, cost: { flat: 5 }, max: 100 }
  extended-lifespan: { name: Extended Lifespan, group: advantages, cost: { flat: 2 }, max: 100 }
  extra-arms:
    name: Extra Arms
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  extra-attack: { name: Extra Attack, group: advantages, cost: { flat: 25 }, max: 100 }
  extra-head: { name: Extra Head, group: advantages, cost: { flat: 15 }, max: 100 }
  extra-legs:
    name: Extra Legs
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  extra-life: { name: Extra Life, group: advantages, cost: { flat: 25 }, max: 100 }
  extra-mouth: { name: Extra Mouth, group: advantages, cost: { flat: 5 }, max: 100 }
  fashion-sense: { name: Fashion Sense, group: advantages, cost: { flat: 5 } }
  favor: { name: Favor, group: advantages, subjects: true, cost: { flat: 1 }, max: 1000, description: A rank a point. }
  fearlessness: { name: Fearlessness, group: advantages, cost: { flat: 2 }, max: 100 }
  filter-lungs: { name: Filter Lungs, group: advantages, cost: { flat: 5 } }
  fit: { name: Fit, group: advantages, cost: { table: [5, 10] }, max: 2, rankNames: [Fit, Very Fit] }
  flexibility:
    name: Flexibility
    group: advantages
    cost: { table: [5, 10] }
    max: 2
    rankNames: [Flexibility, Double-Jointed]
  flight-advantage: { name: Flight (Advantage), group: advantages, cost: { flat: 40 } }
  gadgeteer:
    name: Gadgeteer
    group: advantages
    cost: { table: [25, 25] }
    max: 2
    rankNames: [Gadgeteer, Quick Gadgeteer]
  gizmos: { name: Gizmos, group: advantages, cost: { flat: 5 }, max: 3 }
  growth: { name: Growth, group: advantages, cost: { flat: 10 }, max: 100 }
  gunslinger: { name: Gunslinger, group: advantages, cost: { flat: 25 } }
  hard-to-kill: { name: Hard to Kill, group: advantages, cost: { flat: 2 }, max: 100 }
  hard-to-subdue: { name: Hard to Subdue, group: advantages, cost: { flat: 2 }, max: 100 }
  healing: { name: Healing, group: advantages, cost: { flat: 30 } }
  hermaphromorph: { name: Hermaphromorph, group: advantages, cost: { flat: 5 } }
  high-manual-dexterity: { name: High Manual Dexterity, group: advantages, cost: { flat: 5 }, max: 4 }
  high-pain-threshold: { name: High Pain Threshold, group: advantages, cost: { flat: 10 } }
  high-tl: { name: High TL, group: advantages, cost: { flat: 5 }, max: 100 }
  higher-purpose: { name: Higher Purpose, group: advantages, subjects: true, cost: { flat: 5 } }
  hyperspectral-vision: { name: Hyperspectral Vision, group: advantages, cost: { flat: 25 } }
  illuminated: { name: Illuminated, group: advantages, cost: { flat: 15 } }
  improved-g-tolerance: { name: Improved G-Tolerance, group: advantages, cost: { flat: 5 }, max: 5 }
  independent-income: { name: Independent Income, group: advantages, cost: { flat: 1 }, max: 20 }
  indomitable: { name: Indomitable, group: advantages, cost: { flat: 15 } }
  infravision: { name: Infravision, group: advantages, cost: { flat: 10 } }
  injury-tolerance:
    name: Injury Tolerance
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  innate-attack-advantage:
    name: Innate Attack (Advantage)
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  insubstantiality: { name: Insubstantiality, group: advantages, cost: { flat: 80 } }
  intuition: { name: Intuition, group: advantages, cost: { flat: 15 } }
  invisibility: { name: Invisibility, group: advantages, cost: { flat: 40 } }
  jumper: { name: Jumper, group: advantages, subjects: true, cost: { flat: 100 } }
  language-spoken:
    name: Language (Spoken)
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 3
    rankNames: [Broken, Accented, Native]
  language-written:
    name: Language (Written)
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 3
    rankNames: [Broken, Accented, Native]
  language-talent: { name: Language Talent, group: advantages, cost: { flat: 10 } }
  legal-enforcement-powers: { name: Legal Enforcement Powers, group: advantages, cost: { flat: 5 }, max: 3 }
  legal-immunity: { name: Legal Immunity, group: advantages, cost: { flat: 5 }, max: 4 }
  less-sleep: { name: Less Sleep, group: advantages, cost: { flat: 2 }, max: 4 }
  lifting-st: { name: Lifting ST, group: advantages, cost: { flat: 3 }, max: 100 }
  lightning-calculator:
    name: Lightning Calculator
    group: advantages
    cost: { table: [2, 3] }
    max: 2
    rankNames: [Lightning Calculator, Intuitive Mathematician]
  longevity: { name: Longevity, group: advantages, cost: { flat: 2 } }
  luck:
    name: Luck
    group: advantages
    cost: { table: [15, 15, 30] }
    max: 3
    rankNames: [Luck, Extraordinary, Ridiculous]
  magery-0: { name: Magery 0, group: advantages, cost: { flat: 5 } }
  magic-resistance: { name: Magic Resistance, group: advantages, cost: { flat: 2 }, max: 100 }
  mana-damper: { name: Mana Damper, group: advantages, cost: { flat: 10 }, max: 100 }
  mana-enhancer: { name: Mana Enhancer, group: advantages, cost: { flat: 50 }, max: 100 }
  medium: { name: Medium, group: advantages, cost: { flat: 10 } }
  metabolism-control: { name: Metabolism Control, group: advantages, cost: { flat: 5 }, max: 100 }
  microscopic-vision: { name: Microscopic Vision, group: advantages, cost: { flat: 5 }, max: 100 }
  mimicry-advantage: { name: Mimicry (Advantage), group: advantages, cost: { flat: 10 } }
  mind-control: { name: Mind Control, group: advantages, cost: { flat: 50 } }
  mind-probe: { name: Mind Probe, group: advantages, cost: { flat: 20 } }
  mind-reading: { name: Mind Reading, group: advantages, cost: { flat: 30 } }
  mind-shield: { name: Mind Shield, group: advantages, cost: { flat: 4 }, max: 100 }
  mindlink:
    name: Mindlink
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  modular-abilities:
    name: Modular Abilities
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  neutralize: { name: Neutralize, group: advantages, cost: { flat: 50 } }
  nictitating-membrane: { name: Nictitating Membrane, group: advantages, cost: { flat: 1 }, max: 100 }
  night-vision: { name: Night Vision, group: advantages, cost: { flat: 1 }, max: 9 }
  obscure: { name: Obscure, group: advantages, subjects: true, cost: { flat: 2 }, max: 10 }
  oracle: { name: Oracle, group: advantages, cost: { flat: 15 } }
  parabolic-hearing: { name: Parabolic Hearing, group: advantages, cost: { flat: 4 }, max: 100 }
  patrons:
    name: Patrons
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  payload: { name: Payload, group: advantages, cost: { flat: 1 }, max: 100 }
  penetrating-vision: { name: Penetrating Vision, group: advantages, cost: { flat: 10 }, max: 100 }
  perfect-balance: { name: Perfect Balance, group: advantages, cost: { flat: 15 } }
  peripheral-vision: { name: Peripheral Vision, group: advantages, cost: { flat: 15 } }
  perk: { name: Perk, group: advantages, subjects: true, cost: { flat: 1 } }
  permeation:
    name: Permeation
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  pitiable: { name: Pitiable, group: advantages, cost: { flat: 5 } }
  plant-empathy: { name: Plant Empathy, group: advantages, cost: { flat: 5 } }
  possession: { name: Possession, group: advantages, cost: { flat: 100 } }
  power-investiture: { name: Power Investiture, group: advantages, cost: { flat: 10 }, max: 100 }
  precognition: { name: Precognition, group: advantages, cost: { flat: 25 } }
  pressure-support: { name: Pressure Support, group: advantages, cost: { flat: 5 }, max: 3 }
  protected-sense: { name: Protected Sense, group: advantages, subjects: true, cost: { flat: 5 } }
  psi-static: { name: Psi Static, group: advantages, cost: { flat: 30 } }
  psychometry: { name: Psychometry, group: advantages, cost: { flat: 20 } }
  puppet:
    name: Puppet
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  racial-memory:
    name: Racial Memory
    group: advantages
    cost: { table: [15, 25] }
    max: 2
    rankNames: [Passive, Active]
  radiation-tolerance:
    name: Radiation Tolerance
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  rank: { name: Rank, group: advantages, subjects: true, cost: { flat: 5 }, max: 8 }
  rapid-healing:
    name: Rapid Healing
    group: advantages
    cost: { table: [5, 10] }
    max: 2
    rankNames: [Rapid, Very Rapid]
  rapier-wit: { name: Rapier Wit, group: advantages, cost: { flat: 5 } }
  reawakened: { name: Reawakened, group: advantages, cost: { flat: 10 } }
  recovery: { name: Recovery, group: advantages, cost: { flat: 10 } }
  reduced-consumption: { name: Reduced Consumption, group: advantages, cost: { flat: 2 }, max: 4 }
  regeneration:
    name: Regeneration
    group: advantages
    cost: { table: [10, 15, 25, 50, 50] }
    max: 5
    rankNames: [Slow, Regular, Fast, Very Fast, Extreme]
  regrowth: { name: Regrowth, group: advantages, cost: { flat: 40 } }
  reputation:
    name: Reputation
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  resistant:
    name: Resistant
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  scanning-sense:
    name: Scanning Sense
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  sealed: { name: Sealed, group: advantages, cost: { flat: 15 } }
  security-clearance:
    name: Security Clearance
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  see-invisible: { name: See Invisible, group: advantages, cost: { flat: 15 } }
  sensitive-touch: { name: Sensitive Touch, group: advantages, cost: { flat: 10 } }
  serendipity: { name: Serendipity, group: advantages, cost: { flat: 15 }, max: 100 }
  shadow-form: { name: Shadow Form, group: advantages, cost: { flat: 50 } }
  shapeshifting:
    name: Shapeshifting
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  shrinking: { name: Shrinking, group: advantages, cost: { flat: 5 }, max: 100 }
  signature-gear:
    name: Signature Gear
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  silence: { name: Silence, group: advantages, cost: { flat: 5 }, max: 100 }
  single-minded: { name: Single-Minded, group: advantages, cost: { flat: 5 } }
  slippery: { name: Slippery, group: advantages, cost: { flat: 2 }, max: 5 }
  snatcher: { name: Snatcher, group: advantages, cost: { flat: 80 } }
  social-chameleon: { name: Social Chameleon, group: advantages, cost: { flat: 5 } }
  social-regard: { name: Social Regard, group: advantages, subjects: true, cost: { flat: 5 }, max: 4 }
  speak-underwater: { name: Speak Underwater, group: advantages, cost: { flat: 5 } }
  speak-with-animals: { name: Speak With Animals, group: advantages, cost: { flat: 25 } }
  speak-with-plants: { name: Speak With Plants, group: advantages, cost: { flat: 15 } }
  special-rapport: { name: Special Rapport, group: advantages, subjects: true, cost: { flat: 5 } }
  spines: { name: Spines, group: advantages, cost: { table: [1, 2] }, max: 2, rankNames: [Short, Long] }
  spirit-empathy: { name: Spirit Empathy, group: advantages, cost: { flat: 10 } }
  status: { name: Status, group: advantages, cost: { flat: 5 }, max: 8 }
  stretching: { name: Stretching, group: advantages, cost: { flat: 6 }, max: 100 }
  striker:
    name: Striker
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  striking-st: { name: Striking ST, group: advantages, cost: { flat: 5 }, max: 100 }
  subsonic-hearing: { name: Subsonic Hearing, group: advantages, cost: { flat: 5 } }
  subsonic-speech: { name: Subsonic Speech, group: advantages, cost: { flat: 10 } }
  super-climbing: { name: Super Climbing, group: advantages, cost: { flat: 3 }, max: 100 }
  super-jump: { name: Super Jump, group: advantages, cost: { flat: 10 }, max: 100 }
  super-luck: { name: Super Luck, group: advantages, cost: { flat: 100 } }
  supernatural-durability: { name: Supernatural Durability, group: advantages, cost: { flat: 150 } }
  talent-small: { name: Talent (Small), group: advantages, subjects: true, cost: { flat: 5 }, max: 4 }
  talent-medium: { name: Talent (Medium), group: advantages, subjects: true, cost: { flat: 10 }, max: 4 }
  talent-large: { name: Talent (Large), group: advantages, subjects: true, cost: { flat: 15 }, max: 4 }
  teeth: { name: Teeth, group: advantages, subjects: true, cost: { flat: 1 }, max: 1000, description: A rank a point. }
  telecommunication:
    name: Telecommunication
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  telekinesis: { name: Telekinesis, group: advantages, cost: { flat: 5 }, max: 100 }
  telescopic-vision: { name: Telescopic Vision, group: advantages, cost: { flat: 5 }, max: 100 }
  temperature-control: { name: Temperature Control, group: advantages, cost: { flat: 5 }, max: 100 }
  temperature-tolerance: { name: Temperature Tolerance, group: advantages, cost: { flat: 1 }, max: 100 }
  temporal-inertia: { name: Temporal Inertia, group: advantages, cost: { flat: 15 } }
  tenure: { name: Tenure, group: advantages, cost: { flat: 5 } }
  terrain-adaptation: { name: Terrain Adaptation, group: advantages, subjects: true, cost: { flat: 5 } }
  terror:
    name: Terror
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  trained-by-a-master: { name: Trained By A Master, group: advantages, cost: { flat: 30 } }
  true-faith: { name: True Faith, group: advantages, cost: { flat: 15 } }
  tunneling:
    name: Tunneling
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  ultrahearing: { name: Ultrahearing, group: advantages, cost: { flat: 5 } }
  ultrasonic-speech: { name: Ultrasonic Speech, group: advantages, cost: { flat: 10 } }
  ultravision: { name: Ultravision, group: advantages, cost: { flat: 10 } }
  unaging: { name: Unaging, group: advantages, cost: { flat: 15 } }
  unfazeable: { name: Unfazeable, group: advantages, cost: { flat: 15 } }
  universal-digestion: { name: Universal Digestion, group: advantages, cost: { flat: 5 } }
  unkillable: { name: Unkillable, group: advantages, cost: { flat: 50 }, max: 3 }
  unusual-background:
    name: Unusual Background
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  vacuum-support: { name: Vacuum Support, group: advantages, cost: { flat: 5 } }
  vampiric-bite:
    name: Vampiric Bite
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  versatile: { name: Versatile, group: advantages, cost: { flat: 5 } }
  vibration-sense: { name: Vibration Sense, group: advantages, cost: { flat: 10 } }
  visualization: { name: Visualization, group: advantages, cost: { flat: 10 } }
  voice: { name: Voice, group: advantages, cost: { flat: 10 } }
  walk-on-air: { name: Walk on Air, group: advantages, cost: { flat: 20 } }
  walk-on-liquid: { name: Walk on Liquid, group: advantages, cost: { flat: 15 } }
  warp: { name: Warp, group: advantages, cost: { flat: 100 } }
  wealth:
    name: Wealth
    group: advantages
    cost: { table: [10, 10, 10, 20] }
    max: 4
    rankNames: [Comfortable, Wealthy, Very Wealthy, Filthy Rich]
  weapon-master:
    name: Weapon Master
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  wild-talent: { name: Wild Talent, group: advantages, cost: { flat: 20 }, max: 100 }
  zeroed: { name: Zeroed, group: advantages, cost: { flat: 10 } }
  other-advantage:
    name: Other Advantage
    group: advantages
    subjects: true
    cost: { flat: 1 }
    max: 1000
    description: A rank a point.
  magery: { name: Magery, group: advantages, cost: { flat: 10 }, max: 100, requires: [magery-0] }

  absent-mindedness: { name: Absent-Mindedness, group: disadvantages, cost: { flat: -15 } }
  addiction:
    name: Addiction
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  alcoholism:
    name: Alcoholism
    group: disadvantages
    cost: { table: [-15, -5] }
    max: 2
    rankNames: [Legal, Illegal]
  amnesia: { name: Amnesia, group: disadvantages, cost: { table: [-10, -15] }, max: 2, rankNames: [Partial, Total] }
  bad-appearance:
    name: Bad Appearance
    group: disadvantages
    cost: { table: [-4, -4, -8, -4, -4] }
    max: 5
    rankNames: [Unattractive, Ugly, Hideous, Monstrous, Horrific]
  bad-back: { name: Bad Back, group: disadvantages, cost: { table: [-15, -10] }, max: 2, rankNames: [Mild, Severe] }
  bad-grip: { name: Bad Grip, group: disadvantages, cost: { flat: -5 }, max: 3 }
  bad-reputation:
    name: Bad Reputation
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  bad-sight:
    name: Bad Sight
    group: disadvantages
    cost: { table: [-10, -15] }
    max: 2
    rankNames: [Correctable, Uncorrected]
  bad-smell: { name: Bad Smell, group: disadvantages, cost: { flat: -10 } }
  bestial: { name: Bestial, group: disadvantages, cost: { table: [-10, -5] }, max: 2 }
  blindness: { name: Blindness, group: disadvantages, cost: { flat: -50 } }
  callous: { name: Callous, group: disadvantages, cost: { flat: -5 } }
  cannot-learn: { name: Cannot Learn, group: disadvantages, cost: { flat: -30 } }
  cannot-speak:
    name: Cannot Speak
    group: disadvantages
    cost: { table: [-15, -10] }
    max: 2
    rankNames: [Cannot Speak, Mute]
  chronic-pain:
    name: Chronic Pain
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  chummy: { name: Chummy, group: disadvantages, cost: { table: [-5, -5] }, max: 2, rankNames: [Chummy, Gregarious] }
  clueless: { name: Clueless, group: disadvantages, cost: { flat: -10 } }
  code-of-honor: { name: Code of Honor, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  cold-blooded: { name: Cold-Blooded, group: disadvantages, cost: { flat: -5 }, max: 2 }
  colorblindness: { name: Colorblindness, group: disadvantages, cost: { flat: -10 } }
  combat-paralysis: { name: Combat Paralysis, group: disadvantages, cost: { flat: -15 } }
  compulsive-behavior:
    name: Compulsive Behavior
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  cursed: { name: Cursed, group: disadvantages, cost: { flat: -75 } }
  deafness: { name: Deafness, group: disadvantages, cost: { flat: -20 } }
  debt: { name: Debt, group: disadvantages, cost: { flat: -1 }, max: 20 }
  decreased-time-rate: { name: Decreased Time Rate, group: disadvantages, cost: { flat: -100 } }
  delusions: { name: Delusions, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  dependency:
    name: Dependency
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  dependents:
    name: Dependents
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  disciplines-of-faith: { name: Disciplines of Faith, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  disturbing-voice: { name: Disturbing Voice, group: disadvantages, cost: { flat: -10 } }
  divine-curse:
    name: Divine Curse
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  draining:
    name: Draining
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  dread:
    name: Dread
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  duty:
    name: Duty
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  dwarfism: { name: Dwarfism, group: disadvantages, cost: { flat: -15 } }
  dyslexia: { name: Dyslexia, group: disadvantages, cost: { flat: -10 } }
  easy-to-kill: { name: Easy to Kill, group: disadvantages, cost: { flat: -2 }, max: 100 }
  easy-to-read: { name: Easy to Read, group: disadvantages, cost: { flat: -10 } }
  electrical: { name: Electrical, group: disadvantages, cost: { flat: -20 } }
  enemies:
    name: Enemies
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  epilepsy: { name: Epilepsy, group: disadvantages, cost: { flat: -30 } }
  extra-sleep: { name: Extra Sleep, group: disadvantages, cost: { flat: -2 }, max: 4 }
  fanaticism: { name: Fanaticism, group: disadvantages, subjects: true, cost: { flat: -15 } }
  fat:
    name: Fat
    group: disadvantages
    cost: { table: [-1, -2, -2] }
    max: 3
    rankNames: [Overweight, Fat, Very Fat]
  fearfulness: { name: Fearfulness, group: disadvantages, cost: { flat: -2 }, max: 100 }
  flashbacks:
    name: Flashbacks
    group: disadvantages
    cost: { table: [-5, -5, -10] }
    max: 3
    rankNames: [Mild, Severe, Crippling]
  fragile:
    name: Fragile
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  frightens-animals: { name: Frightens Animals, group: disadvantages, cost: { flat: -10 } }
  g-intolerance: { name: G-Intolerance, group: disadvantages, cost: { flat: -10 }, max: 2 }
  guilt-complex: { name: Guilt Complex, group: disadvantages, cost: { flat: -5 } }
  ham-fisted: { name: Ham-Fisted, group: disadvantages, cost: { flat: -5 }, max: 2 }
  hard-of-hearing: { name: Hard of Hearing, group: disadvantages, cost: { flat: -10 } }
  hemophilia: { name: Hemophilia, group: disadvantages, cost: { flat: -30 } }
  hidebound: { name: Hidebound, group: disadvantages, cost: { flat: -5 } }
  horizontal: { name: Horizontal, group: disadvantages, cost: { flat: -10 } }
  hunchback: { name: Hunchback, group: disadvantages, cost: { flat: -10 } }
  increased-consumption: { name: Increased Consumption, group: disadvantages, cost: { flat: -10 }, max: 100 }
  increased-life-support:
    name: Increased Life Support
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  infectious-attack: { name: Infectious Attack, group: disadvantages, cost: { flat: -5 } }
  innumerate: { name: Innumerate, group: disadvantages, cost: { flat: -5 } }
  insomniac: { name: Insomniac, group: disadvantages, cost: { table: [-10, -5] }, max: 2, rankNames: [Mild, Severe] }
  intolerance:
    name: Intolerance
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  invertebrate: { name: Invertebrate, group: disadvantages, cost: { flat: -20 } }
  jealousy: { name: Jealousy, group: disadvantages, cost: { flat: -10 } }
  killjoy: { name: Killjoy, group: disadvantages, cost: { flat: -15 } }
  klutz: { name: Klutz, group: disadvantages, cost: { table: [-5, -10] }, max: 2, rankNames: [Klutz, Total Klutz] }
  lame: { name: Lame, group: disadvantages, cost: { flat: -10 }, max: 3 }
  laziness: { name: Laziness, group: disadvantages, cost: { flat: -10 } }
  lifebane: { name: Lifebane, group: disadvantages, cost: { flat: -10 } }
  light-sleeper: { name: Light Sleeper, group: disadvantages, cost: { flat: -5 } }
  low-empathy: { name: Low Empathy, group: disadvantages, cost: { flat: -20 } }
  low-pain-threshold: { name: Low Pain Threshold, group: disadvantages, cost: { flat: -10 } }
  low-self-image: { name: Low Self-Image, group: disadvantages, cost: { flat: -10 } }
  low-status: { name: Low Status, group: disadvantages, cost: { flat: -5 }, max: 2 }
  low-tl: { name: Low TL, group: disadvantages, cost: { flat: -5 }, max: 100 }
  low-wealth:
    name: Low Wealth
    group: disadvantages
    cost: { table: [-10, -5, -10] }
    max: 3
    rankNames: [Struggling, Poor, Dead Broke]
  lunacy: { name: Lunacy, group: disadvantages, cost: { flat: -10 } }
  magic-susceptibility: { name: Magic Susceptibility, group: disadvantages, cost: { flat: -3 }, max: 5 }
  maintenance:
    name: Maintenance
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  manic-depressive: { name: Manic-Depressive, group: disadvantages, cost: { flat: -20 } }
  megalomania: { name: Megalomania, group: disadvantages, cost: { flat: -10 } }
  missing-digit:
    name: Missing Digit
    group: disadvantages
    cost: { table: [-2, -3] }
    max: 2
    rankNames: [Finger, Thumb]
  mistaken-identity: { name: Mistaken Identity, group: disadvantages, cost: { flat: -5 } }
  motion-sickness: { name: Motion Sickness, group: disadvantages, cost: { flat: -10 } }
  mundane-background: { name: Mundane Background, group: disadvantages, cost: { flat: -10 } }
  neurological-disorder:
    name: Neurological Disorder
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  night-blindness: { name: Night Blindness, group: disadvantages, cost: { flat: -10 } }
  no-depth-perception: { name: No Depth Perception, group: disadvantages, cost: { flat: -15 } }
  no-fine-manipulators: { name: No Fine Manipulators, group: disadvantages, cost: { flat: -30 } }
  no-legs:
    name: No Legs
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  no-manipulators: { name: No Manipulators, group: disadvantages, cost: { flat: -50 } }
  no-sense-of-humor: { name: No Sense of Humor, group: disadvantages, cost: { flat: -10 } }
  no-sense-of-smell-taste: { name: No Sense of Smell/Taste, group: disadvantages, cost: { flat: -5 } }
  nocturnal: { name: Nocturnal, group: disadvantages, cost: { flat: -20 } }
  noisy: { name: Noisy, group: disadvantages, cost: { flat: -2 }, max: 5 }
  non-iconographic: { name: Non-Iconographic, group: disadvantages, cost: { flat: -10 } }
  numb: { name: Numb, group: disadvantages, cost: { flat: -20 } }
  oblivious: { name: Oblivious, group: disadvantages, cost: { flat: -5 } }
  obsession:
    name: Obsession
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  odious-personal-habits:
    name: Odious Personal Habits
    group: disadvantages
    subjects: true
    cost: { flat: -5 }
    max: 3
  one-arm: { name: One Arm, group: disadvantages, cost: { flat: -20 } }
  one-eye: { name: One Eye, group: disadvantages, cost: { flat: -15 } }
  one-hand: { name: One Hand, group: disadvantages, cost: { flat: -15 } }
  pacifism:
    name: Pacifism
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  paranoia: { name: Paranoia, group: disadvantages, cost: { flat: -10 } }
  phantom-voices: { name: Phantom Voices, group: disadvantages, cost: { flat: -5 }, max: 3 }
  phobias:
    name: Phobias
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  quadriplegic: { name: Quadriplegic, group: disadvantages, cost: { flat: -80 } }
  reprogrammable: { name: Reprogrammable, group: disadvantages, cost: { flat: -10 } }
  restricted-diet: { name: Restricted Diet, group: disadvantages, subjects: true, cost: { flat: -10 }, max: 4 }
  restricted-vision: { name: Restricted Vision, group: disadvantages, cost: { flat: -15 }, max: 2 }
  revulsion: { name: Revulsion, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  secret: { name: Secret, group: disadvantages, subjects: true, cost: { table: [-5, -5, -10, -10] }, max: 4 }
  secret-identity:
    name: Secret Identity
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  self-destruct: { name: Self-Destruct, group: disadvantages, cost: { flat: -10 } }
  semi-upright: { name: Semi-Upright, group: disadvantages, cost: { flat: -5 } }
  sense-of-duty:
    name: Sense of Duty
    group: disadvantages
    subjects: true
    cost: { table: [-2, -3, -5, -5, -5] }
    max: 5
  short-lifespan: { name: Short Lifespan, group: disadvantages, cost: { flat: -10 }, max: 4 }
  shyness:
    name: Shyness
    group: disadvantages
    cost: { table: [-5, -5, -10] }
    max: 3
    rankNames: [Mild, Severe, Crippling]
  skinny: { name: Skinny, group: disadvantages, cost: { flat: -5 } }
  slave-mentality: { name: Slave Mentality, group: disadvantages, cost: { flat: -40 } }
  sleepy:
    name: Sleepy
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  slow-eater: { name: Slow Eater, group: disadvantages, cost: { flat: -10 } }
  slow-healing: { name: Slow Healing, group: disadvantages, cost: { flat: -5 }, max: 3 }
  slow-riser: { name: Slow Riser, group: disadvantages, cost: { flat: -5 } }
  social-disease: { name: Social Disease, group: disadvantages, cost: { flat: -5 } }
  social-stigma: { name: Social Stigma, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 4 }
  space-sickness: { name: Space Sickness, group: disadvantages, cost: { flat: -10 } }
  stress-atavism:
    name: Stress Atavism
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  stubbornness: { name: Stubbornness, group: disadvantages, cost: { flat: -5 } }
  stuttering: { name: Stuttering, group: disadvantages, cost: { flat: -10 } }
  supernatural-features:
    name: Supernatural Features
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  supersensitive: { name: Supersensitive, group: disadvantages, cost: { flat: -15 } }
  susceptible:
    name: Susceptible
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  terminally-ill: { name: Terminally Ill, group: disadvantages, cost: { table: [-50, -25, -25] }, max: 3 }
  timesickness: { name: Timesickness, group: disadvantages, cost: { flat: -10 } }
  trademark: { name: Trademark, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  unfit: { name: Unfit, group: disadvantages, cost: { table: [-5, -10] }, max: 2, rankNames: [Unfit, Very Unfit] }
  unhealing: { name: Unhealing, group: disadvantages, cost: { table: [-20, -10] }, max: 2, rankNames: [Partial, Total] }
  unique: { name: Unique, group: disadvantages, cost: { flat: -5 } }
  unluckiness: { name: Unluckiness, group: disadvantages, cost: { flat: -10 } }
  unnatural-features: { name: Unnatural Features, group: disadvantages, cost: { flat: -1 }, max: 5 }
  unusual-biochemistry: { name: Unusual Biochemistry, group: disadvantages, cost: { flat: -5 } }
  vow: { name: Vow, group: disadvantages, subjects: true, cost: { flat: -5 }, max: 3 }
  vulnerability:
    name: Vulnerability
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  weak-bite: { name: Weak Bite, group: disadvantages, cost: { flat: -2 } }
  weakness:
    name: Weakness
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  weirdness-magnet: { name: Weirdness Magnet, group: disadvantages, cost: { flat: -15 } }
  workaholic: { name: Workaholic, group: disadvantages, cost: { flat: -5 } }
  wounded: { name: Wounded, group: disadvantages, cost: { flat: -5 } }
  other-disadvantage:
    name: Other Disadvantage
    group: disadvantages
    subjects: true
    cost: { flat: -1 }
    max: 1000
    description: A rank a point.
  quirk: { name: Quirk, group: quirks }

  # Half, once, one and a half and twice the listed price, with fractions dropped.
  bad-temper: { name: Bad Temper, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  berserk: { name: Berserk, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  bloodlust: { name: Bloodlust, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  bully: { name: Bully, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  charitable: { name: Charitable, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  chronic-depression: { name: Chronic Depression, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  confused: { name: Confused, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  cowardice: { name: Cowardice, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  curious: { name: Curious, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  gluttony: { name: Gluttony, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  greed: { name: Greed, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  gullibility: { name: Gullibility, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  honesty: { name: Honesty, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  impulsiveness: { name: Impulsiveness, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  incurious: { name: Incurious, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  indecisive: { name: Indecisive, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  kleptomania: { name: Kleptomania, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  lecherousness: { name: Lecherousness, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  loner: { name: Loner, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  miserliness: { name: Miserliness, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  nightmares: { name: Nightmares, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  on-the-edge: { name: On the Edge, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  overconfidence: { name: Overconfidence, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  post-combat-shakes: { name: Post-Combat Shakes, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  pyromania: { name: Pyromania, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  sadism: { name: Sadism, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  selfish: { name: Selfish, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  selfless: { name: Selfless, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  short-attention-span: { name: Short Attention Span, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  sleepwalker: { name: Sleepwalker, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  split-personality: { name: Split Personality, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  squeamish: { name: Squeamish, group: self-control, cost: { table: [-5, -5, -5, -5] } }
  trickster: { name: Trickster, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  truthfulness: { name: Truthfulness, group: self-control, cost: { table: [-2, -3, -2, -3] } }
  uncontrollable-appetite: { name: Uncontrollable Appetite, group: self-control, cost: { table: [-7, -8, -7, -8] } }
  xenophilia: { name: Xenophilia, group: self-control, cost: { table: [-5, -5, -5, -5] } }

  beam-weapons: { name: Beam Weapons, group: dx-easy, subjects: true }
  bicycling: { name: Bicycling, group: dx-easy }
  brawling: { name: Brawling, group: dx-easy }
  crossbow: { name: Crossbow, group: dx-easy }
  fast-draw: { name: Fast-Draw, group: dx-easy, subjects: true }
  forced-entry: { name: Forced Entry, group: dx-easy }
  garrote: { name: Garrote, group: dx-easy }
  gunner: { name: Gunner, group: dx-easy, subjects: true }
  guns: { name: Guns, group: dx-easy, subjects: true }
  hobby-skill-dx: { name: Hobby Skill (DX), group: dx-easy, subjects: true }
  innate-attack: { name: Innate Attack, group: dx-easy, subjects: true }
  jumping: { name: Jumping, group: dx-easy }
  knife: { name: Knife, group: dx-easy }
  knot-tying: { name: Knot-Tying, group: dx-easy }
  leatherworking: { name: Leatherworking, group: dx-easy }
  liquid-projector: { name: Liquid Projector, group: dx-easy, subjects: true }
  parachuting: { name: Parachuting, group: dx-easy }
  sewing: { name: Sewing, group: dx-easy }
  shield: { name: Shield, group: dx-easy, subjects: true }
  thrown-weapon: { name: Thrown Weapon, group: dx-easy, subjects: true }
  typing: { name: Typing, group: dx-easy }
  other-dx-easy: { name: Other DX/Easy Skill, group: dx-easy, subjects: true }

  axe-mace: { name: Axe/Mace, group: dx-average }
  battlesuit: { name: Battlesuit, group: dx-average }
  boating: { name: Boating, group: dx-average, subjects: true }
  bolas: { name: Bolas, group: dx-average }
  bow: { name: Bow, group: dx-average }
  boxing: { name: Boxing, group: dx-average }
  broadsword: { name: Broadsword, group: dx-average }
  climbing: { name: Climbing, group: dx-average }
  cloak: { name: Cloak, group: dx-average }
  dancing: { name: Dancing, group: dx-average }
  diving-suit: { name: Diving Suit, group: dx-average }
  driving: { name: Driving, group: dx-average, subjects: true }
  dropping: { name: Dropping, group: dx-average }
  erotic-art: { name: Erotic Art, group: dx-average }
  filch: { name: Filch, group: dx-average }
  fire-eating: { name: Fire Eating, group: dx-average }
  force-sword: { name: Force Sword, group: dx-average }
  force-whip: { name: Force Whip, group: dx-average }
  free-fall: { name: Free Fall, group: dx-average }
  jitte-sai: { name: Jitte/Sai, group: dx-average }
  lance: { name: Lance, group: dx-average }
  lasso: { name: Lasso, group: dx-average }
  main-gauche: { name: Main-Gauche, group: dx-average }
  mount: { name: Mount, group: dx-average }
  nbc-suit: { name: NBC Suit, group: dx-average }
  piloting: { name: Piloting, group: dx-average, subjects: true }
  polearm: { name: Polearm, group: dx-average }
  professional-skill-dx: { name: Professional Skill (DX), group: dx-average, subjects: true }
  rapier: { name: Rapier, group: dx-average }
  riding: { name: Riding, group: dx-average, subjects: true }
  saber: { name: Saber, group: dx-average }
  shortsword: { name: Shortsword, group: dx-average }
  smallsword: { name: Smallsword, group: dx-average }
  spear: { name: Spear, group: dx-average }
  spear-thrower: { name: Spear Thrower, group: dx-average }
  sports: { name: Sports, group: dx-average, subjects: true }
  staff: { name: Staff, group: dx-average }
  stage-combat: { name: Stage Combat, group: dx-average }
  stealth: { name: Stealth, group: dx-average }
  submarine: { name: Submarine, group: dx-average, subjects: true }
  sumo-wrestling: { name: Sumo Wrestling, group: dx-average }
  throwing: { name: Throwing, group: dx-average }
  tonfa: { name: Tonfa, group: dx-average }
  two-handed-axe-mace: { name: Two-Handed Axe/Mace, group: dx-average }
  two-handed-sword: { name: Two-Handed Sword, group: dx-average }
  vacc-suit: { name: Vacc Suit, group: dx-average }
  whip: { name: Whip, group: dx-average }
  wrestling: { name: Wrestling, group: dx-average }
  other-dx-average: { name: Other DX/Average Skill, group: dx-average, subjects: true }

  acrobatics: { name: Acrobatics, group: dx-hard }
  aerobatics: { name: Aerobatics, group: dx-hard }
  aquabatics: { name: Aquabatics, group: dx-hard }
  blowpipe: { name: Blowpipe, group: dx-hard }
  body-sense: { name: Body Sense, group: dx-hard }
  escape: { name: Escape, group: dx-hard }
  flail: { name: Flail, group: dx-hard }
  immovable-stance: { name: Immovable Stance, group: dx-hard }
  judo: { name: Judo, group: dx-hard }
  karate: { name: Karate, group: dx-hard }
  kusari: { name: Kusari, group: dx-hard }
  light-walk: { name: Light Walk, group: dx-hard }
  monowire-whip: { name: Monowire Whip, group: dx-hard }
  net: { name: Net, group: dx-hard }
  parry-missile-weapons: { name: Parry Missile Weapons, group: dx-hard }
  pickpocket: { name: Pickpocket, group: dx-hard }
  push: { name: Push, group: dx-hard }
  sleight-of-hand: { name: Sleight of Hand, group: dx-hard }
  sling: { name: Sling, group: dx-hard }
  throwing-art: { name: Throwing Art, group: dx-hard }
  two-handed-flail: { name: Two-Handed Flail, group: dx-hard }
  other-dx-hard: { name: Other DX/Hard Skill, group: dx-hard, subjects: true }

  airshipman: { name: Airshipman, group: iq-easy }
  area-knowledge: { name: Area Knowledge, group: iq-easy, subjects: true }
  camouflage: { name: Camouflage, group: iq-easy }
  carpentry: { name: Carpentry, group: iq-easy }
  computer-operation: { name: Computer Operation, group: iq-easy }
  current-affairs: { name: Current Affairs, group: iq-easy, subjects: true }
  first-aid: { name: First Aid, group: iq-easy }
  games: { name: Games, group: iq-easy, subjects: true }
  gardening: { name: Gardening, group: iq-easy }
  gesture: { name: Gesture, group: iq-easy }
  hobby-skill-iq: { name: Hobby Skill (IQ), group: iq-easy, subjects: true }
  housekeeping: { name: Housekeeping, group: iq-easy }
  makeup: { name: Makeup, group: iq-easy }
  masonry: { name: Masonry, group: iq-easy }
  panhandling: { name: Panhandling, group: iq-easy }
  savoir-faire: { name: Savoir-Faire, group: iq-easy, subjects: true }
  seamanship: { name: Seamanship, group: iq-easy }
  spacer: { name: Spacer, group: iq-easy }
  submariner: { name: Submariner, group: iq-easy }
  other-iq-easy: { name: Other IQ/Easy Skill, group: iq-easy, subjects: true }

  acting: { name: Acting, group: iq-average }
  administration: { name: Administration, group: iq-average }
  animal-handling: { name: Animal Handling, group: iq-average, subjects: true }
  architecture: { name: Architecture, group: iq-average }
  armoury: { name: Armoury, group: iq-average, subjects: true }
  artillery: { name: Artillery, group: iq-average, subjects: true }
  cartography: { name: Cartography, group: iq-average }
  connoisseur: { name: Connoisseur, group: iq-average, subjects: true }
  cooking: { name: Cooking, group: iq-average }
  criminology: { name: Criminology, group: iq-average }
  disguise: { name: Disguise, group: iq-average, subjects: true }
  electrician: { name: Electrician, group: iq-average }
  electronics-operation: { name: Electronics Operation, group: iq-average, subjects: true }
  electronics-repair: { name: Electronics Repair, group: iq-average, subjects: true }
  explosives: { name: Explosives, group: iq-average, subjects: true }
  falconry: { name: Falconry, group: iq-average }
  farming: { name: Farming, group: iq-average }
  fast-talk: { name: Fast-Talk, group: iq-average }
  fortune-telling: { name: Fortune-Telling, group: iq-average, subjects: true }
  forward-observer: { name: Forward Observer, group: iq-average }
  freight-handling: { name: Freight Handling, group: iq-average }
  gambling: { name: Gambling, group: iq-average }
  group-performance: { name: Group Performance, group: iq-average, subjects: true }
  hazardous-materials: { name: Hazardous Materials, group: iq-average, subjects: true }
  heraldry: { name: Heraldry, group: iq-average }
  hidden-lore: { name: Hidden Lore, group: iq-average, subjects: true }
  holdout: { name: Holdout, group: iq-average }
  interrogation: { name: Interrogation, group: iq-average }
  leadership: { name: Leadership, group: iq-average }
  lockpicking: { name: Lockpicking, group: iq-average }
  machinist: { name: Machinist, group: iq-average }
  mechanic: { name: Mechanic, group: iq-average, subjects: true }
  merchant: { name: Merchant, group: iq-average }
  meteorology: { name: Meteorology, group: iq-average }
  navigation: { name: Navigation, group: iq-average, subjects: true }
  occultism: { name: Occultism, group: iq-average }
  packing: { name: Packing, group: iq-average }
  performance: { name: Performance, group: iq-average }
  photography: { name: Photography, group: iq-average }
  poetry: { name: Poetry, group: iq-average }
  politics: { name: Politics, group: iq-average }
  professional-skill-iq: { name: Professional Skill (IQ), group: iq-average, subjects: true }
  propaganda: { name: Propaganda, group: iq-average }
  prospecting: { name: Prospecting, group: iq-average }
  public-speaking: { name: Public Speaking, group: iq-average }
  research: { name: Research, group: iq-average }
  scuba: { name: Scuba, group: iq-average }
  shadowing: { name: Shadowing, group: iq-average }
  smith: { name: Smith, group: iq-average, subjects: true }
  smuggling: { name: Smuggling, group: iq-average }
  soldier: { name: Soldier, group: iq-average }
  speed-reading: { name: Speed-Reading, group: iq-average }
  streetwise: { name: Streetwise, group: iq-average }
  teaching: { name: Teaching, group: iq-average }
  teamster: { name: Teamster, group: iq-average, subjects: true }
  traps: { name: Traps, group: iq-average }
  weather-sense: { name: Weather Sense, group: iq-average }
  writing: { name: Writing, group: iq-average }
  other-iq-average: { name: Other IQ/Average Skill, group: iq-average, subjects: true }

  accounting: { name: Accounting, group: iq-hard }
  anthropology: { name: Anthropology, group: iq-hard, subjects: true }
  archaeology: { name: Archaeology, group: iq-hard }
  artist: { name: Artist, group: iq-hard, subjects: true }
  astronomy: { name: Astronomy, group: iq-hard }
  bioengineering: { name: Bioengineering, group: iq-hard, subjects: true }
  brain-hacking: { name: Brain Hacking, group: iq-hard }
  brainwashing: { name: Brainwashing, group: iq-hard }
  breaking-blow: { name: Breaking Blow, group: iq-hard }
  chemistry: { name: Chemistry, group: iq-hard }
  computer-programming: { name: Computer Programming, group: iq-hard }
  counterfeiting: { name: Counterfeiting, group: iq-hard }
  cryptography: { name: Cryptography, group: iq-hard }
  diagnosis: { name: Diagnosis, group: iq-hard }
  diplomacy: { name: Diplomacy, group: iq-hard }
  economics: { name: Economics, group: iq-hard }
  engineer: { name: Engineer, group: iq-hard, subjects: true }
  expert-skill: { name: Expert Skill, group: iq-hard, subjects: true }
  finance: { name: Finance, group: iq-hard }
  flying-leap: { name: Flying Leap, group: iq-hard }
  forensics: { name: Forensics, group: iq-hard }
  forgery: { name: Forgery, group: iq-hard }
  geography: { name: Geography, group: iq-hard, subjects: true }
  geology: { name: Geology, group: iq-hard, subjects: true }
  history: { name: History, group: iq-hard, subjects: true }
  hypnotism: { name: Hypnotism, group: iq-hard }
  intelligence-analysis: { name: Intelligence Analysis, group: iq-hard }
  jeweler: { name: Jeweler, group: iq-hard }
  law: { name: Law, group: iq-hard, subjects: true }
  linguistics: { name: Linguistics, group: iq-hard }
  literature: { name: Literature, group: iq-hard }
  market-analysis: { name: Market Analysis, group: iq-hard }
  mathematics: { name: Mathematics, group: iq-hard, subjects: true }
  metallurgy: { name: Metallurgy, group: iq-hard }
  mimicry: { name: Mimicry, group: iq-hard, subjects: true }
  musical-composition: { name: Musical Composition, group: iq-hard }
  musical-instrument: { name: Musical Instrument, group: iq-hard, subjects: true }
  naturalist: { name: Naturalist, group: iq-hard }
  paleontology: { name: Paleontology, group: iq-hard, subjects: true }
  pharmacy: { name: Pharmacy, group: iq-hard, subjects: true }
  philosophy: { name: Philosophy, group: iq-hard, subjects: true }
  physician: { name: Physician, group: iq-hard }
  physiology: { name: Physiology, group: iq-hard, subjects: true }
  poisons: { name: Poisons, group: iq-hard }
  pressure-points: { name: Pressure Points, group: iq-hard }
  psychology: { name: Psychology, group: iq-hard }
  religious-ritual: { name: Religious Ritual, group: iq-hard, subjects: true }
  shiphandling: { name: Shiphandling, group: iq-hard, subjects: true }
  sociology: { name: Sociology, group: iq-hard }
  strategy: { name: Strategy, group: iq-hard, subjects: true }
  symbol-drawing: { name: Symbol Drawing, group: iq-hard, subjects: true }
  tactics: { name: Tactics, group: iq-hard }
  theology: { name: Theology, group: iq-hard, subjects: true }
  ventriloquism: { name: Ventriloquism, group: iq-hard }
  veterinary: { name: Veterinary, group: iq-hard }
  other-iq-hard: { name: Other IQ/Hard Skill, group: iq-hard, subjects: true }

  alchemy: { name: Alchemy, group: iq-very-hard }
  biology: { name: Biology, group: iq-very-hard, subjects: true }
  computer-hacking: { name: Computer Hacking, group: iq-very-hard }
  herb-lore: { name: Herb Lore, group: iq-very-hard }
  invisibility-art: { name: Invisibility Art, group: iq-very-hard }
  musical-influence: { name: Musical Influence, group: iq-very-hard }
  physics: { name: Physics, group: iq-very-hard }
  pressure-secrets: { name: Pressure Secrets, group: iq-very-hard }
  ritual-magic: { name: Ritual Magic, group: iq-very-hard, subjects: true }
  surgery: { name: Surgery, group: iq-very-hard }
  thaumatology: { name: Thaumatology, group: iq-very-hard }
  weird-science: { name: Weird Science, group: iq-very-hard }
  zen-archery: { name: Zen Archery, group: iq-very-hard }
  other-iq-very-hard: { name: Other IQ/Very Hard Skill, group: iq-very-hard, subjects: true }

  carousing: { name: Carousing, group: ht-easy }
  singing: { name: Singing, group: ht-easy }
  swimming: { name: Swimming, group: ht-easy }
  other-ht-easy: { name: Other HT/Easy Skill, group: ht-easy, subjects: true }

  flight: { name: Flight, group: ht-average }
  hiking: { name: Hiking, group: ht-average }
  lifting: { name: Lifting, group: ht-average }
  running: { name: Running, group: ht-average }
  sex-appeal: { name: Sex Appeal, group: ht-average }
  other-ht-average: { name: Other HT/Average Skill, group: ht-average, subjects: true }

  breath-control: { name: Breath Control, group: ht-hard }
  kiai: { name: Kiai, group: ht-hard }
  skating: { name: Skating, group: ht-hard }
  skiing: { name: Skiing, group: ht-hard }
  other-ht-hard: { name: Other HT/Hard Skill, group: ht-hard, subjects: true }

  body-control: { name: Body Control, group: ht-very-hard }
  other-ht-very-hard: { name: Other HT/Very Hard Skill, group: ht-very-hard, subjects: true }

  mental-strength: { name: Mental Strength, group: will-easy }
  other-will-easy: { name: Other Will/Easy Skill, group: will-easy, subjects: true }

  intimidation: { name: Intimidation, group: will-average }
  mind-block: { name: Mind Block, group: will-average }
  other-will-average: { name: Other Will/Average Skill, group: will-average, subjects: true }

  autohypnosis: { name: Autohypnosis, group: will-hard }
  captivate: { name: Captivate, group: will-hard }
  dreaming: { name: Dreaming, group: will-hard }
  exorcism: { name: Exorcism, group: will-hard }
  meditation: { name: Meditation, group: will-hard }
  persuade: { name: Persuade, group: will-hard }
  power-blow: { name: Power Blow, group: will-hard }
  suggest: { name: Suggest, group: will-hard }
  sway-emotions: { name: Sway Emotions, group: will-hard }
  other-will-hard: { name: Other Will/Hard Skill, group: will-hard, subjects: true }

  fishing: { name: Fishing, group: per-easy }
  scrounging: { name: Scrounging, group: per-easy }
  other-per-easy: { name: Other Per/Easy Skill, group: per-easy, subjects: true }

  body-language: { name: Body Language, group: per-average }
  lip-reading: { name: Lip Reading, group: per-average }
  observation: { name: Observation, group: per-average }
  search: { name: Search, group: per-average }
  survival: { name: Survival, group: per-average, subjects: true }
  tracking: { name: Tracking, group: per-average }
  urban-survival: { name: Urban Survival, group: per-average }
  other-per-average: { name: Other Per/Average Skill, group: per-average, subjects: true }

  detect-lies: { name: Detect Lies, group: per-hard }
  esoteric-medicine: { name: Esoteric Medicine, group: per-hard }
  other-per-hard: { name: Other Per/Hard Skill, group: per-hard, subjects: true }

  blind-fighting: { name: Blind Fighting, group: per-very-hard }
  other-per-very-hard: { name: Other Per/Very Hard Skill, group: per-very-hard, subjects: true }

  spell: { name: Spell, group: spells, level: rankOf('iq') + rankOf('magery') + rank - 3 }
  very-hard-spell: { name: Very Hard Spell, group: spells, level: rankOf('iq') + rankOf('magery') + rank - 4 }
  technique: { name: Technique, group: techniques, cost: { flat: 1 } }
  hard-technique: { name: Hard Technique, group: techniques, cost: { formula: 'IF(rank = 1, 2, 1)' } }
  wildcard-skill-dx:
    name: Wildcard Skill (DX)
    group: techniques
    cost: { formula: "3 * INDEX('skill', rank)" }
    level: rankOf('dx') + rank - 4
  wildcard-skill-iq:
    name: Wildcard Skill (IQ)
    group: techniques
    cost: { formula: "3 * INDEX('skill', rank)" }
    level: rankOf('iq') + rank - 4

exchanges:
  study: { name: Learn by study, from: study, to: xp, rate: '1 / 200' }

ready:
  - formula: "value('disadvantages') <= earned('xp') / 2"
    message: Disadvantages and lowered attributes may pay at most half the starting points.
