import { balance } from '../../ledger/character.js';
import type { Layout } from '../../ledger/layout.js';
import { abilitiesSection } from '../common/abilities.js';
import { daysAreIn, daysDone, daysNeeded } from './courses.js';
import { guide } from './guide.js';
import { nextMonth, pointsAtStake } from './maintenance.js';
import { aptitude, baseOf, ratingOf, standingIn } from './ratings.js';
import { skillIn, tierOf, type Rules, type TierName } from './rules.js';
import type { Student } from './state.js';

export interface SkillLine {
  name: string;
  rating: number;
  tier: TierName;
  modifier: number;
  proficient: boolean;
  marked: boolean;
  /** It decays at this month's end unless it is marked first. */
  atRisk: boolean;
  insight: boolean;
  formalCourseNeeded: boolean;
  course: { days: number; needed: number; ready: boolean } | null;
}

export function skillLine(student: Student, skill: string, rules: Rules): SkillLine {
  const standing = standingIn(student, skill);
  const { course } = standing;
  const rating = ratingOf(student, standing);
  const tier = tierOf(rating, rules);
  return {
    name: skillIn(rules, skill).name,
    rating,
    tier,
    modifier: rules.tiers[tier][rules.combat.modifiers],
    proficient: standing.proficiency > 0,
    marked: standing.marked,
    atRisk: pointsAtStake(student, standing, nextMonth(student.day, rules), rules) > 0,
    insight: standing.insightSession !== undefined,
    formalCourseNeeded: standing.formalCourseNeeded,
    course: course
      ? { days: daysDone(course), needed: daysNeeded(course, skill, rules), ready: daysAreIn(course, skill, rules) }
      : null,
  };
}

export const skillsOf = (student: Student, rules: Rules): string[] =>
  Object.keys(rules.skills).filter((skill) => student.skills.has(skill));

export function sheet(student: Student, rules: Rules): object {
  const lines = skillsOf(student, rules).map((skill) => [skill, skillLine(student, skill, rules)] as const);
  const weapons = lines
    .filter(([skill]) => skillIn(rules, skill).weapon)
    .map(([skill, { name, rating, modifier }]) => [skill, { name, rating, modifier }] as const);
  return {
    abilities: { ...student.abilities },
    gold: balance(student, 'gold'),
    proficiencies: balance(student, 'proficiencies'),
    buildPoints: balance(student, 'buildPoints'),
    monthEndsOn: nextMonth(student.day, rules) - 1,
    skillsAtRisk: lines.filter(([, line]) => line.atRisk).length,
    blocksAndParries: Math.floor((student.abilities.dex ?? 0) / rules.combat.parryDivisor),
    skills: Object.fromEntries(lines),
    weapons: Object.fromEntries(weapons),
  };
}

export function parts(path: string, student: Student): { label: string; value: number }[] | undefined {
  const [, skill = ''] = /^(?:skills|weapons)\.([^.]+)\.rating$/.exec(path) ?? [];
  const standing = student.skills.get(skill);
  if (!standing) return undefined;
  const { proficiency, gained, decayed } = standing;
  const base = baseOf(student, standing);
  const others = [
    { label: 'Proficiency', value: proficiency },
    { label: 'Improvements', value: gained },
    { label: 'Decay', value: -decayed },
    { label: 'Out of range', value: ratingOf(student, standing) - (base + gained - decayed) },
  ];
  const start =
    standing.startsAtZero && !proficiency
      ? { label: 'Unskilled', value: 0 }
      : { label: `Mean of ${standing.abilities.join(', ')}`, value: aptitude(student, standing) };
  return [start, ...others.filter(({ value }) => value !== 0)];
}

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
