// rsync stands for any sync program: each copies one file at a time, and renames the copy over the old file.
import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../support/scratch.js';
import { commandLine, DAYBOOK, run, serve, start, testWith } from './programs.js';

const withRsync = testWith('rsync');
const AWARD = { type: 'award', xp: 1 };

function machine() {
  const folder = scratchFolder();
  const env = { DAYBOOK_STORE: join(folder, 'daybook.db') };
  return {
    backups: join(folder, 'daybook-backups'),
    folder,
    daybook: commandLine(env),
    serve: () => serve(env),
    /** Ada's xp, and what the command line warns of. */
    async look(campaign = 'vale') {
      const { out, err } = await start([...DAYBOOK, 'sheet', campaign, 'ada'], env).ended;
      return { xp: Number(/^xp +(\d+)/m.exec(out)?.[1]), warning: err };
    },
  };
}

const sync = (from, to, ...flags) => run(['rsync', '--archive', ...flags, `${from.folder}/`, to.folder]);

/** Both have a campaign in which Ada has no xp. */
async function twoMachines() {
  const [laptop, desktop] = [machine(), machine()];
  await laptop.daybook('new', 'vale', '--system', 'custom');
  await laptop.daybook('do', 'vale', 'create-character', 'ada', '--name', 'Ada');
  await sync(laptop, desktop);
  return { laptop, desktop };
}

async function award({ owner }, times) {
  for (let count = 0; count < times; count++) await owner.record('vale', AWARD);
}

async function expectRefusal({ owner }) {
  const refused = { status: 503, body: { code: 'store-replaced' } };
  expect(await owner.post('/campaigns/vale/commands', AWARD)).toMatchObject(refused);
  expect((await owner.get('/health')).status).toBe(503);
}

const BEHIND = expect.stringMatching(/behind the backups.*daybook recover vale/s);

withRsync('a copy made during play opens whole, or without its log says that it is behind', async () => {
  const { laptop, desktop } = await twoMachines();
  const [server, complete] = [await laptop.serve(), machine()];
  await award(server, 5);
  await laptop.daybook('backup');

  await sync(laptop, complete);
  await sync(laptop, desktop, '--exclude=*-wal', '--exclude=*-shm');
  await award(server, 1);

  expect(await complete.look()).toEqual({ xp: 5, warning: '' });
  expect(await desktop.look()).toEqual({ xp: 0, warning: BEHIND });
  await desktop.daybook('recover');
  expect(await desktop.look()).toEqual({ xp: 5, warning: '' });
});

withRsync(
  "a server whose file is replaced by another machine's stops recording, and both histories are kept",
  async () => {
    const { laptop, desktop } = await twoMachines();
    await desktop.daybook('do', 'vale', 'award', '--xp', '100');
    const server = await laptop.serve();
    await award(server, 5);

    await sync(desktop, laptop, '--ignore-times');
    await expectRefusal(server);
    await server.stop();

    expect(await laptop.look()).toEqual({ xp: 100, warning: BEHIND });
    await laptop.daybook('recover');
    expect(await laptop.look('vale-recovered')).toEqual({ xp: 5, warning: '' });
  },
);

withRsync('a server whose log is deleted stops recording, and loses nothing even if it is then killed', async () => {
  const { laptop, desktop } = await twoMachines();
  const server = await laptop.serve();
  await award(server, 5);

  // The other machine has no log, since Daybook is not running there.
  await sync(desktop, laptop, '--delete', '--ignore-existing');
  await expectRefusal(server);
  await server.stop('SIGKILL');

  expect(await laptop.look()).toEqual({ xp: 5, warning: '' });
});

withRsync("a sync program's own files among the backups are neither used nor deleted", async () => {
  const { laptop } = await twoMachines();
  const server = await laptop.serve();
  await laptop.daybook('backup');
  const first = readdirSync(laptop.backups).find((name) => name.startsWith('vale'));
  const strays = [`.syncthing.${first}.tmp`, first.replace('.jsonl', ' (conflicted copy).jsonl'), `.${first}.icloud`];
  for (const name of strays) copyFileSync(join(laptop.backups, first), join(laptop.backups, name));

  for (let round = 0; round < 7; round++) {
    await award(server, 1);
    await server.owner.post('/campaigns/vale/backups');
  }

  const listed = JSON.stringify((await server.owner.get('/campaigns/vale/backups')).body);
  expect(readdirSync(laptop.backups)).toEqual(expect.arrayContaining(strays));
  expect(listed).toContain('_9_');
  for (const name of strays) expect(listed).not.toContain(name);
});
