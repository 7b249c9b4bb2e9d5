import type { Guide } from '../../ledger/system/guide.js';

export const guide: Guide = {
  rolls: { path: 'rolls', command: 'assign-scores' },
  atTable: ['damage', 'heal', 'first-aid', 'gain-item', 'use-item'],
  forms: {
    'create-character': { usual: [] },
    'gain-item': { usual: ['item', 'count'] },
    'grant-ability': { usual: ['ability'] },
  },
};
