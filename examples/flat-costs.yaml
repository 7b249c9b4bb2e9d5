# A live-action game in which every skill has one price. For the system `custom`.
pools:
  xp: { name: build points, start: 15 }
  gold: { name: silver, start: 10, decimals: 0 }

traits:
  body: { name: Body, cost: { flat: 2 }, start: 3, max: 20 }
  one-handed: { name: One-handed weapons, group: fighting, cost: { flat: 4 }, max: 1 }
  shield: { name: Shield, group: fighting, cost: { flat: 5 }, max: 1 }
  parry:
    name: Parry
    group: fighting
    cost: { flat: 6 }
    max: 3
    requires: [{ trait: one-handed }]
  literacy: { name: Literacy, cost: { flat: 3 }, max: 1 }
  herbalist: { name: Herbalist, group: crafts, cost: { flat: 3 }, max: 5 }
  smith: { name: Smith, group: crafts, cost: { flat: 3 }, max: 5 }
  scribe:
    name: Scribe
    group: crafts
    cost: { flat: 3 }
    max: 5
    requires: [{ trait: literacy }]
  workshop:
    name: Workshop
    pool: gold
    cost: { flat: 50 }
    max: 1
    requires: [{ group: crafts, level: 2 }]

  # Flaws cost less than nothing, so taking one gives points.
  oathbound: { name: Oathbound, group: flaws, cost: { flat: -3 }, max: 1 }
  slow-healer: { name: Slow healer, group: flaws, cost: { flat: -4 }, max: 1 }
  hunted: { name: Hunted, group: flaws, cost: { flat: -5 }, max: 1 }

limits:
  crafts: { traits: 2 }
  flaws: { points: 8 }
