import { LIMITS } from '../../../common/limits.js';
import type { GameEvent } from '../../../ledger/entry/entry.js';
import { CREATE_CHARACTER } from '../../../ledger/entry/types.js';
import type { BrokenRule } from '../../../ledger/system/decider.js';
import type { Repricer, SideReplay } from '../../../ledger/system/repricer.js';
import { isDone } from '../course.js';
import type { Drain } from '../drain.js';
import { levelFor } from '../levels.js';
import { GOLD, XP, type Adventurer, type Ladder, type TrainingDay } from '../state.js';
import { leastShift, LevelKeeper } from './keep-levels.js';
import { bearsOn, BUY, differ, DRAIN, scopeOf, TRAIN, type Change, type Scope } from './scope.js';

/** What a retroactive change does to a character's events, beyond replaying them at the new prices. */
class SkillRepricer implements Repricer {
  private readonly before: SideReplay<Adventurer>;
  private readonly after: SideReplay<Adventurer>;
  private readonly keeper?: LevelKeeper;
  private readonly latestTraining = new Map<string, GameEvent>();
  private readonly termsDiffer: boolean;

  constructor(
    private readonly change: Change,
    private readonly scope: Scope,
  ) {
    this.before = change.before;
    this.after = change.after;
    if (change.mode === 'keep-levels') this.keeper = new LevelKeeper(change, scope.changed);
    this.termsDiffer = change.versions.some(({ before, after }) => differ(before.training, after.training));
  }

  concerns(event: GameEvent): boolean {
    return bearsOn(this.scope.replayed, event);
  }

  prepare(event: GameEvent): void {
    this.reach(event.day);
    if (this.keeper && event.type === DRAIN) this.keepHitDice(event);
    if (event.type === TRAIN) this.keepTerms(event);
  }

  keep(event: GameEvent): void {
    const [was, is] = [this.before.character, this.after.character];
    const shifts = was && is && this.keeper?.shiftsFor(event, was, is);
    if (shifts) this.restate(event, { shifts });
  }

  review(event: GameEvent, brokenBefore: readonly BrokenRule[], brokenAfter: readonly BrokenRule[]): void {
    const { type, data } = event;
    if (type === TRAIN && brokenAfter.length > 0) this.excuse(event, brokenBefore, brokenAfter);
    if (type === BUY && !brokenBefore.some(({ severity }) => severity === 'impossible')) {
      this.keeper?.startAfresh((data as { skill: string }).skill);
    }
    if (type === CREATE_CHARACTER || type === DRAIN)
      for (const side of [this.before, this.after]) sustain(side.character);
  }

  finish(): void {
    this.reach(LIMITS.day);
  }

  private reach(day: number): void {
    const was = this.before.character;
    if (this.keeper && was?.courses.size) {
      const underWay = [...was.courses].filter(([, { lastDay }]) => lastDay + 1 < day);
      this.before.reach(day);
      for (const [skill, course] of underWay) if (isDone(course)) this.keepForgivenLevel(skill, course.ladder);
    }
    this.after.reach(day);
  }

  /** A forgiven day that finishes a course judges the level too, but has no entry: the one before it is restated. */
  private keepForgivenLevel(skill: string, before: Ladder): void {
    const outcome = this.before.character?.skills.get(skill);
    const held = this.after.character?.skills.get(skill);
    const course = this.after.character?.courses.get(skill);
    const entry = this.latestTraining.get(skill);
    if (!outcome || !held || !course || !entry) return;
    const xp = held.xp + course.closingShift;
    const shift = leastShift(xp, levelFor(outcome.xp, before), held.level, course.ladder);
    course.closingShift += shift;
    if (shift !== 0) this.restate(entry, { closingShift: course.closingShift });
  }

  /** Training days stand, so they keep the weeks and fees under which they were spent. */
  private keepTerms(event: GameEvent): void {
    const { skill, terms, interruption } = event.data as TrainingDay;
    this.latestTraining.set(skill, event);
    if (!this.termsDiffer) return;
    const { training } = this.change.rulesFor(event.seq, 'before');
    if (!terms) this.restate(event, { terms: training });
    if (!interruption && training.interruption !== this.change.rulesFor(event.seq, 'after').training.interruption)
      this.restate(event, { interruption: training.interruption ?? 'restart' });
  }

  /** A change makes no finding of a training day. What was wrong with it before still is. */
  private excuse(event: GameEvent, before: readonly BrokenRule[], after: readonly BrokenRule[]): void {
    const isNew = ({ severity, code }: BrokenRule): boolean =>
      severity === 'breach' && !before.some((broken) => broken.code === code);
    const codes = after.filter(isNew).map(({ code }) => code);
    if (codes.length > 0) this.restate(event, { excused: [...((event.data as TrainingDay).excused ?? []), ...codes] });
  }

  /** Regrouping a skill must not change whether an old drain spared it. */
  private keepHitDice(event: GameEvent): void {
    const skills = [...(this.before.character?.skills ?? [])];
    const { hitDice } = event.data as Drain;
    const regrouped = skills.filter(
      ([skill, { givesHitDice }]) => this.after.character?.skills.get(skill)?.givesHitDice !== givesHitDice,
    );
    if (regrouped.length === 0) return;
    this.restate(event, {
      hitDice: new Map([...regrouped.map(([skill, held]) => [skill, held.givesHitDice] as const), ...(hitDice ?? [])]),
    });
  }

  private restate(event: GameEvent, fields: Partial<TrainingDay & Drain>): void {
    this.change.restate(event, fields);
  }
}

/** A side replay leaves out grants and other skills, so its overdrafts and its deaths would be false alarms. */
function sustain(character: Adventurer | undefined): void {
  if (character?.status === 'dead') character.status = 'active';
  for (const pool of [XP, GOLD]) character?.pools.set(pool, 2 ** 50);
}

export function repricer(change: Change): Repricer | undefined {
  const scope = scopeOf(change);
  return scope.changed.size === 0 ? undefined : new SkillRepricer(change, scope);
}
