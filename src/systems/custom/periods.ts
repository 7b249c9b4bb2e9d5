// `recent` can count the ranks since a derived value last changed, so each such value is watched.
import { orNull } from './formula/errors.js';
import { compiled } from './rules/compiled.js';
import type { Rules } from './rules/shape.js';
import type { State } from './state.js';
import { scopeOf } from './target.js';

export function notePeriods(character: State, rules: Rules): void {
  if (!rules.derived) return;
  const { periods, formulas } = compiled(rules);
  for (const id of periods) {
    const value = String(orNull(() => formulas.derived(id).evaluate(scopeOf(character))));
    if (character.periods.get(id)?.value !== value) character.periods.set(id, { value, after: character.purchases });
  }
}
