import type { GameEvent } from '../entry/entry.js';
import { balance, type Character } from '../system/character.js';
import type { BrokenRule } from '../system/decider.js';

export interface Finding {
  readonly seq: number;
  readonly character: string;
  readonly code: string;
  readonly message: string;
}

interface Link {
  readonly event: GameEvent;
  readonly broken: BrokenRule;
  readonly rest: Link | undefined;
}

/** Overdrafts of one pool, which go away together when it recovers. */
interface Debt {
  readonly pool: string;
  readonly link: Link;
}

const withOverdraft = (debts: readonly Debt[], pool: string, event: GameEvent, broken: BrokenRule): Debt[] =>
  debts.some((debt) => debt.pool === pool)
    ? debts.map((debt) => (debt.pool === pool ? { pool, link: { event, broken, rest: debt.link } } : debt))
    : [...debts, { pool, link: { event, broken, rest: undefined } }];

/** The findings of a replay so far. It never changes, so copies of a replay share it however long it is. */
export class FindingList {
  static readonly EMPTY = new FindingList(undefined, []);
  private listed?: readonly Finding[] = undefined;

  private constructor(
    private readonly lasting: Link | undefined,
    private readonly debts: readonly Debt[],
  ) {}

  after(event: GameEvent, brokenRules: readonly BrokenRule[], character: Character | void): FindingList {
    if (brokenRules.length === 0 && !this.isAnyDebtPaid(character)) return this;
    let { lasting, debts } = this;
    // An entry that has no effect broke no rule.
    const impossible = brokenRules.find(({ severity }) => severity === 'impossible');
    for (const broken of impossible ? [impossible] : brokenRules) {
      if (broken.severity === 'breach' && event.overridden?.includes(broken.code)) continue;
      if (broken.pool === undefined) lasting = { event, broken, rest: lasting };
      else debts = withOverdraft(debts, broken.pool, event, broken);
    }
    for (const paid of debts) {
      if (character && balance(character, paid.pool) >= 0) debts = debts.filter((debt) => debt !== paid);
    }
    return lasting === this.lasting && debts === this.debts ? this : new FindingList(lasting, debts);
  }

  /** @param character as the last of the events left them */
  listFor(character: Character | undefined): readonly Finding[] {
    if (this.listed) return this.listed;
    const findings: Finding[] = [];
    let mayChange = false;
    for (const first of [...this.debts.map(({ link }) => link), this.lasting]) {
      for (let link = first; link; link = link.rest) {
        const { event, broken } = link;
        mayChange ||= broken.lasts !== undefined;
        if (broken.lasts?.(character!) === false) continue;
        findings.push({ seq: event.seq, character: event.character!, code: broken.code, message: broken.message });
      }
    }
    findings.reverse();
    if (!mayChange) this.listed = findings;
    return findings;
  }

  private isAnyDebtPaid(character: Character | void): boolean {
    for (let index = 0; character && index < this.debts.length; index++)
      if (balance(character, this.debts[index]!.pool) >= 0) return true;
    return false;
  }
}
