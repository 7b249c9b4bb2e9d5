import { HIT_DICE, LANGUAGE, speaking, type Restrictions, type Skill } from './rules.js';

type Skills = Record<string, Skill>;

const each = (shared: Partial<Skill>, skills: Skills): Skills =>
  Object.fromEntries(Object.entries(skills).map(([id, skill]) => [id, { ...skill, ...shared }]));

const inUse = (text: string): Restrictions => ({ notes: [{ text, holds: 'in-use' }] });
const unarmoured = inUse('No armour');
const lightlyArmoured = inUse('Light armour at most');
const includes = ['literacy-common'];

/** The prices that the source's example character fixes (3.4). */
const fromTheSource: Skills = {
  'hit-dice-d8': { name: 'Eight-Sided Hit Dice', bxp: 150, group: HIT_DICE },
  'priest-attacks': { name: 'Priest Attacks', bxp: 600, group: 'attacks', class: 'cleric' },
  'priest-saving-throws': {
    name: 'Priest Saving Throws',
    bxp: 200,
    group: 'saves',
    class: 'cleric',
    requires: [{ skill: 'priest-spell-casting', level: 'same' }],
  },
  'priest-spell-casting': {
    name: 'Priest Spell Casting',
    bxp: 400,
    class: 'cleric',
    requires: [{ group: 'sphere' }],
    restrictions: { devotion: 'respectful' },
  },
  'sphere-combat': { name: 'Combat Sphere', bxp: 40, group: 'sphere', class: 'cleric' },
  'sphere-healing': { name: 'Healing Sphere', bxp: 30, group: 'sphere', class: 'cleric' },
  'use-metal-armor': { name: 'Use Metal Armor', bxp: 50 },
  'weapon-long-sword': { name: 'Long Sword', bxp: 200, group: 'weapon' },
  'weapon-short-bow': { name: 'Short Bow', bxp: 200, group: 'weapon' },
  'literacy-common': { name: 'Literacy (Common)', bxp: 150, group: LANGUAGE },
  'language-conquerors': { name: 'Language (Conquerors)', bxp: 150, group: LANGUAGE },
  'literacy-conquerors': { name: 'Literacy (Conquerors)', bxp: 150, group: LANGUAGE },
  'special-offense-conquerors': { name: 'Special Offense (Conquerors)', bxp: 300 },
  friendliness: { name: 'Friendliness', bxp: 200, bonus: { percent: 3, to: "one person's reaction and loyalty" } },
  oration: { name: 'Oration', bxp: 200, bonus: { percent: 2, to: "a crowd's reaction and loyalty" } },
};

const warrior: Skills = {
  'hit-dice-d10': { name: 'Ten-Sided Hit Dice', bxp: 300, group: HIT_DICE, class: 'fighter' },
  'warrior-attacks': { name: 'Warrior Attacks', bxp: 1000, group: 'attacks', class: 'fighter' },
  'warrior-saving-throws': { name: 'Warrior Saving Throws', bxp: 200, group: 'saves', class: 'fighter' },
  'multiple-attacks': {
    name: 'Multiple Attacks',
    bxp: 500,
    class: 'fighter',
    requires: [{ skill: 'warrior-attacks', level: 'same' }],
  },
  'use-shield': { name: 'Use Shield', bxp: 100 },
  'special-offense': { name: 'Special Offense', bxp: 300 },
  'special-defense': { name: 'Special Defense', bxp: 300 },
  tracking: { name: 'Tracking', bxp: 200, class: 'ranger' },
  'animal-empathy': {
    name: 'Animal Empathy',
    bxp: 250,
    class: 'ranger',
    rarity: 'uncommon',
    restrictions: { notes: [{ text: "Keeps the ranger's ethos", holds: 'always' }] },
  },
  'laying-on-hands': {
    name: 'Laying On Hands',
    bxp: 400,
    class: 'paladin',
    rarity: 'rare',
    restrictions: { abilities: { con: 9, wis: 13, cha: 17 }, alignments: ['lawful-good'], devotion: 'worshipful' },
  },
  ...each(
    { group: 'weapon' },
    {
      'weapon-battle-axe': { name: 'Battle Axe', bxp: 200 },
      'weapon-crossbow': { name: 'Crossbow', bxp: 150 },
      'weapon-dagger': { name: 'Dagger', bxp: 100 },
      'weapon-mace': { name: 'Mace', bxp: 150 },
      'weapon-short-sword': { name: 'Short Sword', bxp: 150 },
      'weapon-staff': { name: 'Staff', bxp: 100 },
    },
  ),
};

const rogue: Skills = {
  'hit-dice-d6': { name: 'Six-Sided Hit Dice', bxp: 100, group: HIT_DICE },
  'hide-in-the-wild': { name: 'Hide in the Wild', bxp: 200, restrictions: lightlyArmoured },
  disguise: { name: 'Disguise', bxp: 200 },
  ...each(
    { class: 'thief' },
    {
      'rogue-attacks': { name: 'Rogue Attacks', bxp: 400, group: 'attacks' },
      'rogue-saving-throws': { name: 'Rogue Saving Throws', bxp: 150, group: 'saves' },
      backstab: { name: 'Backstab', bxp: 300, requires: [{ skill: 'move-silently' }] },
      'climb-walls': { name: 'Climb Walls', bxp: 150, restrictions: lightlyArmoured },
      'find-traps': { name: 'Find and Remove Traps', bxp: 200 },
      'hide-in-shadows': { name: 'Hide in Shadows', bxp: 200, restrictions: lightlyArmoured },
      'move-silently': { name: 'Move Silently', bxp: 200, restrictions: lightlyArmoured },
      'open-locks': { name: 'Open Locks', bxp: 200 },
      'pick-pockets': { name: 'Pick Pockets', bxp: 150 },
      'read-languages': { name: 'Read Languages', bxp: 200, rarity: 'uncommon', includes },
    },
  ),
};

const priest: Skills = {
  ...each(
    { class: 'cleric' },
    {
      'priest-scrolls': { name: 'Priest Scrolls', bxp: 200, includes },
      'turn-undead': { name: 'Turn Undead', bxp: 400, restrictions: { devotion: 'reverent' } },
      'sphere-animal': { name: 'Animal Sphere', bxp: 40, group: 'sphere' },
      'sphere-divination': { name: 'Divination Sphere', bxp: 50, group: 'sphere' },
      'sphere-plant': { name: 'Plant Sphere', bxp: 40, group: 'sphere' },
      'sphere-protection': { name: 'Protection Sphere', bxp: 50, group: 'sphere' },
    },
  ),
  ...each(
    { class: 'druid' },
    {
      'woodland-charm-resistance': {
        name: 'Woodland Charm Resistance',
        bxp: 150,
        rarity: 'uncommon',
        restrictions: { devotion: 'reverent' },
      },
      shapechange: { name: 'Shapechange', bxp: 1000, rarity: 'very-rare', restrictions: { devotion: 'worshipful' } },
    },
  ),
};

const wizard: Skills = {
  'hit-dice-d4': { name: 'Four-Sided Hit Dice', bxp: 50, group: HIT_DICE },
  'wizard-attacks': { name: 'Wizard Attacks', bxp: 300, group: 'attacks' },
  'wizard-saving-throws': {
    name: 'Wizard Saving Throws',
    bxp: 200,
    group: 'saves',
    requires: [{ group: 'wizardry', level: 'same' }],
  },
  'wizard-spell-casting': {
    name: 'Wizard Spell Casting',
    bxp: 1500,
    group: 'wizardry',
    class: 'mage',
    rarity: 'uncommon',
    includes,
    restrictions: { abilities: { int: 9 }, ...unarmoured },
  },
  'illusionist-spell-casting': {
    name: 'Illusionist Spell Casting',
    bxp: 1200,
    group: 'wizardry',
    class: 'illusionist',
    rarity: 'uncommon',
    restrictions: { abilities: { int: 9, dex: 16 }, ...unarmoured },
  },
  'wizard-scrolls': { name: 'Wizard Scrolls', bxp: 300, class: 'mage', rarity: 'uncommon', includes },
  'spell-improvisation': {
    name: 'Spell Improvisation',
    bxp: 1000,
    rarity: 'very-rare',
    requires: [{ group: 'wizardry', level: 5 }],
  },
};

const talents: Skills = {
  bargaining: { name: 'Bargaining', bxp: 150 },
  'fortune-telling': { name: 'Fortune Telling', bxp: 100, rarity: 'uncommon' },
  'map-making': { name: 'Map Making', bxp: 150 },
  singing: { name: 'Singing', bxp: 100 },
  swimming: { name: 'Swimming', bxp: 100 },
  teaching: { name: 'Teaching', bxp: 150 },
  'detect-invisibility': { name: 'Detect Invisibility', bxp: 400, rarity: 'rare' },
  mesmerism: { name: 'Mesmerism', bxp: 500, rarity: 'very-rare' },
  'psionic-telekinesis': { name: 'Psionic Telekinesis', bxp: 1000, rarity: 'very-rare' },
  ...each(
    { innate: true, rarity: 'rare' },
    {
      dowsing: { name: 'Dowsing', bxp: 100 },
      'keen-eyesight': { name: 'Keen Eyesight', bxp: 150 },
      infravision: {
        name: 'Infravision',
        bxp: 200,
        restrictions: { races: ['dwarf', 'elf', 'gnome', 'half-elf', 'halfling'] },
      },
    },
  ),
};

const TONGUES = ['Common', 'Dwarf', 'Elf', 'Gnoll', 'Gnome', 'Goblin', 'Halfling', 'Hobgoblin', 'Kobold', 'Orc'];

const languages = each(
  { group: LANGUAGE },
  {
    ...Object.fromEntries(
      TONGUES.map((name) => [speaking(name.toLowerCase()), { name: `Language (${name})`, bxp: 150 }]),
    ),
    'language-burrowing-mammals': { name: 'Language (Burrowing Mammals)', bxp: 150, rarity: 'rare' },
    'ancient-languages': { name: 'Ancient Languages', bxp: 200, rarity: 'uncommon' },
    'modern-languages': { name: 'Modern Languages', bxp: 150 },
    'special-languages': { name: 'Special Languages', bxp: 200, rarity: 'rare' },
  },
);

export const catalogue: Skills = {
  ...each({ pricedBy: 'source' }, fromTheSource),
  ...each({ pricedBy: 'daybook' }, { ...warrior, ...rogue, ...priest, ...wizard, ...talents, ...languages }),
};
