// Where events stand in game time once an `advance-time` before them has been corrected.
import { eventOf, writtenAt, type GameEvent } from '../entry/entry.js';
import { caughtUpTo, CORRECTIONS } from '../entry/types.js';

/** The passage of time at entry `seq` had led to day `end`, and now leads `by` days further. */
export interface Shift {
  readonly seq: number;
  readonly end: number;
  readonly by: number;
}

const NO_SHIFTS: readonly Shift[] = [];

/** @param shifts in order of `seq` */
function shiftedDay(day: number, seq: number, shifts: readonly Shift[]): number {
  let offset = 0;
  for (const shift of shifts) {
    if (shift.seq >= seq) break;
    if (day < shift.end) return Math.min(day + offset, shift.end + offset + shift.by);
    offset += shift.by;
  }
  return day + offset;
}

/** An event that was recorded after a shifted passage moves with it. */
export function shifted(event: GameEvent, shifts: readonly Shift[]): GameEvent {
  if (shifts.length === 0) return event;
  const [day, was] = [shiftedDay(event.day, event.seq, shifts), caughtUpTo(event)];
  const today = was && shiftedDay(was, event.seq, shifts);
  if (day === event.day && today === was) return event;
  return eventOf(event, today === was ? event.data : { ...(event.data as object), today }, day);
}

/**
 * Each passage's shifts added up, in the days of before the first. Applying them one by one would lose the days
 * inside a passage that was shortened and then restored.
 */
function netOf(shifts: readonly Shift[]): Shift[] {
  const net = new Map<number, Shift>();
  for (const { seq, end, by } of shifts) {
    const offset = [...net.values()].reduce((days, earlier) => days + (earlier.seq < seq ? earlier.by : 0), 0);
    const known = net.get(seq) ?? { seq, end: end - offset, by: 0 };
    net.set(seq, { ...known, by: known.by + by });
  }
  return [...net.values()].filter(({ by }) => by !== 0).sort((a, b) => a.seq - b.seq);
}

/** Every shift that a correction has caused. It never changes. */
export class TimeRepairs {
  private readonly netFrom = new Map<number, Shift[]>();

  constructor(private readonly repairs: readonly { readonly at: number; readonly shifts: readonly Shift[] }[] = []) {}

  with(at: number, shifts: readonly Shift[]): TimeRepairs {
    return shifts.length === 0 ? this : new TimeRepairs([...this.repairs, { at, shifts }]);
  }

  through(seq: number): TimeRepairs {
    return this.isSettledBy(seq) ? this : new TimeRepairs(this.repairs.filter(({ at }) => at <= seq));
  }

  /** The shifts that corrections after an entry have caused. */
  since(seq: number): readonly Shift[] {
    if (this.isSettledBy(seq)) return NO_SHIFTS;
    const first = this.repairs.findIndex(({ at }) => at > seq);
    // One correction's shifts all count from the same days, so the latest passage goes first.
    const net =
      this.netFrom.get(first) ?? netOf(this.repairs.slice(first).flatMap(({ shifts }) => shifts.toReversed()));
    this.netFrom.set(first, net);
    return net;
  }

  /** An event was written in the days of its own time, so only later corrections move it. A correction moves itself. */
  place(event: GameEvent): GameEvent {
    if (this.repairs.length === 0) return event;
    return shifted(event, this.since(CORRECTIONS.has(event.type) ? event.seq - 1 : writtenAt(event)));
  }

  private isSettledBy(seq: number): boolean {
    return (this.repairs.at(-1)?.at ?? 0) <= seq;
  }
}
