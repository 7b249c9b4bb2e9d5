// The entries that the ledger itself reads, in their newest versions.
import type { Calendar } from '../../common/calendar.js';
import type { Decimal, GameEvent } from './entry.js';

/** Any other type is at version 1. An older version needs an upcaster. */
const VERSIONS = new Map([
  ['start-session', 2],
  ['amend', 2],
  ['void', 2],
  ['interrupt-training', 2],
]);

/** V8 keeps one copy of each property key, and compares such strings by address. Replay compares types all the time. */
export const interned = (text: string): string => Object.keys({ [text]: true })[0]!;

/** The type under which a command's entries are written. */
export const entryType = (command: string): string => interned(`${command}.v${VERSIONS.get(command) ?? 1}`);

export const CREATE_CAMPAIGN = entryType('create-campaign');
export const CREATE_CHARACTER = entryType('create-character');
export const CREATE_FUND = entryType('create-fund');
const ADVANCE_TIME = entryType('advance-time');
export const AWARD = entryType('award');
export const TRANSFER = entryType('transfer');
export const NOTE = entryType('note');
export const START_SESSION = entryType('start-session');
export const SET_CALENDAR = entryType('set-calendar');
export const CHANGE_RULES = entryType('change-rules');
export const CONFIGURE = entryType('configure');
export const PLAN = entryType('plan');
export const PROPOSE = entryType('propose');
export const APPROVE = entryType('approve');
export const DECLINE = entryType('decline');
const WITHDRAW = entryType('withdraw');
export const VOID = entryType('void');
export const UNDO = entryType('undo');
export const AMEND = entryType('amend');
export const WAIVE = entryType('waive');
export const REDACT = entryType('redact');
export const INTERRUPT_TRAINING = entryType('interrupt-training');

export const CORRECTIONS: ReadonlySet<string> = new Set([VOID, UNDO, AMEND, WAIVE, REDACT, INTERRUPT_TRAINING]);

/** A proposal, and the decisions that close one. */
export const PROPOSAL_TYPES: ReadonlySet<string> = new Set([PROPOSE, APPROVE, DECLINE, WITHDRAW]);

/** About the campaign as a whole, even where they name a character. */
export const CAMPAIGN_TYPES: ReadonlySet<string> = new Set([
  CREATE_CAMPAIGN,
  ADVANCE_TIME,
  START_SESSION,
  SET_CALENDAR,
  CHANGE_RULES,
  CONFIGURE,
  PLAN,
  ...PROPOSAL_TYPES,
]);

export const MODES = ['from-now', 'keep-levels', 'keep-spending'] as const;
export type Mode = (typeof MODES)[number];

export const APPROVALS = ['claims', 'all', 'none'] as const;
export const SHEETS = ['open', 'private'] as const;

export interface Settings {
  readonly name: string;
  readonly archived: boolean;
  /** Which of a player's requests wait for the GM. */
  readonly approval: (typeof APPROVALS)[number];
  /** How many days past today a player may take a character's clock unasked. */
  readonly downtime: number;
  readonly sheets: (typeof SHEETS)[number];
}

export interface CampaignCreated {
  /** The version of the entries' common fields and of the hash. */
  readonly format: number;
  /** The id that it was made with. A restore may give it another. */
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly rules: object;
  readonly calendar?: Calendar;
  readonly settings?: Partial<Settings>;
}

export interface RuleChange {
  readonly patch: object;
  readonly mode: Mode;
}

export interface SessionStart {
  readonly number: number;
  readonly title?: string;
  readonly date?: string;
  readonly present?: readonly string[];
}

/** One character's line of an award. */
export interface Awarded {
  readonly xp?: Decimal;
  readonly gold?: Decimal;
  readonly pools?: Readonly<Record<string, Decimal>>;
  /** The part of the xp that goes into each of some items. */
  readonly direct?: Readonly<Record<string, number>>;
  readonly absent?: true;
  /** The day to which the award brought the party. */
  readonly today?: number;
  /** The line is a fund's, which takes what a split leaves over. */
  readonly remainder?: true;
}

/** One side of a transfer. The giver's comes first, and its amount is below 0. */
export interface Transferred {
  readonly pool: string;
  readonly amount: Decimal;
  readonly other: string;
  readonly otherName: string;
  /** Never stored: the other character does not exist by then. */
  readonly stranded?: true;
}

/** The data of `propose` and `plan`. */
export interface CommandList {
  /** As JSON text, since a command may hold decimals. Their notes are left out. */
  readonly commands: string;
}

/** The data of `approve`, `decline` and `withdraw`. */
export interface Decision {
  /** The proposal's entry. */
  readonly seq: number;
}

/** The data of `void`, `interrupt-training`, `waive` and `redact`. */
export interface Listing {
  readonly entries: readonly number[];
  /** Single events inside amendments, to be voided. */
  readonly parts?: readonly { readonly amendment: number; readonly indexes: readonly number[] }[];
}

export interface Undoing {
  readonly from: number;
  readonly to: number;
}

export interface Amendment {
  /** The entry that was named. If that is an amendment, voiding it voids this one too. */
  readonly seq: number;
  /** The entries that it replaces. */
  readonly replaces: readonly number[];
  /** Each has the `seq` of one of those. */
  readonly events: readonly GameEvent[];
}

export const isCreation = ({ type }: GameEvent): boolean => type === CREATE_CHARACTER || type === CREATE_FUND;

export const daysPassedIn = ({ type, data }: GameEvent): number =>
  type === ADVANCE_TIME ? (data as { days: number }).days : 0;

export const caughtUpTo = ({ type, data }: GameEvent): number | undefined =>
  type === AWARD ? (data as Awarded).today : undefined;

/** Every event that an entry holds, live or not. */
export const eventsIn = (entry: GameEvent): readonly GameEvent[] =>
  entry.type === AMEND ? (entry.data as Amendment).events : CORRECTIONS.has(entry.type) ? [] : [entry];

/** Whether an event is part of the campaign's own timeline. An award that moves today is in its character's too. */
export const isCampaignEvent = (event: GameEvent): boolean =>
  event.character === undefined || CAMPAIGN_TYPES.has(event.type) || caughtUpTo(event) !== undefined;

/** The character whose replay plays an event, if any does. */
export const playedBy = ({ type, character }: GameEvent): string | undefined =>
  CAMPAIGN_TYPES.has(type) ? undefined : character;
