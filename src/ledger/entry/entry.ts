/** A number that may have a fraction, as an entry stores it: `"12.5"`. */
export type Decimal = string;

/** Where an imported entry came from. */
export interface Origin {
  readonly file: string;
  readonly row: number;
  /** The real date, as `YYYY-MM-DD`. */
  readonly date?: string;
  readonly session?: number;
  /** What lets a later import recognise the row. */
  readonly marks?: Readonly<Record<string, string>>;
}

/** A die's result as an entry stores it, with who threw it. */
export interface Roll {
  readonly result: number;
  readonly by: 'table' | 'ledger';
}

export interface Notes {
  readonly note?: string;
  readonly gmNote?: string;
}

/** What replay reads: a live entry, or what an amendment put in its place. */
export interface GameEvent<Data = unknown> {
  /** The entry in whose place it stands. */
  readonly seq: number;
  /** The command's name and the version of its data: `buy-skill.v1`. */
  readonly type: string;
  readonly character?: string;
  readonly day: number;
  readonly data: Data;
  /** How each pool moved when this was recorded. For the audit trail only: replay derives prices afresh. */
  readonly charged?: Readonly<Record<string, Decimal>>;
  /** The codes of the rules that the GM set aside. */
  readonly overridden?: readonly string[];
  /** The game session that the GM counted it to. */
  readonly session?: number;
  /** The amendment that holds it. */
  readonly amendedBy?: number;
  /** Its position among that amendment's events. */
  readonly index?: number;
}

export interface Entry<Data = unknown> extends GameEvent<Data>, Notes {
  readonly recordedAt: string;
  readonly actor: string;
  /** The invitation that the actor holds, since names can repeat. */
  readonly actorId?: string;
  /** The GM who approved the actor's proposal. */
  readonly approvedBy?: string;
  /** Shared by the entries of one command, batch or import. */
  readonly request: string;
  /** The `seq` of the first entry of its command, by default its own. */
  readonly command?: number;
  /** On a command's first entry: the command's fields as JSON text, unless its entries give back just those. */
  readonly given?: string;
  /** On an amendment: the notes of the command inside it. */
  readonly withNotes?: Notes;
  /** On a proposal: the note of each command inside it. */
  readonly commandNotes?: readonly (string | null)[];
  /** On a command's first entry: the step of a plan that it carried out, counted from 0. */
  readonly planStep?: { readonly plan: number; readonly index: number };
  /** Hidden with the `gmNote`, so that no player can test guesses at it against the hash. */
  readonly salt?: string;
  readonly origin?: Origin;
  /** On the first entry of a request that came with an idempotency key. */
  readonly idempotency?: { readonly key: string; readonly bodyHash: string };
  readonly hash: string;
}

/** An event with nothing else on it. Entries come in dozens of object shapes, and replay is much quicker on one. */
export const eventOf = (event: GameEvent, data = event.data, day = event.day, type = event.type): GameEvent => ({
  seq: event.seq,
  type,
  character: event.character,
  day,
  data,
  charged: event.charged,
  overridden: event.overridden,
  session: event.session,
  amendedBy: event.amendedBy,
  index: event.index,
});

/** The `seq` of the entry that holds an event. */
export const writtenAt = ({ seq, amendedBy }: GameEvent): number => amendedBy ?? seq;

type Placed = Pick<GameEvent, 'day' | 'seq'>;

export const inReplayOrder = (a: Placed, b: Placed): number => a.day - b.day || a.seq - b.seq;

/** `buy-skill.v1` gives `buy-skill`. */
export const commandOf = (type: string): string => type.replace(/\.v\d+$/, '');
