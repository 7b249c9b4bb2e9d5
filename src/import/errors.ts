import { DaybookError, tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { counted, figure } from '../common/words.js';

const MOST_LISTED = 1_000;

export interface Spot {
  /** The tab of a workbook, or the heading over a Markdown table. */
  readonly sheet?: string;
  /** As a spreadsheet numbers it; in other files, the line. */
  readonly row?: number;
  /** Its header, or else its letter. */
  readonly column?: string;
  /** The column's place in the grid, from 0. */
  readonly index?: number;
}

/** One answer to a question: a value of the question's option. */
export interface Choice {
  readonly value: string;
  readonly label: string;
}

export interface ImportError extends Spot {
  readonly file: string;
  readonly cause: string;
  /** The option that settles it. */
  readonly option?: string;
  /** The likely values of that option. One of `map` is added to the others. */
  readonly choices?: readonly Choice[];
}

/** A cell's text in a message. */
export const quoted = (text: string): string => `"${text.length > 60 ? `${text.slice(0, 60)}...` : text}"`;

/** An error after which nothing more of the file can be read. */
export class Unreadable extends Error {
  constructor(
    cause: string,
    readonly spot: Spot = {},
    readonly option?: string,
  ) {
    super(cause);
  }
}

export const tooManyBytes = (what: string): DaybookError =>
  tooLarge(`${what} is past the limit of ${LIMITS.importBytes / 2 ** 20} MiB on an import.`);

export const tooManyEntries = (file: string): DaybookError =>
  tooLarge(`${file} is past the limit of ${figure(LIMITS.entriesPerImport)} entries in one import. Split it.`);

const spelled = ({ file, sheet, row, column, cause }: ImportError): string =>
  `${[file, sheet && `tab ${sheet}`, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ')}: ${cause}`;

/** All that is wrong with a file, to be told at once. */
export class ImportErrors {
  count = 0;
  private readonly kept: ImportError[] = [];

  constructor(private readonly file: string) {}

  add({ sheet, row, column, index }: Spot, cause: string, option?: string, choices?: readonly Choice[]): undefined {
    if (++this.count <= MOST_LISTED)
      this.kept.push({ file: this.file, sheet, row, column, index, cause, option, choices });
  }

  get listed(): ImportError[] {
    return this.kept.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  }
}

export function refusalOf(
  errors: readonly ImportError[],
  count: number,
  outcome = 'Nothing was recorded.',
): DaybookError {
  const more = count > errors.length ? [`And ${figure(count - errors.length)} more.`] : [];
  const lines = [
    ...errors.map((error) => spelled(error).replace(/[\r\n]+/g, ' ')),
    ...more,
    `${counted(count, 'fault')}. ${outcome}`,
  ];
  return new DaybookError('malformed', 'bad-import', lines.join('\n'), { faults: errors });
}
