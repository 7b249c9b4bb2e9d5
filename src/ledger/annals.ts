import { BLANK_ALMANAC, inAlmanac, noted, type Almanac } from './almanac.js';
import { CORRECTIONS, START_SESSION, type SessionStart } from './entry/types.js';
import type { GameEvent } from './entry/entry.js';
import { inReplayOrder } from './replay/timeline.js';
import { BranchingList } from '../common/branching-list.js';

export const inAnnals = (event: GameEvent): boolean =>
  inAlmanac(event) || (event.character === undefined && !CORRECTIONS.has(event.type));

/** The live facts of the campaign as a whole, taken in by `seq`. Going back costs only the stretch gone back. */
export class Annals {
  constructor(
    /** Each fact, with the almanac that it leaves. */
    private readonly steps = new BranchingList<{ readonly event: GameEvent; readonly almanac: Almanac }>(),
    /** Those about no one character, in replay order. */
    readonly common = new BranchingList<GameEvent>(),
    readonly sessions = new BranchingList<GameEvent<SessionStart>>(),
    /** Where each run of sessions begins whose days do not go backwards, the latest first. */
    private runs: readonly number[] = [0],
  ) {}

  get almanac(): Almanac {
    return this.steps.at(this.steps.length - 1)?.almanac ?? BLANK_ALMANAC;
  }

  /** The index of the last game session that began before a day, or -1. */
  sessionBefore(day: number): number {
    const { sessions } = this;
    let end = sessions.length;
    for (const start of this.runs) {
      if (start < end && sessions.at(start)!.day < day)
        return sessions.countWhile((session, index) => index < start || (index < end && session.day < day)) - 1;
      end = start;
    }
    return -1;
  }

  note(event: GameEvent): void {
    const { common, sessions } = this;
    this.steps.push({ event, almanac: noted(this.almanac, event) });
    if (event.character === undefined) common.splice(this.countThrough(event), 0, event);
    if (event.type !== START_SESSION) return;
    if (event.day < (sessions.at(sessions.length - 1)?.day ?? 0)) this.runs = [sessions.length, ...this.runs];
    sessions.push(event as GameEvent<SessionStart>);
  }

  dropAfter(seq: number): void {
    const { steps, common, sessions } = this;
    const kept = steps.countWhile(({ event }) => event.seq <= seq);
    for (const { event } of steps.slice(kept).reverse()) {
      if (event.character === undefined) common.splice(this.countThrough(event) - 1, 1);
    }
    steps.splice(kept, Infinity);
    sessions.splice(
      sessions.countWhile((session) => session.seq <= seq),
      Infinity,
    );
    this.runs = this.runs.filter((start) => start === 0 || start < sessions.length);
  }

  branch(): Annals {
    return new Annals(this.steps.branch(), this.common.branch(), this.sessions.branch(), this.runs);
  }

  private countThrough(event: GameEvent): number {
    return this.common.countWhile((other) => inReplayOrder(other, event) <= 0);
  }
}
