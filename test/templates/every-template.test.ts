import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { readRules } from '../../src/cli/input/yaml.js';
import { rulesOf, templateCalled, templates } from '../../src/templates/templates.js';
import { ask, print } from '../reports/support.js';
import { gameOf, grant } from './support.js';

test('the catalogue lists the files that ship', () => {
  expect(readdirSync('templates').sort()).toEqual(templates.map(({ id }) => `${id}.yaml`).sort());
});

describe.each(templates)('$id', (template) => {
  const { id, name } = template;

  test('is found by its id and its name, and has a page in the manual', () => {
    expect([templateCalled(id), templateCalled(name)]).toEqual([template, template]);
    expect(readFileSync('docs/templates.md', 'utf8')).toContain(`(templates/${id}.md)`);
    expect(existsSync(`docs/templates/${id}.md`)).toBe(true);
  });

  test('is a file that --rules reads alike', async () => {
    expect(await readRules(`templates/${id}.yaml`)).toEqual(await rulesOf(template));
  });

  test('makes a character who can buy what is offered, with a sheet that is explained', async () => {
    const { choices = {} } = (await rulesOf(template)) as { choices?: Record<string, { options: object }> };
    const firsts = Object.entries(choices).map(([choice, { options }]) => [choice, Object.keys(options)[0]]);
    const game = await gameOf(id, Object.fromEntries(firsts));
    game.record(Object.keys(game.sheet('ada').pools).map((pool) => grant(100, pool)));

    const { prospects } = ask(game, 'next', { character: 'ada' });
    expect(JSON.stringify(prospects)).not.toContain('bad-formula');
    const { command } = prospects.find(({ command, missing, asks }) => command.trait && !asks && missing.length === 0);
    game.record(command);

    const { derived = {}, traits } = game.sheet('ada');
    expect(await print(game, 'sheet', { character: 'ada' }, 'text')).toContain(
      game.ledger.rules().traits[command.trait].name,
    );
    const values = Object.entries<{ value }>(derived).map(([each, { value }]) => [`derived.${each}.value`, value]);
    for (const [path, value] of [[`traits.${command.trait}.rank`, traits[command.trait].rank], ...values]) {
      expect([path, value]).not.toEqual([path, null]);
      if (typeof value === 'number')
        expect(ask(game, 'explain', { character: 'ada', path })).toMatchObject({ path, value });
    }
    expect(game.findings()).toEqual([]);
  });
});
