import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { tooLarge } from '../../common/errors.js';

const MOST_HEAP_MIB = 1_024;

/**
 * Calls a library that reads a file at one go. In a thread of its own it holds up no other campaign, and a file that
 * exhausts its memory takes nothing else down.
 * @param work is sent as source text, so it can use nothing but its arguments
 */
export async function inThread<Library, Input, Output>(
  file: string,
  libraryName: string,
  work: (library: Library, input: Input) => Output,
  input: Input,
): Promise<Output> {
  const library = createRequire(import.meta.url).resolve(libraryName);
  const script = `
    const { parentPort, workerData: { library, input } } = require('node:worker_threads');
    parentPort.postMessage((${work.toString()})(require(library), input));`;
  const resourceLimits = { maxOldGenerationSizeMb: MOST_HEAP_MIB };
  // A library's own warnings stay off the terminal.
  const output = { stdout: true, stderr: true };
  const worker = new Worker(script, { eval: true, workerData: { library, input }, resourceLimits, ...output });
  try {
    return (await once(worker, 'message'))[0] as Output;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw tooLarge(`${file} is past the limit of ${MOST_HEAP_MIB / 1_024} GiB of memory to read a file. Split it.`);
  } finally {
    void worker.terminate();
  }
}
