import Database from 'better-sqlite3';
import { Cli, vale } from './support.js';

test('an export restores to the same campaign, and never over one', async () => {
  const [home, away] = [await vale(), new Cli()];
  const lines = await home.ok('export vale');
  expect(
    lines
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line).seq),
  ).toEqual([1, 2, 3, 4]);
  away.file('vale.jsonl', lines);
  await away.replay(`
    $ daybook restore ~/vale.jsonl
    Restored "vale": 4 entries.
    Head: HASH
    $ daybook restore ~/vale.jsonl
    There is already a campaign "vale".
    [exit 1]
    $ daybook verify vale
    "vale" is sound: 4 entries.
    Head: HASH
  `);
  expect((await away.run('restore - --as copy', { input: lines })).code).toBe(0);
  expect(await away.json('verify copy')).toEqual(await home.json('verify vale'));
  expect(await away.json('sheet copy ada')).toEqual(await home.json('sheet vale ada'));
});

test('a missing, changed or cut export restores nothing', async () => {
  const [home, away] = [await vale(), new Cli()];
  const [lines, { hash }] = [await home.ok('export vale'), await home.json('verify vale')];
  await away.replay(`
    $ daybook restore ~/none.jsonl
    Cannot use ~/none.jsonl: no such file or directory.
    [exit 1]
  `);
  const changed = await away.run(`restore ${away.file('changed.jsonl', lines.replace('"Ada"', '"Eve"'))}`);
  expect(changed).toMatchObject({ code: 2, err: expect.stringContaining('at line 2') });
  const shorter = lines.replace(/.*\n$/, '');
  const cut = await away.run(`restore ${away.file('cut.jsonl', shorter)}`);
  expect(cut).toMatchObject({ code: 2, err: expect.stringContaining('cut short, and holds 3 of its 4 entries') });
  const old = await away.run(
    `restore ${away.file('old.jsonl', shorter.replace('"exportLength":4,', ''))} --head ${hash}`,
  );
  expect(old).toMatchObject({ code: 2, err: expect.stringContaining('cut or rewritten') });
  expect(await away.json('list')).toEqual({ campaigns: [] });
});

test('verify takes a hash noted earlier, and names the first bad seq', async () => {
  const cli = await vale();
  const { hash } = await cli.json('verify vale');
  await cli.ok('do vale advance-time --days 1', `verify vale --head ${hash}`);
  expect((await cli.run(`verify vale --head ${'0'.repeat(64)}`)).code).toBe(1);

  const database = new Database(cli.env.DAYBOOK_STORE);
  database.exec(`DROP TRIGGER no_update; UPDATE events SET body = replace(body, 'oration', 'disguise') WHERE seq = 3`);
  database.close();
  expect(await cli.run('verify vale')).toMatchObject({
    code: 1,
    err: expect.stringContaining('the first bad seq is 3'),
  });
  expect(JSON.parse((await cli.run('verify vale --json')).out)).toMatchObject({ sound: false, seq: 3 });
});
