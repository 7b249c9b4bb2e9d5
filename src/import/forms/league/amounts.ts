import { minus, plus, sum } from '../../../common/amounts.js';
import { counted, figure } from '../../../common/words.js';
import type { Grid, Row } from '../../files/grid.js';
import type { Reading } from '../../log.js';
import { decimalsOf, poolEnsured } from '../../pools.js';
import { isBlank, markShownBy } from '../../cells/amounts.js';
import { Figures, rounded } from '../../cells/figures.js';
import { AMOUNTS, type LeagueExport } from './export.js';

/** A column of amounts that holds any. */
export interface AmountColumn {
  readonly header: string;
  /** Nothing, if the campaign has no such pool and cannot add one. */
  readonly pool?: string;
  /** Of each row of the log, and 0 if it has none. */
  readonly amounts: readonly number[];
  /** The same of each row of totals, which someone added in a spreadsheet. */
  readonly totals: readonly (number | undefined)[];
}

export function amountsIn(file: LeagueExport, { delimiter }: Grid, reading: Reading): AmountColumn[] {
  const { log } = file.headers;
  const rows = file.logged.map(({ row }) => row);
  return Object.entries(AMOUNTS).flatMap(([header, word]): AmountColumn[] => {
    const cellIn = (row: Row): string | number => row.cells[log.indexOf(header)] ?? '';
    if (rows.every((row) => /^(0([.,]0+)?)?$/.test(String(cellIn(row))))) return [];
    const pool = poolEnsured(reading, word);
    if (!pool) {
      reading.remarks.add(`This campaign has no pool for ${word}, which goes into the notes.`);
      return [{ header, amounts: [], totals: [] }];
    }
    // The site writes a decimal point. A spreadsheet that turns it into a comma saves with semicolons.
    const mark = reading.options.decimal ?? markShownBy(rows.map(cellIn)) ?? (delimiter === ';' ? undefined : 'point');
    const reader = new Figures(reading, mark, undefined);
    const decimals = decimalsOf(reading, pool);
    let dropped = 0;
    const read = (row: Row): number | undefined => {
      const cell = cellIn(row);
      if (isBlank(cell)) return undefined;
      const exact = reader.read(cell, { pool }, log.spot(row, header))?.[0]?.exact;
      if (exact === undefined) return undefined;
      dropped = plus(dropped, minus(exact, rounded(exact, decimals)));
      return rounded(exact, decimals);
    };
    const amounts = rows.map((row) => read(row) ?? 0);
    if (dropped !== 0) {
      const exact = `Unrounded, the rows come to ${figure(plus(sum(amounts), dropped))}.`;
      reading.remarks.add(`Each row's ${word} is rounded to the ${counted(decimals, 'decimal')} of its pool. ${exact}`);
    }
    return [{ header, pool, amounts, totals: file.totals.map(read) }];
  });
}
