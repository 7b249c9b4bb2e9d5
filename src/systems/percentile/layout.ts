import type { Layout } from '../../ledger/system/layout.js';
import { abilitiesSection } from '../common/abilities.js';
import { guide } from './guide.js';
import type { Rules } from './rules.js';

const gold = { label: 'Gold', path: 'gold' };
const monthEnd = { label: 'Month ends on day', path: 'monthEndsOn' };
const atRisk = { label: 'Skills at risk', path: 'skillsAtRisk' };
const rating = { label: 'Rating', path: 'rating' };
const modifier = { label: 'Modifier', path: 'modifier', signed: true };

export const layout = ({ luck, maintenance }: Rules): Layout => ({
  headline: maintenance ? [gold, atRisk, monthEnd] : [gold],
  guide,
  sections: [
    {
      ...abilitiesSection,
      figures: [...abilitiesSection.figures, ...(luck === 'off' ? [] : [{ label: 'Luck', path: 'abilities.luck' }])],
    },
    {
      title: 'In hand',
      figures: [
        gold,
        { label: 'Proficiency slots', path: 'proficiencies' },
        { label: 'Build points', path: 'buildPoints' },
        { label: 'Blocks and parries', path: 'blocksAndParries' },
        ...(maintenance ? [atRisk, monthEnd] : []),
      ],
    },
    {
      title: 'Skills',
      rows: 'skills',
      columns: [
        rating,
        { label: 'Tier', path: 'tier' },
        { label: 'Mark', path: 'marked' },
        { label: 'At risk', path: 'atRisk' },
        { label: 'Insight', path: 'insight' },
        { label: 'Formal only', path: 'formalCourseNeeded' },
      ],
      progress: [{ label: 'Course', path: 'course.days', outOf: 'course.needed' }],
      commands: {
        field: 'skill',
        types: [
          'check',
          'train',
          'finish-course',
          'practice',
          'roll-insight',
          'mark',
          'take-proficiency',
          'buy-improvement',
        ],
      },
    },
    { title: 'Weapons', rows: 'weapons', columns: [rating, modifier], commands: { field: 'skill', types: ['check'] } },
  ],
  levels: [{ label: 'rating', path: 'skills.*.rating' }],
});
