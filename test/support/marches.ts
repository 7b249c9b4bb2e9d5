/** A small `custom` game with one of everything that a form or a page must offer. */
export const MARCHES = {
  pools: {
    xp: { name: 'xp' },
    dots: { name: 'dots', one: 'dot', start: 4 },
    favour: { name: 'favour' },
  },
  groups: {
    attributes: {
      name: 'Attributes',
      start: 1,
      max: 5,
      rankNames: ['d4', 'd6', 'd8', 'd10', 'd12'],
      cost: { formula: 'rank * IF(favoured, 4, 5)' },
      creation: { pool: 'dots', cost: { flat: 1 } },
    },
    skills: { name: 'Skills', max: 5, cost: { perRank: 2 }, creation: { pool: 'dots', cost: { flat: 1 } } },
    flaws: { name: 'Flaws', max: 1, cost: { flat: -4 }, creation: { pool: 'dots', cost: { flat: -1 } } },
  },
  traits: {
    brawn: { name: 'Brawn', group: 'attributes' },
    wits: { name: 'Wits', group: 'attributes' },
    lore: { name: 'Lore', group: 'skills', subjects: true, description: 'What the old books say' },
    riding: { name: 'Riding', group: 'skills' },
    jousting: { name: 'Jousting', group: 'skills', requires: [{ trait: 'riding' }] },
    tracking: { name: 'Tracking', group: 'skills', description: 'Following a trail through snow' },
    lame: { name: 'Lame', group: 'flaws' },
    hunted: { name: 'Hunted', group: 'flaws' },
  },
  limits: { flaws: { traits: 1 } },
  choices: {
    clan: {
      name: 'Clan',
      options: {
        wolf: { name: 'Grey Wolf', description: 'Hunters of the north', favours: ['brawn'], start: { tracking: 1 } },
        owl: { name: 'Owl', description: 'Keepers of the books', favours: ['wits'], pools: { dots: 1 } },
      },
    },
    calling: { name: 'Calling', options: { scout: { name: 'Scout' }, herald: { name: 'Herald' } } },
  },
  derived: { health: { name: 'Health', formula: "3 + rankOf('brawn') * 2" } },
  exchanges: { patronage: { name: 'Call on a patron', from: 'favour', to: 'gold', rate: 10 } },
  ready: [
    { formula: "balance('dots') = 0", message: 'Spend every dot.' },
    { formula: "choice('clan') <> ''", message: 'Choose a clan.' },
  ],
};

/** Ada of the Grey Wolf, in play with Brawn d8, Tracking 1, Lore: Rivers 2, 60 xp and 3 favour. */
export const ADA = [
  { type: 'create-character', name: 'Ada', choices: { clan: 'wolf' } },
  { type: 'raise', trait: 'brawn', to: 3 },
  { type: 'raise', trait: 'lore', subject: 'Rivers', to: 2 },
  { type: 'begin-play' },
  { type: 'grant', pool: 'xp', amount: 60 },
  { type: 'grant', pool: 'favour', amount: 3 },
].map((command) => ({ ...command, character: 'ada' }));
