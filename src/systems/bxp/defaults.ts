import { catalogue } from './catalogue.js';
import { HIT_DICE, type Rules } from './rules.js';

const elvenLanguages = ['common', 'elf', 'gnome', 'halfling', 'goblin', 'hobgoblin', 'orc', 'gnoll'];

export const defaults: Rules = {
  start: { xp: 1500, gold: 100, race: 'human', xpPerGold: 2, requiredGroups: [HIT_DICE, 'attacks', 'saves'] },
  levels: { pricePercent: 50, growth: 2, lastByGrowth: 8, step: 125 },
  characterLevels: {
    xp: [0, 1250, 2500, 5000, 10_000, 20_000, 40_000, 70_000, 110_000, 160_000, 220_000],
    step: 220_000,
    counts: 'all-xp',
  },
  training: {
    bxpPerDay: 200,
    weekDays: 7,
    paidDays: 5,
    forgivenDays: 1,
    interruption: 'restart',
    leastFirstDays: 7,
    leastDays: 1,
    fee: 20,
    leastFee: 20,
    mostFee: 80,
    needInstructor: ['rare', 'very-rare'],
  },
  languageSlots: [0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8, 9, 10, 11, 12, 15, 20],
  nonHumanLanguages: 'slots',
  directedPercent: 50,
  usedOften: 3,
  advisedBxp: 500,
  yearDays: 365,
  duties: {
    service: { name: 'Days of service', owed: { respectful: 3, reverent: 7, worshipful: 30 } },
    tithe: { name: 'Tithe', owed: { reverent: 1, worshipful: 1 } },
    sacrifice: { name: 'Sacrifice of a minor magic item', owed: { reverent: 1, worshipful: 1 } },
    donation: { name: 'Donation of spare wealth and magic', owed: { worshipful: 1 } },
  },
  races: {
    human: { name: 'Human', native: ['common'], human: true },
    dwarf: {
      name: 'Dwarf',
      native: ['dwarf'],
      languages: ['common', 'dwarf', 'gnome', 'goblin', 'kobold', 'orc'],
      classes: ['cleric', 'fighter', 'thief'],
    },
    elf: {
      name: 'Elf',
      native: ['elf'],
      languages: elvenLanguages,
      classes: ['cleric', 'fighter', 'mage', 'thief', 'ranger'],
    },
    gnome: {
      name: 'Gnome',
      native: ['gnome'],
      languages: ['common', 'dwarf', 'gnome', 'halfling', 'goblin', 'kobold', 'burrowing-mammals'],
      classes: ['cleric', 'fighter', 'thief', 'illusionist'],
    },
    'half-elf': {
      name: 'Half-elf',
      native: ['common', 'elf'],
      languages: [...elvenLanguages],
      classes: ['cleric', 'druid', 'fighter', 'ranger', 'mage', 'thief', 'bard'],
    },
    halfling: {
      name: 'Halfling',
      native: ['common'],
      languages: ['common', 'halfling', 'dwarf', 'elf', 'gnome', 'goblin', 'orc'],
      classes: ['cleric', 'fighter', 'thief'],
    },
  },
  skills: catalogue,
};
