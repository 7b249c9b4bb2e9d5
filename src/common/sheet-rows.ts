// The rows of one table of a sheet. The reports and the web app both read them here.
import { valueAt } from './paths.js';

/** The part of a layout's table that says which rows it has. */
export interface RowSource {
  readonly rows: string;
  readonly members?: readonly string[];
  readonly shownBy?: readonly string[];
  readonly within?: { readonly rows: string; readonly field: string };
}

export interface Member {
  /** What a command calls it. */
  readonly id: string;
  /** The further fields that a command needs for a row within a row. */
  readonly fields?: Readonly<Record<string, string>>;
  /** Stays the same when a list is reordered, as the path does not. */
  readonly key: string;
  readonly path: string;
  readonly name: string;
  readonly values: unknown;
}

function textAt(values: unknown, field: string): string | undefined {
  const value = valueAt(values, field);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
}

/** Each member of the table, held or not. */
export function membersOf(sheet: unknown, { rows, members }: RowSource): Member[] {
  const all = (valueAt(sheet, rows) ?? {}) as Record<string, unknown>;
  return (members?.filter((place) => Object.hasOwn(all, place)) ?? Object.keys(all)).map((place) => {
    const values = all[place];
    const name = typeof values === 'object' ? (textAt(values, 'name') ?? place) : (textAt(all, place) ?? place);
    const id = Array.isArray(all) ? (textAt(values, 'id') ?? name) : place;
    return { id, key: `${rows}.${id}`, path: `${rows}.${place}`, name, values };
  });
}

export function rowsWithin({ id, key, path, name, values }: Member, { within }: RowSource): Member[] {
  return (within ? membersOf(values, within) : []).map((inner) => ({
    id,
    fields: { [within!.field]: inner.name },
    key: `${key}.${inner.key}`,
    path: `${path}.${inner.path}`,
    name: `${name}: ${inner.name}`,
    values: inner.values,
  }));
}

/** The rows that a sheet shows: those that are held, and the rows within a row in its place. */
export const shownRows = (sheet: unknown, table: RowSource): Member[] =>
  membersOf(sheet, table)
    .flatMap((member) => {
      const inner = rowsWithin(member, table);
      return inner.length > 0 ? inner : member;
    })
    .filter(({ values }) => table.shownBy?.some((path) => valueAt(values, path)) ?? true);

/** False of a column that has only its usual value in these rows. */
export const isTelling = (
  { path, namedBy, usual }: { path: string; namedBy?: string; usual?: number },
  rows: readonly Member[],
): boolean =>
  usual === undefined ||
  rows.some(({ values }) => ((namedBy && valueAt(values, namedBy)) ?? valueAt(values, path) ?? usual) !== usual);
