// Where events stand in game time once an `advance-time` before them has been corrected.
import { BranchingList } from '../../common/branching-list.js';
import { eventOf, writtenAt, type GameEvent } from '../entry/entry.js';
import { caughtUpTo, CORRECTIONS } from '../entry/types.js';

/** The passage of time at entry `seq` had led to day `end`, and now leads `by` days further. */
export interface Shift {
  readonly seq: number;
  readonly end: number;
  readonly by: number;
}

/** Some shifts that all count from the same days, at most one for each passage. */
export class Shifts {
  static readonly NONE = new Shifts([]);
  private readonly list: BranchingList<Shift>;
  /** No event up to this `seq` moves. */
  private readonly start: number;
  /** For each shift, the sum of those before it, and at last the sum of all. */
  private readonly offsets = [0];

  /** @param shifts in order of `seq` */
  constructor(shifts: Shift[]) {
    this.list = new BranchingList(shifts);
    this.start = shifts[0]?.seq ?? Infinity;
    for (const { by } of shifts) this.offsets.push(this.offsets.at(-1)! + by);
  }

  /** The first that moves anything. */
  get first(): Shift | undefined {
    return this.list.slice().find(({ by }) => by !== 0);
  }

  /**
   * Adds shifts that count from the days as these leave them. Applying the two one after the other would lose the days
   * inside a passage that was shortened and then restored.
   */
  with(later: readonly Shift[]): Shifts {
    const net = new Map(this.list.slice().map((shift) => [shift.seq, shift]));
    for (const { seq, end, by } of later) {
      const offset = this.offsets[this.list.countWhile((shift) => shift.seq < seq)]!;
      const known = net.get(seq) ?? { seq, end: end - offset, by: 0 };
      net.set(seq, { ...known, by: known.by + by });
    }
    return new Shifts([...net.values()].sort((a, b) => a.seq - b.seq));
  }

  /** An event that was recorded after a shifted passage moves with it. */
  move(event: GameEvent): GameEvent {
    if (event.seq <= this.start) return event;
    const [day, was] = [this.dayFor(event.day, event.seq), caughtUpTo(event)];
    const today = was && this.dayFor(was, event.seq);
    if (day === event.day && today === was) return event;
    return eventOf(event, today === was ? event.data : { ...(event.data as object), today }, day);
  }

  /** A day inside a passage stays inside it. */
  private dayFor(day: number, seq: number): number {
    const passed = this.list.countWhile((shift) => shift.seq < seq && shift.end <= day);
    const next = this.list.at(passed);
    return this.offsets[passed]! + (next && next.seq < seq ? Math.min(day, next.end + next.by) : day);
  }
}

interface Repair {
  /** The correction's `seq`. */
  readonly at: number;
  readonly shifts: readonly Shift[];
}

/** Every shift that a correction has caused. It never changes. */
export class TimeRepairs {
  /** The last answer of `since`, and the entries that it holds for. A replay asks for each event in turn. */
  private recent = { from: 0, to: 0, shifts: Shifts.NONE };

  constructor(
    private readonly repairs = new BranchingList<Repair>(),
    /** A cache: from each repair on, the sum of the repairs up to `count`. */
    private readonly sums = new Map<number, { readonly count: number; readonly shifts: Shifts }>(),
  ) {}

  with(at: number, shifts: readonly Shift[]): TimeRepairs {
    if (shifts.length === 0) return this;
    return new TimeRepairs(new BranchingList([...this.repairs.slice(), { at, shifts }]), new Map(this.sums));
  }

  through(seq: number): TimeRepairs {
    const count = this.countThrough(seq);
    return count === this.repairs.length ? this : new TimeRepairs(this.repairs.first(count));
  }

  /** The shifts that corrections after an entry have caused. */
  since(seq: number): Shifts {
    if (this.recent.from <= seq && seq < this.recent.to) return this.recent.shifts;
    const first = this.countThrough(seq);
    const [from, to] = [this.repairs.at(first - 1)?.at ?? 0, this.repairs.at(first)?.at ?? Infinity];
    this.recent = { from, to, shifts: this.sumFrom(first) };
    return this.recent.shifts;
  }

  /** An event was written in the days of its own time, so only later corrections move it. A correction moves itself. */
  place(event: GameEvent): GameEvent {
    if (this.repairs.length === 0) return event;
    return this.since(CORRECTIONS.has(event.type) ? event.seq - 1 : writtenAt(event)).move(event);
  }

  private sumFrom(first: number): Shifts {
    const { count, shifts } = this.sums.get(first) ?? { count: first, shifts: Shifts.NONE };
    if (count === this.repairs.length) return shifts;
    const sum = this.repairs.slice(count).reduce((all, repair) => all.with(repair.shifts), shifts);
    this.sums.set(first, { count: this.repairs.length, shifts: sum });
    return sum;
  }

  private countThrough(seq: number): number {
    return this.repairs.countWhile(({ at }) => at <= seq);
  }
}
