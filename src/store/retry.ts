import { setTimeout as sleep } from 'node:timers/promises';
import { DaybookError } from '../common/errors.js';
import { StreamMoved } from './event-store.js';

const MOST_ATTEMPTS = 200;
const LONGEST_WAIT_MS = 20;

/** Runs some work that reads a stream, decides and appends, and runs it again whenever another writer got in first. */
export async function retryIfMoved<Result>(work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof StreamMoved)) throw error;
      await sleep(Math.random() * Math.min(attempt, LONGEST_WAIT_MS));
    }
  }
  throw new DaybookError(
    'unavailable',
    'busy',
    'Other writers kept getting in first. Nothing was recorded; try again.',
  );
}
