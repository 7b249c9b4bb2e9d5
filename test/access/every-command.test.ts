import { describe as described } from '../../src/campaigns/views.js';
import { isDecider } from '../../src/ledger/commands/campaign-command.js';
import { handlersOf } from '../../src/ledger/commands/handlers.js';
import { seeded } from '../support/game.js';
import { playtests } from '../support/playtests.js';
import { startTestServer } from '../support/server.js';
import { sampleOf } from './samples.js';

let server;
beforeAll(async () => (server = await startTestServer(':memory:', { DAYBOOK_LOG_LEVEL: 'silent' })));
afterAll(() => server.close());

test.each(playtests)('each command of $id is open to its role and to nobody else', async (playing) => {
  const { id, system, playtest } = playing;
  const { owner } = server;
  await owner.make('/campaigns', { id, system: id, rules: playtest.rules });
  await owner.make('/campaigns', { id: `${id}-other`, system: id });
  const rules = (await owner.get(`/campaigns/${id}/rules`)).body;
  await owner.record(id, [...playtest.newCharacter('ada', seeded(1), rules), { type: 'advance-time', days: 3 }]);
  const gm = await owner.invite(id, 'gm');
  const player = await owner.invite(id, 'player', ['ada']);
  const asked = [{ type: 'note', character: 'ada', note: 'May I?' }];
  const { proposal } = (await player.post(`/campaigns/${id}/commands`, { type: 'propose', commands: asked })).body;
  const { seq } = await owner.record(id, { type: 'advance-time', days: 1 });
  const fields = { propose: { commands: asked }, withdraw: { seq: proposal } };
  const outsiders = {
    'another player': await owner.invite(id, 'player', ['bo']),
    'a viewer': await owner.invite(id, 'viewer', ['ada']),
    "another campaign's GM": await owner.invite(`${id}-other`, 'gm'),
  };
  const { status } = (await owner.get(`/campaigns/${id}/characters/ada`)).body;
  const faults = [];

  for (const { type, role, schema } of described(system).commands) {
    const { character, day } = schema.properties;
    const command = { ...sampleOf(schema), ...(character && { character: 'ada' }), ...fields[type] };
    async function check(who, client, allowed, extra = {}) {
      // What is allowed is only previewed, so that each command meets the same campaign.
      const { status, body } = await client.post(`/campaigns/${id}/${allowed ? 'preview' : 'commands'}`, {
        ...command,
        ...extra,
      });
      if (allowed ? [401, 403, 500].includes(status) : status !== 403)
        faults.push(`${type} by ${who}: ${status} ${body.detail}`);
    }
    const handler = handlersOf(system).get(type);
    // The latest request is the owner's, so it is not the player's to undo.
    const isTheirs =
      role === 'player' && type !== 'undo' && !(isDecider(handler) && handler.gmOnly?.(command, rules, { status }));

    await check('a GM', gm, true);
    await check('the player', player, isTheirs);
    for (const [who, client] of Object.entries(outsiders)) await check(who, client, false);
    if (!isTheirs) continue;
    await check('the player, overriding', player, false, { override: true, note: 'I say so' });
    await check('the player, with a gmNote', player, false, { gmNote: 'A secret' });
    if (day) await check('the player, backdating', player, false, { day: 0 });
  }

  expect(faults).toEqual([]);
  expect((await owner.get(`/campaigns/${id}`)).body.seq).toBe(seq);
});
