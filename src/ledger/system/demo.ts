import type { Random } from 'random-js';
import type { Sheet } from './character.js';
import type { AnyCommand } from './command.js';

/** What a demo's script can see of the campaign that it is writing. */
export interface DemoContext {
  readonly random: Random;
  /** The `seq` of the latest entry. */
  readonly head: number;
  readonly today: number;
  sheet(character: string): Sheet;
  allows(request: AnyCommand | AnyCommand[]): boolean;
}

export interface Demo {
  readonly name: string;
  /** A merge patch on the default rules. */
  readonly rules?: object;
  /** Each value is one request. It is stamped with the `date` of the latest `start-session`. */
  script(campaign: DemoContext): Iterable<AnyCommand | AnyCommand[]>;
}
