import type { Command } from '../../system/command.js';
import { malformed } from '../../../common/errors.js';
import type { CommandHandler, Deciders } from '../deciders.js';
import { checked, isRecord } from '../../../common/shape/index.js';
import { noSuch } from '../../../common/words.js';

/** A well-formed command. */
export interface Order {
  readonly handler: CommandHandler;
  readonly command: Command & { readonly character?: string; readonly day?: number };
}

export function handlerFor(deciders: Deciders, command: unknown): CommandHandler {
  if (!isRecord(command) || typeof command.type !== 'string')
    throw malformed('A command must be an object with a type.', 'type');
  const handler = deciders.commands.get(command.type);
  if (!handler) throw malformed(noSuch('command', command.type, deciders.commands.keys()), 'type');
  return handler;
}

/** An amendment takes the notes and the override of the command inside it, which is not stored. */
function hoisted(command: Command & { with?: Command }): Command {
  const { note = command.with?.note, gmNote = command.with?.gmNote, override = command.with?.override } = command;
  return command.with ? { ...command, note, gmNote, override } : command;
}

export function read(deciders: Deciders, given: unknown): Order {
  const handler = handlerFor(deciders, given);
  const command = checked(handler.shape, handler.type === 'amend' ? hoisted(given as Command) : given, handler.type);
  if (command.override && !command.note?.trim())
    throw malformed(`${handler.type}: an override needs a note that says why.`, 'note');
  return { handler, command };
}
