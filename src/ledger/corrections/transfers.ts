// A transfer counts on both sides or on neither, so that no correction makes or destroys money that was only moved.
import { eventOf, inReplayOrder, type GameEvent } from '../entry/entry.js';
import type { Log } from '../entry/log.js';
import { eventsIn, TRANSFER, type Transferred } from '../entry/types.js';

/** Nothing, unless the event is one side of a transfer. */
export function otherSideOf(event: GameEvent, log: Log): GameEvent | undefined {
  const { seq, type, data, amendedBy, index } = event;
  if (type !== TRANSFER) return undefined;
  const step = Number((data as Transferred).amount) < 0 ? 1 : -1;
  return amendedBy ? { ...eventsIn(log.at(amendedBy)!)[index! + step]!, amendedBy } : log.at(seq + step);
}

/** One side of a transfer, marked if a correction has left the other side before its character's creation. */
export function markedIfStranded(side: GameEvent, other: GameEvent, creations: readonly GameEvent[]): GameEvent {
  const arrives = creations.some((each) => each.character === other.character && inReplayOrder(each, other) <= 0);
  return arrives ? side : eventOf(side, { ...(side.data as Transferred), stranded: true });
}
