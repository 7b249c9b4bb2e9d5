import { BranchingList } from '../../common/branching-list.js';
import type { Deciders } from '../commands/deciders.js';
import { inReplayOrder, type GameEvent } from '../entry/entry.js';
import { reprice } from '../rules/repricing.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Replay, type ReplayRules } from './replay.js';

/** A look at the past replays at most this many events. */
const STRIDE = 512;
/** Most looks and most corrections are near the end, so the last few checkpoints are closer together. */
const [SHORT_STRIDE, SHORT_STRIDES] = [32, 4];

interface Checkpoint {
  readonly played: number;
  readonly replay: Replay;
}

/**
 * For the calendar, a `from-now` change starts on its own day, or on the clock of a character who was ahead by then:
 * what their sheet already showed must not move.
 */
function rulesAfter({ deciders, eraEnds }: ReplayRules, history: RuleHistory, events: GameEvent[]): ReplayRules {
  const { change } = history.last!;
  if (change.data.mode !== 'from-now') return { deciders, history, eraEnds };
  const clock = events.findLast(({ seq }) => seq < change.seq)?.day ?? 0;
  return { deciders, history, eraEnds: [...eraEnds, Math.max(change.day, clock, eraEnds.at(-1) ?? 0)] };
}

/** One character's live events in replay order, repriced, and folded as far as anyone has asked. */
export class Timeline {
  private constructor(
    private readonly rules: ReplayRules,
    readonly events: BranchingList<GameEvent>,
    /** No event has a higher `seq`. */
    private lastSeq: number,
    /** The replay before each `STRIDE`th event. */
    private checkpoints: readonly Replay[] = [new Replay(rules)],
    private recent: readonly Checkpoint[] = [],
    private replay = checkpoints[0]!,
    private played = 0,
    /** Whether `replay` is also a checkpoint's or a branch's, and so must be copied before it moves. */
    private shared = true,
  ) {}

  static empty(deciders: Deciders, history: RuleHistory): Timeline {
    return new Timeline({ deciders, history, eraEnds: [] }, new BranchingList(), 0);
  }

  get history(): RuleHistory {
    return this.rules.history;
  }

  /** The timeline after more rule changes, applied one at a time. */
  under(history: RuleHistory): Timeline {
    return history.stepsSince(this.history).reduce((timeline: Timeline, step) => timeline.afterChange(step), this);
  }

  /** How many events there are up to the end of a day, or up to an entry on it. */
  countThrough(day: number, seq = Infinity): number {
    return this.events.countWhile((event) => event.day < day || (event.day === day && event.seq <= seq));
  }

  add(event: GameEvent): void {
    const { last, length } = this.events;
    const index = last && inReplayOrder(last, event) > 0 ? this.countThrough(event.day, event.seq) : length;
    this.events.insert(index, event);
    this.lastSeq = Math.max(this.lastSeq, event.seq);
    this.forgetFrom(index);
  }

  remove(test: (event: GameEvent) => boolean): void {
    this.forgetFrom(this.events.remove(test));
  }

  /** Puts some events, in replay order, in the place of all those from a `seq` on. */
  replaceFrom(seq: number, events: readonly GameEvent[]): void {
    if (seq <= this.lastSeq) this.remove((event) => event.seq >= seq);
    this.lastSeq = Math.min(this.lastSeq, seq - 1);
    const { last } = this.events;
    const follow = !last || !events[0] || inReplayOrder(last, events[0]) <= 0;
    for (const event of events) {
      if (follow) this.events.push(event);
      else this.add(event);
      this.lastSeq = Math.max(this.lastSeq, event.seq);
    }
  }

  /** It replays no further than the creation, so that a run of backdated entries does not replay all after each. */
  hasCharacter(): boolean {
    while (!this.replay.character && this.played < this.events.length) this.playTo(this.played + 1);
    return this.replay.character !== undefined;
  }

  /** Replays some more events, and says whether that was the last of them. */
  advance(count: number): boolean {
    this.playTo(Math.min(this.played + count, this.events.length));
    return this.played === this.events.length;
  }

  /** The replay of every event. It is for reading only. */
  end(): Replay {
    this.playTo(this.events.length);
    return this.replay;
  }

  /** A replay of the first `count` events, which the caller may take further. */
  after(count: number): Replay {
    this.playTo(count);
    if (count === this.played) return this.replay.copy();
    const checkpoint = this.checkpointFor(count);
    const replay = checkpoint.replay.copy();
    for (let index = checkpoint.played; index < count; index++) replay.play(this.events.at(index)!);
    return replay;
  }

  /** A replay up to the end of a day, or up to an entry on it, which the caller may take further. */
  on(day: number, seq?: number): Replay {
    const replay = this.after(this.countThrough(day, seq));
    replay.reach(day);
    return replay;
  }

  branch(): Timeline {
    this.shared = true;
    const { rules, events, lastSeq, checkpoints, recent, replay, played } = this;
    return new Timeline(rules, events.branch(), lastSeq, checkpoints, recent, replay, played);
  }

  /** If the change leaves every event's rules alone, what was replayed is kept. */
  private afterChange(history: RuleHistory): Timeline {
    const { lastSeq } = this;
    const events = this.events.slice();
    const rules = rulesAfter(this.rules, history, events);
    if (!history.sparesThePast || lastSeq > history.changedAt) {
      const repriced = reprice(
        rules.deciders.system,
        history,
        events,
        (side) => new Replay({ ...rules, history: side }),
      );
      return new Timeline(rules, new BranchingList(repriced), lastSeq);
    }
    const checkpoints = this.checkpoints.map((replay) => replay.copy(rules));
    const recent = this.recent.map(({ played, replay }) => ({ played, replay: replay.copy(rules) }));
    const list = new BranchingList(events);
    return new Timeline(rules, list, lastSeq, checkpoints, recent, this.replay.copy(rules), this.played);
  }

  private checkpointFor(count: number): Checkpoint {
    const strides = Math.floor(count / STRIDE);
    const recent = this.recent.findLast(({ played }) => played <= count && played > strides * STRIDE);
    return recent ?? { played: strides * STRIDE, replay: this.checkpoints[strides]! };
  }

  private forgetFrom(index: number): void {
    if (index >= this.played) return;
    this.checkpoints = this.checkpoints.slice(0, Math.floor(index / STRIDE) + 1);
    this.recent = this.recent.filter(({ played }) => played <= index);
    const { replay, played } = this.checkpointFor(index);
    [this.replay, this.played, this.shared] = [replay, played, true];
  }

  private playTo(count: number): void {
    if (count <= this.played) return;
    if (this.shared) [this.replay, this.shared] = [this.replay.copy(), false];
    while (this.played < count) {
      this.replay.play(this.events.at(this.played++)!);
      if (this.played % STRIDE === 0) this.checkpoints = [...this.checkpoints, this.replay.copy()];
      else if (this.played % SHORT_STRIDE === 0 && this.events.length - this.played < SHORT_STRIDE * SHORT_STRIDES)
        this.recent = [...this.recent, { played: this.played, replay: this.replay.copy() }].slice(-SHORT_STRIDES);
    }
  }
}
