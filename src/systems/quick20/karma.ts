import { CharacterCommand } from '../../ledger/command.js';
import { malformed, refused } from '../../ledger/problem.js';
import { Field, oneOf, Optional } from '../../ledger/shape/index.js';
import { dieResult, shown, total, type Roll } from '../common/dice.js';
import type { Rules } from './rules.js';
import { payPoints } from './spending.js';
import { action, type State } from './state.js';

export const karmaDice = ({ level }: State, { karma }: Rules): number =>
  karma.dice + Math.floor(level / karma.levelsPerDie);

class SpendKarma extends CharacterCommand {
  @Field(oneOf(['bonus', 'auto-20']), 'Dice added to a d20 roll, or a 20 without rolling') as!: 'bonus' | 'auto-20';
  @Optional(dieResult(), 'The total of the bonus dice (default: the ledger rolls them)') roll?: number;
}

export const spendKarma = action<SpendKarma, { as: SpendKarma['as']; roll?: Roll }>({
  type: 'spend-karma',
  summary: 'Spend a skill point on a d20 roll',
  shape: SpendKarma,
  role: 'player',
  decide({ as, roll }, desk) {
    if (as === 'auto-20') {
      if (roll !== undefined) throw malformed('spend-karma: an auto-20 takes no roll.', 'roll');
      return [{ data: { as } }];
    }
    const { sides } = desk.rules.karma;
    const dice = karmaDice(desk.on(desk.day), desk.rules);
    if (roll === undefined) return [{ data: { as, roll: { result: total(desk, dice, sides), by: 'ledger' } } }];
    if (roll < dice || roll > dice * sides) throw refused('bad-roll', `${dice}d${sides} cannot show ${roll}.`);
    return [{ data: { as, roll: { result: roll, by: 'table' } } }];
  },
  apply(character, _, table) {
    payPoints(character, table.rules.karma.points, 'Karma', table);
  },
  tell: ({ roll }) => (roll ? `Spent karma for a bonus of ${shown(roll)}` : 'Spent karma for an automatic 20'),
});
