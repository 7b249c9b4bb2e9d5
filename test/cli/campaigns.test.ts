import { readFileSync } from 'node:fs';
import { Cli } from './support.js';

const RULES = 'traits:\n  epee:\n    name: Épée\n    cost: {perRank: 2}\n';

test('a campaign is made with its name, rules and calendar', async () => {
  const cli = new Cli();
  cli.file('rules.yaml', RULES);
  await cli.replay(`
    $ daybook list
    There is no campaign yet. Try "daybook demo" or "daybook new".
    $ daybook new duel --system custom --name "The Duel" --rules ~/rules.yaml --start 12-02-30 --months Frost=30,Thaw=31
    Made the custom campaign "duel". Next: daybook do duel create-character --help
    $ daybook new duel --system bxp
    There is already a campaign "duel".
    [exit 1]
    $ daybook list
    Id    Name      System
    ----  --------  ------
    duel  The Duel  custom
  `);
  expect(await cli.json('rules duel epee')).toEqual({ name: 'Épée', cost: { perRank: 2 } });
  expect(await cli.ok('party duel')).toContain('Today is day 0 (30 Thaw 12)');
});

test.each([
  ['a byte-order mark and CRLF', Buffer.from(`\ufeff${RULES.replaceAll('\n', '\r\n')}`)],
  ['bare CRs', `# Duels\n${RULES}`.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\ufeff${RULES}`, 'utf16le')],
  ['JSON', '{"traits": {"epee": {"name": "Épée", "cost": {"perRank": 2}}}}'],
])('a rules file may have %s', async (_, content) => {
  const cli = new Cli();
  await cli.ok(`new duel --system custom --rules ${cli.file('rules.yaml', content)}`);
  expect(await cli.json('rules duel epee')).toEqual({ name: 'Épée', cost: { perRank: 2 } });
});

const bomb = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`)}]`).join('\n');

test.each([
  ['is not UTF-8', Buffer.from(RULES, 'latin1'), 'line 3 is not UTF-8 text'],
  ['repeats a key', `${RULES}traits: {}`, '"traits" comes again at line 5'],
  ['is empty', '', 'holds no rules'],
  ['is too large', `# ${'x'.repeat(2 * 2 ** 20)}`, 'past the limit of 2 MiB'],
  ['is an alias bomb', `a0: &a0 [x]\n${bomb}`, 'Excessive alias count'],
  ['swells by aliases', `a: &a ${'x'.repeat(100_000)}\nb: [${Array(30).fill('*a')}]`, 'past the limit of 2 MiB'],
  ['has too many aliases', `a: &a x\nb: [${Array(101).fill('*a')}]`, 'more than 100 aliases'],
  ['has two documents', `${RULES}---\n${RULES}`, 'multiple documents'],
  ['holds itself', 'a: &a {b: *a}', 'nested more than 16 deep'],
  ['names a prototype', '__proto__: {x: 1}', 'reserved name'],
  ['breaks the rules', RULES.replace('2', 'two'), 'traits.epee.cost.perRank'],
])('a rules file that %s makes no campaign', async (_, content, cause) => {
  const cli = new Cli();
  const { code, err } = await cli.run(`new duel --system custom --rules ${cli.file('rules.yaml', content)}`);
  expect(err).toContain(cause);
  expect(code).toBeGreaterThan(0);
  expect(await cli.json('list')).toEqual({ campaigns: [] });
});

test('a demo is made under the id that is asked for', async () => {
  const cli = new Cli();
  const { id, entries } = await cli.json('demo --system heartbreaker --seed 2 --as con');
  expect([id, await cli.head('con')]).toEqual(['con', entries]);
});

test('it tells its version', async () => {
  expect(await new Cli().ok('--version')).toBe(`${JSON.parse(readFileSync('package.json', 'utf8')).version}\n`);
});
