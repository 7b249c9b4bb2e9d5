// A search reads the finished row, which holds only what its reader may see, so it can find nothing else.
import { inUnit, signed } from '../../common/words.js';
import type { Legend } from '../sheets/readings.js';
import type { Row } from './row.js';

type Pools = Legend['pools'];

const NUMBER = /^[+-]?\d+(\.\d+)?$/;
const NUMBERS = /([+-]?)(\d+(?:\.\d+)?)/g;

/** "elodie" finds "Élodie". */
export const folded = (words: string): string => words.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** "−2,500", as a page prints it, and "-2500" are one number. */
const comparable = (words: string): string =>
  folded(words)
    .replaceAll('−', '-')
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '');

/** Each amount that the row moved, and the balance that it left. */
function amountsIn({ moved, balances }: Row, pools: Pools): string[] {
  return Object.entries(moved).flatMap(([pool, amount]) => {
    const unit = pools[pool] ?? { unit: pool };
    return [inUnit(amount, unit, signed), inUnit(balances?.[pool] ?? 0, unit)];
  });
}

/** A number is found whole, so 50 is not in 1,500. Without a sign it is found with either. */
function holds(text: string, word: string): boolean {
  if (!text.includes(word)) return false;
  if (!NUMBER.test(word)) return true;
  return [...text.matchAll(NUMBERS)].some(([withSign, , digits]) => word === withSign || word === digits);
}

/**
 * The test for whether a row shows all of some words.
 * @param named whether rows show whose they are, as they do in the history of a whole campaign
 */
export function searchFor(search: string, named: boolean): (row: Row, pools: Pools) => boolean {
  const words = comparable(search).split(/\s+/);
  return (row, pools) => {
    const { name, sentence, recorded, findings } = row;
    const shown = [
      named ? `${name ?? ''}:` : '',
      sentence,
      ...amountsIn(row, pools),
      recorded?.note,
      recorded?.gmNote,
      ...findings.map(({ message }) => message),
    ];
    const text = comparable(shown.join('\n'));
    return words.every((word) => holds(text, word));
  };
}
