import type { Importing, Learnable } from '../../ledger/system/importing.js';
import { adjustPoints } from '../common/adjust-points.js';
import { learnables, ranksFor } from '../common/lessons.js';
import type { Rules } from './rules.js';
import { payPoints } from './spending.js';
import { SKILL_POINTS, type State } from './state.js';
import { ranksIn, subjectOf } from './subjects.js';

export const adjusting = adjustPoints<Rules, State>({
  [SKILL_POINTS]: {
    unit: 'skill points',
    one: 'skill point',
    spend: (character, amount, context) => payPoints(character, amount, 'This', context),
  },
});

const pools = (): string[] => [SKILL_POINTS];

export const importing: Importing<Rules, State> = {
  move: adjusting.move,
  skills: {
    list: ({ classes, powers }) =>
      new Map<string, Learnable>([
        ...learnables(powers, pools, ({ requires = [] }) => requires),
        ...learnables(classes, pools, ({ parent }) => [parent]),
      ]),
    add: (id, { name }) => ({ patch: { classes: { [id]: { name } } }, price: 'the price of any class' }),
    learn(lesson, character, rules) {
      const on = Object.hasOwn(rules.classes, lesson.skill) ? 'training' : 'power';
      const about = on === 'training' ? { class: lesson.skill } : { power: lesson.skill };
      const { name, max } = subjectOf(rules, about);
      const { ranks } = ranksFor(
        lesson,
        { name, held: ranksIn(character, about), most: max },
        () => 1 / rules.perPoint[on],
      );
      const free = on === 'training' ? Math.min(ranks, character.freeRanks) : 0;
      const cost = Math.ceil((ranks - free) / rules.perPoint[on]);
      return { commands: ranks > 0 ? [{ type: 'spend', on, ...about, points: free + cost }] : [], cost };
    },
  },
};
