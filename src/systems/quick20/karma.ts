import { CharacterCommand } from '../../ledger/system/command.js';
import { malformed, refused } from '../../common/errors.js';
import { Field, oneOf, Optional } from '../../common/shape/index.js';
import { dieResult, shown, total, type Roll } from '../common/dice.js';
import type { Rules } from './rules.js';
import { payPoints } from './spending.js';
import { decider, type State } from './state.js';

export const karmaDice = ({ level }: State, { karma }: Rules): number =>
  karma.dice + Math.floor(level / karma.levelsPerDie);

class SpendKarma extends CharacterCommand {
  @Field(oneOf(['bonus', 'auto-20']), 'Dice added to a d20 roll, or a 20 without rolling') as!: 'bonus' | 'auto-20';
  @Optional(dieResult(), 'The total of the bonus dice (default: the ledger rolls them)') roll?: number;
}

export const spendKarma = decider<SpendKarma, { as: SpendKarma['as']; roll?: Roll }>({
  type: 'spend-karma',
  summary: 'Spend a skill point on a d20 roll',
  shape: SpendKarma,
  role: 'player',
  decide({ as, roll }, context) {
    if (as === 'auto-20') {
      if (roll !== undefined) throw malformed('spend-karma: an auto-20 takes no roll.', 'roll');
      return [{ data: { as } }];
    }
    const { sides } = context.rules.karma;
    const dice = karmaDice(context.on(context.day), context.rules);
    if (roll === undefined) return [{ data: { as, roll: { result: total(context, dice, sides), by: 'ledger' } } }];
    if (roll < dice || roll > dice * sides) throw refused('bad-roll', `${dice}d${sides} cannot show ${roll}.`);
    return [{ data: { as, roll: { result: roll, by: 'table' } } }];
  },
  evolve(character, _, context) {
    payPoints(character, context.rules.karma.points, 'Karma', context);
  },
  describe: ({ roll }) => (roll ? `Spent karma for a bonus of ${shown(roll)}` : 'Spent karma for an automatic 20'),
});
