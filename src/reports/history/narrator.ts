import { isDeepStrictEqual } from 'node:util';
import type { Role } from '../../ledger/action.js';
import { minus, plus } from '../../ledger/amounts.js';
import { dateOf } from '../../ledger/calendar.js';
import { commandOf, type Entry, type Fact } from '../../ledger/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { grouped } from '../grouped.js';
import { sessionBook, type SessionBook } from '../party/sessions.js';
import { levelChanges } from '../sheets/levels.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { strikerOf } from './margins.js';
import type { Amounts, Row, Signature } from './row.js';
import { deedAlone, deedOf, sentenceOf } from './sentences.js';
import { isNextTrainingDay, type Step } from './steps.js';

export type Heading = Pick<Row, 'type' | 'day' | 'lastDay' | 'session' | 'deed' | 'recorded'>;

type Pools = ReadonlyMap<string, number> | undefined;

/** A step, as it stands among the others of a history. */
export interface Moment {
  readonly step: Step;
  /** Whether the replay plays it. */
  readonly plays: boolean;
  readonly previous?: Step;
  /** The balances after it. */
  readonly pools: Pools;
}

/** The only way by which a note gets into a report. */
export function signatureOf({ seq, actor, recordedAt, note, gmNote }: Entry, role: Role): Signature {
  return { seq, actor, recordedAt, note, gmNote: role === 'gm' ? gmNote : undefined };
}

function movement(before: Pools, after: Pools): Amounts {
  const moved: Record<string, number> = {};
  after?.forEach((balance, pool) => {
    const amount = minus(balance, before?.get(pool) ?? 0);
    if (amount !== 0) moved[pool] = amount;
  });
  return moved;
}

export function chargedFor(facts: readonly Fact[]): Amounts {
  const total = new Map<string, number>();
  for (const { charged = {} } of facts) {
    for (const [pool, amount] of Object.entries(charged)) total.set(pool, plus(total.get(pool) ?? 0, Number(amount)));
  }
  return movement(undefined, total);
}

/** Turns the steps of one character, or the campaign's own entries, into rows for one reader. */
export class Narrator {
  readonly legend: Legend;
  private readonly sessions: SessionBook;
  private readonly name: string | undefined;
  private readonly findings: ReadonlyMap<number, Finding[]>;
  private latest?: { readonly step: Step; readonly sheet: object | undefined };

  constructor(
    private readonly ledger: Ledger,
    private readonly role: Role,
    private readonly character?: string,
  ) {
    this.legend = legendOf(ledger, character);
    this.sessions = sessionBook(ledger);
    const end = character === undefined ? undefined : ledger.timeline(character).end();
    this.name = end?.character?.name ?? character;
    this.findings = grouped(end?.findings.toArray() ?? [], ({ seq }) => seq);
  }

  /** Whether two training days fold into one row: the second follows the first, and nothing else sets them apart. */
  continues(earlier: Fact, fact: Fact): boolean {
    if (!isNextTrainingDay(this.ledger, earlier, fact)) return false;
    const marks = (day: Fact): string => {
      const { actor, note, gmNote } = signatureOf(this.writerOf(day), this.role);
      const facts = [this.dataOf(day), day.amendedBy, day.overridden];
      return JSON.stringify([actor, note, gmNote, this.sessions.sessionOf(this.ledger.entry(day.seq)!), facts]);
    };
    return marks(earlier) === marks(fact);
  }

  /** The part of a row that costs little, by which most filters can pass it over. */
  heading({ facts, happening, before, after }: Step): Heading {
    const [first] = facts;
    if (!first) {
      const { day, sentence } = happening!;
      return { type: 'calendar', day, lastDay: day, session: this.sessions.sessionOn(day), deed: sentence };
    }
    return {
      type: commandOf(first.type),
      day: first.day,
      lastDay: facts.at(-1)!.day,
      session: this.sessions.sessionOf(this.ledger.entry(first.seq)!),
      deed: after ? deedOf(this.ledger, first, before, after) : deedAlone(this.ledger, first, ...facts.slice(1)),
      recorded: signatureOf(this.writerOf(first), this.role),
    };
  }

  row(moment: Moment, heading: Heading): Row {
    const { step, plays, pools } = moment;
    const { facts, before, after } = step;
    const [first] = facts;
    const { calendar } = this.ledger.almanac;

    const moved = plays ? movement(before?.pools, after?.pools) : {};
    const then = first ? chargedFor(facts) : moved;
    const levels = plays ? this.levelsOver(moment) : [];
    return {
      seq: first?.seq,
      entries: [...new Set(facts.map(({ seq }) => seq))],
      character: this.character,
      name: this.name,
      ...heading,
      gameDate: calendar && dateOf(calendar, heading.day),
      sentence: sentenceOf({ ...heading, moved: plays ? moved : then, levels }, this.legend),
      standing: 'live',
      ...(first && this.provenance(first)),
      moved,
      movedThen: isDeepStrictEqual(moved, then) ? undefined : then,
      earned: plays ? movement(before?.earned, after?.earned) : {},
      balances: this.character === undefined ? undefined : this.balances(pools),
      levels,
      findings: plays ? this.findingsOn(facts) : [],
    };
  }

  private provenance(fact: Fact): Partial<Row> {
    const entry = this.ledger.entry(fact.seq)!;
    const striker = strikerOf(this.ledger.standing, fact);
    return {
      data: this.dataOf(fact),
      date: this.sessions.dateOf(entry),
      amendedBy: fact.amendedBy,
      overridden: fact.overridden,
      origin: entry.origin && { file: entry.origin.file, row: entry.origin.row },
      ...(striker && {
        standing: this.ledger.standing.voided.has(fact.seq) ? 'voided' : 'replaced',
        struckBy: signatureOf(this.ledger.entry(striker)!, this.role),
      }),
    };
  }

  private writerOf({ seq, amendedBy }: Fact): Entry {
    return this.ledger.entry(amendedBy ?? seq)!;
  }

  /** The data before any rule change restated it. */
  private dataOf({ seq, amendedBy, day, character }: Fact): unknown {
    if (!amendedBy) return this.ledger.entry(seq)!.data;
    return this.ledger.standing.amended.get(seq)!.find((fact) => fact.day === day && fact.character === character)!
      .data;
  }

  private balances(pools: Pools): Amounts {
    const balances: Record<string, number> = {};
    for (const pool in this.legend.pools) balances[pool] = pools?.get(pool) ?? 0;
    return balances;
  }

  /** The sheet after one row serves as the sheet before the next. */
  private levelsOver({ step, previous }: Moment): Row['levels'] {
    const { before, after } = step;
    const rules = this.ledger.rules(this.character);
    const was =
      this.latest && this.latest.step === previous
        ? this.latest.sheet
        : before && this.ledger.system.sheet(before, rules);
    this.latest = { step, sheet: after && this.ledger.system.sheet(after, rules) };
    return levelChanges(this.legend.layout, was, this.latest.sheet);
  }

  private findingsOn(facts: readonly Fact[]): Row['findings'] {
    const byCode = new Map<string, Row['findings'][number]>();
    for (const { seq, code, message } of facts.flatMap((fact) => this.findings.get(fact.seq) ?? [])) {
      const waivedBy = this.ledger.standing.waived.get(seq);
      if (!byCode.has(code) || byCode.get(code)!.waivedBy) byCode.set(code, { code, message, waivedBy });
    }
    return [...byCode.values()];
  }
}
