// The entries that the ledger itself reads, with their data.
import type { Calendar } from '../../common/calendar.js';
import { entryType, type GameEvent } from './entry.js';
import type { Mode } from '../system.js';

export const CREATE_CAMPAIGN = entryType('create-campaign');
export const CREATE_CHARACTER = entryType('create-character');
export const ADVANCE_TIME = entryType('advance-time');
export const AWARD = entryType('award');
export const START_SESSION = entryType('start-session');
export const SET_CALENDAR = entryType('set-calendar');
export const CHANGE_RULES = entryType('change-rules');
export const VOID = entryType('void');
export const UNDO = entryType('undo');
export const AMEND = entryType('amend');
export const WAIVE = entryType('waive');
export const INTERRUPT_TRAINING = entryType('interrupt-training');

export const CORRECTIONS: ReadonlySet<string> = new Set([VOID, UNDO, AMEND, WAIVE, INTERRUPT_TRAINING]);

/** Facts about the campaign as a whole, even where they name a character. */
export const AFFAIRS: ReadonlySet<string> = new Set([
  CREATE_CAMPAIGN,
  ADVANCE_TIME,
  START_SESSION,
  SET_CALENDAR,
  CHANGE_RULES,
]);

export interface CampaignCreated {
  /** The version of the entries' common fields and of the hash. */
  readonly format: number;
  /** The id that it was made with. A restore may give it another. */
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly rules: object;
  readonly calendar?: Calendar;
}

export interface RuleChange {
  readonly patch: object;
  readonly mode: Mode;
}

export interface SessionStart {
  readonly title?: string;
  readonly date?: string;
  readonly present?: readonly string[];
}

/** The data of `void`, `waive` and `interrupt-training`. */
export interface Listing {
  readonly entries: readonly number[];
}

export interface Undoing {
  readonly from: number;
  readonly to: number;
}

export interface Amendment {
  readonly seq: number;
  readonly facts: readonly Omit<GameEvent, 'seq' | 'amendedBy'>[];
}
