// Words for the JSON Schemas of answers. Requests need none: their shapes give them.
import type { Schema } from '../../ledger/shape/index.js';

export type JsonSchema = object;

/** What the OpenAPI document lists under `components`. */
export const components = new Map<string, JsonSchema>();

export function named(name: string, schema: JsonSchema): JsonSchema {
  components.set(name, schema);
  return { $ref: `#/components/schemas/${name}` };
}

export const string: Schema = { type: 'string' };
export const integer: Schema = { type: 'integer' };
export const boolean: Schema = { type: 'boolean' };
export const anyObject: Schema = { type: 'object', additionalProperties: true };

export const among = (values: readonly string[]): Schema => ({ type: 'string', enum: [...values] });
export const list = (items: JsonSchema): JsonSchema => ({ type: 'array', items });
export const map = (members: JsonSchema): JsonSchema => ({ type: 'object', additionalProperties: members });
export const either = (...anyOf: JsonSchema[]): JsonSchema => ({ anyOf });
export const orNull = (schema: JsonSchema): JsonSchema => either(schema, { type: 'null' });

type OptionalKey<Value> = { [Key in keyof Value]-?: object extends Pick<Value, Key> ? Key : never }[keyof Value];
type Optionals<Value> = [OptionalKey<Value>] extends [never] ? [] : [Record<OptionalKey<Value>, JsonSchema>];

/** A type's required fields, then its optional ones. The compiler sees to it that none is left out. */
export const object = <Value>(
  required: Record<Exclude<keyof Value, OptionalKey<Value>>, JsonSchema>,
  ...[optional]: Optionals<Value>
): JsonSchema => ({
  type: 'object',
  properties: { ...required, ...optional },
  required: Object.keys(required),
  additionalProperties: false,
});

/** An object with one field, a list: `{ "entries": [...] }`. */
export const listIn = (field: string, items: JsonSchema): JsonSchema =>
  object<{ field: unknown }>({ [field as 'field']: list(items) });
