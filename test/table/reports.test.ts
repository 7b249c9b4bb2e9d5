import { demoLedger } from '../../src/campaigns/demo.js';
import { sum } from '../../src/common/amounts.js';
import { fundsIn } from '../../src/ledger/table/funds.js';
import { openProposals } from '../../src/ledger/table/proposals.js';
import { bxp } from '../../src/systems/bxp/index.js';
import { custom } from '../../src/systems/custom/index.js';
import { systems } from '../../src/systems/index.js';
import { ada, ask, bo, oration, orator, print } from '../reports/support.js';
import { about, Game, PLAYER, scores } from '../support/game.js';

const TRAITS = { wits: { name: 'Wits', cost: { perRank: 10 } }, lore: { name: 'Lore', cost: { perRank: 30 } } };
const raise = (trait, who = ada) => who('raise', { trait });
const session = (xp) => [{ type: 'start-session' }, { type: 'award', xp }];
const seqOf = (entries) => entries[0].seq;

/** Ada has 25 xp, Bo has 60, and the party has a purse with 10 gold. */
function vale() {
  const game = new Game(custom, { traits: TRAITS });
  game.record([
    ada('create-character', { name: 'Ada' }),
    bo('create-character', { name: 'Bo' }),
    ada('grant', { pool: 'xp', amount: 25 }),
    bo('grant', { pool: 'xp', amount: 60 }),
    { type: 'create-fund', fund: 'purse', name: 'The purse' },
    { type: 'adjust-gold', character: 'purse', amount: 10 },
  ]);
  return game;
}

const planOf = (game, character = 'ada') => ask(game, 'plan', { character });
const propose = (game, ...commands) => seqOf(game.as(PLAYER).record({ type: 'propose', commands }));

describe('a plan', () => {
  const planned = () => {
    const game = vale();
    game.record(ada('plan', { commands: [raise('wits'), raise('wits'), raise('lore')] }));
    return game;
  };

  it('judges each step after those before it', async () => {
    const game = planned();
    const plan = planOf(game);
    expect(plan.steps.map(({ label, cost, ready }) => [label, cost, ready])).toEqual([
      ['Raise Wits to rank 1', { xp: 10 }, true],
      ['Raise Wits to rank 2', { xp: 20 }, false],
      ['Raise Lore to rank 1', { xp: 30 }, false],
    ]);
    expect(plan.steps[1].missing).toEqual([
      { code: 'insufficient-points', message: expect.stringContaining('costs 20 xp and Ada has 15') },
    ]);
    expect(plan).toMatchObject({ cost: { xp: 60 }, days: 0, shortfall: { xp: 35 } });
    expect(await print(game, 'plan', { character: 'ada' }, 'text')).toContain('In all: 60 xp. Ada is 35 xp short.');
    expect(planOf(game, 'bo')).toMatchObject({ steps: [], cost: {}, shortfall: {}, sessions: 0 });
  });

  it('is as many sessions away as the last five would take to earn the shortfall', () => {
    const game = planned();
    expect(planOf(game).sessions).toBeUndefined();
    game.record([...session(9), ...[1, 2, 3, 2, 2].flatMap(session)]);
    expect(planOf(game)).toMatchObject({ shortfall: { xp: 16 }, sessions: 8 });
    game.record({ type: 'start-session' });
    expect(planOf(game).sessions).toBe(8);
  });

  it('is in the rebalance report if a change makes it dearer or impossible', () => {
    const game = planned();
    game.record(bo('plan', { commands: [raise('lore', bo)] }));
    const setbacks = (wits) =>
      ask(game, 'rebalance', { patch: { traits: { wits } } }).modes.map(({ plans }) =>
        plans.map((each) => each.sentence),
      );
    expect(setbacks({ cost: { perRank: 20 } })).toEqual(Array(3).fill(["Ada's plan takes 90 xp instead of 60 xp."]));
    expect(setbacks({ cost: { perRank: 5 } })).toEqual([[], [], []]);
    expect(setbacks(null)[1]).toEqual([expect.stringContaining('impossible at "Raise Wits to rank 1". There is no')]);
  });

  it('becomes dearer if the xp that a step puts into a skill no longer buys its level', () => {
    const game = orator();
    const { command } = ask(game, 'next', { character: 'ada' }).prospects.find(({ label }) =>
      /into Oration/.test(label),
    );
    game.record(ada('plan', { commands: [command] }));
    const { plans } = ask(game, 'rebalance', { patch: oration(300) }).modes.find(({ mode }) => mode === 'keep-levels');
    expect(plans.map(({ sentence }) => sentence)).toEqual(["Ada's plan takes 300 xp instead of 200 xp."]);
  });
});

test('since tells a player of awards, answers, rule changes and what is now affordable', async () => {
  const game = vale();
  game.record([raise('wits'), raise('wits', bo)]);
  const [yes, no, withdrawn] = [5, 6, 7].map((amount) => propose(game, ada('adjust-gold', { amount })));
  const entry = game.ledger.head;
  game.record([
    { type: 'award', xp: 8, note: 'The ford' },
    { type: 'approve', seq: yes },
    { type: 'decline', seq: no, note: 'Counted twice', gmNote: 'Liar' },
    { type: 'withdraw', seq: withdrawn },
    { type: 'change-rules', mode: 'keep-levels', patch: { traits: { wits: { cost: { perRank: 15 } } } } },
    bo('change-rules', { mode: 'from-now', patch: { traits: { lore: { name: 'Tales' } } } }),
    ada('grant', { pool: 'xp', amount: 12 }),
  ]);

  const news = ask(game, 'since', { entry, character: 'ada' }, 'player');
  expect([news.awards.map(({ type }) => type), news.awarded]).toEqual([['award', 'grant'], { xp: 20 }]);
  expect(news.decisions).toMatchObject([
    { proposal: yes, approved: true, actor: 'GM', sentences: [expect.stringMatching(/^Gained 5 /)] },
    { proposal: no, approved: false, note: 'Counted twice' },
  ]);
  expect(JSON.stringify(news)).not.toContain('Liar');
  expect(news.ruleChanges).toMatchObject([{ settings: [{ before: 10, after: 15 }], outcomes: [{ character: 'ada' }] }]);
  expect(news.affordable.map(({ label }) => label)).toEqual(['Raise Wits to rank 2', 'Raise Lore to rank 1']);
  expect(ask(game, 'since', { entry, character: 'bo' })).toMatchObject({ decisions: [], affordable: [] });
  expect(await print(game, 'since', { entry, character: 'ada' }, 'text')).toMatch(
    /Declined by GM: .*\s+"Counted twice"/,
  );
});

test('since tells why a character who was only proposed is not there', () => {
  const game = vale();
  game.record({ type: 'propose', commands: [{ type: 'create-character', character: 'cy', name: 'Cy' }] });
  const seq = game.ledger.head;
  game.record({ type: 'decline', seq, note: 'We have a Cy' });

  expect(ask(game, 'since', { entry: seq, character: 'cy' }, 'player')).toMatchObject({
    decisions: [{ approved: false, note: 'We have a Cy' }],
    affordable: [],
  });
  expect(() => ask(game, 'since', { entry: seq, character: 'di' })).toThrow('no character');
});

describe('the recap for a chat', () => {
  it('holds no mention, markup or table', async () => {
    const game = vale();
    const title = '@everyone @here <@123> <!channel> **a** _b_ `c` ||d|| ~~e~~ [f](https://g.example)';
    game.record([{ type: 'start-session', title }, { type: 'award', xp: 3, note: `x\n# ${title}` }, raise('wits')]);
    const text = await print(game, 'recap', {}, 'chat');
    expect(text).not.toMatch(/@\w|[<>*_`|~[\]]|:\/\/|^#/m);
    expect(text.replaceAll('\u200b', '')).toMatch(/^Session 1: @everyone @here .*\n• .*\n• Ada and Bo: .*3 xp/);
  });

  it('fits in 2,000 characters with 300 players, and says how much is left out', async () => {
    const game = vale();
    const crowd = Array.from({ length: 300 }, (_, index) => about(`c${index}`));
    game.record(crowd.map((who, index) => who('create-character', { name: `${'🐉'.repeat(30)} ${index}` })));
    game.record([...session(5), ...crowd.map((who, index) => who('grant', { pool: 'xp', amount: index + 1 }))]);
    const text = await print(game, 'recap', {}, 'chat');
    expect(text.length).toBeLessThanOrEqual(2_000);
    expect(text).toMatch(/others: .*5 xp[^]*… and 2\d\d more\n/);
    expect(text.isWellFormed()).toBe(true);
  });
});

test('the party report has the earnings of those in play, and the funds apart', () => {
  const game = vale();
  game.record([raise('lore', bo), about('cy')('create-character', { name: 'Cy' })]);
  game.record(about('cy')('set-status', { status: 'retired' }));
  const { earnings, funds, members } = ask(game, 'party');
  expect(earnings).toEqual({ xp: { lowest: 25, average: 43, highest: 60 } });
  expect([funds, members.length]).toEqual([[{ id: 'purse', name: 'The purse', balance: 10 }], 3]);
});

test('sheet with no character prints every sheet on a page of its own', async () => {
  const game = vale();
  expect(ask(game, 'sheet').sheets.map(({ sheet }) => sheet)).toEqual(game.sheets());
  expect((await print(game, 'sheet', {}, 'html')).match(/<section class="sheet">/g)).toHaveLength(2);
});

test('neither a fund, a proposal nor a plan is attendance, and no fund earns', () => {
  const game = vale();
  game.record([{ type: 'start-session' }, bo('award', { xp: 4 }), bo('award', { gold: 3 })]);
  game.record([{ type: 'award', mode: 'split', gold: 0.05, present: ['ada', 'bo'], remainderTo: 'purse' }]);
  game.record([{ type: 'start-session' }, bo('transfer', { to: 'purse', amount: 1 })]);
  game.record([ada('plan', { commands: [raise('wits')] }), { type: 'decline', seq: propose(game, raise('wits')) }]);
  const fairness = ask(game, 'fairness', { pool: 'gold' });
  expect(fairness.sessions.map(({ present }) => present)).toEqual([['bo', 'ada'], ['bo']]);
  expect(JSON.stringify(fairness)).not.toContain('purse');
  expect(ask(game, 'recap').names).toEqual(['Bo']);
});

test.each(systems)('the demo of $id ends with a fund, a plan and two proposals waiting', async (system) => {
  const ledger = await demoLedger(system);
  expect(fundsIn(ledger)).toEqual([{ id: 'party-fund', name: 'Party fund', balance: 120 }]);
  expect(openProposals(ledger).map(({ actor }) => actor)).toEqual(['Player', 'Player']);
  const plans = ledger.characters().map((character) => planOf({ ledger }, character));
  expect(plans.filter(({ steps }) => steps.length > 1)).toHaveLength(1);
});

describe('a history', () => {
  const told = (game, query) => ask(game, 'history', query, 'player').rows.map(({ sentence }) => sentence);

  it('words what was asked for as a player would, and says who approved it', async () => {
    const game = vale();
    const since = game.ledger.head;
    game.record(ada('plan', { commands: [raise('lore'), raise('lore'), { type: 'adjust-gold', amount: -2 }] }));
    const drawing = { type: 'transfer', character: 'purse', to: 'ada', amount: 4 };
    const [no, yes] = [propose(game, ada('adjust-gold', { amount: 50 })), propose(game, raise('wits'), drawing)];
    game.record([
      { type: 'decline', seq: no },
      { type: 'approve', seq: yes },
    ]);
    expect(told(game, { character: 'ada', since })).toEqual([
      'Planned: Raise Lore to rank 1; Buy ranks in a trait (Lore); Spend 2 gold',
      'Asked the GM: Gain 50 gold',
      'Asked the GM: Raise Wits to rank 1; Move 4 gold from The purse to Ada',
      'Declined: Gain 50 gold',
      'Approved: Raise Wits to rank 1; Move 4 gold from The purse to Ada',
      'Took Wits, 10 xp: rank 1',
      'Received 4 gold from The purse',
    ]);
    for (const format of ['text', 'csv', 'html'])
      expect((await print(game, 'history', { character: 'ada' }, format)).match(/Approved by GM/g)).toHaveLength(2);
  });

  it('shows a character who was only asked for, with their typed scores and the answer', async () => {
    const game = new Game(bxp);
    const seq = propose(game, ada('create-character', { name: 'Ada', abilities: scores(18, 17, 16, 15, 14, 13) }));
    game.record({ type: 'decline', seq, note: 'Roll them' });
    expect(told(game, {}).slice(1)).toEqual([
      expect.stringMatching(/^Asked the GM: .*\(name Ada, abilities str 18, dex 17, .* and cha 13\)$/),
      expect.stringMatching(/^Declined: /),
    ]);
    expect(told(game, { character: 'ada' })).toHaveLength(2);
    expect(ask(game, 'since', { entry: seq, character: 'ada' }).decisions).toMatchObject([{ note: 'Roll them' }]);
    for (const name of ['downtime', 'series', 'chronicle', 'findings'])
      for (const query of [{}, { character: 'ada' }])
        expect(await print(game, name, query, 'text').catch(({ code }) => code)).toMatch(
          /As of entry|^unknown-character$/,
        );
  });
});

test.each(systems)(
  "every holder's rows add up to their balances in $id, whatever was asked and answered",
  async (system) => {
    const game = new Game(system);
    game.ledger = await demoLedger(system);
    const [first, second] = openProposals(game.ledger).map(({ seq }) => seq);
    const [{ sheet }] = ask(game, 'party').members;
    const before = ask(game, 'fairness');
    game.record([
      { type: 'decline', seq: first },
      { type: 'approve', seq: second },
      { type: 'transfer', character: 'party-fund', to: sheet.id, amount: 7 },
      { type: 'configure', downtime: 3 },
    ]);
    const { rows } = ask(game, 'history');
    for (const id of game.ledger.holderIds()) {
      const own = rows.filter(({ character }) => character === id);
      for (const [pool, balance] of game.ledger.character(id).pools)
        expect([sum(own.map(({ moved }) => moved[pool] ?? 0)), own.at(-1).balances[pool]]).toEqual([balance, balance]);
    }
    expect(ask(game, 'party').funds).toMatchObject([{ balance: 113 }]);
    expect(ask(game, 'fairness').earners).toEqual(before.earners);
  },
);

test.each(['sheet', 'next', 'plan', 'downtime', 'compare', 'explain'])(
  '%s says that a fund is no character',
  (name) => {
    const more = { compare: { fromSeq: 1 }, explain: { path: 'pools.gold.balance' } }[name];
    expect(() => ask(vale(), name, { character: 'purse', ...more })).toThrow('"purse" is a fund');
  },
);
