import type { CampaignCreated, RuleChange } from '../entry/types.js';
import type { GameEvent } from '../entry/entry.js';
import { schemaOf, type Schema } from '../../common/shape/index.js';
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

  static founded(system: RuleSystem, founding: CampaignCreated): RuleHistory {
    const form = { schema: schemaOf(system.rules.shape), catalogues: Object.keys(system.rules.catalogues) };
    const rules = fromStored(form.schema, founding.rules) as Record<string, unknown>;
    return new RuleHistory(form.schema, [new Version(form, rules)], []);
  }

  get latest(): object {
    return this.inEra(this.cuts.length);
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
