// Open Game Content under the Open Game License 1.0a: see OPEN-GAME-LICENSE.md.
import type { Feat } from './catalogue-shapes.js';
import { byId } from './named.js';

type Terms = Omit<Feat, 'name'>;

/** The earliest level at which a core class has it, and the abilities that it builds on. */
const at = (minHitDice: number, ...feats: string[]): Terms => ({
  minHitDice,
  ...(feats.length > 0 && { requires: feats.map((feat) => ({ feat })) }),
});
const every = (hitDicePerRepeat: number): Terms => ({ stacks: true, hitDicePerRepeat });
const again = (...repeatsAt: number[]): Terms => ({ stacks: true, repeatsAt });
const daily: Terms = { perDay: { unit: 'uses', base: 1 } };
const style = (minHitDice: number, feat: string): Terms => ({
  minHitDice,
  choice: 'style',
  requires: [{ feat, choice: 'same' }],
});
/** A rogue picks one of these at level 10, and at every third level after it. */
const special: Terms = { series: 'rogue-special-ability', hitDicePerRepeat: 3 };

const barbarian: Record<string, Terms> = {
  'Fast Movement': at(1),
  Rage: { ...at(1), ...again(4, 8, 12, 16, 20), ...daily },
  'Uncanny Dodge': at(2),
  'Trap Sense': { ...at(3), ...every(3) },
  'Improved Uncanny Dodge': at(5, 'uncanny-dodge'),
  'Damage Reduction': { ...at(7), ...every(3) },
  'Greater Rage': at(11, 'rage'),
  'Indomitable Will': at(14, 'rage'),
  'Tireless Rage': at(17, 'rage'),
  'Mighty Rage': at(20, 'greater-rage'),
};

const clericAndPaladin: Record<string, Terms> = {
  Aura: at(1),
  'Aura of Good': at(1),
  'Detect Evil': at(1),
  'Smite Evil': { ...at(1), ...again(5, 10, 15, 20), ...daily },
  'Divine Grace': at(2),
  'Aura of Courage': at(3),
  'Divine Health': at(3),
  'Special Mount': at(5),
  'Remove Disease': { ...at(6), ...every(3) },
};

const druid: Record<string, Terms> = {
  'Nature Sense': at(1),
  'Woodland Stride': at(2),
  'Trackless Step': at(3),
  "Resist Nature's Lure": at(4),
  'Wild Shape': { ...at(5), ...again(6, 7, 10, 14, 18), ...daily },
  'Wild Shape (Large)': at(8, 'wild-shape'),
  'Venom Immunity': at(9),
  'Wild Shape (Tiny)': at(11, 'wild-shape'),
  'Wild Shape (plant)': at(12, 'wild-shape'),
  'A Thousand Faces': at(13),
  'Timeless Body (druid)': at(15),
  'Wild Shape (Huge)': at(15, 'wild-shape-large'),
  'Wild Shape (elemental)': { ...at(16, 'wild-shape'), ...again(18, 20), ...daily },
  'Wild Shape (Huge elemental)': at(20, 'wild-shape-elemental'),
};

const monk: Record<string, Terms> = {
  'AC Bonus': { ...at(1), ...again(5, 10, 15, 20) },
  'Flurry of Blows': at(1),
  'Unarmed Strike': { ...at(1), ...again(4, 8, 12, 16, 20) },
  'Monk Bonus Feat': { ...at(1), choice: 'feat', repeatsAt: [2, 6] },
  Evasion: at(2),
  'Fast Movement (monk)': { ...at(3), ...every(3) },
  'Ki Strike': { ...at(4), ...again(10, 16) },
  'Slow Fall': { ...at(4), ...every(2) },
  'Improved Evasion': at(9, 'evasion'),
  'Greater Flurry': at(11, 'flurry-of-blows'),
  'Abundant Step': { ...at(12), ...daily },
  'Quivering Palm': at(15),
};

const ranger: Record<string, Terms> = {
  'Favored Enemy': { ...at(1), choice: 'creature type', repeatsAt: [5, 10, 15, 20] },
  'Combat Style': { ...at(2), choice: 'style', repeatsAt: [] },
  'Improved Combat Style': style(6, 'combat-style'),
  'Swift Tracker': at(8, 'track'),
  'Combat Style Mastery': style(11, 'improved-combat-style'),
  Camouflage: at(13),
  'Hide in Plain Sight': at(17),
};

const rogue: Record<string, Terms> = {
  'Sneak Attack': { ...at(1), ...every(2) },
  Trapfinding: at(1),
  'Crippling Strike': { ...at(10, 'sneak-attack'), ...special },
  'Defensive Roll': { ...at(10), ...special, ...daily },
  Opportunist: { ...at(10), ...special },
  'Skill Mastery': { ...at(10), ...special, stacks: true },
  'Slippery Mind': { ...at(10), ...special },
};

const sorcererAndWizard: Record<string, Terms> = {
  'Summon Familiar': { ...at(1), requires: [{ tradition: 'arcane' }] },
};

/** The core classes' abilities, but for those that the source names, which are in `feats.ts` and `skills.ts`. */
export const SRD_CLASS_ABILITIES: Record<string, Feat> = {
  ...byId({ ...barbarian, ...monk, ...ranger, ...rogue, ...sorcererAndWizard }, { kind: 'class-ability' }),
  ...byId({ ...clericAndPaladin, ...druid }, { kind: 'class-ability', divine: true }),
};
