import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { transformFileSync } from '@swc/core';
import { openStore } from '../../src/store/open-store.js';
import { eventually } from '../support/eventually.js';
import { closedAfterTest, scratchFile, scratchFolder } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { collect, startDouble } from './support.js';

/** Appends batches of five, and prints the last seq of each once it is acknowledged. */
const WRITER = `
  import { writeSync } from 'node:fs';
  import { StreamMoved } from './store/event-store.js';
  import { openStore } from './store/open-store.js';

  const [address, batches] = process.argv.slice(2);
  const store = await openStore(address);
  for (let head = 0, done = 0; done < Number(batches); ) {
    head += (await store.read('log', head, 100_000)).length;
    try {
      await store.append('log', head, [1, 2, 3, 4, 5].map((n) => ({ seq: head + n, type: 'noted', by: process.pid })));
      writeSync(1, head + 5 + ' ');
      done++;
    } catch (error) {
      if (!(error instanceof StreamMoved)) throw error;
    }
  }
  await store.close();
`;

function writerScript() {
  const folder = scratchFolder();
  const sources = readdirSync('src/store', { recursive: true }).map((file) => `store/${file}`);
  for (const source of [
    'common/errors.ts',
    'ledger/entry/chain.ts',
    ...sources.filter((file) => file.endsWith('.ts')),
  ]) {
    const target = join(folder, source.replace(/ts$/, 'js'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, transformFileSync(join('src', source), { jsc: { target: 'es2023' } }).code);
  }
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  writeFileSync(join(folder, 'writer.js'), WRITER);
  return join(folder, 'writer.js');
}

const runNode = (args, env = {}) => promisify(execFile)(process.execPath, args, { env: { ...process.env, ...env } });

test('four processes make one file and write to it at once, and a fifth follows them', async () => {
  const [script, file] = [writerScript(), scratchFile()];

  const writers = seqs(1, 4).map(() => runNode([script, file, '50']));
  await Promise.race(writers);
  const seen = collect(closedAfterTest(await openStore(file)).follow('log', 0));
  await Promise.all(writers);

  await eventually(() => expect(seen.events.map(({ seq }) => seq)).toEqual(seqs(1, 1_000)));
  for (const writer of writers) {
    const acknowledged = (await writer).stdout.trim().split(' ').map(Number);
    const written = seen.events.filter(({ by }) => by === writer.child.pid).map(({ seq }) => seq);
    expect(written).toEqual(acknowledged.flatMap((last) => seqs(last - 4, last)));
  }
});

test('a killed writer loses no acknowledged batch and leaves no half of one', async () => {
  const [script, file] = [writerScript(), scratchFile()];

  for (let kills = 0; kills < 3; kills++) {
    const writer = spawn(process.execPath, [script, file, 'Infinity']);
    let output = '';
    writer.stdout.on('data', (chunk) => (output += chunk).length > 200 && writer.kill('SIGKILL'));
    await once(writer, 'close');

    const store = await openStore(file);
    const { length } = await store.read('log', 0, 1_000_000);
    await store.close();
    expect(length).toBeGreaterThanOrEqual(Number(output.trim().split(' ').at(-1)));
    expect(length % 5).toBe(0);
    expect(writer.signalCode).toBe('SIGKILL');
  }
});

test('a process on KurrentDB ends by itself, and its debug log holds no password', async () => {
  const double = await startDouble();
  double.loseReply();

  const address = `esdb://admin:hunter2@${double.hosts}?tls=false`;
  const { stdout, stderr } = await runNode([writerScript(), address, '2'], { DEBUG: '*' });

  expect(stdout).toBe('5 10 ');
  expect(stderr).toContain('batchAppend');
  expect(stderr).not.toContain('hunter2');
});
