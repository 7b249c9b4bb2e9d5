import { retry, throwError, timer, type MonoTypeOperatorFunction } from 'rxjs';
import { isDamagedEntry } from './records.js';

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 1_000;

/** Subscribes again after any error that time may mend, waiting longer the longer it lasts. */
export const outlastOutages = <Value>(): MonoTypeOperatorFunction<Value> =>
  retry({
    resetOnSuccess: true,
    delay: (error: unknown, failures) =>
      isDamagedEntry(error) ? throwError(() => error) : timer(Math.min(FIRST_WAIT_MS * failures, LONGEST_WAIT_MS)),
  });
