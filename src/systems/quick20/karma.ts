import { malformed } from '../../common/errors.js';
import { Field, oneOf, Optional } from '../../common/shape/index.js';
import type { Roll } from '../../ledger/entry/entry.js';
import { CharacterCommand, droppedWith } from '../../ledger/system/command.js';
import { dieResult, rolled, shown, typedDie } from '../../ledger/system/dice.js';
import type { Rules } from './rules.js';
import { payPoints } from './spending.js';
import { decider, type State } from './state.js';

export const karmaDice = ({ level }: State, { karma }: Rules): number =>
  karma.dice + Math.floor((level - (karma.fromLevel ?? 0)) / karma.levelsPerDie);

class SpendKarma extends CharacterCommand {
  @Field(oneOf(['bonus', 'auto-20']), 'Dice added to a d20 roll, or a 20 without rolling') as!: 'bonus' | 'auto-20';
  @Optional(dieResult(), 'The total of the bonus dice (default: the ledger rolls them)') roll?: number;
}

export const spendKarma = decider<SpendKarma, { as: SpendKarma['as']; roll?: Roll }>({
  type: 'spend-karma',
  summary: 'Spend a skill point on a d20 roll',
  shape: SpendKarma,
  role: 'player',
  claim: ({ roll }) => typedDie(roll),
  keep: droppedWith({ as: ['roll'] }),
  decide(command, context) {
    const { as, roll } = command;
    if (as === 'auto-20') {
      if (roll !== undefined) throw malformed('spend-karma: an auto-20 takes no roll.', 'roll');
      return [{ data: { as } }];
    }
    const dice = karmaDice(context.on(context.day), context.rules);
    return [{ data: { as, roll: rolled(context, command, 'roll', context.rules.karma.sides, dice) } }];
  },
  evolve(character, _, context) {
    payPoints(character, context.rules.karma.points, 'Karma', context);
  },
  describe: ({ roll }) => (roll ? `Spent karma for a bonus of ${shown(roll)}` : 'Spent karma for an automatic 20'),
});
