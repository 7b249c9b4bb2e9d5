import type { Figure } from '../../ledger/system/figure.js';
import type { Layout } from '../../ledger/system/layout.js';
import { abilitiesSection } from '../common/abilities.js';
import { guide } from './guide.js';

const level: Figure = { label: 'Level', path: 'level' };
const hitDice: Figure = { label: 'Hit dice', path: 'hitDice' };
const gold: Figure = { label: 'Gold', path: 'gold' };
const slots: Figure = { label: 'Skills', path: 'skillLimit.used', outOf: 'skillLimit.limit' };
const towardsNext: Figure = { label: 'Next level', path: 'xp', outOf: 'nextLevelXp' };
const course: Figure = { label: 'Course days', path: 'course.done', outOf: 'course.length' };

export const layout: Layout = {
  headline: [level, hitDice, { label: 'Unspent xp', path: 'xp.unspent' }, gold, slots],
  guide,
  sections: [
    {
      title: 'Character',
      figures: [
        { label: 'Race', path: 'race' },
        { label: 'Alignment', path: 'alignment' },
        { label: 'Devotion', path: 'devotion' },
        { label: 'Native tongue', path: 'nativeTongue' },
        level,
        hitDice,
        { label: 'Drained levels', path: 'drainedLevels' },
        slots,
        { label: 'Language slots', path: 'skillLimit.languageSlots' },
        gold,
      ],
    },
    { title: 'Background', figures: [{ label: 'Concept', path: 'concept' }] },
    abilitiesSection,
    {
      title: 'Experience',
      figures: [
        { label: 'Earned', path: 'xp.earned' },
        { label: 'From gold', path: 'xp.converted' },
        { label: 'Unspent', path: 'xp.unspent' },
        { label: 'Purchases', path: 'xp.purchases' },
        { label: 'In skills', path: 'xp.inSkills' },
        { label: 'Lost to drains', path: 'xp.drained' },
      ],
    },
    {
      title: 'Skills',
      rows: 'skills',
      columns: [
        level,
        { label: 'bxp', path: 'bxp' },
        { label: 'xp', path: 'xp' },
        { label: 'Remarks', path: 'remarks' },
      ],
      progress: [towardsNext, course],
      commands: { field: 'skill', types: ['allocate-xp', 'train', 'note-use'] },
    },
    {
      title: 'Included skills',
      rows: 'included',
      columns: [{ label: 'With', path: 'with' }],
      commands: { field: 'skill', types: ['allocate-xp'] },
    },
    {
      title: "This year's duties",
      rows: 'duties',
      columns: [
        { label: 'State', path: 'state' },
        { label: 'Done', path: 'done', outOf: 'owed' },
      ],
      commands: { field: 'duty', types: ['record-duty'] },
    },
  ],
  levels: [{ label: 'level', path: 'skills.*.level' }, hitDice, level],
};
