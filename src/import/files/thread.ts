import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { Semaphore } from 'async-mutex';
import { tooLarge } from '../../common/errors.js';

const MOST_HEAP_MIB = 1_024;
/** Further files wait, so that many at once take no more memory than this many. */
const threads = new Semaphore(2);

/**
 * Calls a library that reads a file at one go. In a thread of its own it holds up no other campaign, and a file that
 * exhausts its memory takes nothing else down.
 * @param work is sent as source text, so it can use nothing but its arguments
 * @param makeInput is called while the thread loads the library
 */
export async function inThread<Library, Input, Output>(
  file: string,
  libraryName: string,
  work: (library: Library, input: Input) => Output,
  makeInput: () => Input | Promise<Input>,
): Promise<Output> {
  const library = createRequire(import.meta.url).resolve(libraryName);
  // Many small objects cross faster as JSON.
  const script = `
    const { parentPort, workerData } = require('node:worker_threads');
    const library = require(workerData);
    parentPort.once('message', (input) => {
      const output = (${work.toString()})(library, input);
      parentPort.postMessage(output instanceof Uint8Array ? output : JSON.stringify(output));
    });`;
  const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MIB };
  // A library's own warnings stay off the terminal.
  const unheard = { stdout: true, stderr: true };
  const [, release] = await threads.acquire();
  let worker: Worker | undefined;
  try {
    worker = new Worker(script, { eval: true, workerData: library, resourceLimits, ...unheard });
    const sent = Promise.resolve(makeInput()).then((input) => worker!.postMessage(input));
    const [[output]] = (await Promise.all([once(worker, 'message'), sent])) as [[unknown], void];
    return (typeof output === 'string' ? JSON.parse(output) : output) as Output;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw tooLarge(`${file} is past the limit of ${MOST_HEAP_MIB / 1_024} GiB of memory to read a file. Split it.`);
  } finally {
    void worker?.terminate();
    release();
  }
}
