pools:
  gold: null
  dots: { name: dots, one: dot, start: 13 }
groups:
  attributes: { name: Attributes, start: 1, max: 5, cost: { perRank: 5 }, creation: { pool: dots, cost: { flat: 1 } } }
  skills: { name: Skills, max: 5, cost: { perRank: 3 } }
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
