import { BLANK_ALMANAC, type Almanac } from './almanac.js';
import { Annals, inAnnals } from './annals.js';
import type { Character, Sheet } from './system/character.js';
import { AFFAIRS, CORRECTIONS, type CampaignCreated } from './entry/types.js';
import { bare, type Entry, type GameEvent } from './entry/entry.js';
import { DaybookError } from '../common/errors.js';
import type { Deciders } from './commands/deciders.js';
import type { Finding } from './replay/finding-list.js';
import { gathered } from './replay/gathering.js';
import { inReplayOrder, Timeline } from './replay/timeline.js';
import type { RuleHistory } from './rules/rule-history.js';
import { Rulebook } from './rules/rulebook.js';
import { Standing } from './corrections/corrections.js';
import type { RuleSystem } from './system.js';
import { BranchingList } from '../common/branching-list.js';

export const tooNew = (what: string): DaybookError =>
  new DaybookError(
    'unavailable',
    'newer-version',
    `${what}, which this version of Daybook does not know. Upgrade Daybook.`,
  );

/** Up to this many corrected entries are taken in one by one. For more, a fresh replay is quicker. */
const FEW = 100;

const branches = <Value extends { branch(): Value }>(map: Map<string, Value>): Map<string, Value> =>
  new Map(Array.from(map, ([key, value]) => [key, value.branch()]));

const countThrough = (events: BranchingList<GameEvent>, seq: number): number =>
  events.countWhile((event) => event.seq <= seq);

/** A campaign's entries and all that follows from them. What follows is worked out when it is first asked for. */
export class Ledger {
  /** No imported entry comes after this `seq`, or names a game session after this one. */
  imported = { seq: 0, session: 0 };
  private log = new BranchingList<Entry>();
  private corrections = new BranchingList<Entry>();
  private affairs = new BranchingList<GameEvent>();
  private accounts = new Map<string, BranchingList<GameEvent>>();
  private timelines = new Map<string, Timeline>();
  private settled = { standing: new Standing(), annals: new Annals() };
  private book: Rulebook;

  constructor(
    readonly deciders: Deciders,
    foundedRules: RuleHistory,
  ) {
    this.book = new Rulebook(foundedRules, BLANK_ALMANAC.changes);
  }

  get system(): RuleSystem {
    return this.deciders.system;
  }

  get founding(): CampaignCreated {
    return this.entry(1)!.data as CampaignCreated;
  }

  get head(): number {
    return this.log.length;
  }

  get hash(): string {
    return this.entry(this.head)!.hash;
  }

  get standing(): Standing {
    this.settle();
    return this.settled.standing;
  }

  get annals(): Annals {
    this.settle();
    return this.settled.annals;
  }

  get almanac(): Almanac {
    return this.annals.almanac;
  }

  get rulebook(): Rulebook {
    const { changes } = this.almanac;
    if (this.book.changes !== changes) this.book = new Rulebook(this.book.founded, changes);
    return this.book;
  }

  entry(seq: number): Entry | undefined {
    return this.log.at(seq - 1);
  }

  entries(after = 0, through = this.head): Entry[] {
    return this.log.slice(after, through);
  }

  /** The newest rules, the campaign's or one character's. */
  rules(character?: string): object {
    return this.rulebook.of(character).latest;
  }

  append(entry: Entry): void {
    const { seq, type, character, origin } = entry;
    if (this.deciders.forType(type)) {
      if (character !== undefined) {
        this.accountOf(character).push(entry);
        this.timelines.get(character)?.add(bare(entry));
      }
    } else if (CORRECTIONS.has(type)) this.corrections.push(entry);
    else if (!AFFAIRS.has(type)) throw tooNew(`Entry ${seq} is of the type ${type}`);
    if (inAnnals(entry)) {
      this.affairs.push(entry);
      this.settled.annals.note(entry);
    }
    if (origin) this.imported = { seq, session: Math.max(this.imported.session, origin.session ?? 0) };
    this.log.push(entry);
  }

  /** A ledger that is the same now, and goes its own way. It costs the same at any length. */
  branch(): Ledger {
    // What is worked out here serves every later branch too.
    for (const character of this.characterIds()) this.timeline(character).end();
    return this.copy();
  }

  /** The ledger as it stood after an entry. Short of a rule change, it costs only the stretch gone back. */
  until(seq: number): Ledger {
    const past = this.copy();
    for (const [character, timeline] of past.timelines)
      if (!timeline.isOpenTo(seq + 1)) past.timelines.delete(character);
    // With the later corrections gone, each later entry is live, and stands where it was written.
    past.corrections = past.corrections.first(countThrough(past.corrections, seq));
    past.annals.dropAfter(seq);
    past.affairs = past.affairs.first(countThrough(past.affairs, seq));
    past.log = past.log.first(seq);
    const amended = new Set([...past.standing.amended.values()].flat().map(({ character }) => character));
    for (const [character, account] of past.accounts) {
      const kept = countThrough(account, seq);
      const earliest = account.slice(kept).reduce((first, { day }) => Math.min(first, day), Infinity);
      past.timelines.get(character)?.dropAfter(seq, earliest);
      if (kept > 0 || amended.has(character)) past.accounts.set(character, account.first(kept));
      else for (const known of [past.accounts, past.timelines]) known.delete(character);
    }
    return past;
  }

  /** The ledger up to an entry, read afresh, in which only some entries count. */
  sifted(seq: number, counts: (entry: Entry) => boolean): Ledger {
    const past = new Ledger(this.deciders, this.book.founded);
    for (const entry of this.entries(0, seq)) {
      if (counts(entry)) past.append(entry);
      else past.log.push(entry);
    }
    return past;
  }

  /** Every id that an entry has named, whether or not that character exists now. */
  characterIds(): string[] {
    this.settle();
    return [...this.accounts.keys()];
  }

  exists(character: string): boolean {
    return this.timeline(character).hasCharacter();
  }

  characters(): string[] {
    return this.characterIds().filter((character) => this.exists(character));
  }

  /** A character's live facts as recorded, in replay order. */
  liveEvents(character: string): GameEvent[] {
    const belongs = (event: GameEvent): boolean => event.character === character && !AFFAIRS.has(event.type);
    const recorded = gathered(this.deciders, this.accounts.get(character)?.slice() ?? []);
    return this.standing.live(recorded, belongs).sort(inReplayOrder);
  }

  timeline(character: string): Timeline {
    const history = this.rulebook.of(character);
    const known = this.timelines.get(character);
    if (known?.setting.history === history) return known;
    const timeline =
      known && known.setting.history === history.last?.before
        ? known.under(history)
        : Timeline.of(this.deciders, history, this.liveEvents(character));
    if (this.accounts.has(character)) this.timelines.set(character, timeline);
    return timeline;
  }

  clockOf(character: string): number {
    return Math.max(this.almanac.today, this.timeline(character).lastDay);
  }

  /** A copy of a character at the end of a day, if they exist by then. */
  character(id: string, day = this.clockOf(id)): Character | undefined {
    return this.timeline(id).on(day).character;
  }

  sheet(id: string, day?: number): Sheet | undefined {
    const character = this.character(id, day);
    return character && this.deciders.sheetOf(character, this.rules(id));
  }

  findings(): Finding[] {
    const { waived } = this.standing;
    const lists = this.characterIds().map((character) => this.timeline(character).end().findings.toArray());
    return ([] as Finding[])
      .concat(...lists)
      .filter(({ seq }) => !waived.has(seq))
      .sort((a, b) => a.seq - b.seq);
  }

  private accountOf(character: string): BranchingList<GameEvent> {
    let account = this.accounts.get(character);
    if (!account) this.accounts.set(character, (account = new BranchingList()));
    return account;
  }

  private copy(): Ledger {
    const copy = new Ledger(this.deciders, this.book.founded);
    copy.settled = { standing: this.standing, annals: this.annals.branch() };
    [copy.log, copy.corrections, copy.affairs] = [this.log.branch(), this.corrections.branch(), this.affairs.branch()];
    [copy.accounts, copy.timelines] = [branches(this.accounts), branches(this.timelines)];
    [copy.book, copy.imported] = [this.book, this.imported];
    return copy;
  }

  /** Takes in new corrections, forgetting only what they touch. */
  private settle(): void {
    const was = this.settled;
    if (was.standing.corrections.length === this.corrections.length) return;
    const standing = new Standing(this.corrections.slice());
    const differing = standing.differences(was.standing);
    let firstAffair = Infinity;
    for (const seq of differing) {
      const [gone, come] = [was.standing.factsFor(this.entry(seq)!), standing.factsFor(this.entry(seq)!)];
      for (const event of [...gone, ...come]) {
        if (inAnnals(event)) firstAffair = Math.min(firstAffair, seq);
        if (event.character === undefined || !this.deciders.forType(event.type)) continue;
        this.accountOf(event.character);
        const timeline = this.timelines.get(event.character);
        if (differing.size > FEW || !timeline?.isOpenTo(seq)) this.timelines.delete(event.character);
        else if (gone.includes(event)) timeline.remove(event);
        else timeline.add(bare(event));
      }
    }
    const { annals } = was;
    this.settled = { standing, annals };
    if (firstAffair === Infinity) return;
    annals.dropAfter(firstAffair - 1);
    const later = this.affairs.slice(countThrough(this.affairs, firstAffair - 1));
    const live = standing.live(later, (event) => event.seq >= firstAffair && inAnnals(event));
    for (const event of live.sort((a, b) => a.seq - b.seq)) annals.note(event);
  }
}
