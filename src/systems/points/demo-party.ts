import type { AnyCommand } from '../../ledger/system/command.js';

export interface Hero {
  readonly id: string;
  readonly sheet: object;
  /** What the player wants, the most wanted first. The script picks the points to pay with. */
  readonly wishes: readonly AnyCommand[];
  readonly courses: readonly AnyCommand[];
}

const buy = (item: string, details?: object): AnyCommand => ({ type: 'buy', item, ...details });
const feats = (...ids: string[]): AnyCommand[] => ids.map((feat) => buy('feat', { feat }));
const ranks = (skill: string, count = 1): AnyCommand => buy('rank', { skill, count });
const slots = (tradition: string, level: number, count = 1): AnyCommand =>
  buy('spell-slot', { tradition, level, count });
const train = (subject: string, quality: string, details?: object): AnyCommand => ({
  type: 'train',
  subject,
  quality,
  ...details,
});
const repeated = (times: number, ...wishes: AnyCommand[]): AnyCommand[] =>
  Array.from({ length: times }, () => wishes).flat();

export const PARTY: readonly Hero[] = [
  {
    id: 'brannoch',
    sheet: {
      name: 'Brannoch Tull',
      abilities: { str: 16, dex: 10, con: 14, int: 10, wis: 10, cha: 8 },
    },
    wishes: [
      ...feats('swords', 'light-armor', 'medium-armor', 'shields'),
      buy('feat', { feat: 'weapon-focus', choice: 'longsword' }),
      ranks('intimidate', 4),
      buy('save', { save: 'fort', count: 2 }),
      ...repeated(5, buy('hit-points'), buy('base-attack')),
      ...feats('heavy-armor', 'endurance', 'iron-will', 'crossbows'),
      { type: 'raise-ability', ability: 'str' },
      ...repeated(6, buy('base-attack'), buy('hit-points'), ranks('climb'), buy('save', { save: 'will' })),
    ],
    courses: [
      train('base-attack', 'quality', { trainer: 'Sergeant Oake', trainerHitDice: 5 }),
      train('base-attack', 'fair'),
    ],
  },
  {
    id: 'ysolde',
    sheet: {
      name: 'Ysolde Marrow',
      abilities: { str: 8, dex: 12, con: 12, int: 16, wis: 12, cha: 8 },
      racialAdjustments: { dex: 2, con: -2 },
    },
    wishes: [
      ranks('spellcraft', 4),
      ranks('concentration', 4),
      buy('hit-points', { count: 2 }),
      buy('caster-level', { tradition: 'arcane' }),
      slots('arcane', 0, 4),
      slots('arcane', 1, 2),
      buy('invocation', { tradition: 'arcane', level: 0, spell: 'Light', duration: 'tens-of-minutes' }),
      ranks('knowledge-arcana', 4),
      ...repeated(
        3,
        buy('caster-level', { tradition: 'arcane' }),
        slots('arcane', 1),
        slots('arcane', 2),
        buy('hit-points'),
      ),
      ...repeated(4, slots('arcane', 0), ranks('spellcraft'), buy('save', { save: 'will' })),
      { type: 'raise-ability', ability: 'int' },
      ...repeated(6, ranks('spellcraft'), ranks('knowledge-arcana'), ranks('decipher-script'), slots('arcane', 1)),
    ],
    courses: [
      train('spellcraft', 'tutor', { trainer: 'Magister Quill', trainerHitDice: 4 }),
      train('spell-slot', 'fair'),
    ],
  },
  {
    id: 'odo',
    sheet: {
      name: 'Odo Reedwalker',
      abilities: { str: 10, dex: 10, con: 12, int: 10, wis: 16, cha: 10 },
      taboo: true,
      natureFaith: true,
    },
    wishes: [
      ranks('survival', 4),
      ...feats('staffs', 'sling', 'light-armor'),
      buy('hit-points', { count: 2 }),
      buy('caster-level', { tradition: 'divine' }),
      slots('divine', 0, 3),
      slots('divine', 1, 2),
      ...feats('animal-companion', 'track'),
      buy('domain-access', { domain: 'Nature' }),
      buy('domain-spell-slot', { level: 1 }),
      buy('domain-spontaneity', { level: 1 }),
      ...repeated(4, buy('caster-level', { tradition: 'divine' }), buy('hit-points'), ranks('wild-empathy')),
      ...repeated(
        4,
        slots('divine', 0),
        slots('divine', 1),
        slots('divine', 2),
        ranks('heal'),
        buy('save', { save: 'will' }),
      ),
      { type: 'raise-ability', ability: 'wis' },
      ...repeated(6, ranks('survival'), ranks('heal'), slots('divine', 1), buy('hit-points')),
    ],
    courses: [{ type: 'use-skill', skill: 'survival' }, train('heal', 'fair')],
  },
  {
    id: 'wren',
    sheet: {
      name: 'Wren Ashby',
      abilities: { str: 8, dex: 14, con: 10, int: 12, wis: 8, cha: 16 },
    },
    wishes: [
      ranks('perform-sing', 3),
      buy('hit-points', { count: 2 }),
      ...feats('simple-weapons', 'bows', 'light-armor'),
      buy('bardic-magic', { spells: ['Lullaby', 'Message'] }),
      ...feats('inspire-courage', 'fascinate'),
      slots('arcane', 0, 3),
      ranks('bardic-lore', 4),
      ...repeated(5, ranks('perform-sing')),
      ...['Daze', 'Mending', 'Ghost Sound'].map((spell) => ({ type: 'learn-bardic-spell', level: 0, spell })),
      buy('bardic-magic', { spells: ['Charm Person', 'Sleep'] }),
      slots('arcane', 1, 2),
      ...feats('inspire-competence'),
      { type: 'raise-ability', ability: 'cha' },
      ...repeated(3, ranks('perform-sing'), { type: 'learn-bardic-spell', level: 1 }),
      ...repeated(
        7,
        ranks('diplomacy'),
        ranks('bluff'),
        buy('hit-points'),
        buy('save', { save: 'ref' }),
        buy('base-attack'),
      ),
    ],
    courses: [
      train('perform-sing', 'quality', { trainer: 'Dame Corrie', trainerHitDice: 6 }),
      train('bluff', 'fair', { intensity: 'half' }),
    ],
  },
];
