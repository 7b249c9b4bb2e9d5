import { templateCalled } from '../../src/templates/templates.js';
import { Cli } from '../cli/support.js';
import { outcome, started } from '../http/table.js';

test('a campaign starts from a template, with house rules on top', async () => {
  const cli = new Cli();
  cli.file('house.yaml', 'groups: { attributes: { cost: { perRank: 4 } } }\ntraits: { occult: null }');
  await cli.replay(`
    $ daybook new night --template V5 --rules ~/house.yaml
    Made the vampire-5e campaign "night". Next: daybook do night create-character --help
  `);
  const { groups, traits, pools } = await cli.json('rules night');
  expect(groups.attributes).toMatchObject({ start: 1, cost: { perRank: 4 } });
  expect([traits.brawl.name, traits.occult, pools.gold]).toEqual(['Brawl', undefined, undefined]);
  expect(await cli.ok('templates')).toContain('vampire-5e');
});

test.each([
  ['dnd-5e', ['dnd', 'dnd5e', 'DnD 5', 'D&D', 'd&d 5th edition', '5e', 'Dungeons and Dragons']],
  ['vampire-5e', ['vampire', 'Vampire5e', 'vtm', 'v5']],
  ['savage-worlds', ['Savage Worlds', 'swade']],
  [undefined, ['dnd-3e', 'dnd4', 'vampire-20', '']],
])('the template %s is what people mean by %j', (id, names) => {
  expect(names.map((name) => templateCalled(name)?.id)).toEqual(names.map(() => id));
});

test.each([
  ['--template vampyre', 'There is no template "vampyre". Did you mean "vampire-5e"?'],
  ['--template vampire-20', 'Did you mean "vampire-5e"?'],
  ['--template ../package', 'The templates are '],
  ['--system vampire', 'Ask for the template "vampire-5e".'],
  ['--system bxp --template vampire', 'is for the system custom, not bxp'],
  ['', 'Give --template or --system.'],
])('"new night %s" makes no campaign', async (flags, cause) => {
  const cli = new Cli();
  expect(await cli.run(`new night ${flags}`)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
  expect(await cli.json('list')).toEqual({ campaigns: [] });
});

test('the API lists the templates, gives their rules and starts a campaign from one', async () => {
  const { owner } = await started();
  const { templates } = (await owner.get('/templates')).body;
  expect(Object.keys(templates[0])).toEqual(['id', 'name', 'summary', 'credit', 'system']);

  const { body: rules } = await owner.get('/templates/vampire-5e/rules');
  await owner.make('/campaigns', { id: 'copied', system: 'custom', rules });
  await owner.make('/campaigns', { id: 'night', template: 'vampire-5e' });
  expect((await owner.get('/campaigns/night/rules')).body).toEqual((await owner.get('/campaigns/copied/rules')).body);

  expect(outcome(await owner.get('/templates/chess/rules'))).toEqual([404, 'unknown-template']);
  expect((await owner.post('/campaigns', { id: 'other', template: 'chess' })).body).toMatchObject({
    status: 400,
    path: 'template',
  });
  expect((await owner.post('/campaigns', { id: 'other' })).body).toMatchObject({ status: 400, path: 'system' });
});
