import type { AnyCommand } from '../../ledger/system/command.js';
import type { Demo, DemoContext } from '../../ledger/system/demo.js';
import { ifAllowed } from '../common/demo.js';

const CAST = [
  {
    character: 'juno',
    name: 'Juno Okafor',
    profession: 'motorcycle courier',
    abilities: { str: 10, dex: 16, con: 13, int: 12, wis: 9, cha: 13 },
    classes: ['vehicles', 'driving', 'motorcycles', 'technology', 'firearms'],
    gear: ['leather-jacket', 'pistol'],
    flaw: { flaw: 'Cannot refuse a race', severity: 'minor' },
    aims: [
      { on: 'defense' },
      { on: 'initiative' },
      { on: 'attack' },
      { on: 'hp' },
      { on: 'training', class: 'own-motorcycle' },
    ],
    course: { class: 'stealth', method: 'master' },
    favors: 'con',
  },
  {
    character: 'tobias',
    name: 'Tobias Wren',
    profession: 'night nurse',
    abilities: { str: 9, dex: 11, con: 12, int: 15, wis: 15, cha: 10 },
    classes: ['science', 'medicine', 'medicine', 'meditation', 'awareness'],
    gear: ['medical-kit'],
    flaw: { flaw: 'Asthma', severity: 'major', effects: { fortitude: -1, movement: -1 } },
    aims: [{ on: 'chi' }, { on: 'power', power: 'healing-touch' }, { on: 'save', save: 'will' }, { on: 'hp' }],
    course: { power: 'sense-chi', method: 'study' },
    favors: 'wis',
  },
];

const CASES = [
  'The parcel that hummed',
  'Ward nine',
  'A debt in Canal Street',
  'The man with two shadows',
  'Rain on the flyover',
  'The quiet tenant',
  'Last train to the depot',
  'What the parcel wanted',
];

function* attempts(campaign: DemoContext, character: string, commands: readonly AnyCommand[]): Generator<AnyCommand> {
  for (const command of commands) yield* ifAllowed(campaign, { ...command, character });
}

function* creation(campaign: DemoContext): Generator<AnyCommand> {
  for (const { character, name, profession, abilities, classes, gear, flaw, aims } of CAST) {
    yield { type: 'create-character', character, name, profession, abilities, cash: 400 };
    yield* attempts(campaign, character, [
      { type: 'take-flaw', ...flaw },
      ...classes.map((trained) => ({ type: 'spend', on: 'training', class: trained })),
      ...aims.map((aim) => ({ type: 'spend', ...aim })),
      ...gear.map((item) => ({ type: 'equip', item })),
      { type: 'begin-play' },
    ]);
  }
}

function* adventure(campaign: DemoContext): Generator<AnyCommand> {
  const { random } = campaign;
  const amount = random.integer(2, 6);
  yield { type: 'damage', character: 'juno', amount };
  yield* attempts(campaign, 'juno', random.bool() ? [{ type: 'spend-karma', as: 'bonus' }] : []);
  yield { type: 'use-power', character: 'tobias', power: 'healing-touch' };
  yield { type: 'heal', character: 'juno', amount: amount - 1, note: 'Healing touch' };
  yield { type: 'meditate', character: 'tobias', hours: 2 };
  yield { type: 'rest', character: 'juno' };
}

function* script(campaign: DemoContext): Generator<AnyCommand> {
  for (const [index, title] of CASES.entries()) {
    const present = CAST.map(({ character }) => character);
    yield { type: 'start-session', title, date: `2026-0${index + 2}-06`, ...(index > 0 && { present }) };
    if (index === 0) yield* creation(campaign);
    yield* adventure(campaign);
    yield { type: 'award', gold: campaign.random.integer(3, 9) * 100, note: title };
    for (const { character, aims, course, favors } of CAST) {
      if (index % 2 === 1) {
        yield { type: 'level-up', character, ...(campaign.sheet(character).level === 3 && { ability: favors }) };
        yield* attempts(
          campaign,
          character,
          campaign.random.sample<object>(aims, 4).map((aim) => ({ type: 'spend', ...aim })),
        );
      } else if (index > 0) yield* attempts(campaign, character, [{ type: 'train', ...course }]);
    }
    yield { type: 'advance-time', days: campaign.random.integer(15, 25) };
  }
}

export const demo: Demo = { name: 'Night Shift', script };
