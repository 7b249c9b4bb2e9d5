import { minus, plus } from '../../common/amounts.js';
import { figure } from '../../common/words.js';
import { textIn, type Row } from '../files/grid.js';
import type { Reading } from '../log.js';
import { holdsAmounts, spotOf, type AmountColumn, type Table } from './columns.js';

const WORD = String.raw`(?:(?:grand|sub|running|party|overall|xp)[ -]?)?(?:totals?|totale|sums?|summe|gesamt|somme|totaal|balance|Σ)(?: xp| earned| so far)?`;
const LABEL = new RegExp(
  String.raw`^(?:${WORD}(?:(?: for|:)? (?<after>.+?))?|(?<before>.+?)(?:['’]s)? ${WORD})[:.]?$`,
  'iu',
);
const SAYS_TOTAL = /^\D*\b(sub)?totals?\b/i;
const OTHER_FIGURE =
  /^(average|avg|mean|median|max|min|count|(current )?(level|lvl)|(xp )?(needed|to next|next level)|remaining)\b(?! ?up)\D*$/i;

export interface Sum {
  readonly column: AmountColumn;
  readonly pool: string;
  readonly amount: number;
}

/** A row's amounts as they are written. */
export interface Tallied {
  readonly row: Row;
  readonly character?: string;
  readonly sums: readonly Sum[];
  readonly isTotal: boolean;
}

/** The cells that say whose a row is and when, or failing those its other text: "Total" can be an ordinary row's note. */
function labelsOf({ names }: Reading, { columns }: Table, row: Row): { text: string; isKnown: boolean }[] {
  const filled = columns.filter((column) => !holdsAmounts(column) && textIn(row, column.index));
  const placing = filled.filter(({ meaning }) => meaning !== 'note' && meaning !== 'ignore');
  return (placing.length > 0 ? placing : filled).map(({ index, meaning }) => {
    const text = textIn(row, index).slice(0, 200);
    return { text, isKnown: meaning === 'character' && names.knows(text) };
  });
}

/** What a row is, if it is no event: totals, of everyone or of one character, or some other figure worked out from them. */
export function reckoningIn(reading: Reading, table: Table, row: Row): { of?: string; aside?: string } | undefined {
  const labels = labelsOf(reading, table, row);
  for (const { text, isKnown } of labels) {
    const match = isKnown ? null : LABEL.exec(text);
    const of = match?.groups?.after ?? match?.groups?.before;
    if (match && (!of || reading.names.knows(of))) return { of: of ?? labels.find((label) => label.isKnown)?.text };
  }
  const [only, other] = labels;
  if (!only || other || only.isKnown) return undefined;
  return SAYS_TOTAL.test(only.text) ? {} : OTHER_FIGURE.test(only.text) ? { aside: only.text } : undefined;
}

const keysOf = ({ column, pool }: Sum, character?: string): string[] => [
  `${column.index} ${pool}`,
  ...(character ? [`${column.index} ${pool} ${character}`] : []),
];

/** A total must be the sum of the rows above it, of those since the total before, or of all. */
export function checkTotals({ errors }: Reading, rows: readonly Tallied[]): void {
  const running = new Map<string, number>();
  const atLastTotal = new Map<string, number>();
  const claims: { row: Row; sum: Sum; key: string; above: number; since: number }[] = [];
  for (const { row, character, sums, isTotal } of rows) {
    for (const sum of sums) {
      const keys = keysOf(sum, character);
      if (!isTotal) for (const key of keys) running.set(key, plus(running.get(key) ?? 0, sum.amount));
      else {
        const key = keys.at(-1)!;
        const above = running.get(key) ?? 0;
        claims.push({ row, sum, key, above, since: minus(above, atLastTotal.get(key) ?? 0) });
        atLastTotal.set(key, above);
      }
    }
  }
  for (const { row, sum, key, above, since } of claims) {
    const all = running.get(key) ?? 0;
    if ([above, since, all].includes(sum.amount)) continue;
    const cause = `The total is ${figure(sum.amount)}, but the rows add up to ${figure(above || all)}.`;
    errors.add(spotOf(row, sum.column), `${cause} Correct a row or the total.`);
  }
}

/** Whether a last row that says nothing but numbers holds the sums of all the others. */
export function sumsUp(last: Tallied, others: readonly Tallied[]): boolean {
  const totalIn = (column: AmountColumn): number =>
    others.reduce(
      (total, { sums, isTotal }) => plus(total, (!isTotal && sums.find((sum) => sum.column === column)?.amount) || 0),
      0,
    );
  return others.length > 1 && last.sums.every(({ column, amount }) => totalIn(column) === amount);
}
