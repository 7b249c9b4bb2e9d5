import { bare, type Fact } from '../../../ledger/entry.js';
import { LIMITS } from '../../../ledger/limits.js';
import type { Flaw, Rehearsal } from '../../../ledger/system.js';
import { GOLD, XP, type Adventurer } from '../state.js';
import { isDone } from '../course.js';
import type { Drain } from '../drain.js';
import { levelFor, type Ladder } from '../levels.js';
import type { TrainingDay } from '../training.js';
import { leastShift, LevelKeeper } from './keep-levels.js';
import { bearsOn, BUY, differ, DRAIN, scopeOf, TRAIN, type Change } from './scope.js';

/** A character's history played side by side, before and after one retroactive change. */
class SideBySide {
  readonly restated = new Map<Fact, object>();
  private readonly before: Rehearsal<Adventurer>;
  private readonly after: Rehearsal<Adventurer>;
  private readonly keeper?: LevelKeeper;
  private readonly latestTraining = new Map<string, Fact>();
  private readonly termsDiffer: boolean;

  constructor(
    private readonly change: Change,
    changed: ReadonlySet<string>,
  ) {
    this.before = change.rehearse('before');
    this.after = change.rehearse('after');
    if (change.mode === 'keep-levels') this.keeper = new LevelKeeper(change, changed);
    this.termsDiffer = change.versions.some(({ before, after }) => differ(before.training, after.training));
  }

  play(fact: Fact): void {
    this.reach(fact.day);
    if (this.keeper && fact.type === DRAIN) this.keepHitDice(fact);
    if (fact.type === TRAIN) this.keepTerms(fact);

    const flawsBefore = this.before.play(fact);
    const [was, is] = [this.before.character, this.after.character];
    const shifts = was && is && this.keeper?.shiftsFor(fact, was, is);
    if (shifts) this.restate(fact, { shifts });
    const data = this.restated.get(fact);
    const flawsAfter = this.after.play(data ? bare(fact, fact.type, data) : fact);

    if (fact.type === TRAIN && flawsAfter.length > 0) this.excuse(fact, flawsBefore, flawsAfter);
    if (fact.type === BUY && !flawsBefore.some(({ severity }) => severity === 'impossible')) {
      this.keeper?.startAfresh((fact.data as { skill: string }).skill);
    }
    if (!is || fact.type === DRAIN) for (const side of [this.before, this.after]) sustain(side.character);
  }

  reach(day: number): void {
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
  private keepTerms(fact: Fact): void {
    const { skill, terms } = fact.data as TrainingDay;
    this.latestTraining.set(skill, fact);
    if (this.termsDiffer && !terms) this.restate(fact, { terms: this.change.rulesFor(fact.seq, 'before').training });
  }

  /** A change makes no finding of a training day. What was wrong with it before still is. */
  private excuse(fact: Fact, before: readonly Flaw[], after: readonly Flaw[]): void {
    const isNew = ({ severity, code }: Flaw): boolean =>
      severity === 'breach' && !before.some((flaw) => flaw.code === code);
    const codes = after.filter(isNew).map(({ code }) => code);
    if (codes.length > 0) this.restate(fact, { excused: [...((fact.data as TrainingDay).excused ?? []), ...codes] });
  }

  /** Regrouping a skill must not change whether an old drain spared it. */
  private keepHitDice(fact: Fact): void {
    const skills = [...(this.before.character?.skills ?? [])];
    const { hitDice } = fact.data as Drain;
    const regrouped = skills.filter(
      ([skill, { givesHitDice }]) => this.after.character?.skills.get(skill)?.givesHitDice !== givesHitDice,
    );
    if (regrouped.length === 0) return;
    this.restate(fact, {
      hitDice: new Map([...regrouped.map(([skill, held]) => [skill, held.givesHitDice] as const), ...(hitDice ?? [])]),
    });
  }

  private restate(fact: Fact, fields: Partial<TrainingDay & Drain>): void {
    this.restated.set(fact, { ...(this.restated.get(fact) ?? (fact.data as object)), ...fields });
  }
}

/** A rehearsal leaves out grants and other skills, so its overdrafts and its deaths would be false alarms. */
function sustain(character: Adventurer | undefined): void {
  if (character?.status === 'dead') character.status = 'active';
  for (const pool of [XP, GOLD]) character?.pools.set(pool, 2 ** 50);
}

/** What a retroactive change does to a character's entries, beyond replaying them at the new prices. */
export function restate(change: Change): ReadonlyMap<Fact, unknown> {
  const { changed, rehearsed } = scopeOf(change);
  if (changed.size === 0) return new Map();
  const sides = new SideBySide(change, changed);
  for (const fact of change.facts) if (bearsOn(rehearsed, fact)) sides.play(fact);
  sides.reach(LIMITS.day);
  return sides.restated;
}
