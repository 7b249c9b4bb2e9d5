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
