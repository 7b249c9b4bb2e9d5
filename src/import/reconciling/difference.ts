import { minus } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import type { Spot } from '../errors.js';
import type { Reading } from '../log.js';

const MOST_REMARKS = 50;

const TRUSTS = [
  { value: 'rows', label: 'Trust the rows' },
  { value: 'totals', label: 'Trust the totals' },
];

export interface Circumstances {
  /** A sentence on where the two part. */
  readonly parting?: string;
  /** The total is of several characters, so that no entry can make up the difference. */
  readonly isShared?: boolean;
}

/** Checks a file's own total against its rows, and gives the amount to record so that they agree. */
export function differenceOf(
  { errors, options, remarks }: Reading,
  spot: Spot,
  total: number,
  rows: number,
  { parting, isShared }: Circumstances = {},
): number {
  if (total === rows) return 0;
  const cause = [`The file says ${figure(total)}, and its rows come to ${figure(rows)}.`, parting]
    .filter(Boolean)
    .join(' ');
  if (options.trust === 'rows' || (options.trust === 'totals' && !isShared)) {
    const outcome = options.trust === 'rows' ? 'The rows count.' : 'The difference is an entry of its own.';
    if (remarks.size < MOST_REMARKS)
      remarks.add(`${spot.sheet ? `Tab ${spot.sheet}, row` : 'Row'} ${spot.row}: ${cause} ${outcome}`);
    return options.trust === 'rows' ? 0 : minus(total, rows);
  }
  const advice = isShared
    ? 'It is the total of several characters, so no entry can make it up. Go on with --trust rows.'
    : 'Go on with --trust rows or --trust totals.';
  return errors.add(spot, `${cause} ${advice}`, 'trust', isShared ? TRUSTS.slice(0, 1) : TRUSTS) ?? 0;
}
