import type { Guide } from '../../ledger/system/guide.js';
import { ITEMS } from './buy.js';
import { BUILT_IN_ITEMS } from './rules/terms.js';

const details = Object.entries(ITEMS).map(([item, { needs, takes = [] }]) => [item, [...needs, ...takes]] as const);

const TEACHER = ['trainerHitDice', 'trainerRanks', 'price'];

export const guide: Guide = {
  budget: [
    { label: 'Unspent xp', path: 'xp.unspent' },
    { label: 'Unspent TP', path: 'tp.unspent' },
    { label: 'Skill points', path: 'skillPoints' },
    { label: 'Hit dice', path: 'hitDice' },
  ],
  making: ['buy', 'raise-ability', 'learn-bardic-spell'],
  atTable: ['grant-xp', 'drain', 'restore', 'spend-energy'],
  forms: {
    buy: { usual: ['count'], by: { field: 'item', cases: Object.fromEntries(details) } },
    train: {
      usual: ['days', 'intensity'],
      by: { field: 'quality', cases: { quality: TEACHER, tutor: [...TEACHER, 'trainerInt', 'classSize'] } },
    },
  },
  choices: { subject: { catalogues: ['skills', 'feats'], others: BUILT_IN_ITEMS } },
};
