import type { Prospect } from '../common/advice.js';
import type { Rules } from './rules.js';
import { SAVES, STAT_NAMES, type State } from './state.js';
import { rankNoun, ranksIn, subjectOf, type About } from './subjects.js';

export function prospects(character: State, rules: Rules): Prospect[] {
  const improve = (label: string, fields: object): Prospect => ({
    label: `Improve ${label}`,
    command: { type: 'spend', ...fields },
  });
  const learn = (on: string, about: About): Prospect =>
    improve(`${subjectOf(rules, about).name} to ${rankNoun(about)} ${ranksIn(character, about) + 1}`, { on, ...about });
  const withinReach = Object.entries(rules.classes).filter(
    ([, { parent }]) => !parent || character.classes.has(parent),
  );
  return [
    ...[...character.courses.values()].map(({ about, method }) => ({
      label: `Finish the course in ${subjectOf(rules, about).name}`,
      command: { type: 'train', method, ...(about.class ? { class: about.class } : { power: about.power }) },
    })),
    ...Object.entries(STAT_NAMES).map(([stat, name]) =>
      improve(name, stat in SAVES ? { on: 'save', save: stat } : { on: stat }),
    ),
    ...withinReach.map(([id]) => learn('training', { class: id })),
    ...Object.keys(rules.powers).map((power) => learn('power', { power })),
    ...[...character.flaws.values()].map(({ name }) => ({
      label: `Overcome "${name}"`,
      command: { type: 'remove-flaw', flaw: name },
    })),
  ];
}
