import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { KurrentStore } from '../../src/store/kurrent/kurrent-store.js';
import { KurrentDouble } from './kurrent-double/index.js';

const cleanUps = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

export const afterTest = (cleanUp) => cleanUps.push(cleanUp);

export function closedAfterTest(store) {
  afterTest(() => store.close());
  return store;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'daybook-'));
  afterTest(() => rmSync(folder, { recursive: true }));
  return folder;
}

export const scratchFile = () => join(scratchFolder(), 'daybook.db');

export async function startDouble(options?) {
  const double = await KurrentDouble.start(options);
  afterTest(() => double.stop());
  return double;
}

/** The server that KURRENTDB_TEST_URL names, or else a double. */
export const kurrentAddress = async () => process.env.KURRENTDB_TEST_URL || (await startDouble()).address;

/** A store that gives up sooner than the real one, so that tests of outages end quickly. */
export const impatientStore = (address) =>
  closedAfterTest(new KurrentStore(address, { silenceMs: 1_000, outageMs: 700 }));

/** A store that is quick to try again and slow to give up, so that a busy machine fails no test. */
export const tirelessStore = (address) =>
  closedAfterTest(new KurrentStore(address, { silenceMs: 1_000, outageMs: 30_000 }));

/** A real server keeps its streams from one run to the next. */
export const uniqueName = (prefix) => `${prefix}-${randomUUID().slice(0, 8)}`;

export const seqs = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

export const notes = (first, last, text = 'A quiet day') =>
  seqs(first, last).map((seq) => ({ seq, type: 'noted', text }));

export function collect(observable) {
  const seen = { events: [], error: undefined, completed: false };
  const subscription = observable.subscribe({
    next: (event) => seen.events.push(event),
    error: (error) => (seen.error = error),
    complete: () => (seen.completed = true),
  });
  afterTest(() => subscription.unsubscribe());
  return seen;
}

export async function eventually(check) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

export const unavailable = (code, words = '') => ({
  kind: 'unavailable',
  code,
  message: expect.stringContaining(words),
});
