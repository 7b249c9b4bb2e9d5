import { dateOf } from '../common/calendar.js';
import { characterId, entrySeq, fieldsOf, flag, Optional, type Shape } from '../common/shape/index.js';
import type { Task } from '../common/task.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Role } from '../ledger/system/command.js';
import type { Document } from './document.js';

/** Those that any document can be given in. */
export const FORMATS = ['text', 'json', 'csv', 'md', 'html', 'xlsx'] as const;
export type Format = (typeof FORMATS)[number] | 'chat';

/** Where in the record a report was made. Asked for again with this `seq`, it comes out the same. */
export interface Stamp {
  readonly campaign: string;
  readonly seq: number;
  readonly hash: string;
  readonly today: number;
  /** Today by the campaign's calendar, if it has one. */
  readonly date?: string;
}

export interface Stamped {
  readonly stamp: Stamp;
}

export class AsOf {
  @Optional(entrySeq(), 'As the ledger stood after this entry') seq?: number;
}

export class AnyCharacter extends AsOf {
  @Optional(characterId(), 'Only this character (default: everyone)') character?: string;
}

/** Marks the query of a report that is made to be handed round: even a GM's has no GM's note unless it is asked for. */
export const HandedRound: ClassDecorator = (query) =>
  Optional(flag(), "Include the GM's own notes, if a GM asks")(query.prototype as object, 'gmNotes');

/** The role whose notes a report shows. */
export const readerOf = (shape: Shape, query: AsOf & { gmNotes?: boolean }, role: Role): Role =>
  fieldsOf(shape).has('gmNotes') && !query.gmNotes ? 'viewer' : role;

export interface Report<Query extends AsOf = AsOf, Data extends Stamped = Stamped> {
  readonly name: string;
  readonly summary: string;
  readonly query: Shape<Query>;
  /** The query's fields that a command line takes as arguments, in order. */
  readonly subjects: readonly string[];
  /** The least role that may read it. */
  readonly role: Role;
  /** The first is the default for people. */
  readonly formats: readonly Format[];
  /** Whether its data can grow with the campaign, and so is to be written out piece by piece. */
  readonly bulky?: boolean;
  /**
   * @param ledger as it stood after the query's `seq`, and staying so
   * @param asRecords whether it is for a spreadsheet, so that too many rows can be refused before all are made
   */
  make(ledger: Ledger, query: Query, role: Role, asRecords?: boolean): Data | Task<Data>;
  document(data: Data): Document;
}

type Defaulted = 'subjects' | 'role' | 'formats';

/** Unless it says otherwise, anyone may read a report, in any format. */
export const report = <Query extends AsOf, Data extends Stamped>(
  declared: Omit<Report<Query, Data>, Defaulted> & Partial<Pick<Report, Defaulted>>,
): Report<Query, Data> => ({ subjects: [], role: 'viewer', formats: FORMATS, ...declared });

export function stampOf(ledger: Ledger): Stamp {
  const { today, calendar } = ledger.campaign;
  const date = calendar && dateOf(calendar, today);
  return { campaign: ledger.settings.name, seq: ledger.head, hash: ledger.hash, today, date };
}
