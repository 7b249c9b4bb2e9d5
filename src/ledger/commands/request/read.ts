import { malformed } from '../../../common/errors.js';
import { checked, isRecord } from '../../../common/shape/index.js';
import { noSuch } from '../../../common/words.js';
import type { CharacterCommand, Command } from '../../system/command.js';
import type { CommandHandler, RequestScope } from '../campaign-command.js';

/** A well-formed command. */
export interface ReadCommand {
  readonly handler: CommandHandler;
  readonly command: Command & Partial<CharacterCommand>;
}

export function handlerFor(handlers: RequestScope['handlers'], command: unknown): CommandHandler {
  if (!isRecord(command) || typeof command.type !== 'string')
    throw malformed('A command must be an object with a type.', 'type');
  const handler = handlers.get(command.type);
  if (!handler) throw malformed(noSuch('command', command.type, handlers.keys()), 'type');
  return handler;
}

export function read(handlers: RequestScope['handlers'], given: unknown): ReadCommand {
  const handler = handlerFor(handlers, given);
  const command: Command & { with?: Partial<Command> } = checked(handler.shape, given, handler.type);
  // An amendment may give its override, and the reason, on the command inside it.
  const inner = isRecord(command.with) ? command.with : {};
  const override = command.override ?? inner.override === true;
  if (override && ![command.note, inner.note].some((note) => typeof note === 'string' && note.trim()))
    throw malformed(`${handler.type}: an override needs a note that says why.`, 'note');
  return { handler, command: override ? { ...command, override } : command };
}
