import { Field, id, mapOf, nested, text, whole } from '../../src/common/shape/index.js';
import type { RuleSystem } from '../../src/ledger/system.js';
import { balance, type Character } from '../../src/ledger/system/character.js';
import { CharacterCommand, CreateCharacter } from '../../src/ledger/system/command.js';
import { decidersOf } from '../../src/ledger/system/decider.js';

class Knack {
  @Field(text(), 'Its name') name!: string;
  @Field(whole(1), 'Its price in marks') price!: number;
}

class Rules {
  @Field(mapOf(nested(Knack)), 'What can be learned') knacks!: Record<string, Knack>;
}

interface Apprentice extends Character {
  readonly knacks: Set<string>;
}

const decider = decidersOf<Rules, Apprentice>();

const create = decider({
  type: 'create-character',
  summary: 'Take on an apprentice',
  role: 'player',
  shape: CreateCharacter,
  evolve(apprentice) {
    apprentice.status = 'active';
  },
  describe: () => 'Was taken on',
});

class Learn extends CharacterCommand {
  @Field(id('knacks'), 'The knack') knack!: string;
}

const learn = decider({
  type: 'learn',
  summary: 'Learn a knack',
  role: 'player',
  shape: Learn,
  evolve(apprentice, { knack }, context) {
    const { name, price } = context.rules.knacks[knack]!;
    if (apprentice.knacks.has(knack)) return context.impossible('already-known', `${apprentice.name} knows ${name}.`);
    context.pay('marks', price, name);
    apprentice.knacks.add(knack);
  },
  describe: ({ knack }, { rules }) => `Learned ${rules.knacks[knack]!.name}`,
});

const MARKS = { label: 'Marks', path: 'marks' };

export const marks: RuleSystem<Rules, Apprentice> = {
  id: 'marks',
  name: 'Marks',
  summary: 'Apprentices earn marks and learn knacks',
  rules: {
    shape: Rules,
    defaults: { knacks: { whistle: { name: 'Whistling', price: 3 } } },
    catalogues: { knacks: 'knack' },
  },
  pools: () => ({ marks: { name: 'Marks', unit: 'marks', decimals: 0, path: 'marks', code: 'insufficient-marks' } }),
  purse: { xp: 'marks' },
  blank: () => ({ knacks: new Set() }),
  deciders: [create, learn],
  sheet: (apprentice, rules) => ({
    marks: balance(apprentice, 'marks'),
    knacks: [...apprentice.knacks].map((knack) => rules.knacks[knack]!.name),
  }),
  layout: () => ({
    headline: [MARKS],
    sections: [
      { title: 'Standing', figures: [MARKS] },
      { title: 'Knacks', rows: 'knacks', columns: [] },
    ],
    levels: [],
  }),
  prospects: (apprentice, rules) =>
    Object.entries(rules.knacks)
      .filter(([knack]) => !apprentice.knacks.has(knack))
      .map(([knack, { name }]) => ({ label: `Learn ${name}`, command: { type: 'learn', knack } })),
  demo: {
    name: 'The Workshop',
    script: () => [
      { type: 'create-character', character: 'ada', name: 'Ada' },
      { type: 'award', xp: 4 },
      { type: 'learn', character: 'ada', knack: 'whistle' },
    ],
  },
};
