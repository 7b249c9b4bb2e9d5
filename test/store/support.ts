import { randomUUID } from 'node:crypto';
import { KurrentStore } from '../../src/store/kurrent/kurrent-store.js';
import { afterTest, closedAfterTest } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { KurrentDouble } from './kurrent-double/index.js';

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

export const unavailable = (code, words = '') => ({
  kind: 'unavailable',
  code,
  message: expect.stringContaining(words),
});
