import { DaybookError } from '../common/errors.js';
import { figure } from '../common/words.js';

/** More would not fit in memory beside the campaign. */
export const MOST_ROWS = 200_000;

export function checkRows(count: number, advice = 'Ask for one character, or for a history of some days.'): void {
  if (count <= MOST_ROWS) return;
  throw new DaybookError('too-large', 'limit', `A report holds at most ${figure(MOST_ROWS)} rows. ${advice}`);
}
