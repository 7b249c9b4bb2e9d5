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
