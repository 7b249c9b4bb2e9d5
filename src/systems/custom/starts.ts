// The ranks that a character starts with, by the rules and by the choices made at creation.
import { optionOf } from './rules/options.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import type { State } from './state.js';
import type { Target } from './target.js';

/** An option's `start` takes the place of the trait's own, and of several the highest counts. All `adds` go on top. */
export function startOf({ firstChoices }: State, { trait, subject }: Target, rules: Rules): number {
  if (subject !== undefined || trait.fields.subjects) return 0;
  let [chosen, added] = [-1, 0];
  for (const [choice, id] of firstChoices) {
    const option = optionOf(rules, choice, id);
    chosen = Math.max(chosen, option?.start?.[trait.id] ?? -1);
    added += option?.adds?.[trait.id] ?? 0;
  }
  return Math.min(MOST_RANKS, Math.max(0, (chosen < 0 ? (trait.fields.start ?? 0) : chosen) + added));
}
