import { lengthOf } from '../campaigns/pages.js';
import type { Shell } from './shell.js';

/** Work that ends sooner shows no bar. */
const PATIENCE_MS = 300;

type Work<Result> = (progress: (done: number) => void) => Promise<Result>;

/** Shows a bar on standard error while long work runs, if that is a terminal. */
export async function withProgress<Result>(
  shell: Shell,
  label: string,
  total: number,
  work: Work<Result>,
): Promise<Result> {
  const stream = shell.terminal.stderr;
  if (!stream.isTTY) return work(() => {});
  const { SingleBar, Presets } = await import('cli-progress');
  const format = `${label} {bar} {percentage}%`;
  // `linewrap` leaves the terminal's settings alone, so that an interruption cannot spoil them.
  const bar = new SingleBar({ stream, format, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const began = performance.now();
  try {
    return await work((done) => {
      if (bar.isActive) bar.update(done);
      else if (performance.now() - began > PATIENCE_MS) bar.start(total, done);
    });
  } finally {
    bar.stop();
  }
}

/** For work that goes through a campaign's stored entries once. */
export async function overEntries<Result>(
  shell: Shell,
  id: string,
  label: string,
  work: Work<Result>,
): Promise<Result> {
  const { store, directory } = await shell.campaigns();
  const total = shell.terminal.stderr.isTTY ? await lengthOf(store, await directory.streamOf(id)) : 0;
  return withProgress(shell, label, total, work);
}
