import { MARCHES } from '../support/marches.js';
import { Cli } from './support.js';

async function marches(rules: object = MARCHES) {
  const cli = new Cli();
  await cli.ok(
    `new m --system custom --rules ${cli.file('rules.json', JSON.stringify(rules))}`,
    'do m create-character ada --name Ada --choices "Clan=grey wolf,calling=scout"',
  );
  return cli;
}

const sheetOf = (cli) => cli.json('sheet m ada');

test('options, subjects and ranks are given by name', async () => {
  const cli = await marches();
  expect((await sheetOf(cli)).choices).toEqual({ clan: 'wolf', calling: 'scout' });

  await cli.ok(
    'do m choose ada --choice Calling --option Herald',
    'do m raise ada --trait Brawn --to D8',
    'do m raise ada --trait "lore: Kings: the old" --to 2',
  );
  expect(await sheetOf(cli)).toMatchObject({
    choices: { calling: 'herald' },
    traits: { brawn: { rank: 3 }, lore: { subjects: { 'kings-the-old': { name: 'Kings: the old', rank: 2 } } } },
  });

  await cli.ok('do m amend 3 --with option=Scout', 'do m amend 4 --with to=d6');
  expect(await sheetOf(cli)).toMatchObject({ choices: { calling: 'scout' }, traits: { brawn: { rank: 2 } } });
});

test.each([
  ['choose ada --choice clan --option "Gray Wolf"', 'There is no option "Gray Wolf". Did you mean "Grey Wolf"?'],
  ['choose ada --choice clan --option Herald', 'There is no option "Herald".'],
  ['raise ada --trait brawn --to d7', 'must be a whole number, or d4, d6, d8, d10 or d12, not "d7".'],
  ['raise ada --trait riding --to high', 'must be a whole number, not "high".'],
  ['raise ada --trait "Lore: rivers" --subject stars', 'subject is given twice.'],
  ['raise ada --trait "Lorre: rivers"', 'Did you mean "Lore"?'],
  ['raise ada --trait "Riding: camels"', 'Riding has no subjects.'],
])('do %s is refused with its cause', async (line, cause) => {
  const { code, err } = await (await marches()).run(`do m ${line}`);
  expect([code > 0, err]).toEqual([true, expect.stringContaining(cause)]);
});

test('a name with a colon is one trait, and a rank whose name is another rank’s number is not guessed', async () => {
  const score = { name: 'Lore: forbidden', cost: { flat: 0 }, rankNames: ['3', '4', '5'] };
  const cli = await marches({ ...MARCHES, traits: { ...MARCHES.traits, score } });

  expect((await cli.run('do m raise ada --trait score --to 3')).err).toContain(
    'could be rank 3, or the name of rank 1',
  );
  await cli.ok('do m raise ada --trait "Lore: forbidden" --to 4');
  expect((await sheetOf(cli)).traits.score.rank).toBe(2);
});

test('a plan is worded with the names of options and ranks', async () => {
  const cli = await marches();
  const steps = [
    { type: 'choose', character: 'ada', choice: 'clan', option: 'Grey Wolf' },
    { type: 'raise', character: 'ada', trait: 'wits', to: 'd8' },
  ];
  await cli.ok(`do m '${JSON.stringify({ type: 'plan', character: 'ada', commands: steps })}'`);

  expect((await cli.json('plan m ada')).steps.map(({ label }) => label)).toEqual([
    expect.stringContaining('(Clan, option Grey Wolf)'),
    expect.stringContaining('(Wits, to d8)'),
  ]);
});

test('a signed name is a name, and its bare number is not taken for a rank', async () => {
  const score = { name: 'Stamina', cost: { flat: 0 }, rankNames: ['-1', '0', '+1', '+2'] };
  const cli = await marches({ ...MARCHES, traits: { ...MARCHES.traits, score } });

  expect((await cli.run('do m raise ada --trait stamina --to 2')).err).toContain('Give "+2".');
  await cli.ok(...['-1', '0', '+2'].map((name) => `do m raise ada --trait stamina --to ${name}`));
  expect((await sheetOf(cli)).traits.score.rank).toBe(4);
});
