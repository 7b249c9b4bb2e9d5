import type { Prospect } from '../common/advice.js';
import { isFlaw } from './prices.js';
import type { Rules } from './rules.js';
import { nextCost } from './sheet.js';
import { holdingIn, paidRank, type State } from './state.js';
import { awaitsTraining } from './training.js';

export const prospects = (character: State, rules: Rules): Prospect[] =>
  Object.entries(rules.traits).flatMap(([id, trait]) => {
    const holding = holdingIn(character, id);
    const step = (type: string, label: string): Prospect[] => [{ label, command: { type, trait: id } }];
    if (awaitsTraining(holding)) return step('train', `Train ${trait.name} to rank ${paidRank(holding)}`);
    if (isFlaw(trait)) return paidRank(holding) > 0 ? step('lower', `Buy off a rank of ${trait.name}`) : [];
    if (nextCost(holding, trait) === null) return [];
    return step('raise', `Raise ${trait.name} to rank ${paidRank(holding) + 1}`);
  });
