import type { Finding } from '../../ledger/replay/finding-list.js';
import { counted } from '../../ledger/words.js';
import { table, when, type Table } from '../document.js';

const MOST_ENTRIES_NAMED = 5;

/** One row for each character and kind of finding, however many entries have it. */
export function findingsTable(findings: readonly Finding[], title?: string): Table {
  const kinds = new Map<string, { first: Finding; entries: number[] }>();
  for (const finding of findings) {
    const key = `${finding.character} ${finding.code}`;
    if (!kinds.has(key)) kinds.set(key, { first: finding, entries: [] });
    kinds.get(key)!.entries.push(finding.seq);
  }
  const others = ([, ...rest]: number[]): string =>
    rest.length > MOST_ENTRIES_NAMED
      ? `Likewise ${counted(rest.length, 'later entry', 'later entries')}, up to ${rest.at(-1)}`
      : `Likewise ${rest.length > 1 ? 'entries' : 'entry'} ${rest.join(', ')}`;
  return table(
    [...kinds.values()],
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
