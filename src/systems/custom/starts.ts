// The ranks that a character starts with, by the rules and by the choices made at creation.
import { optionOf, subjectIn } from './rules/options.js';
import { MOST_RANKS, type Rules } from './rules/shape.js';
import type { State } from './state.js';
import { targetOf, type Naming, type Target } from './target.js';

/** An option's `start` takes the place of the trait's own, and of several the highest counts. All `adds` go on top. */
export function startOf({ firstChoices }: State, { trait, subject, key }: Target, rules: Rules): number {
  if (subject !== undefined)
    return Math.max(
      0,
      ...Array.from(firstChoices, ([choice, id]) => subjectIn(optionOf(rules, choice, id), key)?.start ?? 0),
    );
  if (trait.fields.subjects) return 0;
  let [chosen, added] = [-1, 0];
  for (const [choice, id] of firstChoices) {
    const option = optionOf(rules, choice, id);
    chosen = Math.max(chosen, option?.start?.[trait.id] ?? -1);
    added += option?.adds?.[trait.id] ?? 0;
  }
  return Math.min(MOST_RANKS, Math.max(0, (chosen < 0 ? (trait.fields.start ?? 0) : chosen) + added));
}

/** Every trait, and the subjects that some choices or holdings name. */
export function startable(choices: Iterable<[string, string]>, held: Iterable<Naming>, rules: Rules): Target[] {
  const chosen = [...choices].flatMap(([choice, id]) => optionOf(rules, choice, id)?.subjects ?? []);
  const all = [...Object.keys(rules.traits).map((trait) => ({ trait })), ...chosen, ...held];
  const targets = all.filter(({ trait }) => rules.traits[trait]).map((each) => targetOf(each, rules));
  return [...new Map(targets.map((target) => [target.key, target])).values()];
}
