import { readFileSync, writeFileSync } from 'node:fs';
import { DEFINITIONS } from '../../../src/systems/custom/formula/names.js';
import { Cli } from '../../cli/support.js';
import { gameWith } from './table.js';

const [manual, formulas] = ['systems/custom', 'formulas'].map((page) => readFileSync(`docs/${page}.md`, 'utf8'));

test("the manual's first game plays as it is written", async () => {
  const cli = new Cli();
  writeFileSync(cli.path('vale.yaml'), /```yaml\n(.*?)```/s.exec(manual)[1]);
  for (const [, line] of /```sh\n(.*?)```/s.exec(manual)[1].matchAll(/^daybook (.*)/gm)) {
    const { code, all } = await cli.run(line.replace('vale.yaml', cli.path('vale.yaml')));
    expect([line, code && all]).toEqual([line, 0]);
  }
  expect(JSON.parse((await cli.run('sheet vale ada --json')).all)).toMatchObject({
    pools: { dots: { balance: 3 }, xp: { balance: 58 } },
    derived: { tier: { value: 2 } },
    traits: { might: { rank: 2 }, sight: { rank: 1 }, lore: { subjects: { rivers: { course: { length: 7 } } } } },
  });
});

test('every name of a formula is in the manual', () => {
  expect([...DEFINITIONS.values()].filter(({ name }) => !formulas.includes(`\`${name}`))).toEqual([]);
});

test('every recipe is a formula that the rules take', () => {
  const recipes = [...formulas.split('## Recipes')[1].matchAll(/\| `([^`]*)` +\|$/gm)].map(([, formula]) => ({
    formula,
  }));
  const cost = { flat: 1 };
  const groups = { classes: {}, spells: {}, skills: {}, attributes: {} };
  const derived = { level: { name: 'Level', formula: 1 }, tier: { name: 'Tier', formula: 1 } };
  const game = gameWith(
    { agility: { cost, requires: recipes }, sword: { cost }, bow: { cost }, 'the-other': { cost } },
    {
      groups,
      derived,
      pools: { dots: { name: 'dots' } },
      tables: { levels: [0], prices: [1] },
      choices: { clan: { name: 'Clan', options: { owl: { name: 'Owl' } } } },
    },
  );
  expect(game.ledger.rules().traits.agility.requires).toHaveLength(17);
});
