# A small game that has every field of the rules of `custom`.
pools:
  xp: { name: points, one: point, start: 30, decimals: 0 }
  gold: null
  dots: { name: Dots, start: 2500, decimals: 1 }
groups:
  skills:
    name: Skills
    description: What a character has learned
    pool: dots
    cost: { formula: 'rank * IF(favoured, 2, 3)' }
    alsoCosts: { xp: { flat: 1 } }
    creation: { pool: dots, cost: { perRank: 1 } }
    buyOff: { doubling: 2 }
    start: 0
    min: 0
    max: 5
    requires: [{ formula: "value('level') >= rank", message: Not yet }]
    trainingDays: rank * 7
    subjects: true
    rankNames: [Novice, Adept]
    level: rank + 10
    levelName: Roll
    tags: [mind]
traits:
  lore: { name: Lore, group: skills }
  luck: { name: Luck, cost: { flat: 4 } }
  brawl:
    name: Brawl
    group: skills
    description: Fists
    pool: xp
    cost: { table: [1, 2, 2500] }
    alsoCosts: { dots: { flat: 0.5 } }
    creation: { pool: xp, cost: { flat: 1 }, otherwise: { pool: dots, cost: { flat: 2 } } }
    buyOff: { flat: 3 }
    start: 1
    min: 1
    max: "rankOf('luck') + 2"
    requires: [{ trait: luck, level: 2 }, { group: skills, level: same }]
    trainingDays: 3
    subjects: false
    rankNames: [d4, d6]
    level: rank * 2
    levelName: Damage
    tags: [body]
limits:
  skills: { traits: 3, points: "earned('xp') / 2" }
choices:
  clan:
    name: Clan
    options:
      wolf:
        {
          name: Wolf,
          description: Hunters,
          favours: [skills, luck, mind],
          start: { luck: 1 },
          adds: { brawl: 1 },
          subjects: [{ trait: lore, subject: Tracks, start: 1, favoured: true }],
          pools: { xp: 5 },
        }
  knack: { name: Knack, among: [body], adds: 1, favours: true, set: knacks }
derived:
  level: { name: Level, formula: "MATCH('steps', earned('xp'))", valueNames: [Green, Seasoned] }
tables:
  steps: [0, 300, 2700]
exchanges:
  study: { name: Study, from: dots, to: xp, rate: 2, requires: [{ formula: NOT(creating), message: Only in play }] }
ready: [{ formula: "balance('dots') = 0", message: Spend every dot }]
