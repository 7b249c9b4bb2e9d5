import Fraction from 'fraction.js';
import type { GameEvent } from '../../../ledger/entry/entry.js';
import { latestLosses, type Restoration } from '../drain.js';
import type { Grant } from '../grants.js';
import { ladderOf, levelFor, xpFor } from '../levels.js';
import type { Allocation } from '../skills.js';
import { shiftOf, type Adventurer, type Ladder, type Loss, type Shifted, type TrainingDay } from '../state.js';
import { ALLOCATE, AWARD, GRANT, RESTORE, TRAIN, type Change } from './scope.js';

/** The least xp to add or take so that a total allows the level that it `allowed`, counting a level already `held`. */
export function leastShift(xp: number, allowed: number, held: number, ladder: Ladder): number {
  const least = allowed > held ? xpFor(allowed, ladder) : 0;
  const most = xpFor(Math.max(allowed, held) + 1, ladder) - 1;
  return Math.min(Math.max(xp, least), most) - xp;
}

/** A skill that an entry judges, with the xp that the entry says goes into it and what it restores. */
type Judged = readonly [skill: string, stated: number, restored?: Loss];

function judgedBy({ type, data }: GameEvent, character: Adventurer): Judged[] {
  switch (type) {
    case TRAIN:
      return [[(data as TrainingDay).skill, 0]];
    case ALLOCATE:
      return [[(data as Allocation).skill, (data as Allocation).amount]];
    case GRANT:
    case AWARD:
      return Object.entries((data as Grant).direct ?? {});
    case RESTORE:
      return [...latestLosses(character, (data as Restoration).levels)].map(([skill, loss]) => [skill, 0, loss]);
    default:
      return [];
  }
}

/** Works out, entry by entry, the xp that one `keep-levels` change moves between the pool and the changed skills. */
export class LevelKeeper {
  /** What rounding each skill's running total down has left over. */
  private readonly remainders = new Map<string, Fraction>();

  constructor(
    private readonly change: Change,
    private readonly changed: ReadonlySet<string>,
  ) {}

  /** A skill that is bought again starts a new running total. */
  startAfresh(skill: string): void {
    this.remainders.delete(skill);
  }

  /** An entry's new shifts, if any differ. `was` has played the entry under the old rules; `is` has yet to. */
  shiftsFor(event: GameEvent, was: Adventurer, is: Adventurer): Shifted['shifts'] {
    const data = event.data as Shifted;
    let shifts: Map<string, number> | undefined;
    for (const [skill, stated, restored] of judgedBy(event, is)) {
      const outcome = was.skills.get(skill);
      if (!outcome || !this.changed.has(skill)) continue;
      const before = ladderOf(was, skill, this.change.rulesFor(event.seq, 'before'));
      const after = ladderOf(is, skill, this.change.rulesFor(event.seq, 'after'));
      const held = is.skills.get(skill);

      const scaled = this.scaled(skill, stated + shiftOf(data, skill), before.bxp, after.bxp);
      const xp = (held?.xp ?? 0) + (restored?.xp ?? 0) + scaled;
      const level = Math.max(held?.level ?? 0, restored?.level ?? 0);
      const shift = scaled - stated + leastShift(xp, levelFor(outcome.xp, before), level, after);
      if (shift !== shiftOf(data, skill)) (shifts ??= new Map(data.shifts)).set(skill, shift);
    }
    return shifts;
  }

  private scaled(skill: string, xp: number, from: number, to: number): number {
    if (xp === 0 || from === to) return xp;
    const exact = new Fraction(BigInt(xp) * BigInt(to), BigInt(from)).add(this.remainders.get(skill) ?? 0);
    const whole = exact.floor();
    this.remainders.set(skill, exact.sub(whole));
    return whole.valueOf();
  }
}
