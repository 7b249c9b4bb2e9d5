// A player who is making a character can change a choice or take a rank back. What was bought by it stays as it is.
import { orNull } from './formula/errors.js';
import { highestRank, priceOf } from './prices.js';
import { falseAmong } from './requirements.js';
import type { Rules } from './rules/shape.js';
import { paidRank, type State } from './state.js';
import { nameOf, scopeOf, targetOf, type Target } from './target.js';
import { trialOf, type Trial } from './trial.js';

/** Three measures of how hard a rank is to come by. */
function obstaclesTo(character: State, { trait }: Target, rank: number, rules: Rules): number[] | null {
  const scope = scopeOf(character, trait.favouredBy, rank);
  return orNull(() => [
    priceOf(trait, scope).points,
    Number(rank > highestRank(trait, scope)),
    falseAmong(trait.fields.requires ?? [], scope, 'trait', rules).length,
  ]);
}

/** The claim of a change after which a rank that the character keeps would have cost more, or been refused. */
export function advantageKept(before: State, rules: Rules, change: (trial: Trial) => void): string | undefined {
  const trial = trialOf(before, rules);
  change(trial);
  for (const holding of trial.character.traits.values()) {
    if (!rules.traits[holding.trait]) continue;
    const target = targetOf(holding, rules);
    for (let rank = holding.free + 1; rank <= paidRank(holding); rank++) {
      const [was, is] = [before, trial.character].map((character) => obstaclesTo(character, target, rank, rules));
      if (was && is?.some((measure, index) => measure > was[index]!))
        return `keeping ${nameOf(target)} on terms that no longer hold`;
    }
  }
  return undefined;
}
