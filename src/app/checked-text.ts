import { checked, fieldsOf, type Schema, type Shape } from '../ledger/shape/index.js';

/** Text that does not plainly spell what the schema wants is left as it is, for the shape to refuse. */
function spelledBy(value: unknown, schema: Schema | undefined): unknown {
  if (schema?.type === 'array' && value !== undefined)
    return [value].flat().map((item) => spelledBy(item, schema.items));
  if (typeof value !== 'string') return value;
  if (schema?.type === 'integer' || schema?.type === 'number')
    return /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  return schema?.type === 'boolean' && /^(true|false)$/.test(value) ? value === 'true' : value;
}

/** Checks values that can only arrive as text, as in a query string or the environment. */
export function checkedText<Value extends object>(shape: Shape<Value>, given: object, what: string): Value {
  const fields = fieldsOf(shape);
  const values = Object.entries(given).map(([name, value]) => [name, spelledBy(value, fields.get(name)?.kind.schema)]);
  return checked(shape, Object.fromEntries(values), what);
}
