// An import's three steps: read the file, lay out its grids, and reconcile their tables.
import { openFile } from './files/open.js';
import { isLeague, readLeague } from './forms/league/index.js';
import { headings } from './layout/header.js';
import { layOut } from './layout/index.js';
import type { Log, Reading } from './log.js';
import { reconcile } from './reconciling/index.js';

/** Each reader is loaded only for its own form. */
export async function readLog(bytes: Buffer, reading: Reading): Promise<Log> {
  const opened = await openFile(bytes, reading, (cells) => headings(reading, cells));
  switch (opened.format) {
    case 'xml':
      return (await import('./forms/chummer.js')).readChummer(opened.text, reading);
    case 'gcs':
      return (await import('./forms/gcs/index.js')).readGcs(opened.text, reading);
    case 'commands':
      return (await import('./forms/command-list.js')).readCommandList(opened.text, reading);
  }
  const { grids } = opened;
  if (grids.some(isLeague)) return readLeague(grids, reading);
  return reconcile(reading, await layOut(reading, grids));
}
