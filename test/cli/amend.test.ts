import { Cli } from './support.js';

/** Entry 4 passes 300 days, 5 and 6 are an award, and 7 and 8 a transfer. */
async function mistyped() {
  const cli = new Cli();
  await cli.ok(
    'new vale --system custom',
    'do vale create-character ada --name Ada',
    'do vale create-character bo --name Bo',
    'do vale advance-time --days 300',
    'do vale award --xp 900 --gold 20 --mode split --note "The mill"',
    'do vale transfer ada --to bo --amount 5',
  );
  return cli;
}

const poolsOf = async (cli, id) =>
  Object.values<{ balance }>((await cli.json(`sheet vale ${id}`)).pools).map(({ balance }) => balance);

test('amend shows a recorded command, and changes only the fields that are named', async () => {
  const cli = await mistyped();
  await cli.replay(`
    $ daybook amend vale 6
    type: award
    xp: 900
    gold: 20
    mode: split
    present:
      - ada
      - bo
    note: The mill
    Nothing was changed. Name a field by its flag, or add --edit: see "daybook amend vale 6 --help".
    $ daybook amend vale 4 --days 30
    Entry  Day  What happened
    -----  ---  ---------------
        9   30  Amended entry 4

    4 entries recorded since move 270 days earlier.
    $ daybook amend vale 6 --line --xp 5
    An award is amended whole. To replace one line, see "daybook do vale amend --help".
    [exit 2]
    $ daybook amend vale 6 --clear glod
    --clear: There is no field "glod". Did you mean "gold"?
    [exit 2]
  `);

  await cli.ok('amend vale 6 --xp 600', 'amend vale 8 --amount 7.5');

  expect([await poolsOf(cli, 'ada'), await poolsOf(cli, 'bo')]).toEqual([
    [300, 2.5],
    [300, 17.5],
  ]);
  expect((await cli.json('amend vale 5')).command).toMatchObject({ xp: 600, gold: 20, note: 'The mill' });
  expect(await cli.ok('amend vale --help')).toContain('Put right a command');
});

test('amend --edit takes the command as the editor leaves it, and clears what was deleted', async () => {
  const cli = await mistyped();
  const script = `const fs = require('fs'), file = process.argv[2];
    fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('900', '100').replace('mode: split\\n', ''));`;
  cli.env.EDITOR = `"${process.execPath}" ${cli.file('editor.cjs', script)}`;

  expect((await cli.run('amend vale 5 --edit', { answers: [] })).code).toBe(0);

  expect(await poolsOf(cli, 'ada')).toEqual([100, 15]);
});
