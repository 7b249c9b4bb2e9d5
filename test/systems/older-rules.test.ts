// A reference is dropped from now on, and then what it named is changed for all time: older entries keep the reference.
import * as bxp from './bxp/table.js';
import { ada, creating } from './quick20/table.js';

const { change, OVERRIDE } = bxp;
const spend = (on, fields) => ada('spend', { on, ...fields });

test('bxp: an included skill that is removed is no longer included', () => {
  const game = bxp.started({}, bxp.newGame({ lore: { name: 'Lore', bxp: 10, includes: ['oration'] } }));
  game.record([bxp.buy('lore'), ada('assert-balance', { path: 'skillLimit.used', value: 4 })]);
  game.record(change({ skills: { lore: { includes: null } } }, 'from-now'));
  game.record(change({ skills: { oration: null } }, 'keep-levels'));
  expect([game.sheet('ada').included, game.findings()]).toEqual([{}, []]);
});

describe('quick20', () => {
  test.each([
    ['is removed', null],
    ['becomes its subclass', { parent: 'tracking' }],
  ])('a line of classes ends where a former parent %s', (_, survival) => {
    const game = creating();
    game.record([
      spend('training', { class: 'tracking', ...OVERRIDE }),
      ada('assert-balance', { path: 'training.tracking.ranks', value: 1 }),
    ]);
    game.record(change({ classes: { tracking: { parent: null } } }, 'from-now'));
    game.record(change({ classes: { survival } }, 'keep-levels'));
    expect([game.sheet('ada').training.tracking.bonus, game.findings()]).toEqual([1, []]);
  });

  test('a power and an item outlive what they once needed', () => {
    const game = creating();
    game.record([
      spend('power', { power: 'chi-bolt', ...OVERRIDE }),
      ada('use-power', { power: 'chi-bolt', ...OVERRIDE }),
      ada('equip', { item: 'bow', ...OVERRIDE }),
    ]);
    game.record(
      change({ powers: { 'chi-bolt': { requires: null } }, equipment: { bow: { class: null } } }, 'from-now'),
    );
    game.record(change({ powers: { 'chi-strike': null }, classes: { bows: null } }, 'keep-levels'));
    expect(game.sheet('ada')).toMatchObject({ chi: { current: 0 }, equipment: { bow: { trained: true } } });
  });
});
