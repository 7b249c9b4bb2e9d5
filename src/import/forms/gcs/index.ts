import { minus, plus, sum } from '../../../common/amounts.js';
import { Unreadable } from '../../errors.js';
import { inOrder, type Item, type Log, type Moving, type Reading } from '../../log.js';
import { idFrom, tidied } from '../../names.js';
import { defaultPool } from '../../pools.js';
import { earlierRows } from '../../recording/marks.js';
import { readDates } from '../../cells/dates.js';
import { differenceOf } from '../../reconciling/difference.js';
import { sheetIn, type GcsSheet } from './sheet.js';

/** An item, before it has a character and a pool. */
type Move = Omit<Item, 'content'> & { readonly move: Omit<Moving, 'kind' | 'pool'> };

const SPENT = 'spent-';

const earning = (amount: number): Move['move'] => ({ amount, ...(amount < 0 && { takeBack: true }) });

const paying = (key: string, note: string, amount: number, date?: string): Move => ({
  row: 1,
  date,
  key,
  note,
  move: { amount, ...(amount > 0 && { refund: true }) },
});

async function awardsIn({ awards, total }: GcsSheet, reading: Reading): Promise<Move[]> {
  const column = 'points_record';
  if (awards.length === 0) return [{ row: 1, key: 'total', note: 'Total points', move: earning(total) }];
  const moments = await readDates(
    awards.map(({ row, when }) => ({ text: when, spot: { row, column } })),
    reading,
  );
  const counts = new Map<string, number>();
  const moves = awards.map(({ row, when, points, reason }, at): Move => {
    const count = counts.set(when, (counts.get(when) ?? 0) + 1).get(when)!;
    const note = reason.normalize('NFC').replace(/\r\n?/g, '\n') || undefined;
    return { row, column, ...moments[at], key: `${idFrom(when)}-${count}`, note, move: earning(points) };
  });
  const spot = { row: 1, column: 'total_points' };
  const rest = differenceOf(reading, spot, total, sum(awards.map(({ points }) => points)));
  const note = 'The difference between the record of points and their total';
  return [...inOrder(moves, 0), { ...spot, key: 'total', note, move: earning(rest) }];
}

/**
 * A sheet says what is spent, and not when. So what an earlier save spent stays as it was recorded, and each change
 * since then is a new entry, on the date of the latest award.
 */
function purchasesIn(
  { spent }: GcsSheet,
  character: string,
  date: string | undefined,
  { ledger, options }: Reading,
): Move[] {
  const earlier = (options.allNew ? [] : earlierRows(ledger))
    .filter(({ mark }) => mark.who === character && mark.key.startsWith(SPENT))
    .map(({ mark }) => paying(mark.key, mark.note, parseFloat(mark.amount), mark.date || undefined));
  const changes = new Map<string, number>();
  const change = (title: string, points: number): unknown => changes.set(title, plus(changes.get(title) ?? 0, points));
  for (const [title, points] of spent) change(tidied(title), points);
  for (const { note, move } of earlier) change(note!, move.amount);
  const last = earlier.reduce((most, { key }) => Math.max(most, Number(key!.slice(SPENT.length))), 0);
  // Disadvantages come first, since they pay for the rest.
  const fresh = [...changes].filter(([, points]) => points !== 0).sort(([, a], [, b]) => Math.sign(a) - Math.sign(b));
  return [...earlier, ...fresh.map(([title, points], at) => paying(`${SPENT}${last + at + 1}`, title, -points, date))];
}

/** A GCS character, which closes with its unspent points. */
export async function readGcs(text: string, reading: Reading): Promise<Log> {
  reading.layout.form = 'gcs';
  const sheet = sheetIn(text, reading);
  const name = reading.options.character ?? sheet.name;
  if (!name) throw new Unreadable('The character has no name. Give one with --character.', {}, 'character');
  const character = reading.names.idOf(name, { column: 'profile.name' });
  const pool = defaultPool(reading);
  const awards = await awardsIn(sheet, reading);
  if (!character) return { items: [] };
  const opening: Move = {
    row: 1,
    date: awards[0]?.date,
    key: 'opening',
    note: 'Opening balance',
    move: { amount: 0, refund: true, opening: true },
  };
  const latest = awards.findLast(({ date }) => date)?.date;
  const items = [opening, ...awards, ...purchasesIn(sheet, character, latest, reading)].flatMap(
    ({ move, ...item }): Item[] => {
      if (move.amount !== 0 || move.opening) return [{ ...item, character, content: { kind: 'move', pool, ...move } }];
      return item.date && item.note ? [{ ...item, character, content: { kind: 'note' } }] : [];
    },
  );
  const unspent = minus(sheet.total, sum(sheet.spent.values()));
  return { items, wholeOf: character, stated: [{ character, pool, amount: unspent }] };
}
