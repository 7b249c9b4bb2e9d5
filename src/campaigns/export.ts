import type { Entry } from '../ledger/entry/entry.js';
import { DamagedEntry } from '../store/records.js';
import type { Campaigns } from './campaigns.js';
import { lengthOf, pagesOf } from './pages.js';

/** An export's first line. It says where the export ends, since a file that was cut short has lost its last. */
export interface FirstLine extends Entry {
  /** No part of the entry, or of its hash. Version 0.1.0 wrote none. */
  readonly exportLength?: number;
}

/** JSON Lines, a page at a time. Entries that are recorded meanwhile are left out. */
export async function* exported(
  { store, directory }: Campaigns,
  id: string,
  progress?: (entries: number) => void,
): AsyncGenerator<string> {
  const stream = await directory.streamOf(id);
  const exportLength = await lengthOf(store, stream);
  if (exportLength === 0) throw new DamagedEntry(stream, 1);
  const lineOf = (entry: Entry): FirstLine => (entry.seq === 1 ? { exportLength, ...entry } : entry);
  for await (const page of pagesOf<Entry>(store, stream)) {
    const entries = page.filter(({ seq }) => seq <= exportLength);
    yield entries.map((entry) => `${JSON.stringify(lineOf(entry))}\n`).join('');
    progress?.(entries.at(-1)!.seq);
    if (page.at(-1)!.seq >= exportLength) return;
  }
}
