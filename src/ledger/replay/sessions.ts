import { BranchingList } from '../../common/branching-list.js';
import type { Corrections } from '../corrections/corrections.js';
import type { GameEvent, Origin } from '../entry/entry.js';
import type { Log } from '../entry/log.js';
import { dateIn } from '../entry/real-dates.js';
import { AMEND, START_SESSION, type Amendment, type SessionStart } from '../entry/types.js';
import type { CampaignTimeline } from './campaign-timeline.js';

/** A game session that only imported entries name has just a number, and perhaps a date. */
export type GameSession = SessionStart;

export interface StartedSession extends GameSession {
  readonly seq: number;
  readonly day: number;
  readonly date: string;
}

/** The game sessions that live imported entries name, in order. */
export function importedSessions(log: Log, corrections: Corrections): ReadonlyMap<number, GameSession> {
  const sessions = new Map<number, GameSession>();
  for (const { seq, origin } of log.namingSessions.slice()) {
    if (!origin?.session || sessions.has(origin.session) || corrections.voidedBy(seq)) continue;
    sessions.set(origin.session, { number: origin.session, date: origin.date });
  }
  return new Map([...sessions].sort(([a], [b]) => a - b));
}

/** A campaign's game sessions, and the session and real date to which each event belongs. */
export class Sessions {
  private readonly starts: BranchingList<GameEvent<SessionStart>>;
  private earliestDays?: BranchingList<number>;

  constructor(
    private readonly log: Log,
    private readonly corrections: Corrections,
    private readonly timeline: CampaignTimeline,
    private readonly imported: () => ReadonlyMap<number, GameSession>,
  ) {
    this.starts = timeline.sessionStarts;
  }

  get highest(): number {
    return Math.max(this.timeline.state.highestSession, [...this.imported().keys()].at(-1) ?? 0);
  }

  /** In the order that they were recorded. */
  started(): StartedSession[] {
    return this.starts.slice().map((start) => this.sessionFrom(start));
  }

  /** The imported ones too, by number. */
  all(): GameSession[] {
    const sessions = new Map([...this.imported(), ...this.started().map((each) => [each.number, each] as const)]);
    return [...sessions.values()].sort((a, b) => a.number - b.number);
  }

  find(number: number): GameSession | undefined {
    const start = this.starts.findLast(({ data }) => data.number === number);
    return start ? this.sessionFrom(start) : this.imported().get(number);
  }

  /** The session that was under way at an entry. */
  at(seq: number): StartedSession | undefined {
    const start = this.startAt(seq);
    return start && this.sessionFrom(start);
  }

  /** The number of the session in which time passed to a day: the last that was started before it. */
  passingTo(day: number): number {
    // A start can be backdated, so the search goes by the earliest day from each start on.
    let earliest = Infinity;
    this.earliestDays ??= new BranchingList(
      this.starts
        .slice()
        .reverse()
        .map((start) => (earliest = Math.min(earliest, start.day)))
        .reverse(),
    );
    return this.starts.at(this.earliestDays.countWhile((first) => first < day) - 1)?.data.number ?? 0;
  }

  /** The session under way at an entry, if it began on the day of a timestamp by the same clock, right or wrong. */
  begunOnDayOf(seq: number, recordedAt: string): StartedSession | undefined {
    return this.begunOn(seq, dateIn(recordedAt), (start) => dateIn(this.log.at(start)!.recordedAt));
  }

  /** The number of an event's session; 0 before the first. An amendment's is that of the entry that it replaces. */
  numberOf(event: GameEvent): number {
    const { seq, session, type, data } = this.placeOf(event);
    if (type === START_SESSION) return (data as SessionStart).number;
    const named = session === undefined ? undefined : this.find(session)?.number;
    return named ?? this.originAt(seq)?.session ?? this.startAt(seq)?.data.number ?? 0;
  }

  /** What was recorded on the same real day as a session's start has that session's date. */
  dateOf(event: GameEvent): string {
    const { seq, session } = this.placeOf(event);
    const named = (session === undefined ? undefined : this.find(session)?.date) ?? this.originAt(seq)?.date;
    const recordedOn = (entry: number): string => this.log.realDates.of(entry);
    const recorded = recordedOn(seq);
    return named ?? this.begunOn(seq, recorded, recordedOn)?.date ?? recorded;
  }

  private begunOn(seq: number, date: string, recordedOn: (seq: number) => string): StartedSession | undefined {
    const session = this.at(seq);
    if (!session || session.date === date) return session;
    return !this.log.at(session.seq)!.origin && recordedOn(session.seq) === date ? session : undefined;
  }

  private placeOf(event: GameEvent): GameEvent {
    if (event.type !== AMEND) return event;
    const original = this.log.at((event.data as Amendment).replaces[0]!)!;
    return this.corrections.liveAt([original])[0] ?? original;
  }

  /** A later import may have amended a row, and its date with it. */
  private originAt(seq: number): Origin | undefined {
    const { origin } = this.log.at(seq)!;
    return origin && (this.corrections.amendmentOf(seq)?.origin ?? origin);
  }

  private startAt(seq: number): GameEvent<SessionStart> | undefined {
    return this.starts.at(this.starts.countWhile((start) => start.seq <= seq) - 1);
  }

  private sessionFrom({ seq, day, data }: GameEvent<SessionStart>): StartedSession {
    const { number, title, present } = data;
    const date = data.date ?? this.originAt(seq)?.date ?? this.log.realDates.of(seq);
    return { number, title, present, seq, day, date };
  }
}
