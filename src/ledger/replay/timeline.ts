import type { GameEvent } from '../entry/entry.js';
import type { Deciders } from '../commands/deciders.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { BranchingList } from '../../common/branching-list.js';
import { restated, settingAfter } from './restating.js';
import { Replay, type Setting } from './replay.js';

/** A look at the past replays at most this many facts. */
const STRIDE = 512;
/** Most looks and most corrections are near the end, so the last few checkpoints are closer together. */
const [SHORT_STRIDE, SHORT_STRIDES] = [32, 4];

interface Checkpoint {
  readonly played: number;
  readonly run: Replay;
}

export const inReplayOrder = (a: GameEvent, b: GameEvent): number => a.day - b.day || a.seq - b.seq;

/** One character's live facts in replay order, replayed as far as anyone has asked. */
export class Timeline {
  private constructor(
    readonly setting: Setting,
    /** As retroactive changes restate them. */
    readonly events: BranchingList<GameEvent>,
    /** The replay before each `STRIDE`th fact. */
    private checkpoints: readonly Replay[] = [new Replay(setting)],
    private recent: readonly Checkpoint[] = [],
    private run = checkpoints[0]!,
    private played = 0,
    /** Whether `run` is also a checkpoint's or a branch's, and so must be copied before it moves. */
    private shared = true,
  ) {}

  static of(deciders: Deciders, history: RuleHistory, events: GameEvent[]): Timeline {
    const steps: RuleHistory[] = [];
    let founded = history;
    for (; founded.last; founded = founded.last.before) steps.unshift(founded);
    const asRecorded = new Timeline({ deciders, history: founded, eraEnds: [] }, new BranchingList(events));
    return steps.reduce((timeline, step) => timeline.under(step), asRecorded);
  }

  /** The timeline after one more rule change. If that leaves older entries' rules alone, their replay is kept. */
  under(history: RuleHistory): Timeline {
    const events = this.events.slice();
    const setting = settingAfter(this.setting, history, events);
    // A change that a correction brings back is older than some of what was played.
    const isSpared = history.sparesThePast && !events.findLast(({ seq }) => seq > history.last!.change.seq);
    if (!isSpared) return new Timeline(setting, new BranchingList(restated(setting, events)));
    const checkpoints = this.checkpoints.map((run) => run.copy(setting));
    const recent = this.recent.map(({ played, run }) => ({ played, run: run.copy(setting) }));
    return new Timeline(setting, new BranchingList(events), checkpoints, recent, this.run.copy(setting), this.played);
  }

  get lastDay(): number {
    return this.events.at(this.events.length - 1)?.day ?? 0;
  }

  /** How many facts there are up to the end of a day, or up to an entry on it. */
  countThrough(day: number, seq = Infinity): number {
    return this.events.countWhile((event) => event.day < day || (event.day === day && event.seq <= seq));
  }

  /** Whether facts with this `seq` can come and go one by one: no rule change has looked at them yet. */
  isOpenTo(seq: number): boolean {
    return seq > (this.setting.history.last?.change.seq ?? 0);
  }

  add(event: GameEvent): void {
    const index = this.countThrough(event.day, event.seq);
    this.events.splice(index, 0, event);
    this.forgetFrom(index);
  }

  /** Removes the facts that have this one's day and `seq`. */
  remove({ day, seq }: GameEvent): void {
    const index = this.countThrough(day, seq - 1);
    this.events.splice(index, this.countThrough(day, seq) - index);
    this.forgetFrom(index);
  }

  /** Removes the facts recorded after an entry, of which none is earlier than `day`. */
  dropAfter(seq: number, day: number): void {
    const index = this.countThrough(day, seq);
    const kept = this.events.slice(index).filter((event) => event.seq <= seq);
    this.events.splice(index, Infinity);
    for (const event of kept) this.events.push(event);
    this.forgetFrom(index);
  }

  /** It replays no further than the creation, so that a run of backdated entries does not replay all after each. */
  hasCharacter(): boolean {
    while (!this.run.character && this.played < this.events.length) this.playTo(this.played + 1);
    return this.run.character !== undefined;
  }

  /** Replays some more facts, and says whether that was the last of them. */
  advance(count: number): boolean {
    this.playTo(Math.min(this.played + count, this.events.length));
    return this.played === this.events.length;
  }

  /** The replay of every fact. It is for reading only. */
  end(): Replay {
    this.playTo(this.events.length);
    return this.run;
  }

  /** A replay of the first `count` facts, which the caller may take further. */
  after(count: number): Replay {
    this.playTo(count);
    if (count === this.played) return this.run.copy();
    const checkpoint = this.checkpointFor(count);
    const run = checkpoint.run.copy();
    for (let index = checkpoint.played; index < count; index++) run.play(this.events.at(index)!);
    return run;
  }

  /** A replay up to the end of a day, or up to an entry on it, which the caller may take further. */
  on(day: number, seq?: number): Replay {
    const run = this.after(this.countThrough(day, seq));
    run.reach(day);
    return run;
  }

  branch(): Timeline {
    this.shared = true;
    return new Timeline(this.setting, this.events.branch(), this.checkpoints, this.recent, this.run, this.played);
  }

  private checkpointFor(count: number): Checkpoint {
    const strides = Math.floor(count / STRIDE);
    const recent = this.recent.findLast(({ played }) => played <= count && played > strides * STRIDE);
    return recent ?? { played: strides * STRIDE, run: this.checkpoints[strides]! };
  }

  private forgetFrom(index: number): void {
    if (index >= this.played) return;
    this.checkpoints = this.checkpoints.slice(0, Math.floor(index / STRIDE) + 1);
    this.recent = this.recent.filter(({ played }) => played <= index);
    const { run, played } = this.checkpointFor(index);
    [this.run, this.played, this.shared] = [run, played, true];
  }

  private playTo(count: number): void {
    if (count <= this.played) return;
    if (this.shared) [this.run, this.shared] = [this.run.copy(), false];
    while (this.played < count) {
      this.run.play(this.events.at(this.played++)!);
      if (this.played % STRIDE === 0) this.checkpoints = [...this.checkpoints, this.run.copy()];
      else if (this.played % SHORT_STRIDE === 0 && this.events.length - this.played < SHORT_STRIDE * SHORT_STRIDES)
        this.recent = [...this.recent, { played: this.played, run: this.run.copy() }].slice(-SHORT_STRIDES);
    }
  }
}
