import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { eventually } from '../support/eventually.js';
import { afterTest } from '../support/scratch.js';
import { Client, OWNER_KEY } from '../support/server.js';

/** The words that start the built product. */
export const DAYBOOK = [process.execPath, resolve(process.env.DAYBOOK_BIN ?? 'dist/cli/main.js')];

const PATH = [process.env.PATH, '/usr/sbin'].join(delimiter);

export const isInstalled = (program) => PATH.split(delimiter).some((folder) => existsSync(join(folder, program)));

/** `test`, or with a reason not to run, a skipped test whose name gives it. */
export const testUnless = (reason) =>
  reason ? (name, check) => test.skip(`${name} (skipped: ${reason})`, check) : test;

export const testWith = (program) => testUnless(!isInstalled(program) && `${program} is not installed`);

/** Starts a program that sees only the given variables. It is killed after the test. */
export function start([program, ...words], env = {}) {
  const child = spawn(program, words, { env: { PATH, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const printed = { out: '', err: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (printed.out += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (printed.err += text));
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }));
  const stop = (signal = 'SIGTERM') => (child.kill(signal), ended);
  afterTest(() => stop('SIGKILL'));

  /** Waits for the pattern on either output, and gives its match. */
  const prints = (pattern) =>
    eventually(() => {
      expect(printed.out + printed.err).toMatch(pattern);
      return pattern.exec(printed.out + printed.err);
    });
  return { printed, prints, ended, stop };
}

/** The output of a program that must succeed. */
export async function run(words, env?) {
  const { code, out, err } = await start(words, env).ended;
  if (code !== 0) throw new Error(`${words.join(' ')} ended with ${code}:\n${out}${err}`);
  return out;
}

/** The command line of one machine. */
export const commandLine =
  (env) =>
  (...words) =>
    run([...DAYBOOK, ...words], env);

/** A server that has greeted its owner, who calls it directly. */
export async function serve(env, port = '0') {
  const server = start([...DAYBOOK, 'serve', '--port', port], { DAYBOOK_OWNER_KEY: OWNER_KEY, ...env });
  const [, url] = await server.prints(/"url":"(http:[^"]+)"/);
  await server.prints(/Daybook is at/);
  return { ...server, url, owner: new Client(url, OWNER_KEY) };
}

/** For a program that cannot choose a port and say which. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
