// The session page's award, and the offer of a newer release's catalogue.
import { adaAndBo } from './parties.js';
import { api, confirm, fill, flawsOf, found, PHONE, press, see, seeDisabled, seeNone } from './support.js';

test('the session page directs xp into a skill, and warns of a course that would be lost', async () => {
  const campaign = await adaAndBo();
  await campaign.record([
    { type: 'buy-skill', character: 'bo', skill: 'runes' },
    { type: 'train', character: 'bo', skill: 'runes', days: 2 },
  ]);
  const page = await campaign.open('/session', undefined, PHONE);
  await fill(page, { Experience: '2,000', 'Game days that pass': 7 });
  await see(page, "Bo's course in Runes goes back to its start, and the 40 gp paid for it are lost.");

  await press(page, 'Direct xp into a skill');
  await fill(page, { 'Directed xp': '1,500' });
  await see(page, 'Directed xp needs a character, a skill and an amount.');
  await page.getByLabel('Whose').selectOption('Ada');
  await page.getByRole('combobox', { name: 'Skill' }).click();
  await page.keyboard.type('runes');
  await page.getByRole('option', { name: 'Runes' }).click();
  await see(page, "At most 1,000 of Ada's 2,000 xp can be directed, not 1,500.");
  await seeDisabled(page, 'Record the session');
  await fill(page, { 'Directed xp': '1,000' });
  await see(page, '1,000 xp directed');
  expect(await flawsOf(page)).toEqual([]);
  await press(page, 'Record the session');
  await see(page, 'The session is recorded');
  expect(await campaign.sheet('ada')).toMatchObject({ xp: { unspent: 1500 }, skills: { runes: { xp: 1800 } } });
});

test('the session page awards any pool', async () => {
  const campaign = await found('custom', { pools: { renown: { name: 'Renown' } } });
  await campaign.record({ type: 'create-character', character: 'ada', name: 'Ada' });
  const page = await campaign.open('/session');
  await fill(page, { Renown: 3 });
  await see(page, '+3');
  await press(page, 'Record the session');
  await see(page, 'The session is recorded');
  expect((await campaign.entries('award')).map(({ data }) => data)).toEqual([{ pools: { renown: '3' } }]);
});

test("a GM takes a release's additions into a campaign that lacks them", async () => {
  const campaign = await found('points', {
    feats: {
      'great-cleave': null,
      'sneak-attack': null,
      'crippling-strike': null,
      run: null,
      diehard: null,
      endurance: null,
    },
  });
  const page = await campaign.open('/rules');
  await see(page, 'This release has 4 feats that the campaign lacks.');
  await press(page, 'See the additions');
  await see(page, 'Diehard is left out, because it needs something that the rules lack.');
  await see(page, 'Changed the rules from now on');
  await confirm(page, 'Add them');
  await seeNone(page.getByText('This release has'));
  expect((await api(`/campaigns/${campaign.id}/rules`)).feats['sneak-attack']).toMatchObject({ hitDicePerRepeat: 2 });
});
