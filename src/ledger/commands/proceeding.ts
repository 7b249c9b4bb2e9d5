import type { Decider, Declaration, DecideContext, Draft } from '../system/decider.js';
import type { Character } from '../system/character.js';
import type { Command, Own } from '../system/command.js';
import type { GameEvent } from '../entry/entry.js';
import type { Ledger } from '../ledger.js';
import { refused } from '../../common/errors.js';
import { noSuch } from '../../common/words.js';

/** The desk as the shared commands see it. */
export interface Clerk extends DecideContext<object, Character> {
  readonly ledger: Ledger;
  /** Checks a command in the place of an entry, and gives the facts that it makes there. */
  inPlaceOf(seq: number, command: object): Omit<GameEvent, 'seq'>[];
}

/** A command about the campaign or its record. It makes one entry, which no character's replay plays. */
export interface Proceeding<Input extends Command = Command, Data = unknown> extends Declaration<Input> {
  decide(command: Input, context: Clerk): Draft<Data>;
  /** What a GM would say, with no full stop. */
  describe(data: Data, ledger: Ledger): string;
}

export const proceeding = <Input extends Command, Data>(declared: Proceeding<Input, Data>): Proceeding => declared;

interface SharedAction<Input extends Command, Data> extends Decider<object, Character, Input, Data> {
  decide?(command: Input, context: Clerk): Iterable<Draft<Data>>;
}

export const sharedAction = <Input extends Command, Data = Own<Input>>(
  declared: SharedAction<Input, Data>,
): Decider<object, Character> => declared;

export function mustExist(ledger: Ledger, characters: Iterable<string | undefined>): void {
  for (const character of characters) {
    if (character === undefined || ledger.exists(character)) continue;
    throw refused('unknown-character', noSuch('character', character, ledger.characters()));
  }
}
