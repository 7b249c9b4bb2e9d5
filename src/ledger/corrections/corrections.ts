// The second stage of the pipeline: which events the corrections leave live.
import { BranchingList } from '../../common/branching-list.js';
import { eventOf, type Entry, type GameEvent } from '../entry/entry.js';
import type { Log } from '../entry/log.js';
import {
  AMEND,
  CORRECTIONS,
  eventsIn,
  INTERRUPT_TRAINING,
  UNDO,
  VOID,
  WAIVE,
  type Amendment,
  type Listing,
  type Undoing,
} from '../entry/types.js';
import { otherSideOf } from './transfers.js';

const NONE: readonly never[] = [];

/** The entries that a correction names. */
export function targetsOf({ type, data }: GameEvent): readonly number[] {
  if (type === AMEND) return (data as Amendment).replaces;
  if (type === UNDO) {
    const { from, to } = data as Undoing;
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  }
  const { entries, parts = [] } = data as Listing;
  return [...entries, ...parts.map(({ amendment }) => amendment)];
}

const isVoiding = ({ type }: Entry): boolean => type === VOID || type === UNDO || type === INTERRUPT_TRAINING;

const partsOf = (correction: Entry, amendment: number): readonly number[] | undefined =>
  (correction.data as Listing).parts?.find((part) => part.amendment === amendment)?.indexes;

/** Each amendment's events are made once, so that what was derived from one can be recognised. */
const amendmentEvents = new WeakMap<Entry, readonly GameEvent[]>();

/** The events that an entry holds, live or not. Those of an amendment say that they are. */
export function eventsHeldBy(entry: Entry): readonly GameEvent[] {
  if (entry.type !== AMEND) return eventsIn(entry);
  const events =
    amendmentEvents.get(entry) ??
    eventsIn(entry).map((event, index) => eventOf({ ...event, amendedBy: entry.seq, index }));
  amendmentEvents.set(entry, events);
  return events;
}

/** A log's corrections, and what they leave live. */
export class Corrections {
  constructor(
    private readonly log: Log,
    readonly entries = new BranchingList<Entry>(),
    /** For each entry, the corrections that name it, oldest first. */
    private naming = new Map<number, readonly Entry[]>(),
    /** Each void entry, with the correction that voids it. */
    private voided = new Map<number, number>(),
    /** Whether a branch has the same two maps, so that they must be copied before they change. */
    private shared = false,
  ) {}

  voidedBy(seq: number): number | undefined {
    return this.voided.get(seq);
  }

  waivedBy(seq: number): number | undefined {
    return this.latestLive(seq, ({ type }) => type === WAIVE)?.seq;
  }

  /** The amendment that stands in an entry's place. */
  amendmentOf(seq: number): Entry | undefined {
    if (this.voided.has(seq)) return undefined;
    return this.latestLive(seq, (correction) => correction.type === AMEND && !this.restsOnVoid(correction));
  }

  /** The correction because of which an event does not count, if there is one. */
  struckBy(event: GameEvent): number | undefined {
    const { seq, amendedBy, index } = event;
    if (amendedBy !== undefined) {
      const latest = this.correctorOf(seq) ?? this.voided.get(amendedBy) ?? amendedBy;
      if (this.amendmentOf(seq)?.seq !== amendedBy) return latest;
      return this.latestLive(amendedBy, (correction) => partsOf(correction, amendedBy)?.includes(index!))?.seq;
    }
    const otherSide = otherSideOf(event, this.log);
    return this.correctorOf(seq) ?? (otherSide && this.correctorOf(otherSide.seq));
  }

  /** The live events that some entries hold. */
  liveIn(entries: readonly Entry[]): GameEvent[] {
    return entries.flatMap(eventsHeldBy).filter((event) => !this.struckBy(event));
  }

  /** The live events that stand in the places of some entries, in the order of those. */
  liveAt(entries: readonly Entry[]): GameEvent[] {
    const places = new Set(entries.map(({ seq }) => seq));
    const writers = new Set(entries.map((entry) => this.amendmentOf(entry.seq) ?? entry));
    return this.liveIn([...writers])
      .filter(({ seq }) => places.has(seq))
      .sort((a, b) => a.seq - b.seq);
  }

  /** Every event, live or not, that has ever stood in the places that some corrections reach. */
  eventsReachedBy(corrections: readonly Entry[]): GameEvent[] {
    const reached = this.reachOf(corrections);
    const amendments = reached.flatMap(({ seq }) => this.naming.get(seq) ?? NONE);
    return [...new Set([...reached, ...amendments])].flatMap(eventsIn);
  }

  add(correction: Entry): void {
    if (this.shared) [this.naming, this.voided, this.shared] = [new Map(this.naming), new Map(this.voided), false];
    this.entries.push(correction);
    for (const seq of targetsOf(correction)) this.naming.set(seq, [...(this.naming.get(seq) ?? NONE), correction]);
    // A correction names only earlier entries, so going backwards settles each before those that it names.
    for (const { seq } of this.reachOf([correction]).sort((a, b) => b.seq - a.seq)) {
      const voider = this.latestLive(seq, (each) => isVoiding(each) && !partsOf(each, seq));
      if (voider) this.voided.set(seq, voider.seq);
      else this.voided.delete(seq);
    }
  }

  /** The corrections of a branch of the log, which may end earlier. */
  of(log: Log): Corrections {
    if ((this.entries.last?.seq ?? 0) <= log.head) {
      this.shared = true;
      return new Corrections(log, this.entries.branch(), this.naming, this.voided, true);
    }
    const earlier = new Corrections(log);
    for (const correction of this.entries.slice()) if (correction.seq <= log.head) earlier.add(correction);
    return earlier;
  }

  private correctorOf(seq: number): number | undefined {
    return this.naming.has(seq) ? (this.voided.get(seq) ?? this.amendmentOf(seq)?.seq) : undefined;
  }

  private latestLive(seq: number, test: (correction: Entry) => unknown): Entry | undefined {
    return this.naming.get(seq)?.findLast((correction) => !this.voided.has(correction.seq) && test(correction));
  }

  /** Whether it amends an amendment that is void. */
  private restsOnVoid(amendment: Entry): boolean {
    for (let entry = amendment; entry.type === AMEND; entry = this.log.at((entry.data as Amendment).seq)!) {
      if (this.voided.has(entry.seq)) return true;
    }
    return false;
  }

  /** Some corrections, the entries that they name, those that these name, and so on. */
  private reachOf(corrections: readonly Entry[]): Entry[] {
    const reached = new Set(corrections);
    for (const entry of reached) {
      const next = CORRECTIONS.has(entry.type) ? targetsOf(entry) : [(otherSideOf(entry, this.log) ?? entry).seq];
      for (const seq of next) reached.add(this.log.at(seq)!);
    }
    return [...reached];
  }
}
