import { grouped } from '../../common/grouped.js';
import { counted } from '../../common/words.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { table, when, type Table } from '../document.js';

const MOST_ENTRIES_NAMED = 5;

/** One row for each character and kind of finding, however many entries have it. */
export function findingsTable(findings: readonly Finding[], title?: string): Table {
  const kinds = Array.from(grouped(findings, ({ character, code }) => `${character} ${code}`).values(), (like) => ({
    first: like[0]!,
    entries: like.map(({ seq }) => seq),
  }));
  const others = ([, ...rest]: number[]): string =>
    rest.length > MOST_ENTRIES_NAMED
      ? `Likewise ${counted(rest.length, 'later entry', 'later entries')}, up to ${rest.at(-1)}`
      : `Likewise ${rest.length > 1 ? 'entries' : 'entry'} ${rest.join(', ')}`;
  return table(
    kinds,
    [
      ['Entry', ({ first }) => String(first.seq), 'number'],
      ['Character', ({ first }) => first.character],
      ['Code', ({ first }) => first.code],
      [
        'Finding',
        ({ first, entries }) => ({ text: first.message, asides: when(entries[1], others(entries)) }),
        'prose',
      ],
    ],
    title,
  );
}
