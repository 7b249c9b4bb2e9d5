# A city of hired thieves, in which each rank costs more than the last and takes time. For the system `custom`.
pools:
  xp: { name: karma, start: 25 }
  gold: { name: credits, start: 2000 }
  favours: { name: favours, start: 1 }

traits:
  # Rank 3 of an attribute costs 3 x 5 karma and two weeks.
  muscle:
    name: Muscle
    group: attributes
    cost: { perRank: 5 }
    start: 1
    max: 6
    trainingDays: 14
  reflexes: { name: Reflexes, group: attributes, cost: { perRank: 5 }, start: 1, max: 6, trainingDays: 14 }
  mind: { name: Mind, group: attributes, cost: { perRank: 5 }, start: 1, max: 6, trainingDays: 14 }

  driving: { name: Driving, group: skills, cost: { perRank: 2 }, max: 8, trainingDays: 3 }
  stealth: { name: Stealth, group: skills, cost: { perRank: 2 }, max: 8, trainingDays: 3 }
  electronics: { name: Electronics, group: skills, cost: { perRank: 2 }, max: 8, trainingDays: 3 }
  intrusion:
    name: Intrusion
    group: skills
    cost: { perRank: 3 }
    max: 8
    trainingDays: 5
    # Never higher than Electronics.
    requires: [{ trait: electronics, level: same }]

  fixer: { name: Fixer, group: contacts, pool: favours, cost: { perRank: 1 }, max: 3 }
  street-doctor: { name: Street doctor, group: contacts, pool: favours, cost: { perRank: 1 }, max: 3 }
  safe-house: { name: Safe house, pool: gold, cost: { doubling: 1500 }, max: 4 }
  debts: { name: Debts, cost: { perRank: -2 }, max: 3 }
