import { wait } from '../../support/game.js';
import {
  ada,
  allocate,
  buy,
  entriesOf,
  runes,
  runesAtThree,
  setBxp,
  standing,
  started,
  train,
  voiding,
} from './table.js';

test('a voided purchase is refunded, and the entries built on it become findings', () => {
  const game = started();
  const [bought] = game.record([buy('runes'), allocate('runes', 300)]);
  const [voided] = game.record(voiding(bought));
  expect(game.sheet('ada')).toMatchObject({ xp: { unspent: 1350 }, skillLimit: { used: 3 } });
  expect([runes(game), game.findingCodes()]).toEqual([undefined, ['skill-not-known']]);
  game.record(voiding(voided));
  expect([standing(game), game.findings()]).toEqual([[1, 300, 850], []]);
});

test('undo takes back a whole course', () => {
  const game = runesAtThree();
  game.record({ type: 'undo', seq: entriesOf(game, 'train')[2].seq });
  expect(standing(game)).toEqual([2, 800, 500]);
  expect(game.sheet('ada')).toMatchObject({ gold: 960, day: 1 });
});

test('an amended grant keeps its place', () => {
  const game = started({ xp: 150 });
  const [typo] = game.record([ada('grant-xp', { amount: 2000 }), buy('runes')]);
  game.record({ type: 'amend', seq: typo.seq, with: ada('grant-xp', { amount: 200 }) });
  expect(game.sheet('ada').xp).toMatchObject({ unspent: 0, earned: 350 });
  expect(game.findings()).toEqual([]);
});

test('an amended training day has a new fee and the same course', () => {
  const game = runesAtThree();
  game.record({
    type: 'amend',
    seq: entriesOf(game, 'train')[1].seq,
    with: { type: 'train', skill: 'runes', fee: 50 },
  });
  expect([standing(game), game.sheet('ada').gold, game.findings()]).toEqual([[3, 800, 500], 890, []]);
});

test('a backdated grant changes only later days', () => {
  const game = started();
  game.record([
    ada('begin-play'),
    wait(30),
    ada('grant-xp', { amount: 500 }),
    ada('grant-xp', { amount: 70, day: 10 }),
  ]);
  expect([9, 10, 30].map((day) => game.sheet('ada', { day }).xp.unspent)).toEqual([1350, 1420, 1920]);
  expect(game.refusal(allocate('grit', 1421, { day: 20 })).code).toBe('insufficient-xp');
});

test('a backdated drain takes the level that was held then', () => {
  const game = runesAtThree();
  game.record(ada('drain', { day: 1 }));
  expect([standing(game), game.findingCodes()]).toEqual([[1, 200, 500], ['not-ready']]);
});

test("amending a course's first day after a rebalance leaves the course as long as it was", () => {
  const game = started();
  game.record([buy('runes'), ada('begin-play'), allocate('runes', 400)]);
  const [{ seq }] = game.record(train('runes'));
  game.record(setBxp('runes', 500, 'keep-levels'));
  game.record({ type: 'amend', seq, with: train('runes', { fee: 30 }) });
  expect(game.sheet('ada')).toMatchObject({ gold: 950, skills: { runes: { level: 2, course: null } } });
});
