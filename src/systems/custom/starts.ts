// The ranks that a character starts with, by the rules and by the choices made at creation.
import { optionOf, type Rules } from './rules/shape.js';
import type { State } from './state.js';
import type { Target } from './target.js';

/** An option's rank takes the place of the trait's own. Of several options, the highest counts. */
export function startOf({ firstChoices }: State, { trait, subject }: Target, rules: Rules): number {
  if (subject !== undefined || trait.fields.subjects) return 0;
  let chosen = -1;
  for (const [choice, option] of firstChoices)
    chosen = Math.max(chosen, optionOf(rules, choice, option)?.start?.[trait.id] ?? -1);
  return chosen < 0 ? (trait.fields.start ?? 0) : chosen;
}
