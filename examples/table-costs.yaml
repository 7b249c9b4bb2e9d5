# A college of magic, in which every art has its own list of prices. For the system `custom`.
pools:
  xp: { name: insight, start: 10, decimals: 1 }
  # This game keeps no money.
  gold: null
  standing: { name: standing }

traits:
  # A table gives the price of rank 1, rank 2 and so on. Its end is the highest rank.
  theory: { name: Theory, cost: { table: [1, 2, 4, 7, 11] }, start: 1 }
  old-tongue: { name: The old tongue, cost: { table: [0.5, 1.5, 3] } }
  flame:
    name: Flame
    group: arts
    cost: { table: [3, 5, 9, 15] }
    trainingDays: 10
    requires: [{ trait: theory, level: same }]
  tide:
    name: Tide
    group: arts
    cost: { table: [3, 5, 9, 15] }
    trainingDays: 10
    requires: [{ trait: theory, level: same }]
  dream:
    name: Dream
    group: arts
    cost: { table: [6, 10, 20] }
    trainingDays: 20
    requires: [{ trait: theory, level: 3 }, { trait: old-tongue }]
  office:
    name: College office
    pool: standing
    cost: { table: [2, 6, 15] }
    requires: [{ group: arts, level: 2 }]
  curse: { name: Curse, cost: { table: [-2, -5] } }

limits:
  arts: { traits: 2, points: 50 }
