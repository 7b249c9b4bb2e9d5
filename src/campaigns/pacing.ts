import { setImmediate } from 'node:timers/promises';
import type { Ledger } from '../ledger/ledger.js';
import type { EventStore, StoredEvent } from '../store/event-store.js';

const SLICE_MS = 20;
export const PAGE = 2_000;

/** Gives a function for long work to await between steps, so that other campaigns get their turn. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return setImmediate().then(() => void (since = performance.now()));
  };
}

/** Replays whatever a ledger has yet to, a character at a time. */
export async function replayed(ledger: Ledger): Promise<Ledger> {
  const pause = pacer();
  for (const character of ledger.characterIds()) {
    ledger.timeline(character).end();
    await pause();
  }
  return ledger;
}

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
