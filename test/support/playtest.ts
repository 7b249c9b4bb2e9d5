import type { Random } from 'random-js';
import type { AnyCommand } from '../../src/ledger/system/command.js';

/**
 * How to play a system at random. Each system has one, as the default export of `test/systems/<id>/playtest.ts`;
 * the property tests, the simulation and the benchmark all draw from it.
 */
export interface Playtest {
  system: string;
  /** A merge patch on the default rules. */
  rules?: object;
  /** Commands that make a character who is ready to play. They are never refused. */
  newCharacter(id: string, random: Random, rules): AnyCommand[];
  /** Any of the system's commands for this character, in a realistic mix. Most should be accepted. */
  command(sheet, random: Random, rules): AnyCommand;
  /** A valid patch on prices or other rules that the characters use. */
  patch(random: Random, rules): object;
  /** The paths that `keep-levels` must not move, such as `skills.*.level`. None where all is recomputed. */
  keptLevels?: string[];
  /** Pairs of totals on a sheet that are equal if no points came from nothing. */
  conserved(sheet, rules): [number, number][];
}
