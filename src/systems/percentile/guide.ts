import type { Guide } from '../../ledger/system/guide.js';

export const guide: Guide = {
  budget: [
    { label: 'Proficiency slots', path: 'proficiencies' },
    { label: 'Build points', path: 'buildPoints' },
  ],
  making: ['take-proficiency', 'buy-improvement'],
  atTable: ['check', 'opposed-check', 'mark'],
  forms: {
    check: { usual: ['modifier', 'stressful', 'roll'] },
    train: { usual: ['days'], by: { field: 'method', cases: { mentored: ['mentor', 'mentorRating'] } } },
    'finish-course': { usual: ['die'] },
  },
};
