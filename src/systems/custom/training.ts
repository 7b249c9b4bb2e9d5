import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import { isDayFree, takeDay, trainingDays } from '../common/training-days.js';
import { highestRank, priceOf } from './prices.js';
import { advance, purchase, restatedStep, TraitCommand } from './ranks.js';
import type { Rules, Trait } from './rules.js';
import type { TraitEntry } from './settle.js';
import { bankedIn, decider, holdingIn, opened, paidRank, traitIn, type Holding, type State } from './state.js';

class Train extends TraitCommand {
  @Optional(whole(1, LIMITS.entriesPerRequest), 'How many days (default: until every paid rank is held)') days?: number;
}

/** A day keeps the length that its course had then, so that no later change of `trainingDays` takes a rank away. */
type TrainingDay = TraitEntry & { readonly length: number };

export const awaitsTraining = (holding: Holding): boolean => holding.trained < paidRank(holding);

export const courseLength = (trait: Trait): number => Math.max(1, trait.trainingDays ?? 0);

/** Points left over by a rule change may already pay for the next rank, which then needs no `raise`. */
function isBankedInFull(holding: Holding, trait: Trait): boolean {
  const next = paidRank(holding) + 1;
  const price = priceOf(trait, next);
  return holding.trained < next && next <= highestRank(trait) && price > 0 && price <= bankedIn(holding);
}

function canTrain(character: State, trait: string, rules: Rules): boolean {
  const holding = holdingIn(character, trait);
  return awaitsTraining(holding) || isBankedInFull(holding, traitIn(rules, trait));
}

export const train = decider<Train, TrainingDay>({
  type: 'train',
  summary: 'Log days of training for ranks that are paid for',
  shape: Train,
  role: 'player',
  training: true,
  *decide({ trait, days }, context) {
    const data = { trait, length: courseLength(traitIn(context.rules, trait)) };
    let begun = false;
    for (const { day, character } of trainingDays(context, isDayFree, days)) {
      if (begun && !canTrain(character, trait, context.rules)) return;
      begun = true;
      yield { data, day };
    }
  },
  evolve(character, data, context) {
    const { trait, length, restated, lapsed } = data;
    const { rules } = context;
    if (lapsed) return context.impossible(lapsed.code, lapsed.message);
    if (!restated && !canTrain(character, trait, rules)) {
      const { name } = traitIn(rules, trait);
      return context.impossible('not-ready', `${character.name} has no rank of ${name} to train: raise it first.`);
    }
    takeDay(character, context);

    const holding = opened(character, trait);
    if (restated) {
      holding.days++;
      advance(character, data, restatedStep(character, trait, restated, rules), context);
      return;
    }
    if (!awaitsTraining(holding)) advance(character, data, purchase(character, trait, 1, false, rules), context);
    if (++holding.days < length) return;
    holding.trained++;
    holding.days = 0;
  },
  describe: ({ trait }, { rules }) => `Trained ${traitIn(rules, trait).name}`,
});
