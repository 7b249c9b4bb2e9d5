import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { add, at, declare, part } from './declaring.js';
import { api, confirm, eventually, fill, flawsOf, found, PHONE, press, see, seeNone } from './support.js';

const FILE = 'test/support/every-field.yaml';
const EVERY_FIELD = parse(readFileSync(FILE, 'utf8'));

const rulesOf = ({ id }) => api(`/campaigns/${id}/rules`);
const open = (page, path) => page.locator(`.rule[data-path="${path}"]`).getByRole('button').first().click();
const prices = (page) => page.locator('.formula-result').first().locator('tr').allInnerTexts();
const seePrices = (page, ...rows) =>
  eventually(async () => (await prices(page)).map((row) => row.replace(/\s+/g, ' ')), rows);

async function apply(page) {
  await press(page, 'Apply: From now on');
  await fill(page, { Reason: 'Our game' });
  await confirm(page, 'Apply');
}

/** The fields of a schema, or those that a value has. Objects with the same fields count as one kind. */
function fieldsIn(schema, ...value): string[] {
  const inner = schema.items ?? schema.additionalProperties;
  if (inner)
    return value.length
      ? Object.values(value[0]).flatMap((each) => (each ? fieldsIn(inner, each) : []))
      : fieldsIn(inner);
  const names = Object.keys(schema.properties ?? {});
  return names
    .filter((name) => !value.length || name in value[0])
    .flatMap((name) => [
      `${name} of ${names}`,
      ...fieldsIn(schema.properties[name], ...value.map((each) => each[name])),
    ]);
}

test('every field of the rules can be typed into a campaign that has nothing', async () => {
  const { rules: form } = await api('/systems/custom');
  const typed = new Set(fieldsIn(form.schema, EVERY_FIELD));
  const isSynonym = (field) => form.formHints.synonyms.includes(field.split(' ')[0]);
  expect(fieldsIn(form.schema).filter((field) => !typed.has(field) && !isSynonym(field))).toEqual([]);
  const campaign = await found('custom');
  const gm = await campaign.open('/rules');

  await declare(gm, EVERY_FIELD, form);
  await apply(gm);

  expect(await rulesOf(campaign)).toEqual(await rulesOf(await found('custom', EVERY_FIELD)));
}, 180_000);

test('on a phone, a formula is completed from the draft, marked where it is wrong, and priced', async () => {
  const campaign = await found('custom', { traits: { luck: { name: 'Luck', cost: { flat: 1 }, start: 0 } } });
  await campaign.record([
    { type: 'create-character', character: 'ada', name: 'Ada' },
    { type: 'raise', character: 'ada', trait: 'luck', ranks: 2, free: true },
  ]);
  const gm = await campaign.open('/rules', undefined, PHONE);
  await part(gm, 'tables');
  await add(gm, 'table', 'Steep steps');
  await at(gm, 'tables.steep-steps').fill('10, 20, 2,500');
  await part(gm, 'groups');
  await add(gm, 'group', 'Arts');
  await gm.getByLabel('Kind').selectOption('formula');
  const formula = at(gm, 'groups.arts.cost.formula');
  const suggested = (name) => gm.getByRole('option', { name });

  await formula.pressSequentially('ind');
  await suggested(/^INDEX/).click();
  await suggested(/^steep-steps/).waitFor();
  await formula.press('Enter');
  await formula.pressSequentially('rnk)');
  await see(gm, 'At character 22: There is no name "rnk". Did you mean "rank"?');
  expect(await gm.locator('mark').innerText()).toBe('rnk');
  expect(await flawsOf(gm)).toEqual([]);

  await formula.fill("INDEX('steep-steps', rank) / IF(favoured, 3, 1) - rankOf('luck')");
  await seePrices(gm, 'Rank, in xp 1 2 3 4 5', 'Favoured 4 7 834 834 834', 'Not favoured 10 20 2,500 2,500 2,500');
  await gm.getByLabel('Work it out for').selectOption('ada');
  await seePrices(gm, 'Rank, in xp 1 2 3 4 5', 'Favoured 2 5 832 832 832', 'Not favoured 8 18 2,498 2,498 2,498');
  expect(await flawsOf(gm)).toEqual([]);
});

test("a trait shows what it takes from its group, and can go back to the group's", async () => {
  const campaign = await found('custom', {
    groups: { arts: { name: 'Arts', cost: { perRank: 3 } } },
    traits: {
      song: { name: 'Song', group: 'arts', cost: { flat: 9 } },
      feud: { name: 'Feud', group: 'undeclared', cost: { flat: 1 }, requires: [{ skill: 'song' }] },
    },
  });
  const gm = await campaign.open('/rules');

  await open(gm, 'traits.song');
  await press(gm, 'Cost: use that');
  await see(gm, 'Cost, from Artsper rank 3');
  await open(gm, 'traits.feud');
  await gm.getByLabel('Only one group').selectOption('arts');
  await add(gm, 'trait', 'Dance');
  await gm.getByLabel('Only one group').selectOption('undeclared');
  await open(gm, 'traits.feud');
  await at(gm, 'traits.feud.requires.0.skill').selectOption('dance');
  await apply(gm);

  expect((await rulesOf(campaign)).traits).toEqual({
    song: { name: 'Song', group: 'arts' },
    dance: { name: 'Dance', group: 'arts' },
    feud: { name: 'Feud', group: 'undeclared', cost: { flat: 1 }, requires: [{ skill: 'dance' }] },
  });
});

test('rules that are downloaded from one campaign are uploaded to another', async () => {
  const [source, target] = [
    await found('custom', EVERY_FIELD),
    await found('custom', { pools: { fame: { name: 'Fame' } } }),
  ];
  const player = await source.open('/rules', (await source.invite('viewer')).key);
  const [download] = await Promise.all([
    player.waitForEvent('download'),
    player.getByRole('link', { name: 'Download' }).click(),
  ]);
  const gm = await target.open('/rules');
  const upload = (buffer) =>
    gm.getByLabel('A rules file').setInputFiles({ name: 'ours.yaml', mimeType: 'text/yaml', buffer });

  await upload(Buffer.from('traits:\n  luck:\n    name: Luck\n    cost: { formula: rnk }\n'));
  await see(gm, /^ours.yaml, line 4: .*There is no name "rnk"/);
  await upload(readFileSync(await download.path()));
  await see(gm, 'ours.yaml is now the draft');
  await apply(gm);

  await seeNone(gm.getByText('is now the draft'));
  expect(await rulesOf(target)).toEqual(await rulesOf(source));
});

test('each sort of item can be removed, and ranks are compared by their names', async () => {
  const campaign = await found('custom', {
    traits: { luck: { name: 'Luck', cost: { flat: 2 }, rankNames: ['d4', 'd6'] } },
    groups: { arts: {} },
    choices: { clan: { name: 'Clan', options: {} } },
    derived: { one: { name: 'One', formula: '1' } },
    tables: { steps: [1] },
    exchanges: { buy: { name: 'Buy', from: 'gold', to: 'xp', rate: 1 } },
    limits: { arts: { traits: 1 } },
  });
  await campaign.record([
    { type: 'create-character', character: 'ada', name: 'Ada' },
    { type: 'grant', character: 'ada', pool: 'xp', amount: 4 },
    { type: 'raise', character: 'ada', trait: 'luck', ranks: 2 },
  ]);
  const gm = await campaign.open('/rules');

  await fill(gm, { 'Luck Flat': 4 });
  const rank = gm.getByRole('row', { name: /^Luck rank/ }).getByRole('cell');
  await eventually(() => rank.allTextContents(), ['d6', 'same', 'same', 'd4']);
  for (const path of ['groups.arts', 'choices.clan', 'derived.one', 'tables.steps', 'exchanges.buy']) {
    await part(gm, path.split('.')[0]);
    await open(gm, path);
    await press(gm, 'Remove it');
  }
  await part(gm, '-');
  await press(gm, 'Remove Arts');
  await apply(gm);

  const { groups, choices, derived, tables, exchanges, limits } = await rulesOf(campaign);
  expect({ ...groups, ...choices, ...derived, ...tables, ...exchanges, ...limits }).toEqual({});
});
