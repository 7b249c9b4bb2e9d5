import { BranchingList } from '../../common/branching-list.js';
import { commandOf, writtenAt, type Entry, type GameEvent, type Notes } from './entry.js';
import { RealDates } from './real-dates.js';
import { CREATE_FUND, isCampaignEvent, isCreation, playedBy, type Amendment } from './types.js';

/** In the order that they were written. */
type Events = BranchingList<GameEvent>;

const countBefore = (events: Events, seq: number): number => events.countWhile((event) => writtenAt(event) < seq);

const since = (events: Events | undefined, seq: number): GameEvent[] => events?.slice(countBefore(events, seq)) ?? [];

const upTo = <Event extends GameEvent>(events: BranchingList<Event>, seq: number): BranchingList<Event> =>
  events.first(countBefore(events, seq + 1));

/** A campaign's entries after upcasting, and their events, live or not, indexed by whom they concern. */
export class Log {
  private readonly byCharacter = new Map<string, Events>();

  constructor(
    /** Whose events the reader may see. No one else's are indexed. */
    readonly shows: (character: string) => boolean = () => true,
    private readonly all = new BranchingList<Entry>(),
    private readonly campaign: Events = new BranchingList(),
    /** The first event of each character and fund. */
    private readonly firsts: Events = new BranchingList(),
    readonly creations: Events = new BranchingList(),
    /** The entries that name their game session, by a GM's word or an import's. */
    readonly namingSessions = new BranchingList<Entry>(),
    readonly realDates = new RealDates(),
    /** In a branch, a character's events from before it branched. */
    private readonly inherit?: (character: string) => Events | undefined,
  ) {}

  get head(): number {
    return this.all.length;
  }

  /** The ids of characters and funds. */
  get holders(): string[] {
    return this.firsts.slice().map(({ character }) => character!);
  }

  isFund(id: string): boolean {
    return this.eventsOf(id)?.at(0)!.type === CREATE_FUND;
  }

  has(character: string): boolean {
    return this.eventsOf(character) !== undefined;
  }

  at(seq: number): Entry | undefined {
    return this.all.at(seq - 1);
  }

  slice(after: number, through: number): Entry[] {
    return this.all.slice(after, through);
  }

  /** The events that a character's replay plays, from those written at a `seq` on. */
  ofCharacter(character: string, from: number): GameEvent[] {
    return since(this.eventsOf(character), from);
  }

  ofCampaign(from: number): GameEvent[] {
    return since(this.campaign, from);
  }

  /** The first entry that can depend on those from a `seq` on: a character made again has older entries. */
  firstDependingOn(seq: number): number {
    const firsts = since(this.creations, seq).flatMap(({ character }) => this.eventsOf(character!)?.at(0) ?? []);
    return Math.min(seq, ...firsts.map(writtenAt));
  }

  /** The entry that an amendment, or an amendment of one, of any version, goes back to. */
  originalOf(entry: Entry): Entry {
    while (commandOf(entry.type) === 'amend') entry = this.at((entry.data as Amendment).seq)!;
    return entry;
  }

  /** The entries of the command that wrote an entry. */
  commandAround({ seq, command = seq }: Entry): Entry[] {
    return this.around(seq, (entry) => (entry.command ?? entry.seq) === command);
  }

  /** A command's notes are stored once, on its first entry, and belong to all of its entries. */
  notesOf(entry: Entry): Notes {
    return (entry.note ?? entry.gmNote) === undefined ? this.at(entry.command ?? entry.seq)! : entry;
  }

  /** The entries of the request that wrote an entry. */
  requestAround({ seq, request }: Entry): Entry[] {
    return this.around(seq, (entry) => entry.request === request);
  }

  /** @param events those that the entry holds */
  push(entry: Entry, events: readonly GameEvent[]): void {
    if (entry.request !== this.all.last?.request) this.realDates.add(entry);
    this.all.push(entry);
    if (entry.origin?.session !== undefined || events.some(({ session }) => session !== undefined))
      this.namingSessions.push(entry);
    for (const event of events) this.index(event);
  }

  /** A log of its own with the entries up to a `seq`. It copies none of them. */
  through(seq: number): Log {
    const inherit = (character: string): Events | undefined => {
      const events = this.eventsOf(character);
      return events && writtenAt(events.at(0)!) <= seq ? upTo(events, seq) : undefined;
    };
    return new Log(
      this.shows,
      this.all.first(seq),
      upTo(this.campaign, seq),
      upTo(this.firsts, seq),
      upTo(this.creations, seq),
      upTo(this.namingSessions, seq),
      this.realDates.through(seq),
      inherit,
    );
  }

  private eventsOf(character: string): Events | undefined {
    const own = this.byCharacter.get(character);
    if (own) return own;
    const inherited = this.inherit?.(character);
    if (inherited) this.byCharacter.set(character, inherited);
    return inherited;
  }

  private index(event: GameEvent): void {
    if (isCampaignEvent(event)) this.campaign.push(event);
    if (isCreation(event)) this.creations.push(event);
    const character = playedBy(event);
    if (character === undefined) return;
    const events = this.eventsOf(character);
    if (events) return events.push(event);
    if (!this.shows(character)) return;
    this.byCharacter.set(character, new BranchingList([event]));
    this.firsts.push(event);
  }

  private around(seq: number, belongs: (entry: Entry) => boolean): Entry[] {
    let [first, last] = [seq, seq];
    while (first > 1 && belongs(this.at(first - 1)!)) first--;
    while (last < this.head && belongs(this.at(last + 1)!)) last++;
    return this.slice(first - 1, last);
  }
}
