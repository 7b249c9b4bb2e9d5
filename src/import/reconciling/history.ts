// What a campaign held of a pool before a file, which that file's totals may start from.
import { balance } from '../../ledger/system/character.js';
import type { Reading } from '../log.js';

/** The balances before so many of the latest imports are kept. */
const MOST_IMPORTS = 100;

interface Imported {
  readonly file: string;
  readonly seq: number;
  readonly day: number;
}

export class History {
  private imports?: Map<string, Map<string, Imported>>;
  private readonly openings = new Set<string>();
  private readonly known = new Map<string, number[]>();

  constructor(private readonly reading: Reading) {}

  /** The balance now, and before each earlier import: one of those may have been of this same log. */
  balances(who: string, pool: string): number[] {
    const { ledger } = this.reading;
    const key = `${who} ${pool}`;
    if (!ledger.exists(who)) return [this.startOf(pool)];
    if (!this.known.has(key)) {
      const before = this.importsOf(who)
        .slice(-MOST_IMPORTS)
        .map((each) => this.before(each, who, pool));
      this.known.set(key, [balance(ledger.timeline(who).end().character!, pool), ...before]);
    }
    return this.known.get(key)!;
  }

  /** Whether a log's opening balance is the character's first, to be recorded. If not, it is one to check. */
  isFirst(who: string, pool: string, amount: number): boolean {
    const { ledger, file } = this.reading;
    if (!ledger.exists(who)) return true;
    const start = balance(ledger.timeline(who).after(1).character!, pool);
    const own = this.importsOf(who).find((each) => each.file === file);
    if (
      this.openings.has(`${who} ${pool} ${amount} refund`) &&
      !this.balances(who, pool)
        .slice(0, own ? undefined : 1)
        .includes(amount)
    )
      return true;
    return (own ? this.before(own, who, pool) : this.balances(who, pool)[0]) === start;
  }

  private startOf(pool: string): number {
    const { pools } = this.reading.ledger.rules() as { pools?: Record<string, { start?: number } | undefined> };
    return pools?.[pool]?.start ?? 0;
  }

  private before({ day, seq }: Imported, who: string, pool: string): number {
    const { character } = this.reading.ledger.timeline(who).on(day, seq - 1);
    return character ? balance(character, pool) : 0;
  }

  /** The first entry of each import that still counts for a character. */
  private importsOf(who: string): Imported[] {
    const { ledger } = this.reading;
    if (!this.imports) {
      this.imports = new Map();
      for (const { origin, character = '', request, seq, day } of ledger.entries()) {
        if (!origin?.marks || ledger.corrections.voidedBy(seq)) continue;
        const requests = this.imports.get(character) ?? new Map<string, Imported>();
        const key = `${request} ${origin.marks.tab}`;
        if (!requests.has(key)) this.imports.set(character, requests.set(key, { file: origin.file, seq, day }));
        if (origin.marks.amount?.endsWith('refund'))
          this.openings.add(`${character} ${origin.marks.what} ${origin.marks.amount}`);
      }
    }
    return [...(this.imports.get(who)?.values() ?? [])];
  }
}
