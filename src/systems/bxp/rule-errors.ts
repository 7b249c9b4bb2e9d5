import type { FieldError } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { requirementErrors } from '../common/prerequisites.js';
import { weeklyRange } from './fees.js';
import { speaking, type Rules } from './rules.js';

const unless = (holds: boolean, path: string, message: string): FieldError[] => (holds ? [] : [{ path, message }]);

function numberErrors({ levels, characterLevels, training }: Rules): FieldError[] {
  const lastByGrowth = levels.growth ** (levels.lastByGrowth - 2);
  const rising = characterLevels.xp.every((xp, index, all) => (index === 0 ? xp === 0 : xp > (all[index - 1] ?? 0)));
  const { fee, leastFee, mostFee, forgivenDays, weekDays } = training;
  const [leastWeekly, mostWeekly] = weeklyRange(training);
  return [
    ...unless(
      levels.step > lastByGrowth,
      'levels.step',
      `must be more than ${figure(lastByGrowth)}, so that each level needs more xp than the last.`,
    ),
    ...unless(rising, 'characterLevels.xp', 'must start at 0 and rise.'),
    ...unless(
      leastFee <= fee && fee <= mostFee,
      'training.fee',
      `must be from leastFee to mostFee (${figure(leastFee)} to ${figure(mostFee)}).`,
    ),
    ...unless(
      leastWeekly <= mostWeekly,
      'training.mostWeeklyFee',
      `must be at least the lowest fee a week, ${figure(leastWeekly)}.`,
    ),
    ...unless(forgivenDays < weekDays, 'training.forgivenDays', `must be fewer than the ${weekDays} days of a week.`),
  ];
}

function referenceErrors({ start, races, skills }: Rules): FieldError[] {
  const named = (catalogue: object, id: string, path: string): FieldError[] =>
    unless(Object.hasOwn(catalogue, id), path, `needs "${id}", which is not in the rules.`);
  return [
    ...named(races, start.race, 'start.race'),
    ...Object.entries(races).flatMap(([race, { languages = [] }]) =>
      languages.flatMap((tongue, index) => named(skills, speaking(tongue), `races.${race}.languages.${index}`)),
    ),
    ...Object.entries(skills).flatMap(([skill, { includes = [], restrictions }]) => [
      ...includes.flatMap((other, index) => named(skills, other, `skills.${skill}.includes.${index}`)),
      ...(restrictions?.races ?? []).flatMap((race, index) =>
        named(races, race, `skills.${skill}.restrictions.races.${index}`),
      ),
    ]),
  ];
}

export const errors = (rules: Rules): FieldError[] => [
  ...numberErrors(rules),
  ...referenceErrors(rules),
  ...requirementErrors(rules.skills, 'skills'),
];

/** The source advises against dear new skills until the table knows the system (4.2). */
export const remarks = (before: Rules, after: Rules): string[] =>
  Object.entries(after.skills)
    .filter(([skill, { bxp }]) => bxp > after.advisedBxp && !Object.hasOwn(before.skills, skill))
    .map(
      ([, { name, bxp }]) =>
        `${name} has a bxp of ${figure(bxp)}. The rules advise at most ${figure(after.advisedBxp)} for a new skill.`,
    );
