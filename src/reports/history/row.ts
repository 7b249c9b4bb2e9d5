import type { LevelChange } from '../sheets/levels.js';

/** An amount for each pool, by the pool's id. */
export type Amounts = Readonly<Record<string, number>>;

/** Who wrote an entry, when and why. */
export interface Signature {
  readonly seq: number;
  readonly actor: string;
  /** The GM who approved the actor's proposal. */
  readonly approvedBy?: string;
  readonly recordedAt: string;
  readonly note?: string;
  /** For GMs only. */
  readonly gmNote?: string;
}

/** One line of a history: an entry, a run of training days, or what the calendar caused. */
export interface Row {
  /** The first of `entries`, which `undo` and `amend` take. The calendar's rows have none. */
  readonly seq?: number;
  readonly entries: readonly number[];
  /** The command's name, or `calendar`. */
  readonly type: string;
  /** The first entry's data, as it was recorded or last amended. */
  readonly data?: unknown;
  readonly character?: string;
  readonly name?: string;
  readonly day: number;
  readonly lastDay: number;
  /** The day by the campaign's calendar, if it has one. */
  readonly gameDate?: string;
  /** The game session's number; 0 before the first. */
  readonly session: number;
  /** The real date that it belongs to. */
  readonly date?: string;
  /** What happened, alone: "Trained Oration with Élodie". */
  readonly deed: string;
  /** The deed with its days, price and result. */
  readonly sentence: string;
  /** Only a `live` row counts. A `replaced` one is followed by its amendment. */
  readonly standing: 'live' | 'voided' | 'replaced';
  readonly recorded?: Signature;
  /** The correction that voided or replaced it. */
  readonly struckBy?: Signature;
  /** The amendment that wrote it, which is also what `recorded` names. */
  readonly amendedBy?: number;
  /** The codes of the rules that the GM set aside. */
  readonly overridden?: readonly string[];
  readonly origin?: { readonly file: string; readonly row: number };
  /** How the pools move, at today's prices. */
  readonly moved: Amounts;
  /** How they moved when it was recorded, if that differs. */
  readonly movedThen?: Amounts;
  /** What counts as earned. */
  readonly earned: Amounts;
  /** Every pool after the row. A row about no one character has none. */
  readonly balances?: Amounts;
  readonly levels: readonly LevelChange[];
  readonly findings: readonly { readonly code: string; readonly message: string; readonly waivedBy?: number }[];
}
