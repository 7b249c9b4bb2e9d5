import { LIMITS } from '../common/limits.js';
import { pacer } from '../pacing/pacing.js';
import type { EventStore, StoredEvent } from '../store/event-store.js';
import { isDamagedEntry } from '../store/records.js';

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
    after = page.at(-1)!.seq;
    await pause();
  }
}

/** A damaged entry fails its whole page. This gives the sound entries before it, and then fails. */
export async function* pagesUpToDamage<Event extends StoredEvent>(
  store: EventStore,
  stream: string,
  after = 0,
): AsyncGenerator<Event[]> {
  try {
    for await (const page of pagesOf<Event>(store, stream, after)) {
      yield page;
      after += page.length;
    }
  } catch (error) {
    if (isDamagedEntry(error) && error.seq > after + 1)
      yield await store.read<Event>(stream, after, error.seq - after - 1);
    throw error;
  }
}

export const unlessDamaged = <Result>(reading: Promise<Result>): Promise<Result | undefined> =>
  reading.catch((error: unknown) => {
    if (isDamagedEntry(error)) return undefined;
    throw error;
  });

/** Where a campaign's stream ends, found by halving. A damaged entry counts. */
export async function lengthOf(store: EventStore, stream: string): Promise<number> {
  let [low, high]: [number, number] = [0, LIMITS.entriesWithCorrections];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((await unlessDamaged(store.read(stream, middle, 1)))?.length === 0) high = middle;
    else low = middle + 1;
  }
  // An append meanwhile can leave `low` in the middle of a request.
  const readOn = async (): Promise<void> => {
    for await (const page of pagesOf(store, stream, low)) low += page.length;
  };
  await unlessDamaged(readOn());
  return low;
}
