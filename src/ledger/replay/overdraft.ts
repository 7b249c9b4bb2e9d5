import { figure, inUnit } from '../../common/words.js';
import type { BrokenRule } from '../system/decider.js';
import type { Pool } from '../system/rules.js';

/** It is put into words only when asked: one rebalance can overdraw a pool thousands of times, mostly for a day. */
export class Overdraft implements BrokenRule {
  readonly severity = 'breach';

  constructor(
    readonly pool: string,
    private readonly terms: Pick<Pool, 'code' | 'unit' | 'one'>,
    private readonly what: string,
    private readonly cost: number,
    private readonly who: string,
    private readonly had: number,
  ) {}

  get code(): string {
    return this.terms.code;
  }

  get message(): string {
    const holding = this.had < 0 ? `owes ${figure(-this.had)}` : `has ${figure(this.had)}`;
    return `${this.what} costs ${inUnit(this.cost, this.terms)} and ${this.who} ${holding}.`;
  }
}
