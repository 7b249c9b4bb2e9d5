// Tells the form of a file, and reads it.
import { listed } from '../common/words.js';
import { quoted, Unreadable } from './errors.js';
import { readCsv } from './files/csv.js';
import type { Grid } from './files/grid.js';
import { textOf } from './files/text.js';
import { isLeague, leagueTable } from './forms/league.js';
import { readTable } from './forms/table.js';
import type { Log, Reading } from './log.js';
import { keyOf } from './names.js';
import { tableIn } from './tables/columns.js';
import { headerOf, headings } from './tables/header.js';

const ZIP = '504b0304';
const OLD_OFFICE = 'd0cf11e0';

function sheetAmong(reading: Reading, grids: readonly Grid[]): Grid {
  const { layout, options } = reading;
  const names = (some: readonly Grid[]): string => listed(some.map(({ sheet }) => quoted(sheet!)));
  layout.sheets = grids.map(({ sheet }) => sheet!);
  const filled = grids.filter(({ rows }) => rows.length > 0);
  const logs = filled.filter((grid) => headerOf(reading, grid).score > 1);
  const named = grids.filter(({ sheet }) => keyOf(sheet!) === keyOf(options.sheet ?? ''));
  const candidates = options.sheet ? named : logs.length > 0 ? logs : filled;
  const [grid = { rows: [] }, rival] = candidates;
  if (options.sheet && named.length === 0)
    throw new Unreadable(`There is no sheet ${quoted(options.sheet)}: the workbook has ${names(grids)}.`, {}, 'sheet');
  if (rival)
    throw new Unreadable(
      `The sheets ${names(candidates)} could each be the log. Choose one with --sheet.`,
      {},
      'sheet',
    );
  if (filled.length > 1) reading.remarks.add(`Only the sheet ${quoted(grid.sheet!)} is read.`);
  layout.sheet = grid.sheet;
  return grid;
}

const readGrid = (reading: Reading, grid: Grid): Promise<Log> =>
  readTable(reading, isLeague(grid) ? leagueTable(reading, grid) : tableIn(reading, grid));

/** How JSON and YAML start, after any comments. */
const LIST_START = /^(\[\s*($|\{)|\{|---\s*$|commands:|-\s+(&\w+ )?\{? ?\w+: )/;

const isCommandList = (file: string, text: string): boolean =>
  /\.(ya?ml|jsonl?|ndjson)$/i.test(file) || LIST_START.test(/^ *[^#\s].*/m.exec(text)?.[0].trim() ?? '');

/** Text copied from a chat or a wiki comes in a code fence. Without it, the lines keep their numbers. */
const CODE_FENCE = /^```\w*(?=[\r\n])|(?<=[\r\n])```(?=[\r\n]{0,9}$)/g;

function textIn(bytes: Buffer, encoding = 'utf-8'): string {
  const advice = 'Save the file as UTF-8, or name its encoding, such as --encoding windows-1252.';
  const refusal = (row: number, found: string): Error =>
    new Unreadable(`This is not ${encoding.toUpperCase()} text: it has ${found}. ${advice}`, { row }, 'encoding');
  return textOf(bytes, refusal, encoding).replace(CODE_FENCE, '');
}

/** Each reader is loaded only for its own form. */
export async function readLog(bytes: Buffer, reading: Reading): Promise<Log> {
  const signature = bytes.toString('hex', 0, 4);
  if (signature === OLD_OFFICE)
    throw new Unreadable('This is an xls workbook, or one with a password. Save it as xlsx or CSV, without one.');
  if (signature === ZIP) {
    const { readXlsx } = await import('./files/xlsx.js');
    return readGrid(reading, sheetAmong(reading, await readXlsx(bytes, reading)));
  }
  const text = textIn(bytes, reading.options.encoding);
  if (!text.trim()) throw new Unreadable('The file is empty.');
  if (text.trimStart().startsWith('<')) return (await import('./forms/chummer.js')).readChummer(text, reading);
  if (isCommandList(reading.file, text))
    return (await import('./forms/command-list.js')).readCommandList(text, reading);
  return readGrid(reading, await readCsv(text, reading, (cells) => headings(reading, cells)));
}
