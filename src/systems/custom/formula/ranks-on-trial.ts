import { valueAt } from '../../../common/paths.js';
import type { FormulaResult } from '../../../ledger/system/editing.js';
import { merged } from '../../../ledger/rules/merge-patch.js';
import { hasCreation } from '../creation.js';
import { NextRanks } from '../next-ranks.js';
import { priceOf } from '../prices.js';
import type { Charge } from '../rules/compiled.js';
import { MOST_RANKS, withDefaults, type Rules } from '../rules/shape.js';
import { startOf } from '../starts.js';
import { startingAt, type State } from '../state.js';
import { targetOf, type Target } from '../target.js';
import { orNull } from './errors.js';
import { isCondition, onlyAt } from './field-at.js';
import type { Scope } from './scope.js';

const RANKS_SHOWN = 5;
/** A trait that has only its group's fields. No real trait can have this id. */
const ANY_MEMBER = '*';

/** A trait with a new formula in one of its fields, bought rank by rank on copies of a character. */
export class RanksOnTrial {
  readonly rules: Rules;
  private readonly target: Target;
  /** Its keys within the trait. */
  private readonly field: readonly string[];

  constructor(draft: Rules, path: string, formula: string) {
    const [catalogue, owner = '', ...field] = path.split('.');
    const id = catalogue === 'groups' ? ANY_MEMBER : owner;
    const own = Object.hasOwn(draft.traits, id)
      ? withDefaults(draft, id)
      : { name: owner, ...(id === ANY_MEMBER && { ...(valueAt(draft, `groups.${owner}`) as object), group: owner }) };
    const cost = field.at(-1) === 'formula' && !isCondition(path) ? field.slice(0, -1) : undefined;
    const trait = cost ? merged(merged(own, onlyAt(cost, null)), onlyAt(cost, { formula })) : own;
    // What pays second at creation is priced as what pays first would be.
    const creation = valueAt(trait, field[1] === 'otherwise' ? 'creation.otherwise' : 'creation');
    this.field = field;
    this.rules = { ...draft, traits: { ...draft.traits, [id]: { ...trait, creation } } } as Rules;
    const target = targetOf({ trait: id }, this.rules);
    this.target = { ...target, trait: { ...target.trait, readsPurchases: true } };
  }

  /** If the formula is a price. */
  get charge(): Charge | undefined {
    const { inPlay, atCreation, buyOff, also } = this.target.trait;
    const [name = '', pool] = this.field;
    return { cost: inPlay, creation: atCreation, buyOff, alsoCosts: also.find((each) => each.pool === pool) }[name];
  }

  /** Whether the character is still being made, for each stage at which the field counts. */
  get stages(): boolean[] {
    const [name] = this.field;
    if (name === 'creation') return [true];
    const isOnlyInPlay = name === 'trainingDays' || (name === 'cost' && this.target.trait.fields.creation?.cost);
    return isOnlyInPlay || !hasCreation(this.rules) ? [false] : [false, true];
  }

  get highest(): number {
    const { max } = this.target.trait.fields;
    return typeof max === 'number' && this.field[0] !== 'max' ? Math.max(1, max) : MOST_RANKS;
  }

  /** The first five, unless the character starts with all of those. */
  ranksFor(character: State, from?: number): NonNullable<FormulaResult['ranks']> {
    const start = startOf(character, this.target, this.rules);
    const first = Math.min(from ?? (start < RANKS_SHOWN ? 1 : start + 1), this.highest);
    return Array.from({ length: Math.min(RANKS_SHOWN, this.highest - first + 1) }, (_, index) => ({
      rank: first + index,
      name: this.target.trait.fields.rankNames?.[first + index - 1],
    }));
  }

  /** A level and a buy-off are asked of someone who holds the rank, and the rest of someone about to buy it. */
  scopeAt(character: State, rank: number, favoured: boolean): Scope {
    const { target, rules } = this;
    const held = this.field[0] === 'level' || this.field[0] === 'buyOff' ? rank : rank - 1;
    const free = startingAt(Math.min(held, startOf(character, target, rules)), target.trait.id);
    const beginner = { ...character, traits: new Map(character.traits).set(target.key, free) };
    const next = new NextRanks(beginner, target, rules, held);
    const unpriced = { pool: target.trait.inPlay.pool, points: 0 };
    while (next.rank <= held) next.take(orNull(() => priceOf(target.trait, { ...next.scope, favoured })) ?? unpriced);
    return { character: next.scope.character, rank, favoured };
  }
}
