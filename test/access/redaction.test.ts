import { ada, table } from '../http/table.js';

const SPOILER = 'the baron is a vampire';
const PATHS = [
  'entries',
  'entries/5',
  'reports/history',
  'reports/history?character=bo',
  'reports/history?seq=6',
  'reports/history?search=vampire',
  'reports/since?entry=4&seq=6',
  'reports/explain?character=ada&path=pools.xp.balance&seq=6',
  'reports/chronicle?seq=6',
];

/** An award to Ada and Bo (entries 5 and 6) whose note gives too much away. */
async function spoiled() {
  const { owner } = await table();
  await owner.record('vale', { type: 'award', xp: 10, note: SPOILER });
  const player = await owner.invite('vale', 'player', ['ada']);
  const showing = async (client) => {
    const answers = await Promise.all(PATHS.map((path) => client.get(`/campaigns/vale/${path}`)));
    return PATHS.filter((_, index) => JSON.stringify(answers[index].body).includes(SPOILER));
  };
  return { owner, player, showing };
}

test('a redacted note is gone for players from every line of its command and every past point, until that is voided', async () => {
  const { owner, player, showing } = await spoiled();
  const { hash } = (await owner.get('/campaigns/vale/entries/5')).body;

  const { seq } = await owner.record('vale', { type: 'redact', entries: [5] });

  expect(await showing(player)).toEqual([]);
  expect((await player.get('/campaigns/vale/reports/history?search=vampire')).body.rows).toEqual([]);
  const [{ entry }] = await (await player.follow('vale', { query: '?after=4' })).take(1);
  expect([entry.seq, entry.note, entry.gmNote]).toEqual([5, undefined, undefined]);
  expect((await owner.get('/campaigns/vale/entries/5')).body).toMatchObject({ note: SPOILER, hash });
  expect(await showing(owner)).toContain('reports/history?search=vampire');
  expect((await owner.get('/campaigns/vale/export')).body).toContain(`"note":"${SPOILER}"`);
  expect((await player.get('/campaigns/vale/verify')).body.sound).toBe(true);

  await owner.record('vale', { type: 'void', entries: [seq] });
  // Only a command's first entry stores its note.
  expect(await showing(player)).toEqual(PATHS.filter((path) => path !== 'entries/6'));
});

test('an amendment that keeps the note does not bring it back, whichever came first', async () => {
  const { owner, player, showing } = await spoiled();
  const amend = (xp) => ({ type: 'amend', seq: 5, with: { xp } });

  await owner.record('vale', amend(20));
  await owner.record('vale', { type: 'redact', entries: [5] });
  await owner.record('vale', amend(30));

  expect(await showing(player)).toEqual([]);
});

test("a player's own preview does not show it, and a player cannot redact", async () => {
  const { owner, player } = await spoiled();
  await owner.record('vale', { type: 'redact', entries: [5] });

  const preview = await player.call('POST', '/campaigns/vale/preview', ada('note', { note: 'Hm' }));

  expect([preview.status, JSON.stringify(preview.body).includes(SPOILER)]).toEqual([200, false]);
  expect((await player.call('POST', '/campaigns/vale/commands', { type: 'redact', entries: [5] })).status).toBe(403);
});
