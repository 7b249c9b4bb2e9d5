// A draft of the rules is unfinished here and there for most of the time that it is being typed.
import type { Schema } from '../api/types.js';
import { isRecord, membersIn } from '../values.js';
import { faultIn, innerOf, isFilledIn } from './schema.js';

const pathTo = (path: string, key: string): string => (path ? `${path}.${key}` : key);

function isSound(schema: Schema, value: unknown): boolean {
  if (typeof value !== 'string' || schema.type !== 'string') return value !== undefined && !faultIn(schema, value);
  return /\S/.test(value) && value.length <= (schema.maxLength ?? Infinity) && RegExp(schema.pattern ?? '').test(value);
}

/** Without whatever is empty or mistyped, and without the field at `omitted`. */
export function finishedPart(schema: Schema, value: unknown, omitted: string, path = ''): unknown {
  if (path === omitted) return undefined;
  if (typeof value !== 'object' || value === null) return isSound(schema, value) ? value : undefined;
  const members = Object.entries(value)
    .map(([key, member]) => [key, finishedPart(innerOf(schema, key), member, omitted, pathTo(path, key))] as const)
    .filter(([, member]) => member !== undefined);
  const part = isRecord(value) ? Object.fromEntries(members) : members.map(([, member]) => member);
  const isEnough =
    members.length >= (schema.minItems ?? schema.minProperties ?? 0) &&
    (schema.required ?? []).every((name) => name in part);
  return isEnough ? part : undefined;
}

/** The path of the first field that has yet to be filled in. */
export function gapIn(schema: Schema, value: unknown, path = ''): string {
  const members = membersIn(value);
  const keys = value === undefined ? [] : [...(schema.required ?? []), ...Object.keys(members)];
  const key = keys.find(
    (each) => !isFilledIn({ minProperties: Number(!!schema.items), ...innerOf(schema, each) }, members[each]),
  );
  return key === undefined ? path : gapIn(innerOf(schema, key), members[key], pathTo(path, key));
}
