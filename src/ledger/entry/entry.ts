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

/** What replay reads: a live entry, or what an amendment put in its place. */
export interface GameEvent<Data = unknown> {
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
  /** The amendment that put this fact in the place of entry `seq`. */
  readonly amendedBy?: number;
}

export interface Entry<Data = unknown> extends GameEvent<Data> {
  readonly recordedAt: string;
  readonly actor: string;
  /** The invitation that the actor holds, since names can repeat. */
  readonly actorId?: string;
  /** Shared by the entries of one command, batch or import. */
  readonly request: string;
  readonly note?: string;
  readonly gmNote?: string;
  /** Hidden with the `gmNote`, so that no player can test guesses at it against the hash. */
  readonly salt?: string;
  readonly origin?: Origin;
  /** On the first entry of a request that came with an idempotency key. */
  readonly idempotency?: { readonly key: string; readonly bodyHash: string };
  readonly hash: string;
}

/** A fact with nothing else on it. Entries come in dozens of shapes; replay is much quicker on one. */
export const bare = (event: GameEvent, type = event.type, data = event.data): GameEvent => ({
  seq: event.seq,
  type,
  character: event.character,
  day: event.day,
  data,
  charged: event.charged,
  overridden: event.overridden,
  amendedBy: event.amendedBy,
});

export const entryType = (command: string): string => `${command}.v1`;

/** `buy-skill.v1` gives `buy-skill`. */
export const commandOf = (type: string): string => type.replace(/\.v\d+$/, '');

/** The entry as anyone but a GM may see it. */
export function withoutSecrets({ gmNote, salt, idempotency, ...entry }: Entry): Entry {
  return entry;
}
