// A rules patch may be written in short. It is written out before it is checked and stored, so rules see one form.
import { fieldsOf, type Kind, type Shape } from './field.js';
import { isRecord } from './schema.js';

/** A list of shapes in which bare text stands for one field: `["runes"]` is `[{ "skill": "runes" }]`. */
export const orBare = (field: string, list: Kind): Kind => ({
  ...list,
  longhand: (value) =>
    Array.isArray(value) ? value.map((item: unknown) => (typeof item === 'string' ? { [field]: item } : item)) : value,
  shortForms: [{ ...list.schema, items: { anyOf: [list.schema.items!.properties![field], list.schema.items] } }],
});

const mapValues = (record: object, change: (value: unknown, key: string) => unknown): object =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));

function valueInFull(kind: Kind | undefined, value: unknown): unknown {
  if (kind?.longhand) return kind.longhand(value);
  const shape = kind?.shape;
  if (!shape || !isRecord(value)) return value;
  if (kind.collection !== 'map') return inFull(shape, value);
  return mapValues(value, (item) => (isRecord(item) ? inFull(shape, item) : item));
}

export const inFull = (shape: Shape, patch: object): object =>
  mapValues(patch, (value, name) => valueInFull(fieldsOf(shape).get(name)?.kind, value));
