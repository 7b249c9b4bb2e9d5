// An amendment changes only what it names: its fields go over those of the recorded command.
import { isDeepStrictEqual } from 'node:util';
import { fieldsOf } from '../../../common/shape/index.js';
import { isDecider, type CommandHandler, type RequestScope } from '../campaign-command.js';
import { handlerFor, read, type ReadCommand } from '../request/read.js';
import { defined, type Fields } from './recall.js';
import type { Recorded } from './recorded.js';

/** What a command of another type keeps of the old one. */
const ALWAYS_KEPT = ['character', 'day', 'session', 'note', 'gmNote'];

function keptByAnother(handler: CommandHandler, { kept, events, whole }: Recorded): Fields {
  const fields = fieldsOf(handler.shape);
  const old: Fields = { character: events[0]?.character, ...kept };
  const common = Object.fromEntries(ALWAYS_KEPT.filter((name) => fields.has(name)).map((name) => [name, old[name]]));
  // One entry stays one day of training.
  return { ...common, ...(!whole && isDecider(handler) && handler.training && { days: 1 }) };
}

/** The command that is to stand. A null among the changes clears a field. */
export function merged(handlers: RequestScope['handlers'], recorded: Recorded, changes: Fields): ReadCommand {
  const handler = handlerFor(handlers, changes);
  const over = (kept: Fields): ReadCommand => read(handlers, defined({ ...kept, ...changes }));
  const isSame = handler === recorded.handler;
  // The changes are read before `keep` sees them, so that it gets only well-formed ones.
  const plain = over(isSame ? recorded.kept : keptByAnother(handler, recorded));
  return isSame && handler.keep ? over(handler.keep(recorded.kept, changes)) : plain;
}

export function changesOnlyNotes({ handler, shown }: Recorded, { note, gmNote, ...changes }: Fields): boolean {
  const old: Fields = { type: handler.type, ...shown };
  return Object.entries(changes).every(([name, value]) => isDeepStrictEqual(value ?? undefined, old[name]));
}
