import type { Action, Declaration, Desk, Draft } from '../action.js';
import type { Character } from '../character.js';
import type { Command, Own } from '../command.js';
import type { Fact } from '../entry.js';
import type { Ledger } from '../ledger.js';
import { refused } from '../problem.js';
import { noSuch } from '../words.js';

/** The desk as the shared commands see it. */
export interface Clerk extends Desk<object, Character> {
  readonly ledger: Ledger;
  /** Checks a command in the place of an entry, and gives the facts that it makes there. */
  inPlaceOf(seq: number, command: object): Omit<Fact, 'seq'>[];
}

/** A command about the campaign or its record. It makes one entry, which no character's replay plays. */
export interface Proceeding<Input extends Command = Command, Data = unknown> extends Declaration<Input> {
  decide(command: Input, clerk: Clerk): Draft<Data>;
  /** What a GM would say, with no full stop. */
  tell(data: Data, ledger: Ledger): string;
}

export const proceeding = <Input extends Command, Data>(declared: Proceeding<Input, Data>): Proceeding => declared;

interface SharedAction<Input extends Command, Data> extends Action<object, Character, Input, Data> {
  decide?(command: Input, clerk: Clerk): Iterable<Draft<Data>>;
}

export const sharedAction = <Input extends Command, Data = Own<Input>>(
  declared: SharedAction<Input, Data>,
): Action<object, Character> => declared;

export function mustExist(ledger: Ledger, characters: Iterable<string | undefined>): void {
  for (const character of characters) {
    if (character === undefined || ledger.exists(character)) continue;
    throw refused('unknown-character', noSuch('character', character, ledger.characters()));
  }
}
