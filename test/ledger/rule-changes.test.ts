import { wait } from '../support/game.js';
import { ada, bo, grant, price, raise, seqOf, table, xp } from './table.js';

const change = (patch, mode = 'keep-levels', more?) => ({ type: 'change-rules', mode, patch, ...more });
const nextCost = (game, id) => game.sheet(id).traits.sword.nextCost;

function swordsmen() {
  const game = table();
  game.record([grant(ada, 100), raise(ada), grant(bo, 100), raise(bo)]);
  return game;
}

test('a retroactive change reaches the entries on both sides of a from-now change', () => {
  const game = swordsmen();
  game.record([price(30, 'from-now'), raise(ada)]);
  expect(xp(game)).toBe(60);
  game.record(price(20, 'keep-levels'));
  expect(xp(game)).toBe(60);
  expect(xp(game, 'bo')).toBe(80);
});

test('a backdated entry pays the price in force when it is recorded', () => {
  const game = swordsmen();
  game.record([wait(10), price(30, 'from-now'), raise(ada, { day: 2 })]);
  expect(xp(game, 'ada', { day: 2 })).toBe(60);
});

test("a character's own value wins, whichever came first, until a null clears it", () => {
  const game = swordsmen();
  game.record([price(5, 'keep-levels', { character: 'ada' }), price(40, 'keep-levels')]);
  expect([xp(game), xp(game, 'bo')]).toEqual([95, 60]);
  game.record(price(null, 'keep-levels', { character: 'ada' }));
  expect([xp(game), nextCost(game, 'ada')]).toEqual([60, 40]);
});

test('a cleared value of her own does not keep the campaign from dropping the item', () => {
  const game = table();
  game.record([
    price(5, 'from-now', { character: 'ada' }),
    price(null, 'from-now', { character: 'ada' }),
    change({ traits: { sword: null } }),
  ]);
  expect(game.sheet('ada').traits).toEqual({});
});

test('a patch that swaps one of several exclusive fields leaves no era or character with two', () => {
  const game = swordsmen();
  game.record(change({ traits: { sword: { cost: { flat: null, perRank: 7 } } } }, 'from-now'));
  game.record(change({ traits: { sword: { cost: { perRank: 3 } } } }));
  expect([xp(game), nextCost(game, 'ada')]).toEqual([97, 6]);
  game.record(change({ traits: { sword: { cost: { perRank: null, flat: 1 } } } }, 'keep-levels', { character: 'bo' }));
  expect([xp(game, 'bo'), nextCost(game, 'bo')]).toEqual([99, 1]);
});

test('a pool that is added from now on gives nothing to those who came before', () => {
  const game = table();
  game.record([
    change({ pools: { luck: { name: 'Luck', start: 3 } } }, 'from-now'),
    { type: 'create-character', character: 'di', name: 'Di' },
  ]);
  expect(['ada', 'di'].map((id) => game.sheet(id).pools.luck.balance)).toEqual([0, 3]);
});

test('decimals in a patch are stored as strings and read as numbers', () => {
  const game = table();
  const [entry] = game.record(change({ pools: { gold: { start: 12.5 } } }));
  expect(entry.data.patch).toEqual({ pools: { gold: { start: '12.5' } } });
  expect(game.replayed().sheet('ada').pools.gold.balance).toBe(12.5);
});

describe('a patch is refused, with the path of the field', () => {
  test.each([
    [{ traits: { sword: { max: 'many' } } }, 'traits.sword.max'],
    [{ traits: { sword: { name: null } } }, 'traits.sword.name'],
    [{ traits: { sword: { nmae: 'Sword' } } }, 'traits.sword.nmae'],
    [{ traits: { Sword: { name: 'Sword', cost: { flat: 1 } } } }, 'traits'],
    [{ traits: 5 }, 'traits'],
    [{ traits: [] }, 'traits'],
    [{ traits: { axe: [] } }, 'traits'],
    [{ traits: { constructor: { name: 'Builder' } } }, 'traits.constructor'],
    [{ pools: { gold: { start: '12.5' } } }, 'pools.gold.start'],
    [{ traits: { sword: null } }, 'traits.sword'],
    [{ pools: { xp: null } }, expect.any(String)],
  ])('%j', (patch, path) => {
    for (const mode of ['from-now', 'keep-spending']) {
      expect(swordsmen().refusal(change(patch, mode))).toMatchObject({
        kind: 'refused',
        code: 'invalid-rules',
        details: { path },
      });
    }
  });

  test('__proto__, which pollutes nothing', () => {
    expect(table().refusal(change(JSON.parse('{"traits": {"__proto__": {"polluted": 1}}}'))).message).toContain(
      '__proto__ is a reserved name',
    );
    expect({}.polluted).toBeUndefined();
  });
});

test('what only voided entries used can be removed, and such an entry comes back as a finding', () => {
  const game = table();
  game.record(grant(ada, 100));
  const voided = seqOf(game, { type: 'void', entries: [seqOf(game, raise(ada))] });
  game.record([change({ traits: { sword: null } }, 'from-now'), { type: 'void', entries: [voided] }]);
  expect([xp(game), game.findingCodes()]).toEqual([100, ['unknown-trait']]);
});

test('a rule change cannot be voided while a later change or a live entry needs it', () => {
  const game = table();
  const added = seqOf(game, change({ traits: { axe: { name: 'Axe', cost: { flat: 0 } } } }, 'from-now'));
  const voidIt = { type: 'void', entries: [added] };
  for (const need of [change({ traits: { axe: { max: 2 } } }), ada('raise', { trait: 'axe' })]) {
    const seq = seqOf(game, need);
    expect(game.refusal(voidIt).code).toBe('invalid-rules');
    game.record({ type: 'undo', seq });
  }
  game.record(voidIt);
  expect(Object.keys(game.sheet('ada').traits)).toEqual(['sword']);
});

test('a preview shows whose sheets move and which findings come and go', () => {
  const game = swordsmen();
  const dear = price(500, 'keep-levels', { character: 'bo' });
  expect(game.preview(dear)).toMatchObject({
    seq: 8,
    changes: [{ character: 'bo' }],
    raised: [{ seq: 8, character: 'bo' }],
    cleared: [],
  });
  expect(game.preview({ type: 'undo', seq: seqOf(game, dear) })).toMatchObject({
    findings: [],
    raised: [],
    cleared: [{ seq: 8 }],
  });
});

test('a change that would make a balance too large to keep exactly is refused', () => {
  const game = table({ traits: { hoard: { name: 'Hoard', pool: 'gold', cost: { flat: 0 }, max: 1_000 } } });
  game.record(ada('raise', { trait: 'hoard', ranks: 101 }));
  expect(game.refusal(change({ traits: { hoard: { cost: { flat: 999_999_999.99 } } } })).code).toBe('limit');
});

test('a from-now change that was voided and is brought back reprices what was recorded meanwhile', () => {
  const game = swordsmen();
  const voided = seqOf(game, { type: 'void', entries: [seqOf(game, price(30, 'from-now'))] });
  game.record(raise(ada));
  expect(xp(game)).toBe(80);
  game.record({ type: 'void', entries: [voided] });
  expect(xp(game)).toBe(60);
});
