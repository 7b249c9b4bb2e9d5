import { bare, type Fact } from '../entry.js';
import type { Repertoire } from '../repertoire.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Run, type Setting } from './run.js';

/**
 * For the calendar, a `from-now` change starts on the day of its recording or, for a character who was ahead by then,
 * from their clock: what their sheet already showed must not move.
 */
export function settingFor(repertoire: Repertoire, history: RuleHistory, facts: readonly Fact[]): Setting {
  const eraEnds = history.cuts.map(({ day }) => day);
  for (let era = eraEnds.length - 1, index = facts.length - 1; era >= 0; era--) {
    while (index >= 0 && facts[index]!.seq > history.cuts[era]!.seq) index--;
    eraEnds[era] = Math.max(eraEnds[era]!, facts[index]?.day ?? 0);
  }
  for (let era = 1; era < eraEnds.length; era++) eraEnds[era] = Math.max(eraEnds[era]!, eraEnds[era - 1]!);
  return { repertoire, history, eraEnds };
}

function restatedByLast({ repertoire, history: after, eraEnds }: Setting, facts: Fact[]): Fact[] {
  const { change, before } = after.last!;
  const { mode } = change.data;
  if (mode === 'from-now') return facts;
  const sides = { before, after };
  let earlier: Fact[] | undefined;
  const restated = repertoire.system.restate!({
    mode,
    get facts() {
      return (earlier ??= facts.filter(({ seq }) => seq < change.seq));
    },
    rulesFor: (seq, side) => sides[side].forEntry(seq),
    versions: after.comparison,
    rehearse: (side) => new Run({ repertoire, history: sides[side], eraEnds: eraEnds.slice(0, after.cuts.length) }),
  });
  if (restated.size === 0) return facts;
  return facts.map((fact) => {
    const data = restated.get(fact);
    return data === undefined ? fact : bare(fact, fact.type, data);
  });
}

/** The facts as each retroactive change after `since`, in turn, leaves them. */
export function restated(setting: Setting, facts: Fact[], since?: RuleHistory): Fact[] {
  if (!setting.repertoire.system.restate) return facts;
  const steps: RuleHistory[] = [];
  for (let step = setting.history; step !== since && step.last; step = step.last.before) steps.push(step);
  return steps.reduceRight((sofar, history) => restatedByLast({ ...setting, history }, sofar), facts);
}
