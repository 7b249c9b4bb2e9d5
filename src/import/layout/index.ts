// The second step of an import: grids become tables, in which each column and each row has a role.
import { TabAccount } from '../account.js';
import { kindOf } from '../cells/kinds.js';
import { phraseOf, says, saysPlainly } from '../cells/phrases.js';
import { listed } from '../../common/words.js';
import { quoted, Unreadable } from '../errors.js';
import { textIn, type Grid } from '../files/grid.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { blocksOf } from './blocks.js';
import { columnsOf } from './columns.js';
import { isAligned, readLoose } from './loose.js';
import { ask, checkAllUsed, keyOfColumn, LEAVE_OUT, mappedTab } from './mapping.js';
import { Roster } from './names.js';
import { nameIn, ownerOf, poolOfTable, titlesOf, type Owner } from './owners.js';
import { readLines } from './roles.js';
import { settleColumns } from './settling.js';
import { columnFor, filledOf, holdsFigures, spotOf, type FullRow, type Column, type Table } from './table.js';
import { turned } from './turning.js';

interface Draft {
  readonly table: Table;
  readonly owner?: Owner;
  readonly account: TabAccount;
  /** Rows of the tab that are under no header. */
  readonly beside: FullRow[];
}

function chosenAmong({ options, layout }: Reading, grids: readonly Grid[]): Grid[] {
  layout.sheets = grids.flatMap(({ sheet }) => sheet ?? []);
  if (options.sheet === undefined) return grids.filter(({ rows }) => rows.length > 0);
  const named =
    grids.find(({ sheet }) => sheet === options.sheet) ??
    grids.find(({ sheet = '' }) => keyOf(sheet) === keyOf(options.sheet!));
  if (!named)
    throw new Unreadable(
      `There is no sheet ${quoted(options.sheet)}: the file has ${listed(layout.sheets.map(quoted)) || 'none'}.`,
      {},
      'sheet',
    );
  layout.sheet = named.sheet;
  return named.rows.length > 0 ? [named] : [];
}

function draftsOf(reading: Reading, grid: Grid, isKnown: (name: string) => boolean): Draft[] {
  const account = new TabAccount(grid);
  reading.tabs.push(account);
  if (mappedTab(reading, grid.sheet) === 'ignore') return account.leaveOut('you said so') ?? [];
  const { blocks, beside } = blocksOf(reading, grid);
  let before: Owner | undefined;
  return blocks.map((found, at) => {
    const block = found.rows.length > 0 ? turned(reading, found) : found;
    const titles = titlesOf(reading, block);
    const setting = { owner: ownerOf(reading, block, titles, blocks.length > 1) ?? before, isKnown };
    const { columns, owner } = columnsOf(reading, block, setting);
    before = owner;
    const pool = poolOfTable(
      reading,
      titles,
      columns.some(({ of }) => of) && !columns[0]!.of ? textIn(found.head[0] ?? found.rows[0]!, 0) : '',
    );
    const table = { ...block, columns, titles, pool, owner: owner?.name, lines: [], loose: [], isUnsound: false };
    return { table, owner, account, beside: at === 0 ? beside : [] };
  });
}

const saysWhen = ({ role }: Column): boolean => ['date', 'real-date', 'day', 'session'].includes(role);
const isDated = (table: Table): boolean => table.columns.some(saysWhen);
const hasAmounts = ({ columns }: Table): boolean =>
  columns.some((column) => (holdsFigures(column) && column.profile.cells.length > 0) || column.role === 'skill');
const headersOf = ({ columns }: Table): string => columns.map(({ header }) => keyOf(header)).join();

/** Why a table beside others is no log, if it is none. */
function whyNoLog(
  reading: Reading,
  { table, owner }: Draft,
  all: readonly Draft[],
  isKnown: (name: string) => boolean,
): string | undefined {
  const { sheet } = table.grid;
  if (mappedTab(reading, sheet)) return undefined;
  if (!hasAmounts(table)) return 'it holds no amounts';
  const who = columnFor(table, 'character');
  const isPlainlyLog =
    isDated(table) ||
    owner?.isSure ||
    (who && (says(who.phrase, 'character', 'player') || who.profile.cells.some((cell) => isKnown(String(cell))))) ||
    table.columns.some(({ of }) => of && isKnown(of));
  const isReference = table.titles.some((title) => saysPlainly(title, 'reference'));
  const hasDates = table.columns.some((column) => saysWhen(column) && column.profile.kind !== 'empty');
  if (isReference && !(isPlainlyLog && who) && !hasDates) return 'its name means no log';
  const hasTwin = all.some((other) => other.table !== table && headersOf(other.table) === headersOf(table));
  const isSummary = table.titles.some((title) => says(title, 'summary', 'total', 'log', 'pool'));
  if (
    isPlainlyLog ||
    hasTwin ||
    isSummary ||
    table.head.length === 0 ||
    all.every((other) => other.table.grid === table.grid)
  )
    return undefined;
  const answers = [LEAVE_OUT, { value: 'log', label: owner ? `A log, of ${owner.name}` : 'A log' }];
  ask(
    reading,
    { sheet },
    'Is this tab a log? It has no dates, and names no character that another tab has.',
    '',
    answers,
  );
  return 'it may be no log';
}

/** What a table lacks to be a log. */
function checkWhole(reading: Reading, table: Table): void {
  const { errors } = reading;
  const spot = spotOf(table, table.head.at(-1) ?? table.rows[0]!);
  const isNameless = ({ role, names, isForAll, figures }: Table['lines'][number]): boolean =>
    (role === 'event' || role === 'opening') &&
    names.length === 0 &&
    !isForAll &&
    figures.some(({ column }) => !column.of && column.role !== 'unknown' && !column.relation);
  const nameless = table.lines.filter(isNameless);
  const who = columnFor(table, 'character') ?? columnFor(table, 'tick');
  if (!hasAmounts(table))
    errors.add(spot, `No column holds amounts. Say which does, as in --map HEADER=${table.pool}.`, 'map');
  else if (who) for (const { row } of nameless) errors.add(spotOf(table, row, who), 'The row names no character.');
  else if (nameless.length > 0) {
    const texts = table.columns.filter(({ role, profile }) => role === 'note' && profile.kind === 'text');
    const { sheet } = table.grid;
    const columns = texts.slice(0, 3).map((column) => `${keyOfColumn(table, column)}=character`);
    if (reading.layout.sheets.length > 1)
      ask(reading, spot, 'No column names the character. Whose log is this tab?', '', [
        { value: `of:${sheet}`, label: `The log of ${sheet}` },
        LEAVE_OUT,
      ]);
    else
      errors.add(
        spot,
        `No column names the character. Say which does with --map ${quoted(columns[0] ?? 'HEADER=character')}, or whose log it is with --character.`,
        'character',
      );
  }
}

async function fill(
  reading: Reading,
  { table, account, beside }: Draft,
  roster: Roster,
  isAlone: boolean,
): Promise<void> {
  const { errors } = reading;
  const faults = errors.count;
  const isUnheaded = table.head.length === 0 && !table.columns.some(({ isByHand }) => isByHand);
  const isList =
    isUnheaded &&
    !isAlone &&
    table.rows.every((row) => filledOf(row).length <= 2 || kindOf(reading, row.cells[filledOf(row)[0]!]) === 'text');
  if (isUnheaded && !isList)
    errors.add(
      spotOf(table, table.rows[0]!),
      'The table has no header. Add one, or say what each column holds, as in --map A=character,B=xp.',
      'map',
    );
  const aligned = table.above.filter((row) => isAligned(reading, table, row, roster));
  if (!isUnheaded && table.rows.length > 0) {
    await readLines(reading, table, [...aligned, ...table.rows], roster);
    settleColumns(reading, table);
    checkWhole(reading, table);
  }
  const within = isList ? table.rows : table.lines.filter(({ role }) => role === 'loose').map(({ row }) => row);
  const tell = (row: number, index: number, why?: string): void =>
    account.markCell(row, index, why ? 'left-out' : 'checked', why ?? 'What the rows add up to.');
  for (const rows of [table.above.filter((row) => !aligned.includes(row)), within, beside])
    readLoose(reading, table, rows, roster, tell);
  table.isUnsound = errors.count > faults;
}

/** The tables of every tab that is not left out. */
export async function layOut(reading: Reading, grids: readonly Grid[]): Promise<Table[]> {
  const chosen = chosenAmong(reading, grids);
  if (chosen.length === 0) throw new Unreadable('The file is empty.');
  const roster = new Roster(reading);
  const tabs = new Set(
    reading.layout.sheets.flatMap((sheet) => nameIn(reading, phraseOf(reading, sheet)) ?? []).map(keyOf),
  );
  const isKnown = (name: string): boolean => roster.has(name) || tabs.has(keyOf(name));
  const drafts: Draft[] = [];
  for (const grid of chosen) {
    drafts.push(
      ...draftsOf(
        reading,
        grid,
        (name) => reading.names.knows(name) || (tabs.has(keyOf(name)) && keyOf(name) !== keyOf(grid.sheet ?? '')),
      ),
    );
    await reading.pause();
  }
  if (drafts.length > 0 && drafts.every(({ table }) => table.rows.length === 0))
    throw new Unreadable('The file has no rows below its header.');
  const meet = ({ table }: Draft): void => {
    const who = columnFor(table, 'character');
    const names = [
      table.owner ?? '',
      ...table.columns.map(({ of = '' }) => of),
      ...(who ? table.rows.map((row) => textIn(row, who.index)) : []),
    ];
    for (const name of new Set(names)) if (name) roster.meet(name);
  };
  const [dated, others] = [true, false].map((wanted) => drafts.filter(({ table }) => isDated(table) === wanted));
  dated!.forEach(meet);
  const reasons = new Map(
    drafts.map((draft) => [
      draft,
      drafts.length > 1 && draft.table.rows.length > 0 ? whyNoLog(reading, draft, drafts, isKnown) : undefined,
    ]),
  );
  others!.filter((draft) => !reasons.get(draft) && draft.table.head.length > 0).forEach(meet);

  const kept = drafts.filter((draft) => !reasons.get(draft));
  for (const [draft, why] of reasons)
    if (why && !kept.some(({ account }) => account === draft.account)) draft.account.leaveOut(why);
  for (const draft of kept) await fill(reading, draft, roster, drafts.length === 1);
  // A table that is no log may still stand under figures that are to be checked.
  for (const draft of drafts)
    if (reasons.get(draft) && draft.owner?.isSure)
      await fill(reading, { ...draft, table: Object.assign(draft.table, { rows: [] }) }, roster, false).then(() =>
        kept.push(draft),
      );
  checkAllUsed(
    reading,
    [...new Set(drafts.flatMap(({ table }) => table.columns.map(({ header }) => header)))].filter(Boolean),
  );
  return kept.map(({ table }) => table);
}
