import type { Api } from '../../api/types.js';
import { isRecord, membersIn, nameIn, valueAt, withMember, type Values } from '../../values.js';
import { humanised } from '../../words.js';

export type Inherits = NonNullable<Api['FormHints']['inherits']>[string];

/** The item that another takes fields from, such as a trait's group. */
export interface Parent {
  readonly id: string;
  readonly name: string;
  readonly values: Values;
}

export function parentOf(item: unknown, rules: Values, inherits?: Inherits): Parent | undefined {
  const id = inherits && membersIn(item)[inherits.field];
  if (typeof id !== 'string') return undefined;
  const parent = valueAt(rules, `${inherits!.catalogue}.${id}`);
  return {
    id,
    name: nameIn(parent, humanised(id)),
    values: isRecord(parent) ? withMember(parent, 'name', undefined) : {},
  };
}
