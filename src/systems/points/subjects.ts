import { refused } from '../../common/errors.js';
import { capitalised, noSuch } from '../../common/words.js';
import type { Rules } from './rules/shape.js';
import { BUILT_IN_ITEMS, isBuiltInItem } from './rules/terms.js';

export type Catalogue = 'skills' | 'feats';

/** Which catalogue holds a subject of training; none holds a built-in item. */
export function catalogueOf(subject: string, rules: Rules): Catalogue | undefined {
  if (rules.skills[subject]) return 'skills';
  if (rules.feats[subject]) return 'feats';
  if (isBuiltInItem(subject)) return undefined;
  const subjects = [...Object.keys(rules.skills), ...Object.keys(rules.feats), ...BUILT_IN_ITEMS];
  throw refused('unknown-subject', noSuch('skill, feat or item', subject, subjects));
}

export const subjectName = (subject: string, rules: Rules): string =>
  (rules.skills[subject] ?? rules.feats[subject])?.name ?? capitalised(subject.replaceAll('-', ' '));
