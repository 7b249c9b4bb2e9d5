import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startDouble } from '../store/support.js';
import { newAuthority } from '../support/certificates.js';
import { scratchFolder } from '../support/scratch.js';
import { DAYBOOK, run, start } from './programs.js';

test("the compose files' health check follows the node, before and after the manual's TLS steps", async () => {
  const { environment, healthcheck } = parse(readFileSync('deploy/services.yml', 'utf8')).services.kurrentdb;
  const { KURRENTDB_INSECURE, ...secured } = environment;
  const plain = await startDouble();
  const encrypted = await startDouble({ tls: await (await newAuthority()).certify('kurrentdb') });
  const [plainPort, encryptedPort] = [await plain.serveHealth(), await encrypted.serveHealth()];
  // Compose gives the text to a shell, with each `$$` as `$`.
  const shell = ['sh', '-c', healthcheck.test.replaceAll('$$', '$')];
  const isHealthy = async (env, port) => (await start(shell, { ...env, KURRENTDB_NODE_PORT: port }).ended).code === 0;

  expect(await isHealthy({ ...secured, KURRENTDB_INSECURE }, plainPort)).toBe(true);
  expect(await isHealthy(secured, encryptedPort)).toBe(true);
  encrypted.stop();
  expect(await isHealthy(secured, encryptedPort)).toBe(false);
});

test('an import of 30,000 rows is recorded by a server with the default write timeout', async () => {
  const env = { DAYBOOK_STORE: (await startDouble()).address };
  const daybook = (...words) => run([...DAYBOOK, ...words], env);
  const log = join(scratchFolder(), 'log.csv');
  writeFileSync(log, `Character,XP\n${'Ada,3\n'.repeat(30_000)}`);
  await daybook('new', 'vale', '--system', 'custom');

  await daybook('import', 'vale', log);

  expect(await daybook('sheet', 'vale', 'ada')).toContain('90,000');
});
