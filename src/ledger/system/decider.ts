import type { Character, Status } from './character.js';
import type { CharacterCommand, Command, Own } from './command.js';
import type { GameEvent } from '../entry/entry.js';
import type { Shape } from '../../common/shape/index.js';

/** From the least that one may do to the most. */
export const ROLES = ['viewer', 'player', 'gm'] as const;
export type Role = (typeof ROLES)[number];

/**
 * What a rule sees while one entry is applied. The same code runs when a command is recorded, where a flaw is a
 * refusal, and on replay, where it is a finding.
 */
export interface EvolveContext<Rules> {
  /** The rules for this entry. Each id in a field that names a catalogue is sure to be there. */
  readonly rules: Rules;
  /** A rule is broken. The entry must still take effect; the GM can override this. */
  breach(code: string, message: string): void;
  /** The entry has no footing. Call this before changing anything, and return. */
  impossible(code: string, message: string): void;
  /** A finding that never refuses a command. */
  query(code: string, message: string): void;
  /** Takes from a pool. An overdraft is a breach, "`what` costs 100 xp and Ada has 90", until the pool recovers. */
  pay(pool: string, amount: number, what: string): void;
  /** Adds to a pool, and counts as earned. */
  grant(pool: string, amount: number): void;
  /** Moves a pool either way, with no check and nothing earned: a refund, a conversion, a drain. */
  adjust(pool: string, amount: number): void;
  /** Tells the history what the calendar has just caused. */
  happened(day: number, sentence: () => string): void;
}

/** What a command sees while it is turned into entries. To refuse outright, throw `refused` or `malformed`. */
export interface DecideContext<Rules, State extends Character> {
  readonly rules: Rules;
  /** The command's day: the one that it names, or the character's clock. */
  readonly day: number;
  readonly dayIsNamed: boolean;
  /** How many game sessions have started. */
  readonly session: number;
  /** The entry whose place this command takes, if it is part of an amendment. */
  readonly replacing?: GameEvent;
  /** A copy of the command's character, or another, at the end of a day, with the drafts yielded so far applied. */
  on(day: number, character?: string): State;
  clockOf(character: string): number;
  /** From 1 to `sides`. */
  roll(sides: number): number;
}

/** An entry to be. Its character and day are the command's unless it names others. */
export interface Draft<Data> {
  /** Plain JSON, with whole numbers only: store any other as a `Decimal`. */
  readonly data: Data;
  readonly day?: number;
  readonly character?: string;
}

/** The character around one entry, or around a run of like training days. */
export interface DescribeContext<Rules, State extends Character> {
  readonly rules: Rules;
  readonly before: State;
  readonly after: State;
}

/** What every front needs to know of a command. */
export interface Declaration<Input extends Command = Command> {
  readonly type: string;
  /** One line for help and forms: "Buy a new skill". */
  readonly summary: string;
  readonly shape: Shape<Input>;
  /** The least role that may give it. A player gives it for their own characters only. */
  readonly role: Exclude<Role, 'viewer'>;
}

/** One thing that can happen to a character: its command, the entries that it makes, and its rule. */
export interface Decider<
  Rules,
  State extends Character,
  Input extends Command = Command,
  Data = unknown,
> extends Declaration<Input> {
  /** The statuses that allow it; by default `creating`, `active` and `away`. Any other is the breach `wrong-status`. */
  readonly statuses?: readonly Status[];
  /** Marks entries that are each one day of training: reports fold them, and `interrupt-training` voids them. */
  readonly training?: boolean;

  /** What in this use of a player's command needs a GM, if anything: "set the starting xp". */
  gmOnly?(command: Input, rules: Rules): string | undefined;

  /**
   * Says what to store: what was meant and what the dice showed, under the command's own field names, and never a
   * price. Left out, there is one entry with the command's own fields. Each draft is applied before the next is asked for.
   */
  decide?(command: Input, context: DecideContext<Rules, State>): Iterable<Draft<Data>>;

  /** The rule. Changes the character in place, and never throws. This is the hot path of every replay. */
  evolve(character: State, data: Data, context: EvolveContext<Rules>): void;

  /**
   * What a player would say, with no subject and no full stop: "Trained Oration with Élodie". Reports add the days,
   * the pools that moved and the levels that changed.
   */
  describe(data: Data, telling: DescribeContext<Rules, State>): string;

  /** Paths of the rules that an entry needs, beyond the ids in fields that name a catalogue. */
  uses?(data: Data): readonly string[];
}

/** Gives a rule system its own `action(...)`, which infers each command's types. */
export const decidersOf =
  <Rules, State extends Character>() =>
  <Input extends CharacterCommand | Command, Data = Own<Input>>(
    decider: Decider<Rules, State, Input, Data>,
  ): Decider<Rules, State, Input, Data> =>
    decider;
