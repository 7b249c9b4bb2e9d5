// The pipeline's repricing stage: what a retroactive rule change does to one character's events.
import { eventOf, type GameEvent } from '../entry/entry.js';
import type { RuleSystem } from '../system.js';
import type { Character } from '../system/character.js';
import type { SideReplay } from '../system/repricer.js';
import type { RuleHistory } from './rule-history.js';

/**
 * Plays the events from before a history's last change side by side, under the rules before it and after it, while the
 * rule system's repricer restates them. Nothing is stored: it is done again on each replay, change by change.
 * @param events in replay order, as earlier changes left them. The list is changed in place.
 */
export function reprice(
  system: RuleSystem,
  history: RuleHistory,
  events: GameEvent[],
  newReplay: (history: RuleHistory) => SideReplay<Character>,
): GameEvent[] {
  const { change, before: previous } = history.last!;
  const { mode } = change.data;
  if (mode === 'from-now' || !system.repricer) return events;

  const restated = new Map<GameEvent, object>();
  const current = (event: GameEvent): GameEvent => (restated.has(event) ? eventOf(event, restated.get(event)) : event);
  const [before, after] = [newReplay(previous), newReplay(history)];
  const earlier = (): GameEvent[] => events.filter(({ seq }) => seq < change.seq);
  const repricer = system.repricer({
    mode,
    versions: history.comparison,
    before,
    after,
    events: earlier,
    rulesFor: (seq, side) => (side === 'before' ? previous : history).forEntry(seq),
    restate: (event, fields) => restated.set(event, { ...(restated.get(event) ?? (event.data as object)), ...fields }),
  });
  if (!repricer) return events;

  const concerned: number[] = [];
  for (let index = 0; index < events.length; index++) {
    const event = events[index]!;
    if (event.seq >= change.seq || !repricer.concerns(event)) continue;
    concerned.push(index);
    repricer.prepare?.(event);
    const brokenBefore = before.play(event);
    repricer.keep(event, brokenBefore);
    const brokenAfter = after.play(current(event));
    repricer.review?.(event, brokenBefore, brokenAfter);
  }
  repricer.finish?.();
  for (const index of concerned) events[index] = current(events[index]!);
  return events;
}
