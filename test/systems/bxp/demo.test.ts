import { demoLedger } from '../../../src/campaigns/demo.js';
import { bxp } from '../../../src/systems/bxp/index.js';
import { Game } from '../../support/game.js';
import { entriesOf, setBxp } from './table.js';

const game = new Game(bxp);
beforeAll(async () => {
  game.ledger = await demoLedger(bxp);
}, 60_000);

test('the demo is three years of six characters, with nothing left to put right', () => {
  expect(game.sheets().map(({ id, status }) => `${id} ${status}`)).toEqual(
    ['brannoch', 'elodie', 'koulibri', 'pip', 'tamsin', 'ysolde'].map((id) => `${id} active`),
  );
  const types = ['start-session', 'drain', 'restore-levels', 'amend', 'change-rules'];
  expect(types.map((type) => entriesOf(game, type).length)).toEqual([150, 2, 1, 1, 1]);
  expect(Math.round(game.ledger.campaign.today / 365)).toBe(3);
  expect(game.findings()).toEqual([]);
});

test('raising Priest Spell Casting from 400 to 500 costs three priests xp or levels', () => {
  const outcome = (mode) =>
    game.preview(setBxp('priest-spell-casting', 500, mode)).changes.map(({ character, before, after }) => {
      const [was, is] = [before, after].map(({ skills }) => skills['priest-spell-casting']);
      return { character, levels: is.level - was.level, paid: before.xp.unspent - after.xp.unspent };
    });
  const priests = ['koulibri', 'ysolde', 'tamsin'];
  expect(outcome('from-now')).toEqual(priests.map((character) => ({ character, levels: 0, paid: 0 })));
  expect(outcome('keep-levels').map(({ levels, paid }) => [levels, paid > 1000])).toEqual(Array(3).fill([0, true]));
  expect(outcome('keep-spending').map(({ paid }) => paid)).toEqual([50, 50, 50]);
  expect(new Set(outcome('keep-spending').map(({ levels }) => levels))).toEqual(new Set([0, -1]));
});
