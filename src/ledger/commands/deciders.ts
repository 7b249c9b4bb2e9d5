import { entryType } from '../entry/types.js';
import { referencesOf, type EventType } from '../rules/references.js';
import type { RuleSystem } from '../system.js';
import type { Pool } from '../system/rules.js';
import { award } from './shared/award.js';
import { characterDeciders } from './shared/character.js';
import { moneyDeciders } from './shared/money.js';

/** The deciders of a rule system's characters: its own, and those that all systems share. */
export class Deciders {
  private static readonly made = new WeakMap<RuleSystem, Deciders>();
  /** No `Map`: V8 turns a string into its one shared copy when it is used as a key, and then compares it by address. */
  private readonly types = Object.create(null) as Record<string, EventType>;
  private readonly pools = new WeakMap<object, ReadonlyMap<string, Pool>>();

  static of(system: RuleSystem): Deciders {
    const deciders = Deciders.made.get(system) ?? new Deciders(system);
    Deciders.made.set(system, deciders);
    return deciders;
  }

  private constructor(readonly system: RuleSystem) {
    for (const decider of [...system.deciders, award(system), ...moneyDeciders(system), ...characterDeciders(system)]) {
      const type = entryType(decider.type);
      this.types[type] ??= { type, decider, references: referencesOf(decider.shape) };
    }
  }

  get all(): EventType['decider'][] {
    return Object.values(this.types).map(({ decider }) => decider);
  }

  /** Nothing, unless a character's replay plays events of this type. */
  forType(type: string): EventType | undefined {
    return this.types[type];
  }

  isTraining({ type }: { readonly type: string }): boolean {
    return this.types[type]?.decider.training === true;
  }

  poolsUnder(rules: object): ReadonlyMap<string, Pool> {
    const pools = this.pools.get(rules) ?? new Map(Object.entries(this.system.pools(rules)));
    this.pools.set(rules, pools);
    return pools;
  }
}
