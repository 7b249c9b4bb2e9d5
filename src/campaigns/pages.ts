import { pacer } from '../pacing/pacing.js';
import type { EventStore, StoredEvent } from '../store/event-store.js';

export const PAGE = 2_000;

/** A stream from after a `seq` to its end. */
export async function* pagesOf<Event extends StoredEvent>(
  store: EventStore,
  stream: string,
  after = 0,
): AsyncGenerator<Event[]> {
  const pause = pacer();
  for (;;) {
    const page = await store.read<Event>(stream, after, PAGE);
    if (page.length > 0) yield page;
    if (page.length < PAGE) return;
    after = Math.max(page.at(-1)!.seq, after + PAGE);
    await pause();
  }
}
