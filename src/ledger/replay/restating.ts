// What one rule change does to a character's replay.
import { bare, type GameEvent } from '../entry/entry.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Replay, type Setting } from './replay.js';

/**
 * For the calendar, a `from-now` change starts on its own day, or on the clock of a character who was ahead by then:
 * what their sheet already showed must not move.
 */
export function settingAfter(
  { deciders, eraEnds }: Setting,
  history: RuleHistory,
  events: readonly GameEvent[],
): Setting {
  const { change } = history.last!;
  if (change.data.mode !== 'from-now') return { deciders, history, eraEnds };
  const clock = events.findLast(({ seq }) => seq < change.seq)?.day ?? 0;
  return { deciders, history, eraEnds: [...eraEnds, Math.max(change.day, clock, eraEnds.at(-1) ?? 0)] };
}

/** The facts as the last change of a setting's history leaves them. */
export function restated({ deciders, history: after, eraEnds }: Setting, events: GameEvent[]): GameEvent[] {
  const { change, before } = after.last!;
  const { mode } = change.data;
  if (mode === 'from-now' || !deciders.system.restate) return events;
  const sides = { before, after };
  let earlier: GameEvent[] | undefined;
  const changed = deciders.system.restate({
    mode,
    get events() {
      return (earlier ??= events.filter(({ seq }) => seq < change.seq));
    },
    rulesFor: (seq, side) => sides[side].forEntry(seq),
    versions: after.comparison,
    rehearse: (side) => new Replay({ deciders, history: sides[side], eraEnds }),
  });
  if (changed.size === 0) return events;
  return events.map((event) => {
    const data = changed.get(event);
    return data === undefined ? event : bare(event, event.type, data);
  });
}
