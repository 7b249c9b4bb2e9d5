import type { Schema } from '../api/types.js';
import { membersIn } from '../values.js';
import { useHints } from './rules-scope.js';

/** If an object is of just one of some kinds, the fields of each. The first field names the kind. */
export function useKinds(name: string, schema: Schema, value: unknown): (readonly string[])[] | undefined {
  const { kinds = {}, synonyms = [] } = useHints();
  const { properties = {} } = schema;
  if (schema.maxProperties === 1) return Object.keys(properties).map((field) => [field]);
  const own = (Object.hasOwn(kinds, name) ? kinds[name]! : []).filter(
    ([first = '']) => first in properties && (!synonyms.includes(first) || first in membersIn(value)),
  );
  return own.length > 1 ? own : undefined;
}
