import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { startDouble } from '../store/support.js';
import { newAuthority } from '../support/certificates.js';
import { scratchFile, scratchFolder } from '../support/scratch.js';
import { commandLine, DAYBOOK, serve, start } from './programs.js';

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
  const daybook = commandLine({ DAYBOOK_STORE: (await startDouble()).address });
  const log = join(scratchFolder(), 'log.csv');
  writeFileSync(log, `Character,XP\n${'Ada,3\n'.repeat(30_000)}`);
  await daybook('new', 'vale', '--system', 'custom');

  await daybook('import', 'vale', log);

  expect(await daybook('sheet', 'vale', 'ada')).toContain('90,000');
});

test('two nodes back up to one folder, which outlasts an outage and brings back a lost store', async () => {
  const [double, folder] = [await startDouble({ nodes: 3 }), scratchFolder()];
  const env = { DAYBOOK_STORE: double.address, DAYBOOK_BACKUPS: folder };
  const nodes = await Promise.all([serve(env), serve(env)]);
  await nodes[0].owner.make('/campaigns', { id: 'vale', name: 'The Vale', system: 'custom' });
  await nodes[1].owner.record('vale', { type: 'create-character', character: 'ada', name: 'Ada' });
  double.changeLeader();
  await nodes[0].owner.record('vale', { type: 'award', xp: 650 });
  const { hash } = (await nodes[1].owner.get('/campaigns/vale/verify')).body;

  for (const { code, err } of await Promise.all(nodes.map((node) => node.stop())))
    expect({ code, errors: err.match(/.*"level":50.*/g) }).toEqual({ code: 0, errors: null });
  const kept = readdirSync(folder);
  const newest = kept.find((name) => name.endsWith(`_3_${hash.slice(0, 16)}.jsonl`));

  double.stop();
  const failed = await start([...DAYBOOK, 'backup'], env).ended;
  expect(failed).toMatchObject({ code: 3, err: expect.stringContaining('cannot be reached') });
  expect(readdirSync(folder)).toEqual(kept);

  const onNewServer = commandLine({ ...env, DAYBOOK_STORE: (await startDouble()).address });
  const onSqlite = commandLine({ DAYBOOK_STORE: scratchFile() });
  await Promise.all([onNewServer('recover'), onSqlite('restore', join(folder, newest))]);
  for (const daybook of [onNewServer, onSqlite]) expect(await daybook('verify', 'vale')).toContain(hash);
});
