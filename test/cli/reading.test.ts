import { readFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import { reports } from '../../src/reports/registry.js';
import { Cli, vale } from './support.js';

test('a sheet is read at an entry, a day or a date of the calendar', async () => {
  const cli = await vale();
  await cli.ok('do vale grant-xp ada --amount 50 --day 10');
  const unspent = async (point) => (await cli.json(`sheet vale ada ${point}`)).xp.unspent;
  expect(await unspent('')).toBe(1050);
  expect(await unspent('--seq 3')).toBe(1400);
  expect(await unspent('--day 9')).toBe(1000);
  expect(await unspent('--day 1372-03-11')).toBe(1050);
  expect(await cli.ok('sheet vale ada')).toMatch(/^Oration +3 /m);
});

test('the log shows the latest entries, and what became of them', async () => {
  const cli = await vale();
  await cli.ok('do vale void 4 --note "Wrong skill"');
  const shown = await cli.ok('log vale --limit 2');
  expect(shown).toMatch(/^ +4 .*\n +Voided by entry 5\n +5 .* Voided entry 4 .*\n +"Wrong skill"\n$/m);
  expect(shown).not.toMatch(/^ +3 /m);
  const seqs = async (flags) => (await cli.json(`log vale ${flags}`)).entries.map(({ seq }) => seq);
  expect(await seqs('--after 1 --limit 2')).toEqual([2, 3]);
  expect(await seqs('--type buy-skill')).toEqual([3]);
  expect((await cli.run('log vale --character adda')).err).toBe('There is no character "adda". Did you mean "ada"?\n');
});

test('a history has every row, oldest first', async () => {
  const cli = await vale();
  const grants = Array.from({ length: 150 }, () => ({ type: 'grant-xp', character: 'ada', amount: 1 }));
  await cli.ok(`do vale '${JSON.stringify(grants)}'`);
  const { rows } = JSON.parse(await cli.ok('history vale ada --format json'));
  expect([rows.length, rows[0].seq, rows.at(-1).balances.xp]).toEqual([153, 2, 1150]);
});

test("a file's ending gives its format, and the store is never that file", async () => {
  const cli = await vale();
  expect(await cli.ok(`history vale ada --output ${cli.path('ada.csv')}`)).toBe('');
  expect(readFileSync(cli.path('ada.csv'), 'utf8')).toBe(await cli.ok('history vale ada --format csv'));
  await cli.replay(`
    $ daybook history vale ada --output ~/daybook.db
    ~/daybook.db is the store. Name another file.
    [exit 2]
    $ daybook history vale ada --output ~/nowhere/ada.md
    Cannot use ~/nowhere/ada.md: no such file or directory.
    [exit 1]
  `);
});

test('every report is a subcommand', async () => {
  const cli = new Cli();
  const help = await cli.ok('');
  for (const { name } of reports) {
    expect(help).toContain(`\n  ${name} `);
    expect(await cli.ok(`${name} --help`)).toMatch(new RegExp(`^Usage: daybook ${name} \\[options\\] <campaign>`));
  }
  expect((await cli.run('shete vale')).err).toBe("Unknown command 'shete'. Did you mean sheet?\n");
});

test("nobody's text can steer the terminal", async () => {
  const cli = await vale();
  const sly = 'A\x1b[2J\x9b\u202e\r\x07';
  await cli.ok(`new sly --system custom --name "${sly}"`, `invite vale "${sly}"`);
  const lines = [
    `do vale rename ada --name "${sly}" --note "${sly}"`,
    `do vale change-rules --patch "skills.oration.name=${sly}" --mode from-now`,
    'do vale allocate-xp ada --skill oration --amount 5000',
    ...['list', 'invitations vale', 'party vale', 'log vale', 'log vale --json', 'rules vale', 'sheet vale ada --json'],
    ...[`sheet "${sly}" ada`, `sheet vale ada "--${sly}"`, `restore "${sly}"`, `"${sly}"`, `do vale "${sly}" --json`],
  ];
  for (const line of lines) {
    const { all } = await cli.run(line);
    expect(all).toMatch(/\\u009b/);
    expect(all).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
  expect((await cli.json('sheet vale ada')).name).toBe(sly);
});

test('a closed pipe is no error, and a full disk is one', async () => {
  const cli = await vale();
  const failing = (code, errno) =>
    new Writable({ write: (_, __, done) => done(Object.assign(new Error(code), { code, errno })) });
  expect(await cli.run('export vale', { stdout: failing('EPIPE', -32) })).toMatchObject({ code: 0, err: '' });
  expect(await cli.run('export vale', { stdout: failing('ENOSPC', -28) })).toMatchObject({
    code: 3,
    err: 'The output is incomplete: no space left on device. Whatever the command recorded stays recorded.\n',
  });
});

test('a slow reader has everything by the time that the command ends', async () => {
  const cli = await vale();
  let taken = '';
  const stdout = new Writable({ write: (chunk, _, done) => setTimeout(() => ((taken += chunk), done()), 5) });
  await cli.run('do vale --help', { stdout });
  expect(taken).toBe(await cli.ok('do vale --help'));
});
