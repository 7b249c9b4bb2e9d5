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
  readonly fact: Fact;
  readonly flaw: Flaw;
  readonly rest: Link | undefined;
}

/** Overdrafts of one pool, which go away together when it recovers. */
interface Debt {
  readonly pool: string;
  readonly link: Link;
}

const withOverdraft = (debts: readonly Debt[], pool: string, fact: Fact, flaw: Flaw): Debt[] =>
  debts.some((debt) => debt.pool === pool)
    ? debts.map((debt) => (debt.pool === pool ? { pool, link: { fact, flaw, rest: debt.link } } : debt))
    : [...debts, { pool, link: { fact, flaw, rest: undefined } }];

/** The findings of a replay so far. It never changes, so copies of a replay share it however long it is. */
export class FindingList {
  static readonly EMPTY = new FindingList(undefined, []);
  private listed?: readonly Finding[] = undefined;

  private constructor(
    private readonly lasting: Link | undefined,
    private readonly debts: readonly Debt[],
  ) {}

  after(fact: Fact, flaws: readonly Flaw[], character: Character | void): FindingList {
    if (flaws.length === 0 && this.debts.length === 0) return this;
    let { lasting, debts } = this;
    // An entry that has no effect broke no rule.
    const impossible = flaws.find(({ severity }) => severity === 'impossible');
    for (const flaw of impossible ? [impossible] : flaws) {
      if (flaw.severity === 'breach' && fact.overridden?.includes(flaw.code)) continue;
      if (flaw.pool === undefined) lasting = { fact, flaw, rest: lasting };
      else debts = withOverdraft(debts, flaw.pool, fact, flaw);
    }
    for (const paid of debts) {
      if (character && balance(character, paid.pool) >= 0) debts = debts.filter((debt) => debt !== paid);
    }
    return lasting === this.lasting && debts === this.debts ? this : new FindingList(lasting, debts);
  }

  toArray(): readonly Finding[] {
    if (this.listed) return this.listed;
    const findings: Finding[] = [];
    for (const first of [...this.debts.map(({ link }) => link), this.lasting]) {
      for (let link = first; link; link = link.rest) {
        const { fact, flaw } = link;
        findings.push({ seq: fact.seq, character: fact.character!, code: flaw.code, message: flaw.message });
      }
    }
    return (this.listed = findings.reverse());
  }
}
