// A sheet read through its system's layout, so that no page needs to know a game's fields.
import type { Api, Figure } from '../api/types.js';
import { isRecord, membersIn, nameIn, valueAt } from '../values.js';
import { spelled } from '../words.js';

export type Table = Api['TableSection'];

export const tablesIn = ({ sections }: Api['Layout']): Table[] => sections.filter((section) => 'rows' in section);

/** "12 / 17", or nothing where the sheet has no value. A "no" would only hide the "yes" beside it. */
export function shown(root: unknown, { path, outOf, signed }: Figure): string {
  const value = valueAt(root, path);
  if (value === undefined || value === null || value === false) return '';
  const most = outOf === undefined ? undefined : valueAt(root, outOf);
  const own = isRecord(value) ? nameIn(value, '') : spelled(value, signed);
  return most === undefined || most === null ? own : `${own} / ${spelled(most)}`;
}

export interface Member {
  /** What a command calls it. */
  readonly id: string;
  readonly path: string;
  readonly name: string;
  readonly values: unknown;
}

export function membersOf(sheet: unknown, { rows }: Table): Member[] {
  const all = valueAt(sheet, rows);
  return Object.entries(membersIn(all)).map(([place, values]) => {
    const name = isRecord(values) ? nameIn(values, place) : spelled(values);
    const id = Array.isArray(all) ? spelled(valueAt(values, 'id') ?? name) : place;
    return { id, path: `${rows}.${place}`, name, values };
  });
}

/** The tables whose rows have levels: skills, traits, powers. */
export const levelledIn = (layout: Api['Layout']): Table[] =>
  tablesIn(layout).filter(({ rows }) => layout.levels.some(({ path }) => path.startsWith(`${rows}.`)));
