// The built product, as its users run it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';

const BIN = process.env.DAYBOOK_BIN ?? join(import.meta.dirname, '../../dist/cli/main.js');
const KEY = 'the-benchmark-owner-key';

const environment = (store: string) => ({
  ...process.env,
  DAYBOOK_STORE: store,
  DAYBOOK_OWNER_KEY: KEY,
  DAYBOOK_LOG_LEVEL: 'warn',
  DAYBOOK_BACKUPS: 'off',
});

export const cli = (store: string, ...args: string[]) =>
  execFileSync(process.execPath, [BIN, ...args], {
    env: environment(store),
    maxBuffer: 2 ** 31 - 1,
    stdio: 'pipe',
  });

export async function served(store: string) {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0'], {
    env: environment(store),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => server.kill('SIGKILL'));
  let origin: string;
  for await (const line of createInterface(server.stdout)) if ((origin = /http:\/\/127[\d.:]+/.exec(line)?.[0])) break;
  server.stdout.resume();
  const agent = new Agent({ keepAlive: true });

  async function open(path: string, body?: unknown, key = KEY) {
    const headers = {
      authorization: `Bearer ${key}`,
      ...(body !== undefined && { 'content-type': 'application/json' }),
    };
    const call = request(`${origin}/api${path}`, { agent, headers, method: body === undefined ? 'GET' : 'POST' });
    const [response] = await once(call.end(JSON.stringify(body)), 'response');
    if (response.statusCode >= 300) throw new Error(`${path}: ${response.statusCode} ${await text(response)}`);
    return response;
  }

  return {
    residentMiB: () => Math.round(Number(execFileSync('ps', ['-o', 'rss=', '-p', String(server.pid)])) / 1_024),
    open,
    call: async (path: string, body?: unknown, key?: string) => text(await open(path, body, key)),
    async stop() {
      agent.destroy();
      server.kill();
      await once(server, 'exit');
    },
  };
}
