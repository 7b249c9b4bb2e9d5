import type { FormGuide, Guide } from '../../ledger/system/guide.js';

const days: FormGuide = {
  usual: ['days'],
  by: { field: 'method', cases: { formal: ['weeklyCost'], mentored: ['mentor', 'mentorRating', 'weeklyCost'] } },
};

export const guide: Guide = {
  budget: [
    { label: 'Proficiency slots', path: 'proficiencies' },
    { label: 'Build points', path: 'buildPoints' },
  ],
  making: ['take-proficiency', 'buy-improvement'],
  atTable: ['check', 'opposed-check', 'mark'],
  forms: {
    check: { usual: ['modifier', 'stressful', 'roll'] },
    practice: days,
    train: days,
    'finish-course': { usual: ['die'] },
  },
};
