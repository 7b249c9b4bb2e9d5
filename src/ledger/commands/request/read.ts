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

const PLAIN_NOTE = /^[^\s\p{C}]\P{C}{0,500}$/u;

/** `read` for a log, whose commands mostly repeat under other notes. Each is validated once. */
export function readerOfMany(handlers: RequestScope['handlers']): (given: unknown) => ReadCommand {
  const sound = new Map<string, CommandHandler>();
  return (given) => {
    const { note, ...rest } = isRecord(given) ? given : { note: null };
    const isPlain = note === undefined || (typeof note === 'string' && PLAIN_NOTE.test(note));
    if (!isPlain || 'override' in rest || 'with' in rest) return read(handlers, given);
    const key = `${typeof note} ${JSON.stringify(rest)}`;
    if (!sound.has(key)) sound.set(key, read(handlers, given).handler);
    return { handler: sound.get(key)!, command: given as Command };
  };
}
