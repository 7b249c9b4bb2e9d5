import type { Entry } from '../ledger/entry/entry.js';
import type { Campaigns } from './campaigns.js';
import { pagesOf } from './pages.js';

/** JSON Lines, a page at a time, as stored. */
export async function* exported(
  campaigns: Campaigns,
  id: string,
  progress?: (entries: number) => void,
): AsyncGenerator<string> {
  for await (const page of pagesOf<Entry>(campaigns.store, await campaigns.directory.streamOf(id))) {
    yield page.map((entry) => `${JSON.stringify(entry)}\n`).join('');
    progress?.(page.at(-1)!.seq);
  }
}
