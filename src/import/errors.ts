import { DaybookError, tooLarge } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { counted, figure } from '../common/words.js';

const MOST_LISTED = 1_000;

export interface Spot {
  /** As a spreadsheet numbers it; in other files, the line. */
  readonly row?: number;
  readonly column?: string;
}

export interface ImportError extends Spot {
  readonly file: string;
  readonly cause: string;
  /** The option that settles it. */
  readonly option?: string;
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

const spelled = ({ file, row, column, cause }: ImportError): string =>
  `${[file, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ')}: ${cause}`;

/** All that is wrong with a file, to be told at once. */
export class ImportErrors {
  count = 0;
  private readonly kept: ImportError[] = [];

  constructor(private readonly file: string) {}

  add({ row, column }: Spot, cause: string, option?: string): undefined {
    if (++this.count <= MOST_LISTED) this.kept.push({ file: this.file, row, column, cause, option });
  }

  get listed(): ImportError[] {
    return this.kept.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0));
  }
}

export function refusalOf(errors: readonly ImportError[], count: number): DaybookError {
  const more = count > errors.length ? [`And ${figure(count - errors.length)} more.`] : [];
  const lines = [
    ...errors.map((error) => spelled(error).replace(/[\r\n]+/g, ' ')),
    ...more,
    `${counted(count, 'fault')}. Nothing was recorded.`,
  ];
  return new DaybookError('malformed', 'bad-import', lines.join('\n'), { faults: errors });
}
