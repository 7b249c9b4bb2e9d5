import type { Guide } from '../../ledger/system/guide.js';

export const guide: Guide = {
  budget: [
    { label: 'Unspent xp', path: 'xp.unspent' },
    { label: 'Gold', path: 'gold' },
    { label: 'Skills', path: 'skillLimit.used', outOf: 'skillLimit.limit' },
  ],
  making: ['buy-skill', 'allocate-xp', 'convert-gold'],
  atTable: ['grant-xp', 'note-use', 'drain', 'restore-levels'],
  forms: {
    'create-character': { usual: ['race', 'devotion', 'alignment', 'concept'] },
    'buy-skill': { usual: [] },
    'allocate-xp': { usual: [] },
    train: { usual: ['days', 'fee', 'weeklyFee'] },
  },
};
