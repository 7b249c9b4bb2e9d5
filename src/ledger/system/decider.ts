import type { GameEvent } from '../entry/entry.js';
import type { Character, Status } from './character.js';
import type { CharacterCommand, Command, Declaration, Own } from './command.js';

/** What `evolve` reports. In a new command it is a refusal, and in an old entry a finding. */
export interface BrokenRule {
  readonly severity: 'impossible' | 'breach' | 'query';
  readonly code: string;
  readonly message: string;
  /** The pool that is overdrawn, if that is the trouble. */
  readonly pool?: string;
  /** Whether it is still a finding for the character as they are now. By default it always is. */
  lasts?(character: Character): boolean;
}

/** What a rule sees while one event is played, both when its command is recorded and on every replay. */
export interface EvolveContext<Rules> {
  /** The rules for this event. Each id in a field that names a catalogue is sure to be there. */
  readonly rules: Rules;
  /** A rule is broken. The event must still take effect; the GM can override this. */
  breach(code: string, message: string): void;
  /** The event has nothing to act on. Call this before changing anything, and return. */
  impossible(code: string, message: string): void;
  /** A finding that never refuses a command. */
  query(code: string, message: string, lasts?: BrokenRule['lasts']): void;
  /** Takes from a pool. An overdraft is a breach, "`what` costs 100 xp and Ada has 90", until the pool recovers. */
  pay(pool: string, amount: number, what: string): void;
  /** Adds to a pool, and counts as earned. */
  grant(pool: string, amount: number): void;
  /** Moves a pool either way, with no check and nothing earned: a refund, a conversion, a drain. */
  adjust(pool: string, amount: number): void;
  /** Tells the history what the calendar has just caused. */
  happened(day: number, sentence: () => string): void;
}

/** What a command sees while it is turned into events. To refuse outright, throw `refused` or `malformed`. */
export interface DecideContext<Rules, State extends Character> {
  /** In an amendment, the rules as they were when the old command was recorded. */
  readonly rules: Rules;
  /** The command's day. */
  readonly day: number;
  readonly dayIsNamed: boolean;
  /** The number of its game session; 0 before the first. */
  readonly session: number;
  /** In an amendment, the events of this type that it replaces. */
  readonly replacing: readonly GameEvent[];
  /** Whether an amendment is to roll again the dice that those hold. */
  readonly reroll: boolean;
  /** A copy of the command's character, or another, at the end of a day, with the drafts yielded so far played. */
  on(day: number, character?: string): State;
  /** The day named, or else the one that an amendment keeps for that character, or else their clock. */
  dayFor(character: string): number;
  /** From 1 to `sides`, afresh each time. `rolled` in `dice.ts` keeps a die through an amendment. */
  roll(sides: number): number;
}

/** An event to be. Its character and day are the command's unless it names others. */
export interface Draft<Data> {
  /** Plain JSON. Store a number with decimals as a `Decimal`, so that any language can reproduce the entry's hash. */
  readonly data: Data;
  readonly day?: number;
  readonly character?: string;
}

/** The character around one event, or around a run of like training days. */
export interface DescribeContext<Rules, State extends Character> {
  readonly rules: Rules;
  readonly before: State;
  readonly after: State;
}

/** What is known of a player's command before it is decided. */
export interface ClaimContext<Rules, State extends Character> {
  readonly rules: Rules;
  /** As they are now. Neither is there before the character is made. */
  readonly character?: State;
  readonly creation?: GameEvent;
}

/** One thing that can happen to a character: its command, the events that it makes, and its rule. */
export interface Decider<
  Rules,
  State extends Character,
  Input extends Command = Command,
  Data = unknown,
> extends Declaration<Input, Data> {
  /** The statuses that allow it; by default `creating`, `active` and `away`. Any other is the breach `wrong-status`. */
  readonly statuses?: readonly Status[];
  /** It makes an event for each of its `days`: reports fold them, and `interrupt-training` voids them. */
  readonly training?: boolean;
  /** It makes an event for each of several characters, so an amendment with it replaces a whole command. */
  readonly party?: boolean;
  /** Its `character` may be a fund. */
  readonly takesFunds?: boolean;

  /** What in this use of a player's command needs a GM, if anything: "set the starting xp". */
  gmOnly?(command: Input, rules: Rules, character?: State): string | undefined;

  /**
   * What in this use of a player's command rests on their own word, and is to their gain: "a typed die". By default
   * such a command waits for the GM's approval.
   */
  claim?(command: Input, context: ClaimContext<Rules, State>): string | undefined;

  /**
   * Says what to store: what was meant and what the dice showed, under the command's own field names, and never a
   * price. Left out, there is one event with the command's own fields. Each draft is played before the next is asked for.
   */
  decide?(command: Input, context: DecideContext<Rules, State>): Iterable<Draft<Data>>;

  /** The rule. Changes the character in place, and never throws. This is the hot path of every replay. */
  evolve(character: State, data: Data, context: EvolveContext<Rules>): void;

  /**
   * What a player would say, with no subject and no full stop: "Trained Oration with Élodie". Reports add the days,
   * the pools that moved and the levels that changed.
   */
  describe(data: Data, context: DescribeContext<Rules, State>): string;

  /** How the event's formulas came to their values, a sentence each. */
  workings?(data: Data, context: DescribeContext<Rules, State>): readonly string[];

  /** The command while it is only planned or proposed: "Spend 5 gp". By default, the summary and the fields. */
  describeAsked?(command: Input, context: { readonly rules: Rules; readonly nameOf: (id: string) => string }): string;

  /** Paths of the rules that an event needs, beyond the ids in fields that name a catalogue. */
  uses?(data: Data): readonly string[];
}

/** Gives a rule system its own `decider(...)`, which infers each command's types. */
export const decidersOf =
  <Rules, State extends Character>() =>
  <Input extends CharacterCommand | Command, Data = Own<Input>>(
    decider: Decider<Rules, State, Input, Data>,
  ): Decider<Rules, State, Input, Data> =>
    decider;
