import { ABILITIES } from '../../../src/systems/common/abilities.js';
import { about } from '../../support/game.js';
import type { Playtest } from '../../support/playtest.js';

const GOODS = ['rations', 'torch', 'oil', 'shield', 'dagger', 'leather-armour'];

const playtest: Playtest = {
  system: 'heartbreaker',

  newCharacter(id, random, rules) {
    const score = () => random.integer(3, 18);
    const who = about(id);
    return [
      who('create-character', {
        name: id,
        class: random.pick(Object.keys(rules.classes)),
        abilities: Object.fromEntries(ABILITIES.map((ability) => [ability, score()])),
        equipment: { regular: score(), magical: score() },
      }),
      who('adjust-gold', { amount: 200 }),
    ];
  },

  command(sheet, random, rules) {
    const who = about(sheet.id);
    const carried = sheet.equipment.length > 0 ? random.pick(sheet.equipment).id : 'rations';
    return random.pick([
      who('damage', { amount: random.integer(1, 12) }),
      who('heal', { amount: random.integer(1, 6) }),
      who('first-aid'),
      who('grant-xp', { amount: random.integer(10, 200) }),
      who('gain-item', { item: random.pick(GOODS), count: random.integer(1, 3) }),
      who('buy-item', { item: random.pick(GOODS) }),
      who('use-item', { item: carried }),
      who('lose-item', { item: carried }),
      who('grant-ability', { ability: random.pick(Object.keys(rules.specialAbilities)) }),
    ]);
  },

  patch: (random) =>
    random.pick([
      { items: { [random.pick(GOODS)]: { price: random.integer(1, 200) / 10 } } },
      { items: { 'chain-mail': { armour: random.integer(3, 6) } } },
      { classes: { adventurer: { life: random.integer(4, 10), firstAidDie: random.pick([4, 6, 8]) } } },
      { packages: { regular: { [random.integer(3, 18)]: { gold: random.integer(0, 40) } } } },
    ]),

  conserved: ({ lifePoints, classLife, abilities }) =>
    lifePoints ? [[lifePoints.max, classLife + abilities.con]] : [],

  gains: {
    paths: ['gold', 'xp', 'abilities.*', 'lifePoints.current', 'food', 'equipment.length', 'specialAbilities.length'],
    payments: ['gold', 'rolls.length'],
    choices: ['count', 'abilities', 'equipment'],
    isFree: ({ type }, _, events) =>
      type === 'first-aid' && events.findLast((event) => /^(damage|first-aid)/.test(event.type)).type === 'damage.v1',
  },
};

export default playtest;
