import { sum } from '../../../src/common/amounts.js';
import type { Playtest } from '../../support/playtest.js';

const traits = {
  sword: { name: 'Sword', group: 'arms', cost: { perRank: 2 }, max: 12 },
  bow: { name: 'Bow', group: 'arms', cost: { flat: 6 }, trainingDays: 2 },
  grit: { name: 'Grit', cost: { doubling: 1 }, start: 1, max: 8 },
  tactics: { name: 'Tactics', cost: { table: [3, 0, 8, 13] }, requires: [{ group: 'arms' }] },
  hunted: { name: 'Hunted', group: 'flaws', cost: { flat: -4 }, max: 3 },
};

const playtest: Playtest = {
  system: 'custom',
  rules: { pools: { xp: { start: 30 } }, traits, limits: { flaws: { points: 20 } } },

  keptLevels: ['traits.*.rank'],

  newCharacter: (character) => [{ type: 'create-character', character, name: character }],

  command(sheet, random) {
    const trait = random.pick(Object.keys(traits));
    const { rank, nextCost, course } = sheet.traits[trait];
    const given = (type, fields) => ({ type, character: sheet.id, ...fields });
    if (course && random.bool(0.8)) return given('train', { trait, days: random.integer(1, 3) });
    if (rank > 0 && random.bool(0.25))
      return given('lower', { trait, ranks: random.integer(1, Math.min(rank, 3)), refund: random.bool() });
    if (nextCost !== null && nextCost <= sheet.pools.xp.balance && random.bool(0.8)) {
      return given('raise', { trait, ranks: random.bool(0.85) ? 1 : 2 });
    }
    if (random.bool(0.15)) return given('spend', { pool: 'xp', amount: random.integer(1, 4) });
    if (random.bool(0.15)) return given('grant', { pool: 'gold', amount: random.integer(1, 5000) / 100 });
    return given('grant', { pool: 'xp', amount: random.integer(1, 20), refund: random.bool(0.1) });
  },

  patch(random) {
    const costs = {
      sword: { perRank: random.integer(1, 5) },
      bow: { flat: random.integer(0, 12) },
      grit: { doubling: random.integer(1, 3) },
      tactics: { table: [1, 2, 3, 4].map((rank) => random.integer(0, 4 * rank)) },
      hunted: { flat: random.integer(-6, -1) },
    };
    const trait = random.pick(Object.keys(costs));
    return { traits: { [trait]: { cost: costs[trait] } } };
  },

  conserved({ pools: { xp }, traits: held }) {
    return [[xp.earned, sum([xp.balance, xp.consumed, ...Object.values<{ spent }>(held).map(({ spent }) => spent)])]];
  },

  gains: {
    paths: ['pools.*.balance', 'pools.*.earned', 'traits.*.rank'],
    payments: ['pools.*.balance'],
    choices: ['ranks', 'to', 'days'],
    isFree: ({ type, trait }, { traits: held }) => type === 'raise' && held[trait].nextCost === 0,
  },
};

export default playtest;
