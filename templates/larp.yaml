# A live-action fantasy game, made up for Daybook as a start for your own. How to run it: docs/templates/larp.md

pools:
  xp: null
  build: { name: build, start: 20 }
  events: { name: events, one: event }
  service: { name: service hours, one: service hour }
  gold: { name: coins, one: coin, start: 10, decimals: 0 }

tables:
  tiers: [0, 35, 60, 100]

derived:
  tier: { name: Tier, formula: "MAX(1, MATCH('tiers', spentIn('skills')))" }
  build-cap: { name: Build cap, formula: 20 + 5 * earned('events') }
  body:
    name: Body
    formula: 2 + value('tier') + rankOf('toughness') + (choice('folk') = 'hillfolk')
  armour: { name: Armour, formula: 2 * rankOf('armour-training') }
  mana:
    {
      name: Mana,
      formula: "2 * (rankOf('flame') + rankOf('frost') + rankOf('grace') + rankOf('grave')) + rankOf('deep-well')",
    }

groups:
  # One group, so that one limit caps all the build that is spent.
  skills: { name: Skills, pool: build, max: 1 }

limits:
  skills: { points: value('build-cap') }

traits:
  # Fighting.
  one-handed-weapon:
    name: One-Handed Weapon
    group: skills
    description: Fight with a weapon of up to 105 cm
    cost: { formula: 'IF(favoured, 2, 4)' }
  great-weapon:
    name: Great Weapon
    group: skills
    description: Fight with a longer weapon, held in both hands
    cost: { formula: 'IF(favoured, 4, 7)' }
    requires: [one-handed-weapon]
  staff:
    name: Staff
    group: skills
    description: Fight with a staff
    cost: { flat: 2 }
  bow:
    name: Bow
    group: skills
    description: Shoot a bow or a crossbow
    cost: { formula: 'IF(favoured, 3, 6)' }
  shield:
    name: Shield
    group: skills
    description: Block with a shield
    cost: { formula: 'IF(favoured, 3, 6)' }
    requires:
      - formula: NOT(has('two-weapons'))
        message: Shield and Two Weapons exclude each other.
  two-weapons:
    name: Two Weapons
    group: skills
    description: Fight with a weapon in each hand
    cost: { formula: 'IF(favoured, 4, 7)' }
    requires:
      - one-handed-weapon
      - formula: NOT(has('shield'))
        message: Two Weapons and Shield exclude each other.
  armour-training:
    name: Armour Training
    group: skills
    description: Wear 2 points of armour a rank
    cost: { formula: 'rank * IF(favoured, 2, 3)' }
    max: 3
  toughness:
    name: Toughness
    group: skills
    description: 1 more Body a rank
    cost: { formula: 'rank * IF(favoured, 3, 5)' }
    max: value('tier')
  parry:
    name: Parry
    group: skills
    description: Turn one blow a fight for each rank
    cost: { formula: 'IF(favoured, 4, 6)' }
    max: value('tier')
    requires:
      - formula: OR(has('one-handed-weapon'), has('great-weapon'), has('staff'))
        message: Parry needs One-Handed Weapon, Great Weapon or Staff.
  cleave:
    name: Cleave
    group: skills
    description: Strike for 3 once a fight for each rank
    cost: { formula: 'IF(favoured, 6, 9)' }
    max: 2
    requires:
      - formula: OR(has('one-handed-weapon'), has('great-weapon'), has('staff'))
        message: Cleave needs One-Handed Weapon, Great Weapon or Staff.
      - formula: value('tier') >= 2
        message: Cleave needs tier 2.
  last-stand:
    name: Last Stand
    group: skills
    description: Fight on for a minute at 0 Body
    cost: { formula: 'IF(favoured, 10, 15)' }
    requires:
      - { trait: toughness, level: 2 }
      - formula: value('tier') >= 3
        message: Last Stand needs tier 3.

  # Cunning.
  tracking:
    name: Tracking
    group: skills
    description: Read the trail tags
    cost: { formula: 'IF(favoured, 2, 4)' }
  locks-and-traps:
    name: Locks and Traps
    group: skills
    description: Work on locks and traps of that grade
    cost: { formula: 'IF(favoured, 3, 5)' }
    max: 3
  ambush:
    name: Ambush
    group: skills
    description: Strike for 2 from behind
    cost: { formula: 'IF(favoured, 4, 7)' }
    requires:
      - formula: OR(has('one-handed-weapon'), has('bow'))
        message: Ambush needs One-Handed Weapon or Bow.
  dodge:
    name: Dodge
    group: skills
    description: Avoid one blow or spell a fight for each rank
    cost: { formula: 'IF(favoured, 5, 8)' }
    max: 2
    requires:
      - formula: value('tier') >= 2
        message: Dodge needs tier 2.
  vanish:
    name: Vanish
    group: skills
    description: Leave a fight unseen, once a day
    cost: { formula: 'IF(favoured, 10, 15)' }
    requires:
      - ambush
      - dodge
      - formula: value('tier') >= 3
        message: Vanish needs tier 3.

  # Magic.
  literacy:
    name: Literacy
    group: skills
    description: Read and write in play
    cost: { formula: 'IF(favoured, 1, 2)' }
  flame:
    name: Flame
    group: skills
    description: Spells that harm, up to the circle of its rank
    cost: { formula: 'rank * IF(favoured, 3, 5)' }
    max: value('tier')
    requires:
      - literacy
      - formula: NOT(has('frost'))
        message: Flame and Frost exclude each other.
  frost:
    name: Frost
    group: skills
    description: Spells that hold and shield, up to the circle of its rank
    cost: { formula: 'rank * IF(favoured, 3, 5)' }
    max: value('tier')
    requires:
      - literacy
      - formula: NOT(has('flame'))
        message: Frost and Flame exclude each other.
  grace:
    name: Grace
    group: skills
    description: Spells that heal, up to the circle of its rank
    cost: { formula: 'rank * IF(favoured, 3, 5)' }
    max: value('tier')
    requires:
      - literacy
      - formula: NOT(has('grave'))
        message: Grace and Grave exclude each other.
  grave:
    name: Grave
    group: skills
    description: Spells of the dead, up to the circle of its rank
    cost: { formula: 'rank * IF(favoured, 3, 5)' }
    max: value('tier')
    requires:
      - literacy
      - formula: NOT(has('grace'))
        message: Grave and Grace exclude each other.
  deep-well:
    name: Deep Well
    group: skills
    description: 1 more mana a rank
    cost: { formula: 'IF(favoured, 1, 2)' }
    max: 5 * value('tier')
    requires:
      - formula: OR(has('flame'), has('frost'), has('grace'), has('grave'))
        message: Deep Well needs a school of magic.
  ritual:
    name: Ritual
    group: skills
    description: Lead a ritual
    cost: { formula: 'IF(favoured, 8, 12)' }
    requires:
      - formula: OR(has('flame'), has('frost'), has('grace'), has('grave'))
        message: Ritual needs a school of magic.
      - formula: value('tier') >= 2
        message: Ritual needs tier 2.

  # Trades.
  first-aid:
    name: First Aid
    group: skills
    description: Stop a bleed count
    cost: { formula: 'IF(favoured, 1, 2)' }
  surgery:
    name: Surgery
    group: skills
    description: Restore all Body in five minutes
    cost: { formula: 'IF(favoured, 4, 7)' }
    requires:
      - formula: OR(has('first-aid'), has('grace'))
        message: Surgery needs First Aid or Grace.
  alchemy:
    name: Alchemy
    group: skills
    description: Brew one potion an event for each rank
    cost: { formula: 'rank * IF(favoured, 2, 4)' }
    max: value('tier')
    requires: [literacy]
  smithing:
    name: Smithing
    group: skills
    description: Mend armour, and make one item an event for each rank
    cost: { formula: 'rank * IF(favoured, 2, 4)' }
    max: value('tier')
  craft:
    name: Craft
    group: skills
    description: Earn 2 coins an event for each rank
    cost: { formula: 'IF(favoured, 1, 2)' }
    max: 3
    subjects: true
  lore:
    name: Lore
    group: skills
    description: Ask the staff one question an event for each rank
    cost: { formula: 'IF(favoured, 1, 2)' }
    max: 3
    subjects: true
    requires: [literacy]

choices:
  class:
    name: Class
    options:
      warrior:
        name: Warrior
        favours:
          [one-handed-weapon, great-weapon, shield, two-weapons, armour-training, toughness, parry, cleave, last-stand]
      scout:
        name: Scout
        favours: [one-handed-weapon, bow, two-weapons, tracking, locks-and-traps, ambush, dodge, vanish]
      mage: { name: Mage, favours: [literacy, flame, frost, grave, deep-well, ritual, lore] }
      healer: { name: Healer, favours: [literacy, grace, deep-well, first-aid, surgery, shield] }
      artisan: { name: Artisan, favours: [literacy, alchemy, smithing, craft, lore, locks-and-traps, first-aid] }
  folk:
    name: Folk
    options:
      townsfolk:
        { name: Townsfolk, description: Literacy and 10 more coins, start: { literacy: 1 }, pools: { gold: 10 } }
      hillfolk: { name: Hillfolk, description: 1 more Body }
      woodfolk: { name: Woodfolk, description: 'Tracking, and a cheaper Bow', start: { tracking: 1 }, favours: [bow] }

exchanges:
  service: { name: Service for build, from: service, to: build, rate: 0.5 }

ready:
  - { formula: "AND(choice('class') <> '', choice('folk') <> '')", message: Choose a class and a folk. }
