import fs, { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { Backups } from '../../src/backups/backups.js';
import { keepBackedUp } from '../../src/backups/schedule.js';
import { Campaigns } from '../../src/campaigns/campaigns.js';
import { exported } from '../../src/campaigns/export.js';
import { restore } from '../../src/campaigns/restore.js';
import { byGm, emptyClub, grant } from '../campaigns/club.js';
import { eventually } from '../support/eventually.js';
import { GM } from '../support/game.js';
import { laptop, ledgerIn } from './support.js';

afterEach(() => jest.restoreAllMocks());

test('a backup is the export, for its user alone, and is made again only after a change', async () => {
  const { backups, campaigns, folder, files, lengths, play } = await laptop();
  const [{ file }] = await backups.run();

  expect(files()).toEqual([file]);
  expect(readFileSync(join(folder, file), 'utf8')).toBe(await text(Readable.from(exported(campaigns, 'mill'))));
  expect([folder, join(folder, file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect(await new Backups(campaigns, folder).run()).toEqual([]);

  await campaigns.execute('mill', grant(1), byGm);
  expect(await backups.status('mill')).toMatchObject({ upToDate: false, copies: [{ seq: 3 }] });
  await play(8);
  expect(await lengths()).toEqual([12, 11, 10, 9, 8]);
  expect(await backups.status('mill')).toMatchObject({ upToDate: true, others: [], failure: undefined });
});

test('a backup brings no campaign into memory', async () => {
  const { campaigns, folder } = await laptop();
  const cold = new Campaigns(campaigns.store, campaigns.systems);

  expect(await new Backups(cold, folder).run()).toHaveLength(1);
  expect(cold.cached).toEqual([]);
});

describe('rotation spares', () => {
  test('every file that is not a backup of this campaign', async () => {
    const { backups, folder, files, play } = await laptop();
    const [{ file }] = await backups.run();
    const named = (time) => file.replace(/T.*Z/, `T${time}Z`);
    const strangers = [
      'notes.txt',
      'mill.jsonl',
      `${file}.keep`,
      file.replace('.jsonl', ' (conflicted copy).jsonl'),
      file.replace('mill', 'old-mill'),
      file.replace(/_\w{16}\./, '_0123456789abcdef.'),
    ];
    for (const name of strangers) writeFileSync(join(folder, name), 'mine');
    mkdirSync(join(folder, named('00-00-01')));
    symlinkSync('notes.txt', join(folder, named('00-00-02')));

    await play(6);

    expect(files()).not.toContain(file);
    expect(files()).toEqual(expect.arrayContaining([...strangers, named('00-00-01'), named('00-00-02')]));
  });

  test('the backups of another campaign with the same id', async () => {
    const old = await laptop();
    await old.play(5);
    const [precious, { copies }] = [old.files(), await old.backups.status('mill')];

    const fresh = await laptop(old.folder);
    await fresh.play(20);

    expect(fresh.files()).toEqual(expect.arrayContaining(precious));
    expect(await fresh.lengths()).toEqual([23, 22, 21, 20, 19]);
    expect((await fresh.backups.status('mill')).others).toEqual(copies);
  });

  test('the longer backups of a campaign that was cut short and then went its own way, as a new demo does', async () => {
    const old = await laptop();
    const start = await text(Readable.from(exported(old.campaigns, 'mill')));
    await old.play(5);
    const precious = old.files();

    const fresh = await laptop(old.folder, await emptyClub());
    await restore(fresh.campaigns, Readable.from([Buffer.from(start)]));
    await fresh.backups.run();
    expect(await fresh.lengths()).toEqual([3]);
    await fresh.play(20);

    expect(fresh.files()).toEqual(expect.arrayContaining(precious));
  });
});

describe('a backup that fails leaves the folder as it was, says why, and is tried again:', () => {
  async function expectFailure(spoil, detail) {
    const { backups, campaigns, files, lengths, play } = await laptop();
    await play(5);
    const before = files();

    spoil(campaigns);
    await play(2);

    expect(files()).toEqual(before);
    expect(backups.failures).toEqual([{ campaign: 'mill', since: expect.any(String), detail }]);
    jest.restoreAllMocks();
    await backups.run();
    expect([backups.failures, await lengths()]).toEqual([[], [10, 8, 7, 6, 5]]);
  }

  const afterWriting = (harm) => () => {
    const { writeFile } = fs.promises;
    jest
      .spyOn(fs.promises, 'writeFile')
      .mockImplementation((...given) => writeFile(...given).then(() => harm(given[0])));
  };
  const rewritten = (change) => afterWriting((path) => writeFileSync(path, change(readFileSync(path, 'utf8'))));

  test('a damaged campaign', () =>
    expectFailure(({ store }) => {
      const read = store.read.bind(store);
      const forged = (event) => (event.seq === 2 ? { ...event, actor: 'Mallory' } : event);
      jest.spyOn(store, 'read').mockImplementation(async (...page) => (await read(...page)).map(forged));
    }, 'Entry 2 is damaged in the store. The earlier backups are kept.'));

  test.each([
    ['changes a letter', (lines) => lines.replace('Zoë', 'Zoe')],
    ['drops the last line', (lines) => lines.replace(/.*\n$/, '')],
  ])('a disk that %s', (_, change) =>
    expectFailure(rewritten(change), 'The file that was written did not read back whole.'),
  );

  test('a full disk', () =>
    expectFailure(
      afterWriting(() => Promise.reject(Object.assign(new Error('ENOSPC'), { errno: -28 }))),
      'The backup folder cannot be used: no space left on device.',
    ));
});

test('one campaign that fails does not stop the next', async () => {
  const { backups, campaigns } = await laptop();
  await campaigns.create({ id: 'vale', system: 'bxp' }, GM);
  await campaigns.store.append(await campaigns.directory.streamOf('mill'), 3, [{ seq: 4, type: 'junk' }]);

  expect(await backups.run()).toMatchObject([{ campaign: 'vale' }]);
  expect(backups.failures).toMatchObject([{ campaign: 'mill' }]);
});

test.each([
  ['spoilt', (path) => writeFileSync(path, readFileSync(path, 'utf8').replace(/.*\n$/, ''))],
  ['deleted', (path) => rmSync(path)],
])('a backup that was %s is made again, though the campaign is unchanged', async (_, harm) => {
  const { backups, folder, files } = await laptop();
  const [{ file }] = await backups.run();
  harm(join(folder, file));

  const [again] = await backups.run();

  expect(files()).toEqual([again.file]);
  expect((await ledgerIn(folder, again.file)).head).toBe(3);
});

test("the draft of a killed process is cleared away, but not a living one's", async () => {
  const { folder, files, play } = await laptop();
  const [old, young] = ['0', '1'].map((digit) => `.daybook-${digit.repeat(16)}.partial`);
  await play();
  for (const name of [old, young]) writeFileSync(join(folder, name), '{"seq":1');
  utimesSync(join(folder, old), 0, 0);

  await play();

  expect(files().filter((name) => name.startsWith('.'))).toEqual([young]);
});

describe('the schedule', () => {
  const log = { info() {}, error() {} };

  test('backs up at once, while it runs, and when it ends', async () => {
    const { backups, campaigns, lengths } = await laptop();
    const end = keepBackedUp(backups, log, 10);
    await eventually(async () => expect(await lengths()).toEqual([3]));
    await campaigns.execute('mill', grant(1), byGm);
    await eventually(async () => expect(await lengths()).toEqual([4, 3]));
    await campaigns.execute('mill', grant(1), byGm);
    await end();
    expect(await lengths()).toEqual([5, 4, 3]);
  });

  test('ends without reading a backup or a campaign through, if nothing changed', async () => {
    const { backups, campaigns, folder } = await laptop();
    await backups.run();
    const [opened, read] = [jest.spyOn(fs, 'createReadStream'), jest.spyOn(campaigns.store, 'read')];

    await keepBackedUp(new Backups(campaigns, folder), log)();

    expect(opened).not.toHaveBeenCalled();
    expect(read.mock.calls.filter(([stream, after]) => stream !== 'campaigns' && after < 2)).toEqual([]);
  });
});
