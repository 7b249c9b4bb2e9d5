import { userInfo } from 'node:os';
import { describe as described } from '../../src/campaigns/views.js';
import { flagFor } from '../../src/cli/input/flags.js';
import { systems } from '../../src/systems/index.js';
import { Cli, vale } from './support.js';

test('a command says what it recorded, and a correction what it moved', async () => {
  const cli = await vale();
  await cli.replay(`
    $ daybook do vale adjust-gold ada --amount -12.5 --day "3 March 1372" --note "A lute"
    Entry  Day  Date          Who  What happened  Unspent xp  Gold
    -----  ---  ------------  ---  -------------  ----------  ----
        5    2  3 March 1372  Ada  Spent 12.5 gp       1,000  87.5
                                     "A lute"
    $ daybook do vale undo 5
    Entry  Day  Date          Who  What happened  Unspent xp  Gold
    -----  ---  ------------  ---  -------------  ----------  ----
        6    0  1 March 1372  Ada  Undid entry 5       1,000   100

    Who  What moved
    ---  ----------------
    Ada  Gold 87.5 -> 100
  `);
});

test('mistakes are named, with what was probably meant, and record nothing', async () => {
  const cli = await vale();
  await cli.replay(`
    $ daybook do vael grant-xp ada --amount 5
    There is no campaign "vael". Did you mean "vale"?
    [exit 1]
    $ daybook do vale grant-px ada --amount 5
    There is no command "grant-px". Did you mean "grant-xp"? "daybook do vale" lists them.
    [exit 2]
    $ daybook do vale grant-xp ada --amuont 5
    Unknown option '--amuont'. Did you mean --amount?
    [exit 2]
    $ daybook do vale buy-skill ada --skill frendliness
    There is no skill "frendliness". Did you mean "friendliness"?
    [exit 1]
    $ daybook do vale grant-xp ada --amount 5 --amount 50
    --amount is given twice.
    [exit 2]
    $ daybook do vale grant-xp ada --amount 5 --note --preview
    --note needs a value before --preview.
    [exit 2]
    $ daybook do vale advance-time
    advance-time: days is missing: it must be a whole number from 1 to 1,000,000. See --days in "daybook do vale advance-time --help".
    [exit 2]
    $ daybook do vale advance-time --days 1 --if-match 3
    The campaign is at entry 4, not 3. Look again, then retry.
    [exit 1]
  `);
  expect(await cli.head('vale')).toBe(4);
});

test('a preview records nothing, and its seq applies exactly it', async () => {
  const cli = await vale();
  const line = 'do vale grant-xp ada --amount 100 --direct oration=50';
  expect(await cli.ok(`${line} --preview`)).toMatch(/^Unspent xp +1,000 +1,050 +\+50$/m);
  const { seq, changes } = await cli.json(`${line} --preview`);
  expect(await cli.json(`${line} --if-match ${seq}`)).toMatchObject({
    seq: 5,
    entries: [{ actor: userInfo().username }],
  });
  expect(await cli.json('sheet vale ada')).toEqual(changes[0].after);
});

test('a refusal is a problem document for programs, on standard error', async () => {
  const { code, out, err } = await (await vale()).run('do vale allocate-xp ada --skill oration --amount 5000 --json');
  expect([code, out]).toEqual([1, '']);
  expect(JSON.parse(err)).toMatchObject({
    status: 422,
    code: 'insufficient-xp',
    detail: expect.stringContaining('1,000'),
  });
});

test('an entry is amended with pairs, and a patch takes the types of the rules', async () => {
  const cli = await vale();
  await cli.ok(
    'do vale amend 4 --with type=allocate-xp,skill=oration,amount=200',
    'do vale change-rules --patch skills.oration.name=1066 --patch skills.oration.bxp=100 --mode keep-spending',
  );
  expect((await cli.json('sheet vale ada')).skills.oration).toMatchObject({ name: '1066', bxp: 100, level: 3 });
});

test('a list of commands is all or none', async () => {
  const cli = await vale();
  const batch = (amount) =>
    cli.file(
      'evening.yaml',
      `- {type: advance-time, days: 2}\n- {type: adjust-gold, character: ada, amount: ${amount}}`,
    );
  expect(await cli.run(`do vale @${batch(-500)}`)).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^Command 2 of 2/),
  });
  expect((await cli.json(`do vale @${batch(-5)}`)).seq).toBe(6);
  expect((await cli.json(`do vale '{"type":"void","entries":[6]}'`)).seq).toBe(7);
});

test.each(systems.map((system) => [system.id, system] as const))(
  'every field of %s has its flag',
  async (id, system) => {
    const cli = new Cli();
    await cli.ok(`new game --system ${id}`);
    const listing = await cli.ok('do game');
    for (const { type, schema } of described(system).commands) {
      expect(listing).toContain(`\n  ${type} `);
      const help = await cli.ok(`do game ${type} --help`);
      for (const field of Object.keys(schema.properties!).filter((name) => name !== 'type')) {
        expect(help).toMatch(new RegExp(`^  (${flagFor(field)}|${field}) `, 'm'));
        // Commander would read such a flag as the denial of another.
        expect(flagFor(field)).not.toMatch(/^--no-/);
      }
    }
  },
);
