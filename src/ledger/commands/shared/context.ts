import type { Character } from '../../system/character.js';
import type { Command, Own } from '../../system/command.js';
import type { DecideContext, Decider, Draft } from '../../system/decider.js';

/** The whole party at a command's place: now or, in an amendment, just before the old command. */
export interface Party {
  readonly today: number;
  /** Refuses an id that is no character's. */
  mustExist(characters: Iterable<string | undefined>): void;
  readonly isFund: (id: string) => boolean;
  /** The name of a character or a fund, who must exist by the end of a day. */
  nameOn(day: number, id: string): string;
  clockOf(character: string): number;
  /** The newest rules, with a character's own. */
  rulesOf(character: string): object;
  /** Everyone who exists, for reading only. */
  members(): Character[];
  /** Those listed for the command's game session, if the command names it or it began on the same real day. */
  attendance(): readonly string[] | undefined;
}

/** The commands of every system see more than one character. */
export interface SharedContext extends DecideContext<object, Character> {
  readonly party: Party;
}

export type AnyDecider = Decider<object, Character>;

interface SharedDecider<Input extends Command, Data> extends Decider<object, Character, Input, Data> {
  decide?(command: Input, context: SharedContext): Iterable<Draft<Data>>;
}

export const sharedDecider = <Input extends Command, Data = Own<Input>>(
  decider: SharedDecider<Input, Data>,
): AnyDecider => decider;
