// A game that uses every part of the rules document at once.
import { sum } from '../../../src/common/amounts.js';
import type { Playtest } from '../../support/playtest.js';

const rules = {
  pools: { xp: { start: 30 }, gold: { start: 40 }, dots: { name: 'dots', start: 3 } },
  tables: { tiers: [0, 60, 150, 400], lore: [1, 3, 6] },
  derived: {
    tier: { name: 'Tier', formula: "MATCH('tiers', earned('xp'))" },
    guard: { name: 'Guard', formula: "(rankOf('wits') + ranksIn('gifts')) / 3" },
  },
  choices: {
    clan: {
      name: 'Clan',
      options: {
        wolf: { name: 'Wolf', favours: ['might'], adds: { might: 1 } },
        owl: { name: 'Owl', favours: ['gifts', 'lore'], start: { wits: 2 } },
      },
    },
  },
  groups: {
    gifts: {
      name: 'Gifts',
      cost: { formula: 'rank * IF(favoured, 2, 3.5)' },
      max: "2 + 2 * value('tier')",
      creation: { pool: 'dots', cost: { flat: 1 }, otherwise: { pool: 'xp' } },
    },
  },
  traits: {
    might: { name: 'Might', group: 'gifts' },
    sight: { name: 'Sight', group: 'gifts', trainingDays: 'rank - 1' },
    wits: {
      name: 'Wits',
      start: 1,
      min: 0,
      cost: { perRank: 2 },
      creation: { pool: 'dots' },
      rankNames: ['d4', 'd6', 'd8'],
      requires: [{ formula: "recent('wits', 'tier') < 3", message: 'Three a tier.' }],
    },
    lore: {
      name: 'Lore',
      subjects: true,
      cost: { formula: "INDEX('lore', rank)" },
      alsoCosts: { gold: { flat: 2.5 } },
    },
    knack: { name: 'Knack', cost: { formula: "1 + rankOf('knack') + count('gifts') + recent('knack', 5)" } },
    hunted: { name: 'Hunted', cost: { formula: '-2 * rank' }, buyOff: { perRank: 3 }, max: 3 },
  },
  limits: { gifts: { points: "IF(creating, 5, 200 * value('tier'))" } },
  exchanges: { wages: { name: 'Work for wages', from: 'xp', to: 'gold', rate: 2.5 } },
};

const playtest: Playtest = {
  system: 'custom',
  rules,

  keptLevels: ['traits.*.rank', 'traits.*.subjects.*.rank'],

  newCharacter: (character, random) => [
    { type: 'create-character', character, name: character, choices: { clan: random.pick(['wolf', 'owl']) } },
  ],

  command(sheet, random) {
    const trait = random.pick(Object.keys(rules.traits));
    const subject = trait === 'lore' ? random.pick(['Rivers', 'Kings']) : undefined;
    const row = sheet.traits[trait];
    const { rank, nextCost, course } = subject ? (row.subjects[subject.toLowerCase()] ?? { ...row, rank: 0 }) : row;
    const given = (type, fields?) => ({ type, character: sheet.id, ...fields });
    const about = (type, fields?) => given(type, { trait, subject, ...fields });
    const isCreating = sheet.status === 'creating';
    if (isCreating && random.bool(0.2)) return given('begin-play');
    if (random.bool(isCreating ? 0.25 : 0.03))
      return given('choose', { choice: 'clan', option: random.pick(['wolf', 'owl']) });
    if (course && random.bool(0.8)) return about('train', { days: random.integer(1, 3) });
    if (rank > 0 && random.bool(0.2))
      return about('lower', { ranks: random.die(Math.min(rank, 2)), refund: random.bool() });
    if (nextCost !== null && random.bool(0.7)) {
      return random.pick([
        about('raise'),
        about('raise'),
        about('raise', { to: rank + 2 }),
        about('raise', { free: true }),
        about('invest', { amount: random.die(isCreating ? 2 : 9) }),
        about('grant', { pool: 'xp', amount: random.die(9) }),
      ]);
    }
    return random.pick([
      given('exchange', { exchange: 'wages', amount: random.die(5) }),
      given('take-back', { pool: 'xp', amount: random.die(3), note: 'Counted twice' }),
      about('lower', { banked: true, refund: true }),
      ...Array(4).fill(given('grant', { pool: 'xp', amount: random.integer(5, 30) })),
    ]);
  },

  patch: (random) =>
    random.pick([
      { groups: { gifts: { cost: { formula: `rank * IF(favoured, ${random.die(4)}, ${random.die(9) / 2})` } } } },
      { groups: { gifts: { creation: { cost: { flat: random.die(2) } } } } },
      { tables: { lore: [1, 2, 3].map((rank) => random.integer(0, 3 * rank)) } },
      { traits: { lore: { alsoCosts: { gold: { flat: random.die(10) / 2 } } } } },
      { traits: { wits: { cost: { perRank: random.die(3) } } } },
      { traits: { hunted: { cost: { formula: `-${random.die(4)} * rank` }, buyOff: { perRank: random.die(5) } } } },
      { choices: { clan: { options: { wolf: { favours: random.sample(['might', 'sight', 'lore'], 1) } } } } },
    ]),

  conserved({ pools, traits }) {
    const rows = Object.values<{ spent; alsoSpent }>(traits);
    const inTraits = sum(rows.flatMap(({ spent, alsoSpent }) => [spent, alsoSpent?.dots ?? 0, alsoSpent?.xp ?? 0]));
    const { xp, dots } = pools;
    return [[xp.earned + dots.earned, sum([xp.balance, xp.consumed, dots.balance, dots.consumed, inTraits])]];
  },

  gains: {
    paths: ['pools.*.balance', 'pools.*.earned', 'traits.*.rank'],
    payments: ['pools.*.balance', 'traits.*.rank', 'traits.*.banked', 'traits.*.spent'],
    choices: ['ranks', 'days', 'to', 'subject', 'choices', 'banked', 'refund'],
    slowClaims: ['choose', 'raise', 'lower'],
    isFree: ({ type, trait }, { traits, status }) =>
      (type === 'raise' && traits[trait].nextCost === 0) || (type === 'choose' && status === 'creating'),
  },
};

export default playtest;
