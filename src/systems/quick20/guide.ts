import type { Guide } from '../../ledger/system/guide.js';

export const guide: Guide = {
  budget: [
    { label: 'Skill points', path: 'skillPoints' },
    { label: 'Free training ranks', path: 'freeRanks' },
    { label: 'Cash', path: 'cash' },
  ],
  making: ['spend', 'take-flaw', 'equip'],
  rolls: { path: 'rolls', command: 'assign-scores' },
  atTable: ['damage', 'heal', 'use-power', 'spend-karma', 'rest', 'level-up'],
  forms: {
    'create-character': { usual: ['profession'] },
    spend: { by: { field: 'on', cases: { save: ['save'], training: ['class'], power: ['power'] } } },
    train: { usual: ['class', 'power', 'days', 'price'] },
    'take-flaw': { usual: [] },
  },
};
