import { LIMITS } from '../../common/limits.js';
import { balance } from '../../ledger/system/character.js';
import { orNull } from './formula/errors.js';
import { floor } from './formula/exact.js';
import type { Scope } from './formula/scope.js';
import type { Charge, CompiledTrait } from './rules/compiled.js';
import { listsPayout } from './rules/shape.js';
import { combined, isCreating, type Amounts, type Price, type State } from './state.js';
import { scopeOf } from './target.js';

/** What pays for a character's next rank. */
export const chargeOf = (trait: CompiledTrait, character: State): Charge =>
  isCreating(character) ? trait.atCreation : trait.inPlay;

/** The pool for creation pays while it can and its prices last, and then the one that the rules name `otherwise`. */
export function chargeFor(trait: CompiledTrait, scope: Scope): Charge {
  const first = chargeOf(trait, scope.character);
  if (!trait.otherwise || !isCreating(scope.character)) return first;
  const canPay =
    scope.rank <= first.lastRank && first.points(scope) <= Math.max(0, balance(scope.character, first.pool));
  return canPay ? first : trait.otherwise;
}

/** The price of reaching the scope's rank. */
export function priceOf(trait: CompiledTrait, scope: Scope): Price {
  const { pool } = chargeOf(trait, scope.character);
  const charge = chargeFor(trait, scope);
  let also: Amounts | undefined;
  for (const other of trait.also) also = combined(also, { [other.pool]: other.points(scope) });
  if (charge.pool === pool) return { pool, points: charge.points(scope), also };
  return { pool, points: 0, also: combined(also, { [charge.pool]: charge.points(scope) }) };
}

export const highestRank = (trait: CompiledTrait, scope: Scope): number =>
  Math.min(Number(floor(trait.max(scope))), chargeFor(trait, scope).lastRank);

/** The price's own points, then those of other pools. */
export const partsOf = ({ points, also }: Omit<Price, 'pool'>): number[] =>
  also ? [points, ...Object.values(also)] : [points];

/** Doubling soon leaves the amounts that the ledger can add exactly. */
export const isPastLimit = ({ points, also }: Price): boolean =>
  Math.abs(points) > LIMITS.amount ||
  (also !== undefined && Object.values(also).some((each) => Math.abs(each) > LIMITS.amount));

export const isCostless = ({ points, also }: Omit<Price, 'pool'>): boolean => points === 0 && !also;

/** Whether taking the trait pays out. A formula is asked at a rank, since its sign can depend on the character. */
export function isFlaw(trait: CompiledTrait, character: State, rank: number): boolean {
  const { cost, points } = chargeOf(trait, character);
  if (trait.buyOff || listsPayout(cost)) return true;
  return (orNull(() => points(scopeOf(character, trait.favouredBy, rank))) ?? 0) < 0;
}
