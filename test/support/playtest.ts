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
  /** How to tell, without asking the commands for their claims, whether a player got something for nothing. */
  gains: Gains;
}

interface Gains {
  /** The paths on a sheet where more is better. */
  paths: string[];
  /** Those that pay for a gain by falling: a pool, or something earned earlier. */
  payments: string[];
  /** The optional fields that only say what is wanted. Any other is suspected of being the player's own word. */
  choices: string[];
  /** A command with the least favourable values in the required fields that the rules cannot check. */
  humblest?(command): object;
  /** Whether the rules give what this command gives at no cost, after a character's earlier events. */
  isFree?(command, sheet, events): boolean;
  /** The steps, in order, to a state that `command` seldom reaches. The last one is the player's. */
  detour?(character: string): object[];
  /** Commands whose claim guards against a gain over several requests, which one request's sheets cannot show. */
  slowClaims?: string[];
  /** Whether the rules can check typed scores, as in a point buy. */
  checksScores?: boolean;
}
