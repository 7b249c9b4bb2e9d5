import { minus } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import type { Spot } from '../errors.js';
import type { Reading } from '../log.js';

/** Checks a file's own total against its rows, and gives the amount to record so that they agree. */
export function differenceOf({ errors, options }: Reading, spot: Spot, total: number, rows: number): number {
  if (total === rows || options.trust === 'rows') return 0;
  if (options.trust === 'totals') return minus(total, rows);
  const cause = `The file says ${figure(total)}, and its rows come to ${figure(rows)}.`;
  errors.add(spot, `${cause} Go on with --trust rows or --trust totals.`, 'trust', [
    { value: 'rows', label: 'Trust the rows' },
    { value: 'totals', label: 'Trust the totals' },
  ]);
  return 0;
}
