import { ABILITIES, adaAndBo } from './parties.js';
import {
  button,
  confirm,
  eventually,
  fill,
  flawsOf,
  found,
  PHONE,
  press,
  see,
  seeDisabled,
  seeNone,
} from './support.js';

const gold = (character, amount) => ({ type: 'adjust-gold', character, amount });
const proposal = (page, name) => page.getByRole('article', { name });
const seeCount = (page, count) => page.getByRole('link', { name: `Inbox ${count}`.trim(), exact: true }).waitFor();

async function asking(campaign, characters) {
  const { key } = await campaign.invite('player', characters);
  return (command, note?) => campaign.record({ type: 'propose', commands: [command], note }, key);
}

test('a GM on a phone goes from an inbox of twenty to none', async () => {
  const campaign = await adaAndBo();
  const ask = await asking(campaign, ['ada', 'bo']);
  const page = await campaign.open('', undefined, PHONE);
  await seeCount(page, '');
  await ask(gold('ada', 5000), 'A dragon’s hoard');
  await ask(gold('ada', -20));
  await ask(gold('bo', -600), 'A horse');
  await ask(gold('bo', -700), 'A cart');
  for (let amount = 1; amount <= 16; amount++) await ask(gold('ada', amount));
  await seeCount(page, 20);
  await page.getByRole('link', { name: 'Inbox' }).click();

  const hoard = proposal(page, 'Gained 5,000 gp');
  for (const words of ['asked by Pat', 'A dragon’s hoard', 'Leaves 5,920 gp.']) await see(hoard, words);
  await press(hoard, 'Decline');
  await fill(hoard, { 'Reason, for the player to read': 'It was an illusion' });
  expect(await flawsOf(page)).toEqual([]);
  await page.keyboard.press('Enter');
  await seeCount(page, 19);
  await press(proposal(page, 'Spent 20 gp'), 'Approve');

  await press(page, 'Approve all 18');
  await see(page, 'Approved 17 proposals. 1 did not fit, and was left open.');
  const cart = proposal(page, 'Spent 700 gp');
  await see(cart, 'This costs 700 gp and Bo has 400.');
  await press(cart, 'Approve anyway');
  await seeDisabled(cart, 'Approve anyway');
  await fill(cart, { 'Why it is allowed': 'On credit' });
  await press(cart, 'Approve anyway');

  await see(page, 'Nothing is waiting');
  await seeCount(page, '');
  expect([(await campaign.sheet('ada')).gold, (await campaign.sheet('bo')).gold]).toEqual([900 + 136, -300]);
  expect(await campaign.entries('decline')).toMatchObject([{ note: 'It was an illusion' }]);
});

test('a selection is answered at once, and an answer is undone, also after later entries', async () => {
  const campaign = await adaAndBo();
  const ask = await asking(campaign, ['ada']);
  for (const amount of [1, 2, 4, 8]) await ask(gold('ada', amount));
  const page = await campaign.open('/inbox');
  async function select(...amounts) {
    for (const amount of amounts) await proposal(page, `Gained ${amount} gp`).getByRole('checkbox').check();
  }

  await select(1, 4);
  await press(page, 'Approve 2');
  await seeCount(page, 2);
  expect((await campaign.sheet('ada')).gold).toBe(925);
  await press(page, 'Undo');
  await seeCount(page, 4);
  await seeNone(button(page, /^Undo: /));

  await select(2, 8);
  await press(page, 'Decline 2');
  await fill(page, { 'Reason, for the player to read': 'No' });
  await press(page, 'Decline 2');
  await seeCount(page, 2);
  await campaign.record(gold('bo', 1));
  await press(page, 'Undo: Declined 2 proposals.');
  await confirm(page, 'Undo');
  await proposal(page, 'Gained 8 gp').waitFor();
  expect([(await campaign.overview()).proposals, (await campaign.sheet('ada')).gold]).toEqual([4, 920]);
});

test('a claim is named, with what the player gave', async () => {
  const campaign = await found('percentile', { skills: { climb: { name: 'Climb', abilities: ['str'], die: 6 } } });
  const ada = (type, fields?) => ({ type, character: 'ada', ...fields });
  await campaign.record([ada('create-character', { name: 'Ada', abilities: ABILITIES }), ada('begin-play')]);
  const { key } = await campaign.invite('player', ['ada']);
  await campaign.record(ada('check', { skill: 'climb', roll: 3, modifier: 25 }), key);
  const page = await campaign.open('/inbox');

  await see(proposal(page, 'Ada'), /A modifier.*modifier 25/);
});

test('a long inbox is shown in part, searched, and approved whole', async () => {
  const campaign = await adaAndBo();
  await campaign.record(
    Array.from({ length: 45 }, (_, index) => ({ type: 'propose', commands: [gold(index < 43 ? 'ada' : 'bo', 1)] })),
  );
  const page = await campaign.open('/inbox');
  const shown = () => page.getByRole('article').count();
  await eventually(shown, 30);

  await page.getByRole('searchbox').fill('bo');
  await press(page, 'Approve all 2');
  await see(page, 'Nothing matches');
  await page.getByRole('searchbox').fill('');
  await press(page, 'Approve all 43');

  await see(page, 'Nothing is waiting');
  expect([(await campaign.sheet('ada')).gold, (await campaign.sheet('bo')).gold]).toEqual([963, 1002]);
});
