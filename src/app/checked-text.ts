import { checked, fieldsOf, type Schema, type Shape } from '../common/shape/index.js';

/** Text that does not spell what the schema wants is left as it is, for the shape to refuse. */
function spelledBy(value: unknown, schema: Schema | undefined): unknown {
  if (value === undefined || !schema?.type || schema.type === 'string') return value;
  if (schema.type === 'array') return [value].flat().map((item) => spelledBy(item, schema.items));
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

/** Checks values that can only arrive as text, as in a query string or the environment. All but text is spelled as JSON. */
export function checkedText<Value extends object>(shape: Shape<Value>, given: object, what: string): Value {
  const fields = fieldsOf(shape);
  const values = Object.entries(given).map(([name, value]) => [name, spelledBy(value, fields.get(name)?.kind.schema)]);
  return checked(shape, Object.fromEntries(values), what);
}
