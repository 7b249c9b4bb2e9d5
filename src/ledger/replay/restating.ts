// What one rule change does to a character's replay.
import { bare, type Fact } from '../entry.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Run, type Setting } from './run.js';

/**
 * For the calendar, a `from-now` change starts on its own day, or on the clock of a character who was ahead by then:
 * what their sheet already showed must not move.
 */
export function settingAfter({ repertoire, eraEnds }: Setting, history: RuleHistory, facts: readonly Fact[]): Setting {
  const { change } = history.last!;
  if (change.data.mode !== 'from-now') return { repertoire, history, eraEnds };
  const clock = facts.findLast(({ seq }) => seq < change.seq)?.day ?? 0;
  return { repertoire, history, eraEnds: [...eraEnds, Math.max(change.day, clock, eraEnds.at(-1) ?? 0)] };
}

/** The facts as the last change of a setting's history leaves them. */
export function restated({ repertoire, history: after, eraEnds }: Setting, facts: Fact[]): Fact[] {
  const { change, before } = after.last!;
  const { mode } = change.data;
  if (mode === 'from-now' || !repertoire.system.restate) return facts;
  const sides = { before, after };
  let earlier: Fact[] | undefined;
  const changed = repertoire.system.restate({
    mode,
    get facts() {
      return (earlier ??= facts.filter(({ seq }) => seq < change.seq));
    },
    rulesFor: (seq, side) => sides[side].forEntry(seq),
    versions: after.comparison,
    rehearse: (side) => new Run({ repertoire, history: sides[side], eraEnds }),
  });
  if (changed.size === 0) return facts;
  return facts.map((fact) => {
    const data = changed.get(fact);
    return data === undefined ? fact : bare(fact, fact.type, data);
  });
}
