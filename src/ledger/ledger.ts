import { newerVersion, privateSheet } from '../common/errors.js';
import type { Deciders } from './commands/deciders.js';
import { Corrections, eventsHeldBy } from './corrections/corrections.js';
import { Redactions } from './corrections/redactions.js';
import { TimeRepairs, type Shift, type Shifts } from './corrections/time.js';
import { markedIfStranded, otherSideOf } from './corrections/transfers.js';
import { type Entry, type GameEvent } from './entry/entry.js';
import { Log } from './entry/log.js';
import {
  CAMPAIGN_TYPES,
  CHANGE_RULES,
  CORRECTIONS,
  daysPassedIn,
  isCampaignEvent,
  isCreation,
  playedBy,
  TRANSFER,
  type CampaignCreated,
  type Settings,
} from './entry/types.js';
import { asStored, upcast, type UpcastContext } from './entry/upcast.js';
import { CampaignTimeline, type CampaignState } from './replay/campaign-timeline.js';
import { compacted } from './replay/compact.js';
import type { Finding } from './replay/finding-list.js';
import { importedSessions, Sessions, type GameSession } from './replay/sessions.js';
import { TimelineCache } from './replay/timeline-cache.js';
import type { Timeline } from './replay/timeline.js';
import { Rulebook } from './rules/rulebook.js';
import type { RuleSystem } from './system.js';
import type { Character, Sheet } from './system/character.js';
import { sheetOf } from './system/sheet.js';

const NONE: readonly never[] = [];

/** An event as it counts at some point of the past, or nothing if it is too late. */
export type Cut = (event: GameEvent) => GameEvent | undefined;

/**
 * A campaign's entries, and the one way from them to its sheets:
 * upcast (`append`), then corrections and the cut (`live`), then repricing and the fold (`timeline`).
 */
export class Ledger {
  private cut?: Cut;
  private imported?: ReadonlyMap<number, GameSession>;
  private redacted?: Redactions;
  /** If this ledger is one reader's, the one that has everyone's entries. */
  private unfiltered?: Ledger;
  /** The head at which every character was last replayed to the end. */
  private replayedAt = 0;
  private readonly upcastContext: UpcastContext;

  constructor(
    readonly deciders: Deciders,
    private book: Rulebook,
    readonly log = new Log(),
    readonly corrections = new Corrections(log),
    private repairs = new TimeRepairs(),
    readonly campaignTimeline = new CampaignTimeline(),
    private readonly timelines = new TimelineCache(deciders),
  ) {
    const nextSession = (): number => this.sessions.highest + 1;
    this.upcastContext = { log, nextSession, deciderOf: (type) => deciders.forType(type)?.decider };
  }

  get system(): RuleSystem {
    return this.deciders.system;
  }

  get created(): CampaignCreated {
    return this.entry(1)!.data as CampaignCreated;
  }

  get head(): number {
    return this.log.head;
  }

  get hash(): string {
    return this.entry(this.head)!.hash;
  }

  get campaign(): CampaignState {
    return this.campaignTimeline.state;
  }

  get settings(): Settings {
    return this.campaign.settings;
  }

  get sessions(): Sessions {
    return new Sessions(this.log, this.corrections, this.campaignTimeline, () => this.importedSessions());
  }

  get redactions(): Redactions {
    return this.unfiltered?.redactions ?? (this.redacted ??= new Redactions(this.log, this.corrections));
  }

  get rulebook(): Rulebook {
    const { changes } = this.campaign;
    if (this.book.changes !== changes) this.book = new Rulebook(this.book.initial, changes);
    return this.book;
  }

  entry(seq: number): Entry | undefined {
    return this.log.at(seq);
  }

  entries(after = 0, through = this.head): Entry[] {
    return this.log.slice(after, through);
  }

  /** As the store has them, for an export or a hash. */
  storedEntries(after = 0, through = this.head): Entry[] {
    return this.entries(after, through).map(asStored);
  }

  /** Gives every event, live or not, that the entry corrects. */
  append(stored: Entry): readonly GameEvent[] {
    const entry = upcast(stored, this.upcastContext);
    const { seq, type } = entry;
    const played = this.deciders.forType(type);
    if (!played && !CAMPAIGN_TYPES.has(type) && !CORRECTIONS.has(type))
      throw newerVersion(`Entry ${seq} is of the type ${type}`);
    this.log.push(entry, played ? [entry] : eventsHeldBy(entry));
    if (entry.origin?.session !== undefined) this.imported = undefined;
    if (!played && CORRECTIONS.has(type)) return this.correct(entry);
    // While a campaign is opened, nothing has been replayed.
    if (!this.timelines.isEmpty) this.invalidate(entry);
    if (isCampaignEvent(entry)) this.campaignTimeline.push(entry);
    return NONE;
  }

  /** An event on the day where corrected passages of time have left it. */
  placed(event: GameEvent): GameEvent {
    return this.repairs.place(event);
  }

  /** The passages of time that corrections after an entry have made longer or shorter. */
  shiftsSince(seq: number): Shifts {
    return this.repairs.since(seq);
  }

  /** A character's live events from a `seq` on, as they were recorded. */
  liveEvents(character: string, from = 1): GameEvent[] {
    const events = this.live(compacted(this.deciders, this.log.ofCharacter(character, from)), from);
    if (!events.some(({ type }) => type === TRANSFER)) return events;
    const others = new Set(events.map((event) => otherSideOf(event, this.log)?.character));
    const theirs = this.log.creations.slice().filter((creation) => others.has(creation.character));
    const creations = this.live(theirs, 1);
    return events.map((event) => {
      const other = otherSideOf(event, this.log);
      return other ? markedIfStranded(event, this.placed(other), creations) : event;
    });
  }

  timeline(character: string): Timeline {
    this.mustShow(character);
    const history = this.rulebook.of(character);
    return this.timelines.get(character, history, (from) => this.liveEvents(character, from));
  }

  /** The newest rules, the campaign's or one character's. */
  rules(character?: string): object {
    return this.rulebook.of(character).latest;
  }

  /** Every character and fund that an event has named, whether or not it exists now. */
  holderIds(): string[] {
    return this.log.holders;
  }

  /** The same, without the funds. */
  characterIds(): string[] {
    return this.holderIds().filter((id) => !this.log.isFund(id));
  }

  exists(character: string): boolean {
    return this.isHolder(character) && !this.log.isFund(character);
  }

  /** Whether it is a character or a fund that exists. */
  isHolder(id: string): boolean {
    return this.log.has(id) && this.timeline(id).hasCharacter();
  }

  /** The characters whom this ledger's reader may not see, with all that they may know of them. */
  hiddenCharacters(): Pick<Character, 'id' | 'name' | 'status'>[] {
    const hidden = this.unfiltered?.characters().filter((id) => !this.log.shows(id)) ?? [];
    return hidden.map((id) => {
      const { name, status } = this.unfiltered!.timeline(id).end().character!;
      return { id, name, status };
    });
  }

  mustShow(character: string): void {
    if (!this.log.shows(character)) throw privateSheet(character);
  }

  characters(): string[] {
    return this.characterIds().filter((character) => this.exists(character));
  }

  /** A character's clock, now or just before an entry. */
  clockOf(character: string, before = Infinity): number {
    const last = this.timeline(character).events.findLast(({ seq }) => seq < before);
    return Math.max(this.campaignTimeline.stateBefore(before).today, last?.day ?? 0);
  }

  /** A copy of a character at the end of a day, if they exist by then. */
  character(id: string, day = this.clockOf(id)): Character | undefined {
    return this.timeline(id).on(day).character;
  }

  sheet(id: string, day?: number): Sheet | undefined {
    const character = this.character(id, day);
    return character && !character.isFund ? sheetOf(this.system, character, this.rules(id)) : undefined;
  }

  /** The open findings of some characters, by default of everyone. */
  findings(characters = this.holderIds()): Finding[] {
    return ([] as Finding[])
      .concat(...characters.map((character) => this.timeline(character).end().findings()))
      .filter(({ seq }) => !this.corrections.waivedBy(seq))
      .sort((a, b) => a.seq - b.seq);
  }

  /** A ledger that is the same now, and goes its own way. It costs the same at any size. */
  branch(): Ledger {
    // What is worked out here serves every later branch too.
    for (const id of this.unreplayed()) this.timeline(id).end();
    this.importedSessions();
    const branch = this.copy(this.head);
    this.replayedAt = branch.replayedAt = this.head;
    return branch;
  }

  /** The ledger as it stood after an entry. A note that has been redacted since is hidden there too. */
  until(seq: number): Ledger {
    const past = this.copy(seq);
    const later = this.corrections.entries.slice(past.corrections.entries.length);
    past.forgetFrom(this.log.firstDependingOn(earliestOf(this.corrections.eventsReachedBy(later), seq + 1)));
    [past.redacted, past.imported] = [this.redactions, undefined];
    return past;
  }

  /** The ledger with only the events that a cut lets through, which are all of those before `from`. It is for reading. */
  only(cut: Cut, from: number): Ledger {
    const past = this.copy(this.head);
    past.cut = cut;
    past.forgetFrom(this.log.firstDependingOn(from));
    return past;
  }

  /** A ledger with no entries yet, for a reader who may see only some characters. `privacy.ts` fills it. */
  emptyFor(shows: (character: string) => boolean): Ledger {
    const empty = new Ledger(this.deciders, new Rulebook(this.book.initial, []), new Log(shows));
    empty.unfiltered = this;
    return empty;
  }

  /** Those of some events that count, from a `seq` on, each on the day where it now stands. */
  private live(events: readonly GameEvent[], from: number): GameEvent[] {
    const live: GameEvent[] = [];
    for (const event of events) {
      if (event.seq < from || this.corrections.struckBy(event)) continue;
      const counted = this.cut ? this.cut(this.placed(event)) : this.placed(event);
      if (counted) live.push(counted);
    }
    return live;
  }

  /** Those whose replay may have fallen behind. Most entries reach only their own character. */
  private unreplayed(): string[] {
    if (this.replayedAt === 0) return this.holderIds();
    const news = this.entries(this.replayedAt);
    if (news.some((entry) => entry.type === CHANGE_RULES || CORRECTIONS.has(entry.type) || isCreation(entry)))
      return this.holderIds();
    return [...new Set(news.flatMap((entry) => playedBy(entry) ?? []))].filter((id) => this.log.has(id));
  }

  /** Forgets what an event can change, when it is added or corrected. */
  private invalidate(event: GameEvent): void {
    const character = playedBy(event);
    if (character !== undefined) this.timelines.invalidate(character, event.seq);
    if (isCreation(event)) this.timelines.invalidateAll(this.log.firstDependingOn(event.seq));
  }

  private foldCampaignFrom(seq: number): void {
    const events = this.live(this.log.ofCampaign(seq), seq);
    this.campaignTimeline.dropFrom(seq);
    for (const event of events.sort((a, b) => a.seq - b.seq)) this.campaignTimeline.push(event);
  }

  /** Forgets only what the correction can have changed. */
  private correct(correction: Entry): GameEvent[] {
    this.corrections.add(correction);
    this.redacted = undefined;
    const reached = this.corrections.eventsReachedBy([correction]);
    for (const event of reached) {
      this.invalidate(event);
      if (this.entry(event.seq)!.origin) this.imported = undefined;
    }
    const shifts = this.shiftsAmong(reached);
    this.repairs = this.repairs.with(correction.seq, shifts);
    if (shifts[0]) this.timelines.invalidateAll(shifts[0].seq);
    const from = earliestOf(reached.filter(isCampaignEvent), Infinity);
    if (from < Infinity) this.foldCampaignFrom(from);
    return reached;
  }

  /** Compares the passages of time as they now stand with the campaign's timeline, which has yet to be folded again. */
  private shiftsAmong(reached: readonly GameEvent[]): Shift[] {
    const places = [...new Set(reached.filter(daysPassedIn).map(({ seq }) => seq))].sort((a, b) => a - b);
    return places.flatMap((seq) => {
      const was = this.campaignTimeline.eventAt(seq);
      const [is] = this.corrections.liveAt([this.entry(seq)!]);
      const by = (is ? daysPassedIn(is) : 0) - (was ? daysPassedIn(was) : 0);
      return by === 0 ? [] : { seq, end: this.campaignTimeline.stateBefore(seq + 1).today, by };
    });
  }

  private forgetFrom(seq: number): void {
    this.timelines.invalidateAll(seq);
    this.foldCampaignFrom(seq);
  }

  private importedSessions(): ReadonlyMap<number, GameSession> {
    return (this.imported ??= importedSessions(this.log, this.corrections));
  }

  private copy(seq: number): Ledger {
    const log = this.log.through(seq);
    const copy = new Ledger(
      this.deciders,
      this.book,
      log,
      this.corrections.of(log),
      this.repairs.through(seq),
      this.campaignTimeline.branch(),
      this.timelines.branch(),
    );
    [copy.cut, copy.imported, copy.redacted, copy.unfiltered] = [
      this.cut,
      this.imported,
      this.redacted,
      this.unfiltered,
    ];
    return copy;
  }
}

const earliestOf = (events: readonly GameEvent[], limit: number): number =>
  events.reduce((earliest, { seq }) => Math.min(earliest, seq), limit);
