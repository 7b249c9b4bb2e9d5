import { MOST_BAD_KEYS, MOST_WITHOUT_KEY } from '../../src/http/access/throttle.js';
import { COMMANDS, note, table, tally, times } from '../http/table.js';

async function inTurn(count, call) {
  const answers = [];
  for (let index = 0; index < count; index++) answers.push(await call(index));
  return answers;
}

test('repeated bad keys are throttled, while good keys from the same address work', async () => {
  const { owner, as } = await table();

  const answers = await inTurn(MOST_BAD_KEYS + 5, (index) =>
    as(`wrong-${index}`).get('/campaigns', { 'x-forwarded-for': `192.0.2.${index}` }),
  );

  expect(tally(answers)).toEqual({ 401: MOST_BAD_KEYS, 429: 5 });
  expect(answers[0].headers.get('www-authenticate')).toBe('Bearer');
  expect(Number(answers.at(-1).headers.get('retry-after'))).toBeGreaterThan(1);
  const newcomer = await owner.invite('vale', 'viewer');
  expect((await newcomer.post('/session')).status).toBe(200);
});

test('behind a trusted proxy each client is counted apart', async () => {
  const { as } = await table(':memory:', { DAYBOOK_TRUST_PROXY: 'loopback' });
  const from = (address) => as('wrong').get('/campaigns', { 'x-forwarded-for': address });

  await inTurn(MOST_BAD_KEYS, () => from('192.0.2.1'));

  expect([(await from('192.0.2.1')).status, (await from('192.0.2.2')).status]).toEqual([429, 401]);
});

test('requests that lack a key are throttled', async () => {
  const { as } = await table();

  expect(tally(await inTurn(MOST_WITHOUT_KEY + 1, () => as().get('/campaigns')))).toEqual({
    401: MOST_WITHOUT_KEY,
    429: 1,
  });
});

test("the flood limit holds strangers and each guest's reads, and never a command or a GM", async () => {
  const { owner, as } = await table(':memory:', { DAYBOOK_FLOOD_LIMIT: '10' });
  const [gm, player, viewer] = await times(3, (index) =>
    owner.invite('vale', ['gm', 'player', 'viewer'][index], ['ada']),
  );
  const flood = async (call) => tally(await inTurn(12, call));

  expect(await flood(() => as().get('/health'))).toEqual({ 200: 10, 429: 2 });
  expect(await flood(() => viewer.get('/campaigns/vale'))).toEqual({ 200: 10, 429: 2 });
  expect(await flood(() => player.get('/campaigns/vale'))).toEqual({ 200: 10, 429: 2 });
  expect(await flood(() => player.post(COMMANDS, note()))).toEqual({ 201: 12 });
  expect(await flood(() => gm.get('/campaigns/vale'))).toEqual({ 200: 12 });
  expect(await flood(() => owner.get('/health'))).toEqual({ 200: 12 });
});

test('a burst of unknown keys costs the store two readings at most', async () => {
  const { daybook } = await table();
  const read = jest.spyOn(daybook.store, 'read');

  await times(100, (index) => daybook.keys.identify([`wrong-${index}`]));

  expect(read.mock.calls.length).toBeLessThanOrEqual(2);
});
