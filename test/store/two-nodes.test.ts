import { eventually } from '../support/eventually.js';
import { scratchFile } from '../support/scratch.js';
import { seqs } from '../support/seqs.js';
import { grant, spend, startNode, twoNodes } from './nodes.js';
import { kurrentAddress } from './support.js';

describe.each([
  ['SQLite', scratchFile],
  ['KurrentDB', kurrentAddress],
])('two nodes on %s', (_, newAddress) => {
  let north, south, id;

  beforeEach(async () => ({ north, south, id } = await twoNodes(await newAddress())));

  test('never overdraw a pool that they race for, and fail nobody for the race alone', async () => {
    const answers = await Promise.all(seqs(1, 40).map((racer) => (racer % 2 ? north : south).command(id, spend(7))));

    const statuses = answers.map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(14).fill(201), ...Array(26).fill(422)]);
    expect([await north.xp(id), await south.xp(id)]).toEqual([2, 2]);
    expect((await south.call('GET', `/campaigns/${id}/verify`)).body).toMatchObject({ sound: true, seq: 17 });
  });

  test("show each other's writes in the next read and in their feeds", async () => {
    const feeds = [await north.feed(id), await south.feed(id)];

    await north.command(id, grant(10));
    expect(await south.xp(id)).toBe(110);
    await south.command(id, [grant(5), spend(1)]);
    expect(await north.xp(id)).toBe(114);

    await eventually(() => expect(feeds.map((feed) => feed.seqs())).toEqual([seqs(4, 6), seqs(4, 6)]));
  });

  test('record a command once when both get it with the same idempotency key', async () => {
    const once = { 'idempotency-key': 'the-ogre' };

    const [first, second] = await Promise.all([north.command(id, grant(10), once), south.command(id, grant(10), once)]);

    expect(first.status).toBe(201);
    expect(second).toEqual(first);
    expect(await south.xp(id)).toBe(110);
  });

  test('both refuse a key that one of them revoked, and its feed ends', async () => {
    const invitations = `/campaigns/${id}/invitations`;
    const { body: invitation } = await north.call('POST', invitations, { name: 'Guest', role: 'viewer' });
    const asGuest = { authorization: `Bearer ${invitation.key}` };
    const statuses = () =>
      Promise.all(
        [north, south].map(
          async (node) => (await node.call('GET', `/campaigns/${id}/findings`, undefined, asGuest)).status,
        ),
      );
    expect(await statuses()).toEqual([200, 200]);
    const feed = await south.feed(id, asGuest);

    await north.call('DELETE', `${invitations}/${invitation.id}`);

    expect(await statuses()).toEqual([401, 401]);
    expect(await feed.ended).toBeUndefined();
  });
});

test('a campaign moves to KurrentDB and back with every hash unchanged', async () => {
  const [home, club, away] = [
    await startNode(scratchFile()),
    await startNode(await kurrentAddress()),
    await startNode(scratchFile()),
  ];
  const id = await home.found();
  await home.command(id, { ...spend(30), note: 'Ælfwynn’s fee 🎲', gmNote: 'a bribe' });
  await home.command(id, [grant(5), { type: 'advance-time', days: 3 }]);
  await home.command(id, { type: 'undo', seq: 5 });
  const exportOf = async (node) => (await node.call('GET', `/campaigns/${id}/export`)).body;
  const restore = (node, lines) => node.call('POST', '/restore', lines, { 'content-type': 'application/x-ndjson' });
  const original = await exportOf(home);
  const { hash } = JSON.parse(original.trim().split('\n').at(-1));

  expect(await restore(club, original)).toEqual({ status: 201, body: { id, seq: 7, hash } });
  expect(await restore(away, await exportOf(club))).toEqual({ status: 201, body: { id, seq: 7, hash } });

  expect([await exportOf(club), await exportOf(away)]).toEqual([original, original]);
  expect([await club.xp(id), await away.xp(id)]).toEqual([70, 70]);
});
