// What every form of file is read into.
import type { Ledger } from '../ledger/ledger.js';
import type { AnyCommand } from '../ledger/system/command.js';
import type { Lesson, Movement, NewSkill } from '../ledger/system/importing.js';
import type { TabAccount } from './account.js';
import type { CharacterNames } from './character-names.js';
import type { ImportErrors, Spot } from './errors.js';
import type { ImportOptions } from './options.js';

export interface When {
  readonly day?: number;
  /** The real date, as `YYYY-MM-DD`. */
  readonly date?: string;
  /** Seconds into that date. It only orders the rows. */
  readonly time?: number;
  readonly session?: number;
}

export interface Moving extends Movement {
  readonly kind: 'move';
  /** It is the balance before the log's first row, and so includes what a new character starts with. */
  readonly opening?: boolean;
}

type Studied = Pick<Lesson, 'skill' | 'subject' | 'level' | 'ranks'>;

export interface Learning extends Studied {
  readonly kind: 'skill';
  readonly pool: string;
  readonly amount?: number;
  readonly isFlaw?: boolean;
  /** Its place among prerequisites. */
  readonly depth?: number;
  /** Other skills that the same amount paid for. */
  readonly also?: readonly Studied[];
}

export type RowContent =
  Moving | Learning | { readonly kind: 'note' } | { readonly kind: 'command'; command: AnyCommand };

/** One thing that a log says. A row with xp and gold says two, so the same history matches in any layout. */
export interface Item extends Spot, When {
  readonly row: number;
  readonly character?: string;
  readonly note?: string;
  readonly content: RowContent;
  /** Its own id in the file, which no edit changes. */
  readonly key?: string;
}

/** A closing balance as the file itself gives it. */
export interface StatedBalance {
  readonly character: string;
  readonly pool: string;
  readonly amount: number;
}

export interface Log {
  /** The preview shows them beside the campaign's. */
  readonly stated?: readonly StatedBalance[];
  /** In the order to record them. */
  readonly items: readonly Item[];
  /** Each empty amount as a movement of 0, to tell a cell that was cleared from a row that was left out. */
  blanks?(): Iterable<Item>;
  /** The file is all of this character's keyed history: what it has dropped no longer counts. */
  readonly wholeOf?: string;
}

export type Form = 'long' | 'wide' | 'league' | 'commands' | 'chummer' | 'gcs';

export interface ImportColumn {
  readonly header: string;
  /** As `map` spells it. */
  readonly meaning: string;
  readonly samples: readonly string[];
}

/** One file being read into one campaign. */
export interface Reading {
  readonly file: string;
  readonly ledger: Ledger;
  readonly options: ImportOptions;
  readonly names: CharacterNames;
  readonly errors: ImportErrors;
  readonly remarks: Set<string>;
  /** The pools that the rules lack, by id. */
  readonly newPools: Map<string, { readonly name: string; readonly decimals: number }>;
  /** The skills that the rules lack, by id. */
  readonly newSkills: Map<string, NewSkill>;
  /** What has been made of the file so far. It is shown even with errors, so that the GM can set it right. */
  readonly layout: { form?: Form; columns: ImportColumn[]; sheets: string[]; sheet?: string };
  /** What became of each cell, for each grid that is read. */
  readonly tabs: TabAccount[];
  readonly pause: () => Promise<void> | undefined;
}

/** By game day, real date and game session. A row that lacks one stays behind the row above it. */
export function inOrder<Dated extends When>(items: readonly Dated[], today: number): Dated[] {
  let [date, time, session] = ['', 0, 0];
  const placed = items.map((item) => {
    if (item.date) [date, time] = [item.date, item.time ?? 0];
    session = item.session ?? session;
    return { item, day: item.day ?? today, date, time, session };
  });
  const byDate = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return placed
    .sort((a, b) => a.day - b.day || byDate(a.date, b.date) || a.time - b.time || a.session - b.session)
    .map(({ item }) => item);
}
