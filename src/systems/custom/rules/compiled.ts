// One version of the rules, ready for replay: groups are applied and formulas compiled, each once and when first needed.
import { times } from '../../../common/amounts.js';
import { NoValue } from '../formula/errors.js';
import { ceil, exact, toAmount } from '../formula/exact.js';
import { Formulas } from '../formula/formulas.js';
import type { Owner, Scope } from '../formula/scope.js';
import type { Numeric } from '../formula/term.js';
import { formulasIn, formulasOfTrait, withSelf } from './formula-fields.js';
import { optionsOf, subjectIn } from './options.js';
import { labelsOf, MOST_RANKS, withDefaults, type Cost, type Rules, type Trait } from './shape.js';

/** A cost in one pool. */
export interface Charge {
  readonly pool: string;
  readonly cost: Cost;
  /** The rank at which a list of prices ends. */
  readonly lastRank: number;
  readonly points: (scope: Scope) => number;
}

export interface CompiledTrait {
  readonly id: string;
  /** With its group's. */
  readonly fields: Trait;
  readonly inPlay: Charge;
  readonly atCreation: Charge;
  /** What pays at creation when that cannot. */
  readonly otherwise: Charge | undefined;
  readonly also: readonly Charge[];
  readonly buyOff: Charge | undefined;
  readonly max: Numeric<Scope>;
  readonly favouredBy: Favour;
  /** The items of the rules that its formulas read. */
  readonly uses: ReadonlySet<string>;
  /** Whether buying one rank can change what its formulas give for the next. */
  readonly readsPurchases: boolean;
}

/** For each id of a trait, its group or its tags that can be favoured: the options that do so, by their choice. */
export type Favour = readonly (readonly (readonly [choice: string, options: ReadonlySet<string>])[])[];

const NO_COST: Cost = {};

export class CompiledRules {
  readonly formulas: Formulas;
  private readonly traits = new Map<string, CompiledTrait>();
  private counted?: readonly string[] = undefined;

  constructor(readonly rules: Rules) {
    this.formulas = new Formulas(rules);
  }

  /** The derived values that `recent` counts by. */
  get periods(): readonly string[] {
    return (this.counted ??= [
      ...new Set(
        formulasIn(this.rules)
          .filter(({ text }) => /recent/i.test(text))
          .flatMap(({ text, owner }) => [...this.formulas.of(text, owner).periods]),
      ),
    ]);
  }

  trait(id: string): CompiledTrait {
    let trait = this.traits.get(id);
    if (!trait) this.traits.set(id, (trait = this.compileTrait(id)));
    return trait;
  }

  /** One subject differs from its trait only if some option favours it. */
  subject(id: string, key: string): CompiledTrait {
    const known = this.traits.get(key);
    if (known) return known;
    const [trait, own] = [this.trait(id), this.favourOf(key)];
    const subject = own.length > 0 ? { ...trait, favouredBy: [...trait.favouredBy, ...own] } : trait;
    this.traits.set(key, subject);
    return subject;
  }

  /** A field that is a number or a formula. */
  number(field: number | string, owner: Owner): Numeric<Scope> {
    if (typeof field === 'number') {
      const value = exact(field);
      return () => value;
    }
    const { evaluate, texts } = this.formulas.of(field, owner);
    return texts ? () => failing('gives text') : (evaluate as Numeric<Scope>);
  }

  favourOf(...ids: string[]): Favour {
    const favouring = (id: string): Favour[number] =>
      Object.keys(this.rules.choices ?? {}).flatMap((choice) => {
        const options = [...optionsOf(this.rules, choice)].filter(
          ([, option]) => option.favours?.includes(id) || subjectIn(option, id)?.favoured,
        );
        return options.length > 0 ? [[choice, new Set(options.map(([option]) => option))] as const] : [];
      });
    return ids.map(favouring).filter(({ length }) => length > 0);
  }

  private compileTrait(id: string): CompiledTrait {
    const fields = withSelf(withDefaults(this.rules, id), id);
    const { pool = 'xp', cost = NO_COST, creation, alsoCosts = {}, buyOff, max = MOST_RANKS } = fields;
    const uses = formulasOfTrait('', fields).flatMap(({ text }) => [...this.formulas.of(text, 'trait').uses]);
    const labels = labelsOf(this.rules, id);
    const inPlay = this.charge(pool, cost);
    return {
      id,
      fields,
      inPlay,
      atCreation: creation ? this.charge(creation.pool ?? pool, creation.cost ?? cost) : inPlay,
      otherwise: creation?.otherwise && this.charge(creation.otherwise.pool, creation.otherwise.cost ?? cost),
      also: Object.entries(alsoCosts).map(([other, each]) => this.charge(other, each)),
      buyOff: buyOff && this.charge(pool, buyOff),
      max: this.number(max, 'trait'),
      favouredBy: this.favourOf(...labels),
      uses: new Set(uses),
      readsPurchases:
        creation?.otherwise !== undefined ||
        uses.some((item) => item.startsWith('pools.') || labels.includes(item.slice(item.indexOf('.') + 1))),
    };
  }

  private charge(pool: string, cost: Cost): Charge {
    return { pool, cost, lastRank: cost.table?.length ?? MOST_RANKS, points: this.pointsOf(pool, cost) };
  }

  private pointsOf(pool: string, { flat, perRank, doubling, table, formula }: Cost): Charge['points'] {
    if (flat !== undefined) return () => flat;
    if (perRank !== undefined) return ({ rank }) => times(perRank, rank);
    if (doubling !== undefined) return ({ rank }) => times(doubling, 2 ** (rank - 1));
    // Past the end of a table, where only the GM can go, its last price holds.
    if (table) return ({ rank }) => table[Math.min(rank, table.length) - 1] ?? 0;
    if (formula === undefined) return () => failing('is missing');
    const [price, decimals] = [this.number(formula, 'trait'), this.rules.pools[pool]?.decimals ?? 0];
    return (scope) => toAmount(price(scope), decimals, ceil);
  }
}

function failing(why: string): never {
  throw new NoValue(why);
}

const versions = new WeakMap<Rules, CompiledRules>();

export function compiled(rules: Rules): CompiledRules {
  let version = versions.get(rules);
  if (!version) versions.set(rules, (version = new CompiledRules(rules)));
  return version;
}
