// Tells the form of a file, and reads it.
import { listed } from '../common/words.js';
import { quoted, Unreadable } from './errors.js';
import type { Grid } from './files/grid.js';
import { openFile } from './files/open.js';
import { isLeague, readLeague } from './forms/league/index.js';
import { readTable } from './forms/table.js';
import type { Log, Reading } from './log.js';
import { keyOf } from './names.js';
import { tableIn } from './tables/columns.js';
import { headerOf, headings } from './tables/header.js';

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

/** Each reader is loaded only for its own form. */
export async function readLog(bytes: Buffer, reading: Reading): Promise<Log> {
  const opened = await openFile(bytes, reading, (cells) => headings(reading, cells));
  switch (opened.format) {
    case 'xml':
      return (await import('./forms/chummer.js')).readChummer(opened.text, reading);
    case 'gcs':
      return (await import('./forms/gcs/index.js')).readGcs(opened.text, reading);
    case 'commands':
      return (await import('./forms/command-list.js')).readCommandList(opened.text, reading);
  }
  const { grids } = opened;
  if (grids.some(isLeague)) return readLeague(grids, reading);
  return readTable(reading, tableIn(reading, grids[0]!.sheet ? sheetAmong(reading, grids) : grids[0]!));
}
