import { BranchingList } from '../../common/branching-list.js';
import { inReplayOrder, type GameEvent } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { RowBuilder, SourcedStep } from './row-builder.js';
import { isNextTrainingDay, stepsOf, type Place, type Step } from './steps.js';
import { unplayedStep } from './unplayed.js';

/** The steps of one character, or the campaign's own entries. Reading a stretch costs only that stretch. */
export class StepSource {
  readonly events: BranchingList<GameEvent>;
  private readonly unplayed: BranchingList<Step>;

  /**
   * @param since training days up to this entry are not to fold with those after it
   * @param cuts days on which a run of training is to begin a new row
   */
  constructor(
    private readonly ledger: Ledger,
    readonly rowBuilder: RowBuilder,
    unplayed: Step[],
    private readonly since = 0,
    private readonly cuts: readonly number[] = [],
  ) {
    const { character } = rowBuilder;
    this.events = character === undefined ? ledger.campaignTimeline.events : ledger.timeline(character).events;
    this.unplayed = new BranchingList(unplayed);
  }

  /** A place that comes before every row which reaches a day, and not long before. */
  ahead(day: number): Place {
    const { events, continues } = this;
    let first = events.countWhile((event) => event.day < day);
    while (first > 0 && first < events.length && continues(events.at(first - 1)!, events.at(first)!)) first--;
    const struck = this.unplayed.slice().find((step) => step.events.at(-1)!.day >= day);
    const days = [day, events.at(first)?.day ?? day, struck?.place.day ?? day];
    return { day: Math.min(...days) - 1, seq: Infinity };
  }

  /** The last day on which an entry that passes a test is shown, or -1. */
  lastDayOf(test: (event: GameEvent) => boolean): number {
    let index = this.events.length - 1;
    while (index >= 0 && !test(this.events.at(index)!)) index--;
    const struck = this.unplayed.slice().findLast(({ events }) => test(events[0]!));
    return Math.max(this.events.at(index)?.day ?? -1, struck?.place.day ?? -1);
  }

  /** Whether an event is sure to begin a row in a place of its own, as far as can be told without a replay. */
  begins(index: number): boolean {
    const [earlier, event] = [this.events.at(index - 1), this.events.at(index)!];
    return !earlier || (inReplayOrder(earlier, event) < 0 && !isNextTrainingDay(this.ledger, earlier, event));
  }

  /** The last few places before another at which a row is sure to begin, in order. */
  startsBefore(end: Place, count: number): Place[] {
    const starts: Place[] = [];
    for (
      let index = this.events.countWhile((event) => inReplayOrder(event, end) < 0);
      index > 0 && starts.length < count;
    ) {
      if (this.begins(--index)) starts.push(this.events.at(index)!);
    }
    const asides = this.unplayed.countWhile(({ place }) => inReplayOrder(place, end) < 0);
    return starts
      .concat(this.unplayed.slice(Math.max(0, asides - count), asides).map(({ place }) => place))
      .sort(inReplayOrder)
      .slice(-count);
  }

  /** Oldest first, from after one place to before another. Each is good only until the next is asked for. */
  *between(from: Place, to: Place): Generator<SourcedStep, void> {
    const { rowBuilder, unplayed } = this;
    const plays = rowBuilder.character !== undefined;
    let next = unplayed.countWhile(({ place }) => inReplayOrder(place, from) <= 0);
    const last = unplayed.countWhile(({ place }) => inReplayOrder(place, to) < 0);
    let previous: Step | undefined;
    for (const step of this.stepsAround(from)) {
      while (next < last && inReplayOrder(unplayed.at(next)!.place, step.place) <= 0) {
        yield { rowBuilder, step: unplayed.at(next++)!, plays: false, pools: step.before?.pools };
      }
      if (inReplayOrder(step.place, to) >= 0) return;
      if (inReplayOrder(step.place, from) > 0) yield { rowBuilder, step, plays, pools: step.after?.pools, previous };
      previous = step;
    }
    while (next < last) yield { rowBuilder, step: unplayed.at(next++)!, plays: false, pools: previous?.after?.pools };
  }

  private readonly continues = (earlier: GameEvent, event: GameEvent): boolean =>
    (earlier.seq > this.since || event.seq <= this.since) &&
    !this.cuts.includes(event.day) &&
    this.rowBuilder.continues(earlier, event);

  /** From the start of the row that holds a place. */
  private stepsAround(from: Place): Iterable<Step> {
    const { ledger, events, continues } = this;
    const { character } = this.rowBuilder;
    let skip = Math.max(0, events.countWhile((event) => inReplayOrder(event, from) <= 0) - 1);
    while (skip > 0 && continues(events.at(skip - 1)!, events.at(skip)!)) skip--;
    if (character === undefined) return asides(events, skip);
    return stepsOf(ledger, character, { skip, until: ledger.clockOf(character), continues });
  }
}

function* asides(events: BranchingList<GameEvent>, skip: number): Generator<Step> {
  for (let index = skip; index < events.length; index++) yield unplayedStep([events.at(index)!]);
}
