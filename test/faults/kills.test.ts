import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { copyNamed } from '../../src/backups/copy.js';
import { ledgerIn } from '../backups/support.js';
import { Cli, vale } from '../cli/support.js';
import { about, seeded } from '../support/game.js';
import { scratchFile } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import type { Client } from '../support/server.js';
import { inDatabase, launch, serve } from './product.js';

const KILLS = Number(process.env.KILLS ?? 3);
const CAMPAIGNS = ['mill', 'vale', 'marsh'];
const WRITERS = 6;

const ada = about('ada');
const random = seeded(1);

/** Grants of 1 xp that each carry the batch's key. It has a `seq` once it is acknowledged. */
interface Batch {
  campaign: string;
  key: string;
  size: number;
  seq?: number;
}

async function send(owner: Client, batch: Batch) {
  const grants = Array(batch.size).fill(ada('grant', { pool: 'xp', amount: 1, note: batch.key }));
  const answer = await owner
    .post(`/campaigns/${batch.campaign}/commands`, grants, { 'idempotency-key': batch.key })
    .catch(() => undefined);
  if (answer) expect(answer.status).toBe(201);
  return (batch.seq = answer?.body.seq);
}

async function writeUntilKilled(owner: Client, batches: Batch[]) {
  do {
    batches.push({
      campaign: random.pick(CAMPAIGNS),
      key: `batch-${batches.length}`,
      size: random.pick([1, 2, 5, 40]),
    });
  } while (await send(owner, batches.at(-1)));
}

/** Read from the file itself, so that no fault of Daybook's can hide a loss. */
function expectEachWholeOrAbsent(store: string, batches: Batch[]) {
  const rows = inDatabase(store, (database) =>
    database
      .prepare(`SELECT body ->> 'note' AS key, count(*), min(seq), max(seq) FROM events WHERE key NOTNULL GROUP BY key`)
      .raw()
      .all(),
  ) as [string, number, number, number][];
  const stored = new Map(rows.map(([key, ...found]) => [key, found]));
  const harmed = batches.filter(({ key, size, seq }) => {
    if (!stored.has(key)) return seq !== undefined;
    const [count, first, last] = stored.get(key);
    return count !== size || first !== last - size + 1 || last !== (seq ?? last);
  });
  expect(harmed).toEqual([]);
}

jest.setTimeout(60_000 + KILLS * 30_000);

test(`${KILLS} kills of a server under load lose no acknowledged write, and leave no half batch or bad backup`, async () => {
  const store = scratchFile();
  const batches: Batch[] = [];
  let server = await serve(store);
  for (const id of CAMPAIGNS) {
    await server.owner.make('/campaigns', { id, system: 'custom' });
    await server.owner.record(id, ada('create-character', { name: 'Ada' }));
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const writing = Promise.all(seqs(1, WRITERS).map(() => writeUntilKilled(server.owner, batches)));
    await Promise.race([sleep(random.integer(100, 400)), writing]);
    await server.stop('SIGKILL');
    await writing;

    server = await serve(store);
    expectEachWholeOrAbsent(store, batches);
    for (const batch of batches.filter(({ seq }) => !seq)) expect(await send(server.owner, batch)).toBeDefined();
  }

  expectEachWholeOrAbsent(store, batches);
  expect(batches.length).toBeGreaterThan(KILLS * WRITERS);
  for (const id of CAMPAIGNS) {
    const granted = batches.filter(({ campaign }) => campaign === id).reduce((sum, { size }) => sum + size, 0);
    expect((await server.owner.get(`/campaigns/${id}/verify`)).body).toMatchObject({ sound: true, seq: granted + 2 });
    expect((await server.owner.get(`/campaigns/${id}/characters/ada`)).body.pools.xp.balance).toBe(granted);
  }
  expect(await server.stop('SIGTERM')).toMatchObject({ code: 0 });

  const folder = join(store, '../daybook-backups');
  const copies = readdirSync(folder).flatMap((file) => copyNamed(file) ?? []);
  expect(new Set(copies.map(({ campaign }) => campaign))).toEqual(new Set(CAMPAIGNS));
  for (const { file, seq } of copies) expect((await ledgerIn(folder, file)).head).toBe(seq);
});

test.each(['restore vale.jsonl', 'demo --system custom', 'new mill --system custom'])(
  '"%s" that is killed leaves no row behind, once Daybook has run again',
  async (line) => {
    const cli = new Cli();
    const store = cli.env.DAYBOOK_STORE;
    cli.file('vale.jsonl', await (await vale()).ok('export vale'));
    const rows = () => inDatabase(store, (database) => database.prepare('SELECT count(*) FROM events').pluck().get());
    await cli.ok('list');
    // The command can write all but its listing, so the kill cannot come too late.
    const endless = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n`;
    inDatabase(store, (database) =>
      database.exec(`CREATE TRIGGER stall BEFORE INSERT ON events WHEN NEW.stream = 'campaigns' BEGIN ${endless}; END`),
    );

    const { stop } = launch(store, line.split(' '));
    while (rows() === 0) await sleep(20);
    await stop('SIGKILL');

    expect(rows()).toBeGreaterThan(0);
    expect(await cli.json('list')).toEqual({ campaigns: [] });
    expect(rows()).toBe(0);
  },
);
