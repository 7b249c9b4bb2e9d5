import { isDeepStrictEqual } from 'node:util';
import { dateOf } from '../../common/calendar.js';
import { grouped } from '../../common/grouped.js';
import { commandOf, type GameEvent } from '../../ledger/entry/entry.js';
import { AMEND, eventsIn } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import type { Sessions } from '../../ledger/replay/sessions.js';
import type { Role } from '../../ledger/system/command.js';
import { levelChanges, sameValues } from '../sheets/levels.js';
import { legendOf, type Legend } from '../sheets/readings.js';
import { areSame, chargedFor, movement, type Balances } from './amounts.js';
import type { Amounts, Row } from './row.js';
import { deedAlone, deedOf, sentenceOf } from './sentences.js';
import { signatureOf } from './signature.js';
import { isNextTrainingDay, type Step } from './steps.js';

export type Heading = Pick<Row, 'type' | 'day' | 'lastDay' | 'session' | 'recorded'>;

const NONE: readonly never[] = Object.freeze([]);

/** A step, as it stands among the others of a history. */
export interface SourcedStep {
  readonly rowBuilder: RowBuilder;
  readonly step: Step;
  /** Whether the replay plays it. */
  readonly plays: boolean;
  readonly previous?: Step;
  /** The balances after it. */
  readonly pools: Balances;
}

/** Turns the steps of one character, or the campaign's own entries, into rows for one reader. */
export class RowBuilder {
  readonly legend: Legend;
  private readonly sessions: Sessions;
  readonly name: string | undefined;
  private readonly findings: ReadonlyMap<number, Finding[]>;
  private latest?: { readonly step: Step; readonly attained?: readonly unknown[]; readonly sheet: object };

  constructor(
    private readonly ledger: Ledger,
    private readonly role: Role,
    readonly character?: string,
  ) {
    this.legend = legendOf(ledger, character);
    this.sessions = ledger.sessions;
    const end = character === undefined ? undefined : ledger.timeline(character).end();
    this.name = end?.character?.name ?? character;
    this.findings = grouped(end?.findings() ?? [], ({ seq }) => seq);
  }

  /** Whether two training days fold into one row: the second follows the first, and nothing else sets them apart. */
  continues(earlier: GameEvent, event: GameEvent): boolean {
    if (!isNextTrainingDay(this.ledger, earlier, event)) return false;
    if (event.amendedBy !== earlier.amendedBy || event.overridden?.join() !== earlier.overridden?.join()) return false;
    const [one, other] = [signatureOf(this.ledger, earlier, this.role), signatureOf(this.ledger, event, this.role)];
    return (
      one.actor === other.actor &&
      one.approvedBy === other.approvedBy &&
      one.note === other.note &&
      one.gmNote === other.gmNote &&
      this.sessions.numberOf(earlier) === this.sessions.numberOf(event) &&
      isDeepStrictEqual(this.dataOf(earlier), this.dataOf(event))
    );
  }

  /** The part of a row that costs little, by which most filters can pass it over. */
  heading({ events, happening }: Step): Heading {
    const first = events[0];
    const { day } = first ?? happening!;
    return {
      type: first ? commandOf(first.type) : 'calendar',
      day,
      lastDay: events.at(-1)?.day ?? day,
      session: first ? this.sessions.numberOf(first) : this.sessions.passingTo(day),
      recorded: first && signatureOf(this.ledger, first, this.role),
    };
  }

  deed({ events, happening, before, after }: Step): string {
    const first = events[0];
    if (!first) return happening!.sentence;
    return after ? deedOf(this.ledger, first, before, after) : deedAlone(this.ledger, first, ...events.slice(1));
  }

  row(sourced: SourcedStep, { type, day, lastDay, session, recorded }: Heading): Row {
    const { ledger } = this;
    const { step, plays, pools } = sourced;
    const { events, before, after } = step;
    const first = events[0];
    const entry = first && ledger.entry(first.seq)!;
    const correction = first && ledger.corrections.struckBy(first);
    const { calendar } = ledger.campaign;

    const deed = this.deed(step);
    const moved = movement(before?.pools, after?.pools);
    const then = first ? chargedFor(events) : moved;
    const levels = this.levelsOver(sourced);
    return {
      seq: first?.seq,
      entries: events.length === 1 ? [first!.seq] : [...new Set(events.map(({ seq }) => seq))],
      character: this.character,
      name: this.name,
      type,
      day,
      lastDay,
      session,
      deed,
      recorded,
      gameDate: calendar && dateOf(calendar, day),
      sentence: sentenceOf({ type, deed, day, lastDay, moved: plays ? moved : then, levels }, this.legend),
      standing: !correction ? 'live' : ledger.entry(correction)!.type === AMEND ? 'replaced' : 'voided',
      data: first && this.dataOf(first),
      date: first && this.sessions.dateOf(first),
      amendedBy: first?.amendedBy,
      overridden: first?.overridden,
      origin: entry?.origin && { file: entry.origin.file, row: entry.origin.row },
      struckBy: correction ? signatureOf(ledger, ledger.entry(correction)!, this.role) : undefined,
      moved,
      movedThen: areSame(moved, then) ? undefined : then,
      earned: movement(before?.earned, after?.earned),
      balances: this.character === undefined ? undefined : this.balances(pools),
      levels,
      findings: plays && events.some(({ seq }) => this.findings.has(seq)) ? this.findingsOn(events) : NONE,
    };
  }

  /** Sheets are costly: none is made if the system can tell that no level moved, and one serves two rows. */
  levelsOver({ step, previous }: SourcedStep): Row['levels'] {
    const { before, after } = step;
    if (!after || after.isFund) return NONE;
    const { system } = this.ledger;
    const rules = this.ledger.rules(this.character);
    const [cutBefore, cutAfter] = system.levelSheets?.([before, after], rules) ?? [];
    if (cutAfter) return levelChanges(this.legend.layout, cutBefore, cutAfter);
    const [had, attained] = [before && system.attained?.(before, rules), system.attained?.(after, rules)];
    if (sameValues(had, attained)) return NONE;
    const { latest } = this;
    const was =
      latest && (latest.step === previous || sameValues(latest.attained, had))
        ? latest.sheet
        : before && system.sheet(before, rules);
    this.latest = { step, attained, sheet: system.sheet(after, rules) };
    return levelChanges(this.legend.layout, was, this.latest.sheet);
  }

  /** The data before any rule change restated it. */
  private dataOf({ seq, amendedBy, index }: GameEvent): unknown {
    return amendedBy ? eventsIn(this.ledger.entry(amendedBy)!)[index!]!.data : this.ledger.entry(seq)!.data;
  }

  private balances(pools: Balances): Amounts {
    const balances: Record<string, number> = {};
    for (const pool in this.legend.pools) balances[pool] = pools?.get(pool) ?? 0;
    return balances;
  }

  private findingsOn(events: readonly GameEvent[]): Row['findings'] {
    const byCode = new Map<string, Row['findings'][number]>();
    for (const { seq, code, message } of events.flatMap((event) => this.findings.get(event.seq) ?? [])) {
      const waivedBy = this.ledger.corrections.waivedBy(seq);
      if (!byCode.has(code) || byCode.get(code)!.waivedBy) byCode.set(code, { code, message, waivedBy });
    }
    return [...byCode.values()];
  }
}
