import type { Scores } from '../../common/abilities.js';

/** A character of the demo, and the player's plans for them. */
export interface Member {
  readonly id: string;
  readonly creation: { readonly name: string; readonly abilities: Scores; readonly [field: string]: unknown };
  readonly converts?: number;
  readonly buys: readonly string[];
  /** The skills that the player raises, the dearest to their heart first. */
  readonly raises: readonly string[];
  /** The skills that they mean to learn one day. */
  readonly wishes: readonly string[];
  readonly instructor: string;
  /** How often spare xp goes straight into the first of `raises`, from 0 to 1. */
  readonly zeal?: number;
}

const scores = (str: number, dex: number, con: number, int: number, wis: number, cha: number): Scores => ({
  str,
  dex,
  con,
  int,
  wis,
  cha,
});

const PRIEST = ['priest-spell-casting', 'priest-saving-throws', 'priest-attacks'];

export const cast: readonly Member[] = [
  {
    id: 'koulibri',
    creation: {
      name: 'Koulibri Kristophine',
      abilities: scores(14, 12, 13, 12, 15, 16),
      devotion: 'respectful',
      alignment: 'neutral-good',
      concept: "Heir to a fallen barony, brought up in hiding by his father's priest to set his people free.",
    },
    converts: 5,
    buys: [
      'hit-dice-d8',
      'sphere-combat',
      'sphere-healing',
      ...PRIEST,
      'use-metal-armor',
      'weapon-long-sword',
      'weapon-short-bow',
      'literacy-common',
      'language-conquerors',
      'literacy-conquerors',
      'special-offense-conquerors',
      'friendliness',
      'oration',
    ],
    raises: [
      'oration',
      'priest-spell-casting',
      'hit-dice-d8',
      'weapon-long-sword',
      'priest-attacks',
      'priest-saving-throws',
      'special-offense-conquerors',
      'sphere-healing',
      'disguise',
    ],
    wishes: ['disguise', 'hide-in-shadows', 'hide-in-the-wild'],
    instructor: 'Mother Ansa',
  },
  {
    id: 'brannoch',
    creation: {
      name: 'Brannoch Deepdelve',
      race: 'dwarf',
      languages: ['common', 'goblin'],
      abilities: scores(17, 10, 16, 10, 11, 8),
      alignment: 'lawful-neutral',
      concept: 'A mine captain who flooded his own shafts before the empire could work them.',
    },
    buys: [
      'hit-dice-d10',
      'warrior-attacks',
      'warrior-saving-throws',
      'weapon-battle-axe',
      'weapon-crossbow',
      'use-metal-armor',
      'use-shield',
      'infravision',
    ],
    raises: [
      'hit-dice-d10',
      'weapon-battle-axe',
      'warrior-attacks',
      'warrior-saving-throws',
      'use-shield',
      'multiple-attacks',
    ],
    wishes: ['multiple-attacks', 'map-making'],
    instructor: 'Sergeant Holt',
  },
  {
    id: 'ysolde',
    creation: {
      name: 'Ysolde of the Ford',
      abilities: scores(11, 10, 13, 12, 17, 13),
      devotion: 'reverent',
      alignment: 'lawful-good',
      concept: 'Keeper of a river shrine that the garrison turned into a toll house.',
    },
    buys: [
      'hit-dice-d8',
      'sphere-healing',
      'sphere-protection',
      ...PRIEST,
      'turn-undead',
      'priest-scrolls',
      'weapon-mace',
      'use-metal-armor',
    ],
    raises: [
      'priest-spell-casting',
      'sphere-healing',
      'hit-dice-d8',
      'turn-undead',
      'priest-saving-throws',
      'sphere-protection',
      'priest-attacks',
    ],
    wishes: ['sphere-divination', 'teaching'],
    instructor: 'Abbot Corvane',
    zeal: 1,
  },
  {
    id: 'pip',
    creation: {
      name: 'Pip Thistledown',
      race: 'halfling',
      languages: ['halfling', 'goblin'],
      abilities: scores(8, 18, 12, 13, 9, 14),
      alignment: 'chaotic-good',
      concept: "Once the governor's pastry cook, who still has a key to every door in the palace.",
    },
    buys: [
      'hit-dice-d6',
      'rogue-attacks',
      'rogue-saving-throws',
      'move-silently',
      'hide-in-shadows',
      'open-locks',
      'find-traps',
      'climb-walls',
      'backstab',
      'weapon-short-sword',
    ],
    raises: [
      'move-silently',
      'open-locks',
      'hit-dice-d6',
      'hide-in-shadows',
      'find-traps',
      'backstab',
      'rogue-attacks',
      'rogue-saving-throws',
    ],
    wishes: ['language-conquerors', 'read-languages', 'bargaining'],
    instructor: 'Old Marten',
  },
  {
    id: 'elodie',
    creation: {
      name: 'Élodie Vaërin',
      race: 'elf',
      languages: ['common', 'gnome', 'orc'],
      abilities: scores(8, 15, 10, 17, 12, 12),
      alignment: 'neutral',
      concept: 'The last librarian of a burned academy, rewriting its books from memory.',
    },
    buys: [
      'hit-dice-d4',
      'wizard-attacks',
      'wizard-spell-casting',
      'wizard-saving-throws',
      'wizard-scrolls',
      'weapon-staff',
      'ancient-languages',
    ],
    raises: [
      'wizard-spell-casting',
      'hit-dice-d4',
      'wizard-saving-throws',
      'wizard-scrolls',
      'ancient-languages',
      'detect-invisibility',
    ],
    wishes: ['literacy-conquerors', 'detect-invisibility'],
    instructor: 'Magister Oull',
  },
  {
    id: 'tamsin',
    creation: {
      name: 'Tamsin Greenmantle',
      race: 'half-elf',
      languages: ['elf', 'gnoll'],
      abilities: scores(13, 16, 14, 11, 14, 10),
      devotion: 'respectful',
      alignment: 'neutral-good',
      concept: 'A forest warden who guides fugitives over the border and prays at every spring.',
    },
    buys: [
      'hit-dice-d8',
      'sphere-animal',
      'sphere-plant',
      ...PRIEST,
      'weapon-short-bow',
      'tracking',
      'hide-in-the-wild',
      'move-silently',
      'animal-empathy',
    ],
    raises: [
      'weapon-short-bow',
      'tracking',
      'hit-dice-d8',
      'priest-attacks',
      'priest-spell-casting',
      'hide-in-the-wild',
      'priest-saving-throws',
      'sphere-animal',
    ],
    wishes: ['keen-eyesight', 'swimming'],
    instructor: 'Warden Ilsabet',
  },
];
