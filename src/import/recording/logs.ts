// Whether a file is a log that was imported before, or more history.
import type { Item, Reading } from '../log.js';
import { markOf, type Earlier, type Mark } from './marks.js';

/** A file under another name must have so many of a log's rows, and most of them. */
const FEWEST_ROWS = 3;

/** One tab of a file, with what earlier imports recorded of the same log. */
export interface SameLog {
  readonly items: Item[];
  readonly rows: Earlier[];
  log?: string;
  reason?: string;
  /** How many of its amounts another log has too, with their date and their note. */
  lookAlikes: number;
}

interface KnownLog {
  readonly rows: Earlier[];
  readonly keys: string[];
  readonly files: Set<string>;
  readonly tabs: Set<string | undefined>;
}

/** How many of a log's amounts a tab has, and in how many rows. */
interface Overlap {
  readonly tab: string;
  readonly log: KnownLog;
  readonly amounts: number;
  readonly rows: number;
  readonly distinct: number;
}

const keyOf = ({ who, what, amount, note, date, day, session }: Mark): string =>
  [who, what, amount, note, date, day, session].join('\0');

/** An earlier release read fewer columns, so its rows are told by less. */
const oldKeyOf = ({ who, moved, day }: Mark, date: string, session: string): string =>
  [who, moved, date, day, session].join('\0');

function logsAmong(earlier: readonly Earlier[]): KnownLog[] {
  const logs = new Map<string, KnownLog>();
  for (const row of earlier.filter(({ mark }) => !mark.key)) {
    const { mark, tab } = row;
    const log = logs.get(row.log) ?? {
      rows: [],
      keys: [],
      files: new Set<string>(),
      tabs: new Set<string | undefined>(),
    };
    logs.set(row.log, log);
    log.rows.push(row);
    log.keys.push(tab === undefined ? oldKeyOf(mark, mark.date, mark.session) : keyOf(mark));
    log.files.add(row.file);
    log.tabs.add(tab);
  }
  return [...logs.values()];
}

function overlapsOf(tab: string, items: readonly Item[], logs: readonly KnownLog[]): Overlap[] {
  const counts = new Map<string, number>();
  const hasOld = logs.some(({ tabs }) => tabs.has(undefined));
  for (const mark of items.map(markOf)) {
    const old = hasOld
      ? [mark.date, ''].flatMap((date) => [mark.session, ''].map((session) => oldKeyOf(mark, date, session)))
      : [];
    for (const key of new Set([keyOf(mark), ...old])) counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return logs.map((log) => {
    const used = new Map<string, number>();
    const isShared = (key: string): boolean =>
      counts.has(key) && used.set(key, (used.get(key) ?? 0) + 1).get(key)! <= counts.get(key)!;
    const shared = log.rows.filter((_, at) => isShared(log.keys[at]!)).map(({ mark }) => mark);
    const rows = new Set(shared.map(({ row, date, session, note }) => `${row} ${date} ${session} ${note}`)).size;
    return { tab, log, amounts: shared.length, rows, distinct: shared.filter(({ date, note }) => date && note).length };
  });
}

const isMost = ({ amounts, log }: Overlap): boolean => amounts * 2 > log.rows.length;
const total = (overlaps: readonly Overlap[], count: (overlap: Overlap) => number): number =>
  overlaps.reduce((sum, each) => sum + count(each), 0);

/** A file is the same log if it has that log's name, or most of its rows. A tab is never another tab's log. */
export function sameLogs(
  { file, layout }: Reading,
  items: readonly Item[],
  earlier: readonly Earlier[],
): Map<string, SameLog> {
  const same = new Map<string, SameLog>();
  for (const item of items) {
    const tab = item.sheet ?? '';
    if (!same.get(tab)?.items.push(item)) same.set(tab, { items: [item], rows: [], lookAlikes: 0 });
  }
  const logs = logsAmong(earlier);
  if (logs.length === 0) return same;
  const isFree = ({ tab, log }: Overlap): boolean =>
    log.tabs.has(tab) || !layout.sheets.some((sheet) => log.tabs.has(sheet));
  const overlaps = [...same].flatMap(([tab, own]) => overlapsOf(tab, own.items, logs)).filter(isFree);

  // A workbook's tabs count together, and so do the imports of a release that kept no name for a log.
  const names = new Set([file]);
  for (const name of new Set(logs.flatMap(({ files }) => [...files]))) {
    const own = overlaps.filter(({ tab, log }) => tab !== '' && log.files.has(name) && log.tabs.has(tab));
    if (
      total(own, ({ rows }) => rows) >= FEWEST_ROWS &&
      total(own, ({ amounts }) => amounts) * 2 > total(own, ({ log }) => log.rows.length)
    )
      names.add(name);
  }
  const oldRows = total(
    overlaps.filter((each) => each.log.tabs.has(undefined) && isMost(each)),
    ({ rows }) => rows,
  );
  // A League export is all of one character's log, whatever the site calls the file.
  const fewest = layout.form === 'league' ? 1 : FEWEST_ROWS;
  const taken = new Set<KnownLog>();
  for (const overlap of overlaps.toSorted(
    (a, b) => Number(b.log.tabs.has(b.tab)) - Number(a.log.tabs.has(a.tab)) || b.amounts - a.amounts,
  )) {
    const { tab, log } = overlap;
    const own = same.get(tab)!;
    const isOld = log.tabs.has(undefined);
    const isNamed = [...log.files].some((name) => names.has(name));
    const hasName = isNamed && (isOld ? layout.sheets.length < 2 : log.tabs.has(tab));
    const hasRows = isMost(overlap) && (isNamed || (isOld ? oldRows : overlap.rows) >= fewest);
    if (taken.has(log)) continue;
    if (!hasName && !hasRows) {
      own.lookAlikes += overlap.distinct;
      continue;
    }
    taken.add(log);
    for (const row of log.rows) own.rows.push(row);
    if (!isOld) own.log ??= log.rows[0]!.log;
    own.reason ??= `This is taken for the log that was imported from ${log.files.has(file) ? `${file} before: it has the same name` : `${[...log.files][0]}: it has most of its rows`}.`;
  }
  return same;
}
