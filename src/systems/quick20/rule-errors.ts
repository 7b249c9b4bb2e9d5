import type { FieldError } from '../../common/shape/index.js';
import { dependencyErrors, type Need } from '../common/prerequisites.js';
import { scoreDiceErrors } from '../common/rolled-scores.js';
import { lineOf } from './classes.js';
import { HUMAN_SCORES, type Rules } from './rules.js';

const needsOf = <Item>(
  catalogue: Record<string, Item>,
  needs: (id: string, item: Item) => Need[],
): Map<string, Need[]> => new Map(Object.entries(catalogue).map(([id, item]) => [id, needs(id, item)]));

function classErrors(rules: Rules): FieldError[] {
  const { classes, training } = rules;
  const unsound = dependencyErrors(
    needsOf(classes, (id, { parent }) => (parent ? [{ path: `classes.${id}.parent`, anyOf: [parent] }] : [])),
  );
  if (unsound.length > 0) return unsound;
  const tooDeep = Object.keys(classes).find((id) => lineOf(rules, id).length > training.tiers.length);
  if (!tooDeep) return [];
  return [
    {
      path: `classes.${tooDeep}.parent`,
      message: `makes more than the ${training.tiers.length} tiers that there are.`,
    },
  ];
}

export const errors = (rules: Rules): FieldError[] => [
  ...scoreDiceErrors(rules.start.dice, HUMAN_SCORES.min, HUMAN_SCORES.max, 'start.dice'),
  ...classErrors(rules),
  ...dependencyErrors(
    needsOf(rules.powers, (id, { requires = [] }) =>
      requires.map((power, index) => ({ path: `powers.${id}.requires.${index}`, anyOf: [power] })),
    ),
  ),
  ...Object.entries(rules.equipment)
    .filter(([, item]) => item.class !== undefined && !Object.hasOwn(rules.classes, item.class))
    .map(([id, item]) => ({
      path: `equipment.${id}.class`,
      message: `names "${item.class}", which is not in the rules.`,
    })),
];
