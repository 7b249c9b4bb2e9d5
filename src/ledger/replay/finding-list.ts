import { balance, type Character } from '../character.js';
import type { Fact } from '../entry.js';
import type { Flaw } from '../system.js';

export interface Finding {
  readonly seq: number;
  readonly character: string;
  readonly code: string;
  readonly message: string;
}

interface Link {
  readonly finding: Finding;
  readonly rest: Link | undefined;
}

/** The findings of a replay so far. It never changes, so copies of a replay share it however long it is. */
export class FindingList {
  static readonly EMPTY = new FindingList(undefined, []);

  private constructor(
    private readonly lasting: Link | undefined,
    /** Overdrafts go away together when their pool recovers. */
    private readonly debts: readonly { readonly pool: string; readonly link: Link }[],
  ) {}

  after(fact: Fact, flaws: readonly Flaw[], character: Character | void): FindingList {
    if (flaws.length === 0 && this.debts.length === 0) return this;
    let { lasting, debts } = this;
    // An entry that has no effect broke no rule.
    const impossible = flaws.find(({ severity }) => severity === 'impossible');
    for (const { severity, code, message, pool } of impossible ? [impossible] : flaws) {
      if (severity === 'breach' && fact.overridden?.includes(code)) continue;
      const finding = { seq: fact.seq, character: fact.character!, code, message };
      if (pool === undefined) lasting = { finding, rest: lasting };
      else {
        const link = { finding, rest: debts.find((debt) => debt.pool === pool)?.link };
        debts = [...debts.filter((debt) => debt.pool !== pool), { pool, link }];
      }
    }
    if (character && debts.some(({ pool }) => balance(character, pool) >= 0)) {
      debts = debts.filter(({ pool }) => balance(character, pool) < 0);
    }
    return lasting === this.lasting && debts === this.debts ? this : new FindingList(lasting, debts);
  }

  toArray(): Finding[] {
    const findings: Finding[] = [];
    for (const first of [...this.debts.map(({ link }) => link), this.lasting]) {
      for (let link = first; link; link = link.rest) findings.push(link.finding);
    }
    return findings.reverse();
  }
}
