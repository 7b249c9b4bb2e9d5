// Open Game Content under the Open Game License 1.0a: see OPEN-GAME-LICENSE.md.
import type { Ability } from '../../common/abilities.js';
import type { Feat, Requirement } from './catalogue-shapes.js';
import { byId } from './named.js';
import { TRADITIONS } from './terms.js';

type Terms = Omit<Feat, 'name'>;

/** Text is the id of a feat. */
const needs = (...all: (Requirement | string)[]): Terms => ({
  requires: all.map((each) => (typeof each === 'string' ? { feat: each } : each)),
});
const score =
  (ability: Ability) =>
  (least: number): Requirement => ({ ability, score: least });
const [str, dex, int, wis] = [score('str'), score('dex'), score('int'), score('wis')];
const attack = (baseAttack: number): Requirement => ({ baseAttack });
const same = (feat: string): Requirement => ({ feat, choice: 'same' });
const ride: Requirement = { skill: 'ride' };
const turning: Terms = { requiresOneOf: [{ feat: 'turn-undead' }, { feat: 'rebuke-undead' }] };
const caster = (casterLevel: number): Terms => ({
  requiresOneOf: TRADITIONS.map((tradition) => ({ tradition, casterLevel })),
});

/** A fighter's level is a number of hit dice here. */
const forWeapon = (minHitDice: number, ...feats: string[]): Terms => ({
  choice: 'weapon',
  minHitDice,
  ...needs(...feats.map(same)),
});

const general = byId({
  Acrobatic: {},
  Agile: {},
  'Animal Affinity': {},
  Athletic: {},
  'Augment Summoning': needs({ feat: 'spell-focus', choice: 'conjuration' }),
  Deceitful: {},
  'Deft Hands': {},
  Diehard: needs('endurance'),
  Diligent: {},
  'Eschew Materials': {},
  'Extra Turning': { stacks: true, ...turning, perDay: { unit: 'more attempts', base: 4 } },
  'Greater Spell Focus': { choice: 'school', ...needs(same('spell-focus')) },
  'Greater Spell Penetration': needs('spell-penetration'),
  'Improved Counterspell': {},
  'Improved Familiar': needs('summon-familiar', { tradition: 'arcane', casterLevel: 3 }),
  'Improved Turning': turning,
  Investigator: {},
  Leadership: { minHitDice: 6 },
  'Magical Aptitude': {},
  'Natural Spell': needs(wis(13), 'wild-shape'),
  Negotiator: {},
  'Nimble Fingers': {},
  Persuasive: {},
  Run: {},
  'Self-Sufficient': {},
  'Spell Mastery': { stacks: true, ...needs({ tradition: 'arcane' }) },
  'Spell Penetration': {},
  Stealthy: {},
  Toughness: { stacks: true },
});

const fighter = byId({
  Cleave: needs(str(13), 'power-attack'),
  'Combat Expertise': needs(int(13)),
  'Deflect Arrows': needs(dex(13), 'improved-unarmed-strike'),
  Dodge: needs(dex(13)),
  'Far Shot': needs('point-blank-shot'),
  'Great Cleave': needs(str(13), 'power-attack', 'cleave', attack(4)),
  'Greater Two-Weapon Fighting': needs(dex(19), 'two-weapon-fighting', 'improved-two-weapon-fighting', attack(11)),
  'Greater Weapon Focus': forWeapon(8, 'weapon-focus'),
  'Greater Weapon Specialization': forWeapon(12, 'weapon-focus', 'greater-weapon-focus', 'weapon-specialization'),
  'Improved Bull Rush': needs(str(13), 'power-attack'),
  'Improved Critical': { choice: 'weapon', ...needs(attack(8)) },
  'Improved Disarm': needs(int(13), 'combat-expertise'),
  'Improved Feint': needs(int(13), 'combat-expertise'),
  'Improved Grapple': needs(dex(13), 'improved-unarmed-strike'),
  'Improved Overrun': needs(str(13), 'power-attack'),
  'Improved Precise Shot': needs(dex(19), 'point-blank-shot', 'precise-shot', attack(11)),
  'Improved Shield Bash': needs('shields'),
  'Improved Sunder': needs(str(13), 'power-attack'),
  'Improved Trip': needs(int(13), 'combat-expertise'),
  'Improved Two-Weapon Fighting': needs(dex(17), 'two-weapon-fighting', attack(6)),
  'Improved Unarmed Strike': {},
  Manyshot: needs(dex(17), 'point-blank-shot', 'rapid-shot', attack(6)),
  Mobility: needs(dex(13), 'dodge'),
  'Mounted Archery': needs(ride, 'mounted-combat'),
  'Mounted Combat': needs(ride),
  'Power Attack': needs(str(13)),
  'Quick Draw': needs(attack(1)),
  'Rapid Reload': { choice: 'crossbow', ...needs('crossbows') },
  'Rapid Shot': needs(dex(13), 'point-blank-shot'),
  'Ride-By Attack': needs(ride, 'mounted-combat'),
  'Shot on the Run': needs(dex(13), 'dodge', 'mobility', 'point-blank-shot', attack(4)),
  'Snatch Arrows': needs(dex(15), 'improved-unarmed-strike', 'deflect-arrows'),
  'Spirited Charge': needs(ride, 'mounted-combat', 'ride-by-attack'),
  'Spring Attack': needs(dex(13), 'dodge', 'mobility', attack(4)),
  'Stunning Fist': needs(dex(13), wis(13), 'improved-unarmed-strike', attack(8)),
  Trample: needs(ride, 'mounted-combat'),
  'Two-Weapon Defense': needs(dex(15), 'two-weapon-fighting'),
  'Two-Weapon Fighting': needs(dex(15)),
  'Weapon Finesse': needs(attack(1)),
  'Weapon Specialization': forWeapon(4, 'weapon-focus'),
  'Whirlwind Attack': needs(dex(13), int(13), 'combat-expertise', 'dodge', 'mobility', 'spring-attack', attack(4)),
});

const itemCreation = byId({
  'Brew Potion': caster(3),
  'Craft Magic Arms and Armor': caster(5),
  'Craft Rod': caster(9),
  'Craft Staff': caster(12),
  'Craft Wand': caster(5),
  'Craft Wondrous Item': caster(3),
  'Forge Ring': caster(12),
  'Scribe Scroll': caster(1),
});

const METAMAGIC = ['Empower', 'Enlarge', 'Extend', 'Heighten', 'Maximize', 'Quicken', 'Silent', 'Still', 'Widen'];

const metamagic = byId(Object.fromEntries(METAMAGIC.map((word) => [`${word} Spell`, {}])));

/** The System Reference Document's feats, but for those in `feats.ts`, where groups stand for its proficiencies. */
export const SRD_FEATS: Record<string, Feat> = { ...general, ...fighter, ...itemCreation, ...metamagic };
