// A sheet read through its system's layout, so that no page needs to know a game's fields.
import { rankNamesOf } from '../../common/guided.js';
import type { Member } from '../../common/sheet-rows.js';
import type { Api, Figure } from '../api/types.js';
import { isRecord, nameIn, valueAt, type Values } from '../values.js';
import { spelled } from '../words.js';

export type Table = Api['TableSection'];

export const tablesIn = ({ sections }: Api['Layout']): Table[] => sections.filter((section) => 'rows' in section);

/** "12 / 17", or nothing where the sheet has no value. A "no" would only hide the "yes" beside it. */
export function shown(root: unknown, { path, outOf, namedBy, signed }: Figure): string {
  const value = (namedBy && valueAt(root, namedBy)) ?? valueAt(root, path);
  if (value === undefined || value === null || value === false) return '';
  const most = outOf === undefined ? undefined : valueAt(root, outOf);
  const own = isRecord(value) ? nameIn(value, '') : spelled(value, signed);
  return most === undefined || most === null ? own : `${own} / ${spelled(most)}`;
}

/** The tables whose rows have levels: skills, traits, powers. */
export const levelledIn = (layout: Api['Layout']): Table[] =>
  tablesIn(layout).filter(({ rows }) => layout.levels.some(({ path }) => path.startsWith(`${rows}.`)));

/** The fields by which a command names a row. */
export const namingOf = ({ commands }: Table, { id, fields }: Member): Values => ({
  ...(commands && { [commands.field]: id }),
  ...fields,
});

/** Whether a prospect is about this row, and not about a row within it. */
export const isFor = ({ command }: Api['Prospect'], { commands, within }: Table, { id, fields }: Member): boolean =>
  command[commands?.field ?? ''] === id && (!within || command[within.field] === fields?.[within.field]);

/** The names of the values 1, 2 and so on of a number on the sheet, if it has them. */
export function namesAt(layout: Api['Layout'], path: string): readonly string[] {
  const { ranks, valueNames } = layout.guide ?? {};
  const [rows, id, ...within] = path.split('.');
  const isRank = ranks && within.at(-1) === ranks.rank.path && levelledIn(layout).some((table) => table.rows === rows);
  return isRank ? rankNamesOf(ranks, id) : (valueNames?.[path] ?? []);
}
