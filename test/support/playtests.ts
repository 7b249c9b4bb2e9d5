import { systems } from '../../src/systems/index.js';
import type { Playtest } from './playtest.js';

/** Each registered system with its way of being played, so that a new system gets every property test. */
export const playtests = systems.map((system) => ({
  id: system.id,
  system,
  get playtest(): Playtest {
    return jest.requireActual(`../systems/${system.id}/playtest.ts`).default;
  },
}));

/** The same, and `custom` once more under rules that are full of formulas. */
export const playtestsWithFormulas = [
  ...playtests,
  {
    id: 'custom, with formulas,',
    system: playtests.find(({ id }) => id === 'custom').system,
    get playtest(): Playtest {
      return jest.requireActual('../systems/custom/formula-playtest.ts').default;
    },
  },
];
