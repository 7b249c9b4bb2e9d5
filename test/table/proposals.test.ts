import { ada, bo, grant, headOf, note, outcome, spend } from '../http/table.js';
import { openFor, poolOf, propose, raise, read, send, VALE, vale } from './vale.js';

const approve = (seq) => ({ type: 'approve', seq });

test('a request that needs approval is one entry that moves nothing, and is carried out at the prices of its approval', async () => {
  const { owner, pat } = await vale({ approval: 'all' });
  const head = await headOf(owner);
  expect((await pat.post(`${VALE}/preview`, raise())).body.needsApproval).toBe('every request at this table');
  const key = { 'idempotency-key': 'once' };
  const answer = await send(pat, [{ ...raise(), note: 'From the old book' }, spend(5)], key);

  expect([answer.status, answer.body.proposal, await headOf(owner)]).toEqual([202, head + 1, head + 1]);
  expect((await send(pat, [{ ...raise(), note: 'From the old book' }, spend(5)], key)).status).toBe(202);
  expect(await poolOf(owner, 'xp')).toBe(100);

  await owner.record('vale', {
    type: 'change-rules',
    mode: 'from-now',
    patch: { traits: { wits: { cost: { perRank: 25 } } } },
  });
  const [waiting] = await openFor(owner);
  expect(waiting).toMatchObject({ seq: head + 1, actor: 'Pat', name: 'Ada', moved: { xp: -30 }, left: { xp: 70 } });
  expect(waiting.sentences[0]).toMatch(/Wits.*25 xp/);
  expect(waiting.changes[0].after.traits.wits.rank).toBe(1);

  const { entries } = await owner.record('vale', approve(head + 1));
  expect(entries.map(({ type, actor, approvedBy, note }) => [type, actor, approvedBy, note])).toEqual([
    ['approve.v1', 'Owner', undefined, undefined],
    ['raise.v1', 'Pat', 'Owner', 'From the old book'],
    ['spend.v1', 'Pat', 'Owner', undefined],
  ]);
  expect([await poolOf(owner, 'xp'), await openFor(owner)]).toEqual([70, []]);
  const { rows } = await read(pat, '/reports/history?character=ada');
  expect(rows.map(({ sentence }) => sentence)).toContainEqual(expect.stringMatching(/^Approved: .*Wits/));
});

test('under `all` a note and a plan do not wait, and under `none` nothing does', async () => {
  const { owner, pat } = await vale({ approval: 'all' });
  expect((await send(pat, [note(), ada('plan', { commands: [raise()] })])).status).toBe(201);
  await owner.record('vale', { type: 'configure', approval: 'none' });
  expect((await send(pat, { type: 'transfer', character: 'purse', to: 'ada', amount: 1 })).status).toBe(201);
});

test('a proposal that a rule now refuses stays open, and holds back the whole batch', async () => {
  const { owner, pat } = await vale();
  const [first, second] = [await propose(pat, [spend(60)]), await propose(pat, [spend(70)])];
  expect(outcome(await send(owner, [approve(first), approve(second)]))).toEqual([422, 'insufficient-points']);
  await owner.record('vale', approve(first));

  expect(await openFor(pat)).toMatchObject([
    { seq: second, refusal: { code: 'insufficient-points', overridable: true } },
  ]);
  await owner.record('vale', { ...approve(second), override: true, note: 'On credit' });
  expect(await poolOf(owner, 'xp')).toBe(-30);
});

test.each(['approve', 'decline', 'withdraw'])(
  '%s closes a proposal once, and undoing that opens it again',
  async (type) => {
    const { owner, pat } = await vale();
    const seq = await propose(pat, [grant(7)], 'I found it');
    const decision = (await send(type === 'withdraw' ? pat : owner, { type, seq })).body.entries[0].seq;
    expect(outcome(await send(owner, approve(seq)))).toEqual([422, 'not-open']);

    for (const correction of [
      { type: 'undo', seq: decision },
      { type: 'void', entries: [decision] },
    ]) {
      const undone = await owner.record('vale', correction);
      expect([await openFor(owner), await poolOf(owner, 'xp')]).toMatchObject([[{ seq, note: 'I found it' }], 100]);
      const again = await owner.record('vale', approve(seq));
      expect(outcome(await send(owner, { type: 'undo', seq: undone.seq }))).toEqual([422, 'not-open']);
      await owner.record('vale', [
        { type: 'undo', seq: again.seq },
        { type: 'void', entries: [undone.seq] },
      ]);
    }
    expect([await openFor(owner), await poolOf(owner, 'xp')]).toEqual([[], type === 'approve' ? 107 : 100]);
  },
);

test('the overview names the request that a player could undo', async () => {
  const { owner, pat, sam } = await vale();
  const undoable = () => Promise.all([pat, sam].map(async (client) => (await read(client, '')).undoable));
  const { entries } = (await send(pat, [raise(), spend(1)])).body;
  expect(await undoable()).toEqual([entries[0].seq, undefined]);

  await owner.record('vale', approve(await propose(pat, [grant(7)])));
  expect(await undoable()).toEqual([undefined, undefined]);
});

test("a player sees, and can withdraw, only their own, and cannot undo the GM's approval", async () => {
  const { owner, pat, sam } = await vale();
  const seq = await propose(pat, [grant(7)]);
  expect([(await openFor(sam)).length, (await read(sam, '')).proposals, (await read(owner, '')).proposals]).toEqual([
    0, 0, 1,
  ]);
  expect((await send(sam, { type: 'withdraw', seq })).status).toBe(403);
  expect((await send(pat, approve(seq))).status).toBe(403);
  const approved = await owner.record('vale', approve(seq));
  expect((await send(pat, { type: 'undo', seq: approved.seq })).status).toBe(403);
});

test.each([
  ["another's character", [bo('grant', { pool: 'xp', amount: 1 })], 403],
  ['an award that reaches another', [ada('award', { xp: 5, absent: ['bo'] })], 403],
  ['the whole campaign', [{ type: 'advance-time', days: 1 }], 403],
  ['a correction', [ada('void', { entries: [4] })], 403],
  ['a day', [{ ...grant(1), day: 3 }], 403],
  ['an override', [{ ...spend(500), override: true, note: 'Please' }], 403],
  ['what a rule refuses', [spend(500)], 422],
  ['a malformed command', [ada('raise')], 400],
  ['nothing', [], 400],
])('a proposal with %s is refused, and nothing is written', async (_, commands, status) => {
  const { owner, pat } = await vale();
  const head = await headOf(owner);
  expect([(await send(pat, { type: 'propose', commands })).status, await headOf(owner)]).toEqual([status, head]);
});

test('a player has at most 50 open', async () => {
  const { pat, sam } = await vale();
  const asking = (who) => ({ type: 'propose', commands: [who('adjust-gold', { amount: 1 })] });
  const { seq } = await pat.record('vale', Array(50).fill(asking(ada)));
  expect(outcome(await send(pat, asking(ada)))).toEqual([422, 'limit']);
  expect((await send(sam, asking(bo))).status).toBe(202);
  await pat.record('vale', { type: 'withdraw', seq });
  expect((await send(pat, asking(ada))).status).toBe(202);
});

test('only the notes of a proposal or a decision can be amended', async () => {
  const { owner, pat } = await vale();
  const [seq, other] = [await propose(pat, [grant(7)]), await propose(pat, [grant(8)])];
  const declined = await owner.record('vale', { type: 'decline', seq, note: 'No' });
  await owner.record('vale', { type: 'amend', seq: declined.seq, with: { type: 'decline', note: 'Not yet' } });
  for (const [target, changes] of [
    [declined.seq, approve(seq)],
    [other, grant(8)],
    [4, approve(other)],
  ])
    expect(outcome(await send(owner, { type: 'amend', seq: target, with: changes }))).toEqual([422, 'not-amendable']);
  expect((await openFor(owner)).map((each) => each.seq)).toEqual([other]);
});

test('a trial says which proposals fit after each other, and records nothing', async () => {
  const { owner, pat } = await vale();
  const seqs = [];
  for (const amount of [60, 70, 30]) seqs.push(await propose(pat, [spend(amount)]));
  const head = await headOf(owner);

  expect((await owner.post(`${VALE}/proposals/preview`, { proposals: [...seqs, 1] })).body).toMatchObject({
    passing: [seqs[0], seqs[2]],
    refused: [
      { seq: seqs[1], refusal: { code: 'insufficient-points' } },
      { seq: 1, refusal: { code: 'not-open' } },
    ],
  });
  expect((await owner.post(`${VALE}/proposals/preview`, { proposals: [] })).status).toBe(400);
  expect(await headOf(owner)).toBe(head);
});

test('the list is searched by name and cut at a limit, and names each claim', async () => {
  const { owner, pat, sam } = await vale();
  const first = await propose(pat, [spend(1)]);
  const second = await propose(sam, [bo('adjust-gold', { amount: 5 })]);
  const third = await propose(pat, [{ type: 'transfer', character: 'purse', to: 'ada', amount: 1 }]);
  const found = async (search) => (await read(owner, `/proposals?search=${search}`)).proposals.map(({ seq }) => seq);

  expect(await read(owner, '/proposals?limit=1')).toMatchObject({
    proposals: [{ seq: first }],
    later: [second, third],
  });
  expect([await found('PAT'), await found('bo'), await found('pat+purse')]).toEqual([
    [first, third],
    [second],
    [third],
  ]);
  expect((await openFor(owner)).map(({ claims }) => claims.map(({ what }) => what))).toEqual([
    [],
    [],
    ['money from a fund'],
  ]);
});

test('a GM sees what overriding a refusal would leave', async () => {
  const { owner, pat } = await vale();
  await propose(pat, [spend(70)]);
  await owner.record('vale', spend(60));

  expect(await openFor(owner)).toMatchObject([{ refusal: { overridable: true }, left: { xp: -30 } }]);
  expect((await openFor(pat))[0].left).toEqual({});
});
