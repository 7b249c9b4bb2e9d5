import { BranchingList } from '../../common/branching-list.js';
import { commandOf, type Entry, type GameEvent } from './entry.js';
import { CORRECTIONS, CREATE_CHARACTER, eventsIn, isCampaignEvent, playedBy, type Amendment } from './types.js';

type Entries = BranchingList<Entry>;

const countBefore = (entries: Entries, seq: number): number => entries.countWhile((entry) => entry.seq < seq);

const since = (entries: Entries | undefined, seq: number): Entry[] => entries?.slice(countBefore(entries, seq)) ?? [];

function addOnce(entries: Entries, entry: Entry): void {
  if (entries.last !== entry) entries.push(entry);
}

/** A campaign's entries after upcasting, indexed by whom they concern. An amendment concerns whom its events do. */
export class Log {
  constructor(
    private readonly all: Entries = new BranchingList(),
    private readonly byCharacter = new Map<string, Entries>(),
    private readonly campaign: Entries = new BranchingList(),
    readonly creations: Entries = new BranchingList(),
    /** Those that name their game session, by a GM's word or an import's. */
    readonly namingSessions: Entries = new BranchingList(),
  ) {}

  get head(): number {
    return this.all.length;
  }

  get characters(): string[] {
    return [...this.byCharacter.keys()];
  }

  has(character: string): boolean {
    return this.byCharacter.has(character);
  }

  at(seq: number): Entry | undefined {
    return this.all.at(seq - 1);
  }

  slice(after: number, through: number): Entry[] {
    return this.all.slice(after, through);
  }

  ofCharacter(character: string, from: number): Entry[] {
    return since(this.byCharacter.get(character), from);
  }

  ofCampaign(from: number): Entry[] {
    return since(this.campaign, from);
  }

  /** The first entry that can depend on those from a `seq` on: a character made again has older entries. */
  firstDependingOn(seq: number): number {
    const made = since(this.creations, seq)
      .flatMap(eventsIn)
      .flatMap((event) => playedBy(event) ?? []);
    return Math.min(seq, ...made.map((character) => this.byCharacter.get(character)!.at(0)!.seq));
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

  /** The entries of the request that wrote an entry. */
  requestAround({ seq, request }: Entry): Entry[] {
    return this.around(seq, (entry) => entry.request === request);
  }

  push(entry: Entry): void {
    this.all.push(entry);
    if (entry.origin?.session !== undefined) this.namingSessions.push(entry);
    if (!CORRECTIONS.has(entry.type)) this.index(entry, entry);
    else for (const event of eventsIn(entry)) this.index(event, entry);
  }

  /** A log of its own with the entries up to a `seq`. It copies none of them. */
  through(seq: number): Log {
    const first = (entries: Entries): Entries => entries.first(countBefore(entries, seq + 1));
    const byCharacter = new Map<string, Entries>();
    for (const [id, entries] of this.byCharacter) if (entries.at(0)!.seq <= seq) byCharacter.set(id, first(entries));
    return new Log(
      this.all.first(seq),
      byCharacter,
      first(this.campaign),
      first(this.creations),
      first(this.namingSessions),
    );
  }

  private index(event: GameEvent, entry: Entry): void {
    if (isCampaignEvent(event)) addOnce(this.campaign, entry);
    if (event.type === CREATE_CHARACTER) addOnce(this.creations, entry);
    if (event.session !== undefined) addOnce(this.namingSessions, entry);
    const character = playedBy(event);
    if (character === undefined) return;
    const entries = this.byCharacter.get(character);
    if (entries) addOnce(entries, entry);
    else this.byCharacter.set(character, new BranchingList([entry]));
  }

  private around(seq: number, belongs: (entry: Entry) => boolean): Entry[] {
    let [first, last] = [seq, seq];
    while (first > 1 && belongs(this.at(first - 1)!)) first--;
    while (last < this.head && belongs(this.at(last + 1)!)) last++;
    return this.slice(first - 1, last);
  }
}
