// An entry's `recordedAt` is only what a system clock said. The order of the entries is sure, so it can overrule that.
import { BranchingList } from '../../common/branching-list.js';
import type { Entry } from './entry.js';

const DAY_MS = 86_400_000;
/** A reading this far past the one before it counts for half, which decides between two that contradict each other. */
const LEAP_MS = 60 * DAY_MS;

export const dateIn = (timestamp: string): string => timestamp.slice(0, 10);

const dayAfter = (date: string): string => dateIn(new Date(Date.parse(date) + DAY_MS).toISOString());

/** What the clock said at a request, whose first entry is `seq`. */
interface Reading {
  readonly seq: number;
  readonly date: string;
}

/** The last reading of a series that never goes back in time. */
interface Series extends Reading {
  readonly weight: number;
  readonly before?: Series;
}

/** The `seq`s of the weightiest such series. Of two that weigh the same, the one that was recorded first wins. */
function believed(readings: readonly Reading[]): Set<number> {
  // The best series that ends by each date, in order of date and so of weight.
  const best: Series[] = [];
  for (const { seq, date } of readings) {
    const place = new BranchingList(best).countWhile((series) => series.date <= date);
    const before = best[place - 1];
    const isLeap = before !== undefined && Date.parse(date) - Date.parse(before.date) > LEAP_MS;
    const weight = (before?.weight ?? 0) + (isLeap ? 1 : 2);
    let end = place;
    while (end < best.length && best[end]!.weight < weight) end++;
    best.splice(place, end - place, { seq, date, weight, before });
  }
  const seqs = new Set<number>();
  for (let series = best.at(-1); series; series = series.before) seqs.add(series.seq);
  return seqs;
}

/** A wrong reading takes the next believed date, or the day after the last, so that no earlier date gains an entry. */
function corrected(readings: readonly Reading[]): string[] {
  const seqs = believed(readings);
  let next = dayAfter(readings.findLast(({ seq }) => seqs.has(seq))!.date);
  return readings
    .toReversed()
    .map(({ seq, date }) => (seqs.has(seq) ? (next = date) : next))
    .reverse();
}

/** The real date (UTC) on which each entry was recorded. It never goes back from one entry to the next. */
export class RealDates {
  private dates: string[] = [];

  constructor(
    /** The first two requests of each day, so that one busy evening under a wrong clock cannot outweigh the rest. */
    private readonly readings = new BranchingList<Reading>(),
    /** The `seq` at which the clock first went back. */
    private setBackAt = Infinity,
  ) {}

  /** @param first the first entry of a request */
  add(first: Entry): void {
    const { readings } = this;
    const last = readings.last?.date ?? '';
    if (last === readings.at(readings.length - 2)?.date && first.recordedAt.startsWith(last)) return;
    const date = dateIn(first.recordedAt);
    if (date < last) this.setBackAt = Math.min(this.setBackAt, first.seq);
    readings.push({ seq: first.seq, date });
  }

  of(seq: number): string {
    const { readings } = this;
    const index = this.countThrough(seq) - 1;
    if (this.setBackAt === Infinity) return readings.at(index)!.date;
    if (this.dates.length < readings.length) this.dates = corrected(readings.slice());
    return this.dates[index]!;
  }

  through(seq: number): RealDates {
    return new RealDates(this.readings.first(this.countThrough(seq)), this.setBackAt > seq ? Infinity : this.setBackAt);
  }

  private countThrough(seq: number): number {
    return this.readings.countWhile((reading) => reading.seq <= seq);
  }
}
