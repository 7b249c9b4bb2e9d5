import { MOST_DOWNLOADS } from '../../src/http/reports/downloads.js';
import { eventually } from '../support/eventually.js';
import { table, tally, times } from './table.js';

const HISTORY = '/campaigns/vale/reports/history?format=csv';

/** Holds every report at its start. */
function held({ campaigns }) {
  const gate = { waiting: 0, open() {} };
  const opened = new Promise((resolve) => (gate.open = resolve));
  const read = campaigns.readAs.bind(campaigns);
  jest.spyOn(campaigns, 'readAs').mockImplementation(async (...given) => {
    gate.waiting++;
    await opened;
    return read(...given);
  });
  return gate;
}

test('only a few downloads run at once, no key takes them all, and the rest wait their turn', async () => {
  const { owner, daybook } = await table();
  const [greedy, ...others] = await times(4, () => owner.invite('vale', 'viewer'));
  const gate = held(daybook);

  const downloads = [times(10, () => greedy.get(HISTORY))];
  await eventually(() => expect(gate.waiting).toBe(MOST_DOWNLOADS.ofEach));
  downloads.push(...others.map((viewer) => times(2, () => viewer.get(HISTORY))));
  await eventually(() => expect(gate.waiting).toBe(MOST_DOWNLOADS.ofAll));
  await owner.get('/health');
  expect(gate.waiting).toBe(MOST_DOWNLOADS.ofAll);

  gate.open();
  expect(tally((await Promise.all(downloads)).flat())).toEqual({ 200: 16 });
});

test('a download that is refused, or whose reader leaves, gives up its place', async () => {
  const { owner, daybook } = await table();
  expect(tally(await times(5, () => owner.get(`${HISTORY}&character=nobody`)))).toEqual({ 404: 5 });
  const gate = held(daybook);
  const leaving = new AbortController();
  const left = times(5, () => owner.fetch('GET', HISTORY, undefined, {}, leaving.signal).catch(() => {}));
  await eventually(() => expect(gate.waiting).toBe(MOST_DOWNLOADS.ofEach));
  leaving.abort();
  await left;

  gate.open();
  expect((await owner.get(HISTORY)).status).toBe(200);
});
