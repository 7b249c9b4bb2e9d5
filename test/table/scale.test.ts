import { approvable } from '../../src/campaigns/approvable.js';
import { completed } from '../../src/common/task.js';
import { Corrections } from '../../src/ledger/corrections/corrections.js';
import { Ledger } from '../../src/ledger/ledger.js';
import { custom } from '../../src/systems/custom/index.js';
import { about, Game, PLAYER } from '../support/game.js';

afterEach(() => jest.restoreAllMocks());

/** Each character has asked to give a coin to the purse. */
function crowd(size) {
  const game = new Game(custom);
  game.record({ type: 'create-fund', fund: 'purse', name: 'The purse' });
  const seqs = Array.from({ length: size }, (_, index) => {
    const [id, who] = [`c${index}`, about(`c${index}`)];
    game.record([who('create-character', { name: id }), who('adjust-gold', { amount: 1 })]);
    const commands = [who('transfer', { to: 'purse', amount: 1 })];
    return game.as({ ...PLAYER, name: id, characters: [id] }).record({ type: 'propose', commands })[0].seq;
  });
  return { ledger: game.ledger.branch(), seqs };
}

test('trying ten proposals in turn is the same work at a large table as at a small one', () => {
  const [small, large] = [crowd(10), crowd(100)].map(({ ledger, seqs }) => {
    const spies = [jest.spyOn(Ledger.prototype, 'timeline'), jest.spyOn(Corrections.prototype, 'struckBy')];
    expect(completed(approvable(ledger, seqs.slice(0, 10))).passing).toHaveLength(10);
    const counts = spies.map(({ mock }) => mock.calls.length);
    jest.restoreAllMocks();
    return counts;
  });
  expect(large).toEqual(small);
});
