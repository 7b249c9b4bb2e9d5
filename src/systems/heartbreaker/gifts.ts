import { malformed } from '../../common/errors.js';
import { Optional, text } from '../../common/shape/index.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/system/command.js';
import { effectText } from './rules.js';

/** The GM gives something from a catalogue, or makes it up on the spot. */
export class Gift extends CharacterCommand {
  @Optional(text(), 'The name of something that is not in the rules') name?: string;
  @Optional(effectText(), 'What that does') effect?: string;
}

/** The entry of a gift whose catalogue id, if it has one, is in `field`. */
export function giftEntry<Command extends Gift>(
  command: Command,
  field: keyof Command & string,
): [{ data: Own<Command> }] {
  const madeUp = command.name !== undefined;
  if (command[field] === undefined ? !madeUp : madeUp || command.effect !== undefined) {
    throw malformed(`Give either ${field}, or a name and perhaps an effect.`, field);
  }
  return [{ data: ownFields(command) }];
}

/** What a gift is held under, and what it is. */
export function given<Thing>(
  catalogue: Record<string, Thing>,
  id: string | undefined,
  { name = '', effect }: Own<Gift>,
): [key: string, thing: Thing | { name: string; effect?: string }] {
  return id === undefined ? [name, { name, effect }] : [id, catalogue[id] as Thing];
}
