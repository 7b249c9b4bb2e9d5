import { schemaOf, type Schema } from '../../common/shape/index.js';
import type { GameEvent } from '../entry/entry.js';
import type { CampaignCreated, RuleChange } from '../entry/types.js';
import type { RuleSystem } from '../system.js';
import { fromStored } from './stored.js';
import { Version } from './version.js';

type Comparison = readonly { readonly before: object; readonly after: object }[];

/**
 * The rules of one character, or of all who have none of their own, after a series of changes. Each `from-now` change
 * starts a new era; a retroactive one patches every era so far. Equal series give the same object, so a replay knows
 * by identity whether it is still good.
 */
export class RuleHistory {
  private readonly successors = new WeakMap<GameEvent, RuleHistory>();
  private compared?: Comparison = undefined;

  private constructor(
    readonly schema: Schema,
    private readonly versions: readonly Version[],
    /** The `from-now` changes, each of which ends an era. */
    readonly cuts: readonly GameEvent[],
    readonly last?: { readonly change: GameEvent<RuleChange>; readonly before: RuleHistory },
  ) {}

  static initial(system: RuleSystem, created: CampaignCreated): RuleHistory {
    const form = { schema: schemaOf(system.rules.shape), catalogues: Object.keys(system.rules.catalogues) };
    const rules = fromStored(form.schema, created.rules) as Record<string, unknown>;
    return new RuleHistory(form.schema, [new Version(form, rules)], []);
  }

  get latest(): object {
    return this.inEra(this.cuts.length);
  }

  /** The part of the latest rules that is set for the character alone. */
  get own(): object {
    return this.versions.at(-1)!.own;
  }

  get initial(): RuleHistory {
    return this.stepsSince(undefined)[0]!;
  }

  /** The `seq` of the last change; 0 before the first. */
  get changedAt(): number {
    return this.last?.change.seq ?? 0;
  }

  /** Each era's rules before and after a retroactive last change. */
  get comparison(): Comparison {
    return (this.compared ??= this.versions.map(({ rules }, era) => ({
      before: this.last!.before.inEra(era),
      after: rules,
    })));
  }

  /** Whether the last change starts a new era, and gives the earlier ones no new item. */
  get sparesThePast(): boolean {
    return this.last!.before.versions.every((version, era) => version === this.versions[era]);
  }

  inEra(era: number): object {
    return this.versions[era]!.rules;
  }

  eraOf(seq: number): number {
    let [low, high] = [0, this.cuts.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.cuts[middle]!.seq < seq) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The rules under which the entry with this `seq` replays. */
  forEntry(seq: number): object {
    return this.inEra(this.eraOf(seq));
  }

  /** The rules as they were when an entry was recorded. It inherits the items that were added since. */
  asRecorded(seq: number): object {
    const now = this.forEntry(seq) as Record<string, object>;
    const step = this.stepsSince(undefined).findLast(({ changedAt }) => changedAt < seq)!;
    const then = step.latest as Record<string, object>;
    if (then === now) return now;
    const { catalogues } = this.versions[0]!.form;
    const inheriting = catalogues
      .filter((name) => now[name])
      .map((name) => [name, Object.assign(Object.create(now[name]!) as object, then[name])]);
    return { ...then, ...(Object.fromEntries(inheriting) as object) };
  }

  /** The histories that lead from an earlier one, which is left out, to this. */
  stepsSince(earlier: RuleHistory | undefined): RuleHistory[] {
    const steps: RuleHistory[] = this === earlier ? [] : [this];
    for (let step = steps[0]?.last?.before; step && step !== earlier; step = step.last?.before) steps.push(step);
    return steps.reverse();
  }

  /** Whether this is another history, or that one with more changes. */
  follows(earlier: RuleHistory): boolean {
    return this === earlier || this.stepsSince(earlier)[0]!.last !== undefined;
  }

  after(change: GameEvent<RuleChange>): RuleHistory {
    const successor = this.successors.get(change) ?? this.changedBy(change);
    this.successors.set(change, successor);
    return successor;
  }

  private changedBy(change: GameEvent<RuleChange>): RuleHistory {
    const patch = fromStored(this.schema, change.data.patch);
    const own = change.character !== undefined;
    const latest = this.versions.at(-1)!.patched(patch, own);
    const fromNow = change.data.mode === 'from-now';
    const past = fromNow
      ? this.versions
      : this.versions.slice(0, -1).map((version) => version.patched(patch, own, latest));
    const earlier = past.map((version) => version.foreseeing(patch, latest));
    return new RuleHistory(this.schema, [...earlier, latest], fromNow ? [...this.cuts, change] : this.cuts, {
      change,
      before: this,
    });
  }
}
