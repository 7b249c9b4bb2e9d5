import { readFileSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse } from 'yaml';
import { systems } from '../../src/systems/index.js';
import { Cli, vale } from './support.js';

const oration = async (cli) => {
  const { xp, skills } = await cli.json('sheet vale ada');
  return { bxp: skills.oration.bxp, level: skills.oration.level, unspent: xp.unspent };
};
const AS_IT_WAS = { bxp: 200, level: 3, unspent: 1000 };

describe('rebalance', () => {
  test('shows all three modes, then asks for the mode and the reason', async () => {
    const cli = await vale();
    const { code, all } = await cli.run('rebalance vale oration 300', { answers: ['keep', '2', 'Too cheap'] });
    const [shown, asked] = all.split('Apply it as');
    for (const mode of ['from-now', 'keep-levels', 'keep-spending']) expect(shown).toContain(mode);
    expect(asked).toContain('Answer from-now, keep-levels or keep-spending, or its number.');
    expect(code).toBe(0);
    // The purchase costs 50 more, and level 3 needs 600 xp where it needed 400.
    expect(await oration(cli)).toEqual({ bxp: 300, level: 3, unspent: 750 });
    expect((await cli.json('log vale --limit 1')).entries).toMatchObject([
      { note: 'Too cheap', data: { mode: 'keep-levels' } },
    ]);
  });

  test.each([
    ['Enter', 'oration 300', [''], 0],
    ['Ctrl-D at the reason', 'oration 300', ['1'], 1],
    ['a no', 'oration 300 --mode from-now', ['n'], 0],
    ['--preview', 'oration 300 --mode from-now --preview', ['y', 'Why'], 0],
    ['no terminal', 'oration 300', undefined, 0],
    ['no terminal and a mode', 'oration 300 --mode from-now', undefined, 1],
    ['--yes and no mode', 'oration 300 --yes', undefined, 2],
  ])('applies nothing with %s', async (_, words, answers, code) => {
    const cli = await vale();
    expect((await cli.run(`rebalance vale ${words}`, { answers, input: 'y\n1\nWhy\n' })).code).toBe(code);
    expect(await cli.head('vale')).toBe(4);
  });

  test('applies nothing if the campaign has moved on since the table was shown', async () => {
    const cli = await vale();
    const meanwhile = () => cli.ok('do vale advance-time --days 1').then(() => 'Why');
    const { code, err } = await cli.run('rebalance vale oration 300', { answers: ['2', meanwhile] });
    expect([code, await oration(cli)]).toEqual([1, AS_IT_WAS]);
    expect(err).toContain('The campaign is at entry 5, not 4.');
  });

  test.each(['oration 300', 'Oration=300', 'oration.bxp 300', 'skills.oration.bxp=300'])(
    'takes "%s"',
    async (words) => {
      const cli = await vale();
      const { entries } = await cli.json(`rebalance vale ${words} --mode keep-spending --yes`);
      expect(entries[0].data.patch).toEqual({ skills: { oration: { bxp: 300 } } });
      expect(await oration(cli)).toEqual({ bxp: 300, level: 2, unspent: 950 });
    },
  );

  test("finds the price in any system's rules", async () => {
    const cli = new Cli();
    const rules = cli.file('rules.yaml', 'traits: {luck: {name: Luck, max: 5, cost: {perRank: 2}}}');
    await cli.ok(`new duel --system custom --rules ${rules}`, 'rebalance duel luck 3 --mode from-now --yes');
    expect(await cli.json('rules duel luck')).toEqual({ name: 'Luck', max: 5, cost: { perRank: 3 } });
    await cli.ok('new fens --system percentile');
    expect((await cli.run('rebalance fens alchemy 8')).err).toMatch(/^Say which field of skills\.alchemy is to be 8/);
  });

  describe('where a price can be a formula', () => {
    const cli = new Cli();
    beforeAll(() => cli.ok('new duel --system custom --rules test/support/every-field.yaml'));

    test.each([
      ['luck 5', 'traits.luck.cost', { flat: 5 }],
      ['luck "2 * rank"', 'traits.luck.cost', { formula: '2 * rank' }],
      ['luck.cost.perRank=2', 'traits.luck.cost', { perRank: 2 }],
      ['groups.skills "IF(rank=1, 5, 2)"', 'groups.skills.cost', { formula: 'IF(rank=1, 5, 2)' }],
      ['lore.cost=rank', 'traits.lore.cost', { formula: 'rank' }],
      ['brawl 1,2,3', 'traits.brawl.cost', { table: [1, 2, 3] }],
      [`luck.max "value('level') + 1"`, 'traits.luck.max', "value('level') + 1"],
      ['level 3', 'derived.level.formula', '3'],
      ['steps 0,500,900', 'tables.steps', [0, 500, 900]],
      ['study.rate 1.5', 'exchanges.study.rate', 1.5],
      ['clan.options.bear.name=Bear', 'choices.clan.options.bear', { name: 'Bear' }],
    ])('takes %s', async (words, path, value) => {
      await cli.ok(`rebalance duel ${words} --mode keep-levels --yes`);
      expect(await cli.json(`rules duel ${path}`)).toEqual(value);
    });

    test.each([
      ['skills 5', /^Say which is to be 5: groups.skills.cost.flat, /],
      ['steps "0, 300, 2,700"', /commas only between them/],
      ['luck rnk', /at character 1. There is no name "rnk"/],
    ])('refuses %s', async (words, told) => expect((await cli.run(`rebalance duel ${words}`)).err).toMatch(told));
  });

  test('names what is wrong before it asks', async () => {
    await (
      await vale()
    ).replay(`
      $ daybook rebalance vale oraton 300
      There is no skill, race, duty or rule "oraton". Did you mean "oration"?
      [exit 2]
      $ daybook rebalance vale oration
      Say what "oration" is to be, as in "oration 500".
      [exit 2]
      $ daybook rebalance vale skills.oration=null
      The rules would be invalid: skills.oration cannot be removed: entry 3 uses it.
      [exit 1]
    `);
  });
});

describe('rules', () => {
  /** An editor that makes one replacement each time that it is opened. */
  function editWith(cli, ...replacements: [string, string][]) {
    const script = `
      const fs = require('fs'), [file] = process.argv.slice(2), turns = __filename + '.turns';
      fs.appendFileSync(turns, '.');
      const [from, to] = ${JSON.stringify(replacements)}[fs.statSync(turns).size - 1];
      fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace(from, to));`;
    cli.env.EDITOR = `"${process.execPath}" ${cli.file('editor.cjs', script)}`;
  }
  const priced = (bxp) => `name: Oration\n    bxp: ${bxp}`;

  test.each(systems.map(({ id }) => id))('the YAML of %s reads back as the same rules', async (system) => {
    const cli = new Cli();
    const yaml = await cli.ok(`new game --system ${system}`, 'rules game');
    expect(parse(yaml)).toEqual(await cli.json('rules game'));
    expect((await cli.run(`rules game --file ${cli.file('rules.yaml', yaml)}`)).all).toBe('The rules are unchanged.\n');
  });

  test('what is shown makes the same rules in a new campaign, and in one that has others', async () => {
    const cli = new Cli();
    const yaml = await cli.ok('new ours --system custom --rules test/support/every-field.yaml', 'rules ours');
    const file = cli.file('ours.yaml', yaml);
    await cli.ok(`new fresh --system custom --rules ${file}`);
    for (const way of ['load', 'file']) {
      await cli.ok(`new ${way} --system custom --rules examples/flat-costs.yaml`);
      await cli.ok(`rules ${way} --${way} ${file} --mode from-now --yes`);
    }
    for (const id of ['fresh', 'load', 'file'])
      expect(await cli.json(`rules ${id}`)).toEqual(await cli.json('rules ours'));
  });

  test('--load keeps the defaults that a file leaves out', async () => {
    const cli = new Cli();
    const file = cli.file('few.yaml', 'pools: { xp: { start: 5 } }');
    await cli.ok(
      'new ours --system custom --rules examples/flat-costs.yaml',
      `new theirs --system custom --rules ${file}`,
    );
    await cli.ok(`rules ours --load ${file} --mode from-now --yes`);
    expect(await cli.json('rules ours')).toEqual(await cli.json('rules theirs'));
  });

  test('schema prints a JSON Schema', async () => {
    const cli = new Cli();
    expect(Object.keys(JSON.parse(await cli.ok('schema custom')).properties)).toContain('traits');
    expect((await cli.run('schema costum')).err).toContain('Did you mean "custom"?');
  });

  test('an edit with a mistake can be mended, and only its difference is recorded', async () => {
    const cli = await vale();
    editWith(cli, [priced(200), priced('3OO')], ['3OO', '300']);
    const { code, err } = await cli.run('rules vale --edit', { answers: ['y', 'from-now', ''] });
    expect(err).toMatch(/skills\.oration\.bxp must be a whole number.*\nEdit again\?/);
    expect(code).toBe(0);
    expect((await cli.json('log vale --limit 1')).entries[0].data.patch).toEqual({
      skills: { oration: { bxp: 300 } },
    });
    expect(await cli.ok('rules vale oration.bxp --seq 4')).toBe('200\n');
  });

  test.each([
    ['declined', 300, ['']],
    ['interrupted', 300, []],
    ['unreadable', '[300', ['n']],
  ])('an edit that is %s is kept', async (_, bxp, answers) => {
    const cli = await vale();
    editWith(cli, [priced(200), priced(bxp)]);
    const { err } = await cli.run('rules vale --edit', { answers });
    const [, draft] = /Your edit is kept.* --file (.*)/.exec(err)!;
    expect(readFileSync(draft, 'utf8')).toContain(priced(bxp));
    expect(await oration(cli)).toEqual(AS_IT_WAS);
    rmSync(dirname(draft), { recursive: true });
  });

  test("a file of changes can be one character's own", async () => {
    const cli = await vale();
    const patch = cli.file('patch.yaml', 'skills: {oration: {bxp: 100}}');
    await cli.ok(`rules vale --patch ${patch} --character ada --mode keep-levels --yes`);
    expect(await cli.ok('rules vale oration.bxp --character ada')).toBe('100\n');
    expect(await cli.ok('rules vale oration.bxp')).toBe('200\n');
  });
});
