import type { Part } from '../common/advice.js';
import { aptitude, baseOf, ratingOf } from './ratings.js';
import type { Student } from './state.js';

export function parts(path: string, student: Student): Part[] | undefined {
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
