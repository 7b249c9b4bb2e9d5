import { recordedCommand } from '../../src/campaigns/recorded-command.js';
import { LIMITS } from '../../src/common/limits.js';
import { heartbreaker } from '../../src/systems/heartbreaker/index.js';
import { Game, wait } from '../support/game.js';
import { ada, bo, gold, grant, price, raise, seqOf, table, xp } from './table.js';

const amend = (seq, changes, more?) => ({ type: 'amend', seq, with: changes, ...more });
const whole = { whole: true };
const ofAll = (read, game) => ['ada', 'bo', 'cy'].map((id) => read(game, id));
const formOf = (game, seq) => recordedCommand(game.ledger, seq, whole).command;

describe('an award', () => {
  test('is split afresh, and keeps whom it named', () => {
    const game = table();
    const seq = seqOf(game, { type: 'award', xp: 250, mode: 'split', present: ['ada', 'bo'], absent: ['cy'] });
    game.record(amend(seq + 1, { type: 'award', xp: 500 }));
    expect(ofAll(xp, game)).toEqual([200, 200, 100]);
    expect(game.refusal(amend(seq, { xp: 501 })).code).toBe('remainder');
    game.record(amend(seq, { xp: 501, remainderTo: 'cy' }));
    expect(ofAll(xp, game)).toEqual([200, 200, 101]);
  });

  test('can go to other people, and back again', () => {
    const game = table();
    const seq = seqOf(game, { type: 'award', xp: 10, present: ['ada'] });
    const amendment = seqOf(game, amend(seq, { present: ['bo', 'cy'] }));
    expect(ofAll(xp, game)).toEqual([0, 10, 10]);
    game.record({ type: 'void', entries: [amendment] });
    expect(ofAll(xp, game)).toEqual([10, 0, 0]);
  });

  test('leaves the rest of its batch alone, even another award', () => {
    const game = table();
    const seq = seqOf(game, [{ type: 'award', xp: 10 }, { type: 'award', xp: 1 }, grant(ada, 100)]);
    game.record(amend(seq, { xp: 20 }));
    expect(ofAll(xp, game)).toEqual([121, 21, 21]);
  });

  test('does not reach someone who was made after it', () => {
    const game = table();
    const seq = seqOf(game, { type: 'award', xp: 10 });
    game.record([{ type: 'create-character', character: 'di', name: 'Di' }, amend(seq, { xp: 20 })]);
    expect([xp(game), xp(game, 'di')]).toEqual([20, 0]);
  });

  test('can have one line replaced', () => {
    const game = table();
    const seq = seqOf(game, { type: 'award', xp: 10 });
    game.record(amend(seq + 1, grant(bo, 15)));
    expect(ofAll(xp, game)).toEqual([10, 15, 10]);
  });
});

describe('a transfer', () => {
  function given() {
    const game = table();
    game.record(ada('adjust-gold', { amount: 100 }));
    return { game, seq: seqOf(game, ada('transfer', { to: 'bo', amount: 10 })) };
  }

  test.each([0, 1])('is amended, voided and restored whole from side %d', (side) => {
    const { game, seq } = given();
    game.record(amend(seq + side, { to: 'cy', amount: 12.5 }));
    expect(ofAll(gold, game)).toEqual([87.5, 0, 12.5]);
    const voiding = seqOf(game, { type: 'void', entries: [seq + side] });
    expect(ofAll(gold, game)).toEqual([100, 0, 0]);
    game.record({ type: 'void', entries: [voiding] });
    expect(ofAll(gold, game)).toEqual([87.5, 0, 12.5]);
  });

  test('goes whole when another command takes its place', () => {
    const { game, seq } = given();
    game.record(amend(seq, ada('adjust-gold', { amount: -10 })));
    expect(ofAll(gold, game)).toEqual([90, 0, 0]);
  });

  test('moves nothing once its receiver was never made', () => {
    const { game } = given();
    game.record({ type: 'void', entries: [3] });
    expect([gold(game), game.findingCodes()]).toEqual([100, ['unknown-character']]);
  });
});

describe('a run of training', () => {
  function trained(days) {
    const game = table({ traits: { sword: { name: 'Sword', cost: { flat: 0 }, trainingDays: 30 } } });
    game.record(raise(ada));
    return { game, seq: seqOf(game, ada('train', { trait: 'sword', days })) };
  }
  const done = (game) => game.sheet('ada').traits.sword.course.done;

  test('is replaced whole, or one day alone', () => {
    const { game, seq } = trained(7);
    game.record(amend(seq + 5, { days: 3 }, whole));
    expect([game.sheet('ada').day, done(game)]).toEqual([2, 3]);
    game.record(amend(seq + 1, ada('note', { note: 'Ill' })));
    expect([game.sheet('ada').day, done(game)]).toEqual([2, 2]);
  });

  test('loses the days inside an amendment one by one', () => {
    const { game, seq } = trained(2);
    const amendment = seqOf(game, amend(seq, { days: 10 }, whole));
    const voiding = seqOf(game, { type: 'void', entries: [amendment], day: 4, lastDay: 5 });
    expect(done(game)).toBe(8);
    game.record([wait(8), ada('interrupt-training')]);
    expect(done(game)).toBe(6);
    game.record({ type: 'void', entries: [voiding] });
    expect(done(game)).toBe(8);
  });
});

describe('an amendment changes only what it names', () => {
  test('both notes and the day stay, until a null clears one', () => {
    const game = table();
    game.record(wait(10));
    const seq = seqOf(game, grant(ada, 5, { day: 3, note: 'A gift', gmNote: 'Cursed' }));
    game.record(amend(seq, { amount: 50 }, { note: 'A slip' }));
    expect(formOf(game, seq)).toEqual(grant(ada, 50, { day: 3, note: 'A gift', gmNote: 'Cursed' }));
    game.record(amend(seq, { note: null }));
    expect(formOf(game, seq)).toEqual(grant(ada, 50, { day: 3, gmNote: 'Cursed' }));
  });

  test('a rule change keeps its patch when its mode is amended', () => {
    const game = table();
    game.record([grant(ada, 100), raise(ada)]);
    const seq = seqOf(game, price(30, 'from-now'));
    game.record(amend(seq, { mode: 'keep-levels' }));
    expect(xp(game)).toBe(70);
  });

  test('dice are rolled again only when asked', () => {
    const game = new Game(heartbreaker);
    const seq = seqOf(game, ada('create-character', { name: 'Ada', class: 'adventurer' }));
    const dice = () => game.ledger.liveEvents('ada').map(({ data: { name, ...rest } }) => rest);
    const rolled = dice();
    game.record(amend(seq, { name: 'Adah' }));
    expect([game.sheet('ada').name, dice()]).toEqual(['Adah', rolled]);
    game.record(amend(seq, {}, { reroll: true }));
    expect(dice()).not.toEqual(rolled);
  });
});

test('a campaign at its limit of entries still takes corrections', () => {
  const game = table();
  const seq = seqOf(game, grant(ada, 5));
  jest.replaceProperty(LIMITS as { entries: number }, 'entries', seq);
  expect(game.refusal(grant(ada, 5)).code).toBe('limit');
  game.record([amend(seq, { amount: 7 }), { type: 'waive', entries: [seq] }]);
  expect(xp(game)).toBe(7);
  game.record({ type: 'void', entries: [seq] });
  expect(xp(game)).toBe(0);
  jest.restoreAllMocks();
});
