import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import { afterTest } from '../support/scratch.js';
import { Client, OWNER_KEY } from '../support/server.js';

const BIN = resolve(process.env.DAYBOOK_BIN ?? 'dist/cli/main.js');

export interface Hardship extends Pick<SpawnOptions, 'uid' | 'gid'> {
  /** No file can grow past this, as on a full disk. */
  fileBytes?: number;
  /** Standard output is added to this file. */
  output?: string;
}

/** The built product as a process of its own. */
export function launch(store: string, words: string[], { fileBytes, output, ...user }: Hardship = {}) {
  if (!existsSync(BIN)) throw new Error(`${BIN} is missing. Run "npm run build", or set DAYBOOK_BIN.`);
  const limit = fileBytes ? `ulimit -f ${fileBytes / 512};` : '';
  const redirection = output ? `>> '${output}'` : '';
  const child = spawn('/bin/sh', ['-c', `${limit} exec "$@" ${redirection}`, 'sh', process.execPath, BIN, ...words], {
    env: { DAYBOOK_STORE: store, DAYBOOK_OWNER_KEY: OWNER_KEY },
    cwd: dirname(store),
    stdio: ['ignore', 'pipe', 'pipe'],
    ...user,
  });
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]).then(([[code], err]) => ({ code, err }));
  const stop = (signal: NodeJS.Signals) => (child.kill(signal), ended);
  afterTest(() => stop('SIGKILL'));
  return { stdout: child.stdout, ended, stop };
}

export async function daybook(store: string, line: string, hardship: Hardship = {}) {
  const { stdout, ended } = launch(store, line.split(' '), hardship);
  return { out: await text(stdout), ...(await ended) };
}

export async function serve(store: string, hardship: Hardship = {}) {
  const { stdout, ended, stop } = launch(store, ['serve', '--port', '0'], hardship);
  const failed = ended.then(({ err }) => Promise.reject(new Error(`The server ended: ${err}`)));
  const [greeting] = await Promise.race([once(stdout, 'data'), failed]);
  return { owner: new Client(/http:\S+/.exec(String(greeting))[0], OWNER_KEY), stop };
}

/** Goes behind Daybook's back, as anyone with the file can. */
export function inDatabase<Result>(store: string, work: (database: Sqlite.Database) => Result): Result {
  const database = new Sqlite(store);
  try {
    return work(database);
  } finally {
    database.close();
  }
}
