// Open Game Content under the Open Game License 1.0a: see OPEN-GAME-LICENSE.md.
import type { Feat } from './catalogue-shapes.js';

const weapons = (name: string): Feat => ({ name, kind: 'weapon-group' });

const armor = (name: string, after?: string): Feat => ({
  name,
  kind: 'armor-group',
  ...(after && { requires: [{ feat: after }] }),
});

const monk = (name: string, minHitDice: number): Feat => ({
  name,
  kind: 'class-ability',
  minHitDice,
  discipline: 'concentration',
});

const music = (name: string, minHitDice: number, ranks: number): Feat => ({
  name,
  kind: 'class-ability',
  minHitDice,
  music: true,
  requires: [{ group: 'perform', ranks }],
});

const turning = (name: string): Feat => ({
  name,
  kind: 'class-ability',
  minHitDice: 1,
  divine: true,
  requires: [{ tradition: 'divine' }],
  perDay: { unit: 'attempts', base: 3, ability: 'cha' },
});

/** What the source names, and the standard feats of the first release. */
export const FEATS: Record<string, Feat> = {
  alertness: { name: 'Alertness' },
  'blind-fight': { name: 'Blind-Fight' },
  'combat-casting': { name: 'Combat Casting' },
  'combat-reflexes': { name: 'Combat Reflexes' },
  endurance: { name: 'Endurance' },
  'great-fortitude': { name: 'Great Fortitude' },
  'improved-initiative': { name: 'Improved Initiative' },
  'iron-will': { name: 'Iron Will' },
  'lightning-reflexes': { name: 'Lightning Reflexes' },
  'point-blank-shot': { name: 'Point Blank Shot' },
  'precise-shot': { name: 'Precise Shot', requires: [{ feat: 'point-blank-shot' }] },
  'skill-focus': { name: 'Skill Focus', choice: 'skill' },
  'spell-focus': { name: 'Spell Focus', choice: 'school' },
  track: { name: 'Track' },
  'weapon-focus': { name: 'Weapon Focus', choice: 'weapon', requires: [{ baseAttack: 1 }] },

  bows: weapons('Bows'),
  crossbows: weapons('Crossbows'),
  sling: weapons('Sling'),
  javelins: weapons('Javelins'),
  'throwing-weapons': weapons('Throwing Weapons'),
  spears: weapons('Spears'),
  staffs: weapons('Staffs'),
  swords: weapons('Swords'),
  'two-handed-swords': weapons('Two-Handed Swords'),
  axes: weapons('Axes'),
  'hammers-and-maces': weapons('Hammers and Maces'),
  flails: weapons('Flails'),
  'simple-weapons': weapons('Simple Weapons'),
  boxing: weapons('Boxing'),
  wrestling: weapons('Wrestling'),
  'exotic-weapon': { ...weapons('Exotic Weapon'), choice: 'weapon' },

  'light-armor': armor('Light Armor'),
  'medium-armor': armor('Medium Armor', 'light-armor'),
  'heavy-armor': armor('Heavy Armor', 'medium-armor'),
  shields: armor('Shields'),
  'tower-shields': armor('Tower Shields', 'shields'),

  'still-mind': monk('Still Mind', 3),
  'purity-of-body': monk('Purity of Body', 5),
  'wholeness-of-body': {
    ...monk('Wholeness of Body', 7),
    stacks: true,
    hitDicePerRepeat: 5,
    perDay: { unit: 'hit points (self only)', base: 10 },
  },
  'diamond-body': monk('Diamond Body', 11),
  'diamond-soul': monk('Diamond Soul', 13),
  'timeless-body': monk('Timeless Body', 17),
  tongues: monk('Tongues', 17),
  'empty-body': monk('Empty Body', 19),
  'perfect-self': monk('Perfect Self', 20),

  countersong: music('Countersong', 1, 3),
  fascinate: music('Fascinate', 1, 3),
  'inspire-courage': { ...music('Inspire Courage', 1, 3), bonus: { atRanks: 11, everyRanks: 6 } },
  'inspire-competence': music('Inspire Competence', 3, 6),
  suggestion: music('Suggestion', 6, 9),
  'inspire-greatness': music('Inspire Greatness', 9, 12),
  'song-of-freedom': music('Song of Freedom', 12, 15),
  'inspire-heroics': music('Inspire Heroics', 15, 18),
  'mass-suggestion': music('Mass Suggestion', 18, 21),

  'turn-undead': turning('Turn Undead'),
  'rebuke-undead': turning('Rebuke Undead'),
  'animal-companion': {
    name: 'Animal Companion',
    kind: 'class-ability',
    minHitDice: 1,
    divine: true,
    requiresOneOf: [{ tradition: 'divine', natureFaith: true }, { skill: 'wild-empathy' }],
    grows: true,
  },
  'lay-on-hands': {
    name: 'Lay on Hands',
    kind: 'class-ability',
    stacks: true,
    minHitDice: 2,
    hitDicePerRepeat: 2,
    divine: true,
    perDay: { unit: 'hit points', ability: 'cha', times: 2 },
  },
  'release-spell': { name: 'Release Spell', kind: 'class-ability', choice: 'tradition' },

  darkvision: { name: 'Darkvision', kind: 'racial' },
  'low-light-vision': { name: 'Low-Light Vision', kind: 'racial' },
  stonecunning: { name: 'Stonecunning', kind: 'racial' },
};
