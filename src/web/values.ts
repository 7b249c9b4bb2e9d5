import { valueAt } from '../common/paths.js';

export { valueAt };

export type Values = Readonly<Record<string, unknown>>;

export const isRecord = (value: unknown): value is Values =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** The members of an object or a list. Anything else has none. */
export const membersIn = (value: unknown): Values =>
  typeof value === 'object' && value !== null ? (value as Values) : {};

export function numberAt(root: unknown, path: string | undefined): number | undefined {
  const value = path === undefined ? undefined : valueAt(root, path);
  return typeof value === 'number' ? value : undefined;
}

/** A copy with one member set or, by `undefined`, taken out. */
export function withMember<Whole extends Values>(whole: Whole, key: string, value: unknown): Whole {
  const copy: Record<string, unknown> = { ...whole, [key]: value };
  if (value === undefined) delete copy[key];
  return copy as Whole;
}

export const withValueAt = <Whole extends Values>(
  root: Whole,
  [key, ...rest]: readonly string[],
  value: unknown,
): Whole => withMember(root, key!, rest.length === 0 ? value : withValueAt(membersIn(root[key!]), rest, value));

/** Whether the whole has every member of the part, with the same value. */
export const includes = (whole: Values, part: Values): boolean =>
  Object.entries(part).every(([key, value]) => JSON.stringify(whole[key]) === JSON.stringify(value));

export function nameIn(item: unknown, fallback: string): string {
  const { name } = membersIn(item);
  return typeof name === 'string' ? name : fallback;
}
