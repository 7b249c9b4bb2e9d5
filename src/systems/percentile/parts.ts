import type { Part } from '../common/advice.js';
import { aptitude, baseOf, ratingOf } from './ratings.js';
import type { Student } from './state.js';

export function parts(path: string, student: Student): Part[] | undefined {
  const [, skill = ''] = /^(?:skills|weapons)\.([^.]+)\.rating$/.exec(path) ?? [];
  const held = student.skills.get(skill);
  if (!held) return undefined;
  const { proficiency, gained, decayed } = held;
  const base = baseOf(student, held);
  const others = [
    { label: 'Proficiency', value: proficiency },
    { label: 'Improvements', value: gained },
    { label: 'Decay', value: -decayed },
    { label: 'Out of range', value: ratingOf(student, held) - (base + gained - decayed) },
  ];
  const start =
    held.startsAtZero && !proficiency
      ? { label: 'Unskilled', value: 0 }
      : { label: `Mean of ${held.abilities.join(', ')}`, value: aptitude(student, held) };
  return [start, ...others.filter(({ value }) => value !== 0)];
}
