// Long work shares the one thread, so that no campaign freezes the others.
import { setImmediate } from 'node:timers/promises';
import type { Task } from '../common/task.js';

const SLICE_MS = 10;
const CHUNK = 2 ** 16;

/** Gives a function for long work to await between steps. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () => {
    if (performance.now() - since < SLICE_MS) return undefined;
    return setImmediate().then(() => void (since = performance.now()));
  };
}

/** @param resume is called after each pause, and may throw to give the task up */
export async function paced<Result>(task: Task<Result>, resume?: () => void): Promise<Result> {
  const pause = pacer();
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return step.value;
    const paused = pause();
    if (paused) await paused.then(resume);
  }
}

/** `map`, where each item is a task. */
export function* inTurn<Item, Result>(items: Iterable<Item>, taskFor: (item: Item) => Task<Result>): Task<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    results.push(yield* taskFor(item));
    yield;
  }
  return results;
}

/** Joins pieces of text into chunks, only as fast as these are read. An empty piece is just a chance to pause. */
export async function* streamed(pieces: Iterable<string>): AsyncGenerator<string> {
  const pause = pacer();
  let chunk = '';
  for (const piece of pieces) {
    chunk += piece;
    if (chunk.length >= CHUNK) {
      yield chunk;
      chunk = '';
    }
    const paused = pause();
    if (paused) await paused;
  }
  if (chunk) yield chunk;
}
