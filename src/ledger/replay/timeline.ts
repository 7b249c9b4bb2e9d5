import type { Fact } from '../entry.js';
import type { Repertoire } from '../repertoire.js';
import type { RuleHistory } from '../rules/rule-history.js';
import { Trail } from '../trail.js';
import { restated, settingAfter } from './restating.js';
import { Run, type Setting } from './run.js';

/** A look at the past replays at most this many facts. */
const STRIDE = 512;
/** Most looks and most corrections are near the end, so the last few checkpoints are closer together. */
const [SHORT_STRIDE, SHORT_STRIDES] = [32, 4];

interface Checkpoint {
  readonly played: number;
  readonly run: Run;
}

export const inReplayOrder = (a: Fact, b: Fact): number => a.day - b.day || a.seq - b.seq;

/** One character's live facts in replay order, replayed as far as anyone has asked. */
export class Timeline {
  private constructor(
    readonly setting: Setting,
    /** As retroactive changes restate them. */
    readonly facts: Trail<Fact>,
    /** The replay before each `STRIDE`th fact. */
    private checkpoints: readonly Run[] = [new Run(setting)],
    private recent: readonly Checkpoint[] = [],
    private run = checkpoints[0]!,
    private played = 0,
    /** Whether `run` is also a checkpoint's or a branch's, and so must be copied before it moves. */
    private shared = true,
  ) {}

  static of(repertoire: Repertoire, history: RuleHistory, facts: Fact[]): Timeline {
    const steps: RuleHistory[] = [];
    let founded = history;
    for (; founded.last; founded = founded.last.before) steps.unshift(founded);
    const asRecorded = new Timeline({ repertoire, history: founded, eraEnds: [] }, new Trail(facts));
    return steps.reduce((timeline, step) => timeline.under(step), asRecorded);
  }

  /** The timeline after one more rule change. If that leaves older entries' rules alone, their replay is kept. */
  under(history: RuleHistory): Timeline {
    const facts = this.facts.slice();
    const setting = settingAfter(this.setting, history, facts);
    // A change that a correction brings back is older than some of what was played.
    const isSpared = history.sparesThePast && !facts.findLast(({ seq }) => seq > history.last!.change.seq);
    if (!isSpared) return new Timeline(setting, new Trail(restated(setting, facts)));
    const checkpoints = this.checkpoints.map((run) => run.copy(setting));
    const recent = this.recent.map(({ played, run }) => ({ played, run: run.copy(setting) }));
    return new Timeline(setting, new Trail(facts), checkpoints, recent, this.run.copy(setting), this.played);
  }

  get lastDay(): number {
    return this.facts.at(this.facts.length - 1)?.day ?? 0;
  }

  /** How many facts there are up to the end of a day, or up to an entry on it. */
  countThrough(day: number, seq = Infinity): number {
    return this.facts.countWhile((fact) => fact.day < day || (fact.day === day && fact.seq <= seq));
  }

  /** Whether facts with this `seq` can come and go one by one: no rule change has looked at them yet. */
  isOpenTo(seq: number): boolean {
    return seq > (this.setting.history.last?.change.seq ?? 0);
  }

  add(fact: Fact): void {
    const index = this.countThrough(fact.day, fact.seq);
    this.facts.splice(index, 0, fact);
    this.forgetFrom(index);
  }

  /** Removes the facts that have this one's day and `seq`. */
  remove({ day, seq }: Fact): void {
    const index = this.countThrough(day, seq - 1);
    this.facts.splice(index, this.countThrough(day, seq) - index);
    this.forgetFrom(index);
  }

  /** Removes the facts recorded after an entry, of which none is earlier than `day`. */
  dropAfter(seq: number, day: number): void {
    const index = this.countThrough(day, seq);
    const kept = this.facts.slice(index).filter((fact) => fact.seq <= seq);
    this.facts.splice(index, Infinity);
    for (const fact of kept) this.facts.push(fact);
    this.forgetFrom(index);
  }

  /** It replays no further than the creation, so that a run of backdated entries does not replay all after each. */
  hasCharacter(): boolean {
    while (!this.run.character && this.played < this.facts.length) this.playTo(this.played + 1);
    return this.run.character !== undefined;
  }

  /** Replays some more facts, and says whether that was the last of them. */
  advance(count: number): boolean {
    this.playTo(Math.min(this.played + count, this.facts.length));
    return this.played === this.facts.length;
  }

  /** The replay of every fact. It is for reading only. */
  end(): Run {
    this.playTo(this.facts.length);
    return this.run;
  }

  /** A replay of the first `count` facts, which the caller may take further. */
  after(count: number): Run {
    this.playTo(count);
    if (count === this.played) return this.run.copy();
    const checkpoint = this.checkpointFor(count);
    const run = checkpoint.run.copy();
    for (let index = checkpoint.played; index < count; index++) run.play(this.facts.at(index)!);
    return run;
  }

  /** A replay up to the end of a day, or up to an entry on it, which the caller may take further. */
  on(day: number, seq?: number): Run {
    const run = this.after(this.countThrough(day, seq));
    run.reach(day);
    return run;
  }

  branch(): Timeline {
    this.shared = true;
    return new Timeline(this.setting, this.facts.branch(), this.checkpoints, this.recent, this.run, this.played);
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
      this.run.play(this.facts.at(this.played++)!);
      if (this.played % STRIDE === 0) this.checkpoints = [...this.checkpoints, this.run.copy()];
      else if (this.played % SHORT_STRIDE === 0 && this.facts.length - this.played < SHORT_STRIDE * SHORT_STRIDES)
        this.recent = [...this.recent, { played: this.played, run: this.run.copy() }].slice(-SHORT_STRIDES);
    }
  }
}
