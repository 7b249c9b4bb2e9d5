// A recorded command's fields, read back from its events.
import { isDeepStrictEqual } from 'node:util';
import { isRecord, memberOf, schemaOf, type Schema, type Shape } from '../../../common/shape/index.js';
import type { GameEvent, Roll } from '../../entry/entry.js';
import { CHANGE_RULES, type RuleChange } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { fromStored } from '../../rules/stored.js';
import { isDecider, type CommandHandler } from '../campaign-command.js';
import type { ReadCommand } from '../request/read.js';

/** Those of a command but its `type`, its notes, `session` and `override`, which an entry has in fields of its own. */
export type Fields = Record<string, unknown>;

export function defined<Value extends object>(value: Value): Value {
  const kept = {} as Value;
  for (const name of Object.keys(value) as (keyof Value)[]) if (value[name] != null) kept[name] = value[name];
  return kept;
}

export const isRoll = (value: unknown): value is Roll => isRecord(value) && 'result' in value && 'by' in value;

const schemas = new WeakMap<Shape, Schema>();

/** An entry stores decimals as text and dice with who threw them, and may hold more than was asked. */
function asTyped(schema: Schema | undefined, stored: unknown): unknown {
  if (!schema || stored === undefined) return undefined;
  if (schema.type === 'number' || schema.type === 'integer') return isRoll(stored) ? stored.result : Number(stored);
  if (Array.isArray(stored)) return stored.map((item) => asTyped(schema.items, item));
  if (!isRecord(stored) || schema.additionalProperties === true) return stored;
  return defined(
    Object.fromEntries(Object.entries(stored).map(([name, value]) => [name, asTyped(memberOf(schema, name), value)])),
  );
}

/** The fields of a command as its form opens with them: what was typed if that is known, and what the dice showed. */
export function recall(ledger: Ledger, handler: CommandHandler, events: readonly GameEvent[], given?: Fields): Fields {
  const schema = schemas.get(handler.shape) ?? schemaOf(handler.shape);
  schemas.set(handler.shape, schema);
  const { type, character } = events[0]!;
  // Of several days of training, only the last may hold a die.
  const data: Fields = {
    character,
    ...(events.at(-1)!.data as Fields),
    ...(events[0]!.data as Fields),
    session: undefined,
  };
  if (type === CHANGE_RULES) data.patch = fromStored(ledger.rulebook.initial.schema, data.patch as RuleChange['patch']);
  const stored = given ? Object.fromEntries(Object.entries(data).filter(([, value]) => isRoll(value))) : data;
  return defined({
    ...given,
    ...(asTyped(schema, stored) as Fields),
    ...(isDecider(handler) && handler.training && { days: events.length }),
    ...handler.recall?.(events, given),
  });
}

/** A command's fields as JSON text, to store for a later amendment. It is left out where `recall` gives the same. */
export function givenFor(ledger: Ledger, { handler, command }: ReadCommand, first: GameEvent): string | undefined {
  const { type, note, gmNote, override, session, ...fields } = defined(command);
  const isAlone = !isDecider(handler) || !(handler.training ?? handler.party);
  return isAlone && isDeepStrictEqual(fields, recall(ledger, handler, [first])) ? undefined : JSON.stringify(fields);
}
