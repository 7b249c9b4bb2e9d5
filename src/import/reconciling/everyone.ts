// A word for all the characters means those who have appeared so far.
import { columnFor, spotOf } from '../layout/table.js';
import { inOrder, type Item, type Reading } from '../log.js';
import { sameLogs } from '../recording/logs.js';
import { earlierRows } from '../recording/marks.js';
import type { Logged } from './logged.js';

/** Those whom other logs had brought in before this one was first imported. */
function fromOtherLogs(reading: Reading, items: readonly Item[]): string[] {
  const earlier = earlierRows(reading.ledger);
  const own = new Set([...sameLogs(reading, items, earlier).values()].flatMap(({ rows }) => rows));
  const first = earlier.findIndex((row) => own.has(row));
  return earlier
    .slice(0, first < 0 ? undefined : first)
    .filter(({ seqs, mark }) => seqs.length > 0 && mark.who)
    .map(({ mark }) => mark.who);
}

/** @param itemsSoFar what the rows record, by which the log is known while everyone is taken for the whole campaign */
export function nameEveryone(reading: Reading, tables: readonly Logged[], itemsSoFar: () => Item[]): void {
  if (!tables.some(({ movements }) => movements.some(({ isForAll }) => isForAll))) return;
  const { ledger, errors } = reading;
  const rows = tables.flatMap((table) => table.movements.map((line) => ({ ...table.times.get(line), table, line })));
  const excepted = new Map(
    rows.filter(({ line }) => line.isForAll).map(({ table, line }) => [line, table.people.get(line) ?? []]),
  );
  for (const { table, line } of rows) if (line.isForAll) table.people.set(line, ledger.characters());
  const appeared = new Set(fromOtherLogs(reading, itemsSoFar()));
  const isPlaying = (id: string): boolean => !['dead', 'retired'].includes(ledger.character(id)?.status ?? '');
  for (const { table, line } of inOrder(rows, ledger.campaign.today)) {
    if (!line.isForAll) {
      for (const id of [
        ...(table.people.get(line) ?? []),
        ...line.figures.flatMap((figure) => table.ownersOf(line, figure)),
      ])
        appeared.add(id);
      continue;
    }
    if (appeared.size === 0) for (const id of ledger.characters().filter(isPlaying)) appeared.add(id);
    table.people.set(
      line,
      [...appeared].filter((id) => !excepted.get(line)!.includes(id)),
    );
    if (appeared.size === 0 && line.figures.length > 0)
      errors.add(
        spotOf(table, line.row, columnFor(table, 'character')),
        'The row is for everyone, and no character has appeared yet. Name them in this row, or create them first.',
      );
  }
}
