import { START_AFRESH, unavailable } from '../records.js';

type ErrorCause = readonly [systemCodes: RegExp, code: string, explanation: string];

const FAULTS: readonly ErrorCause[] = [
  [/^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)/, 'disk-full', 'cannot grow: its disk is full. Free some space'],
  [/^(SQLITE_READONLY|EROFS)/, 'store-read-only', 'cannot be written: the file or its folder is read-only'],
  [/^SQLITE_CORRUPT/, 'store-damaged', `is damaged. ${START_AFRESH}`],
  [/^SQLITE_NOTADB/, 'store-damaged', `is damaged, or is not a Daybook store. ${START_AFRESH}`],
  [/^SQLITE_(BUSY|LOCKED|PROTOCOL)/, 'store-busy', 'is locked by another program. Try again'],
  [/^(EACCES|EPERM)/, 'store-read-only', 'cannot be made: this user may not write in its folder'],
  [/^(SQLITE_CANTOPEN|E[A-Z]+$)/, 'store-unreachable', 'cannot be opened: it must be a file that this user may use'],
  [/^SQLITE_IOERR/, 'store-failed', 'could not be read or written: its disk is failing or full'],
  [/^SQLITE_/, 'store-failed', 'failed'],
];

export const systemCodeOf = (error: unknown): string => String((error as { code?: unknown }).code);

/** Gives nothing if the work meets a page of the file that SQLite cannot make sense of. */
export function unlessCorrupt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (systemCodeOf(error).startsWith('SQLITE_CORRUPT')) return undefined;
    throw error;
  }
}

/** For upkeep that can wait while the file is read-only or locked, or its disk is full. */
export function unlessUnwritable(work: () => void): void {
  try {
    work();
  } catch (error) {
    if (!systemCodeOf(error).startsWith('SQLITE_')) throw error;
  }
}

/** An error of SQLite or the file system in words for the user. Any other error stays as it is. */
export function explain(error: unknown, path: string): unknown {
  const systemCode = systemCodeOf(error);
  const cause = FAULTS.find(([systemCodes]) => systemCodes.test(systemCode));
  if (!cause) return error;
  const [, code, explanation] = cause;
  return unavailable(code, `The store ${path} ${explanation} (${systemCode}).`);
}
