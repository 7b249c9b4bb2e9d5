import { CommanderError } from 'commander';
import { problemDocumentOf } from '../app/problem-document.js';
import { withRemedy } from '../app/store-warnings.js';
import { DaybookError, malformed } from '../common/errors.js';
import { capitalised } from '../common/words.js';
import { safeJson } from '../reports/formats/safe-text.js';
import { isDamagedEntry } from '../store/records.js';
import { causeOf } from '../store/system-cause.js';
import type { Shell } from './shell.js';

const EXIT = { done: 0, refused: 1, malformed: 2, unavailable: 3 } as const;

/** Names the file if some work on it fails, which the operating system does not always do. */
export async function aboutFile<Result>(file: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = causeOf(error);
    throw cause ? new DaybookError('refused', 'file', `Cannot use ${file}: ${cause}.`) : error;
  }
}

/** "error: unknown option '--jsno'\n(Did you mean --json?)" in the manner of Daybook's own errors. */
function fromCommander({ message }: CommanderError): DaybookError {
  const [, cause = '', guess] = /^(?:error: )?(.*?)\.?(?:\n\((Did you mean .*)\))?$/s.exec(message)!;
  return malformed(`${capitalised(cause)}. ${guess ?? 'See --help.'}`);
}

function problemOf(error: unknown): DaybookError | undefined {
  if (error instanceof DaybookError) return error;
  if (error instanceof CommanderError) return fromCommander(error);
  const cause = causeOf(error);
  return cause ? new DaybookError('unavailable', 'system', `The system refused: ${cause}.`) : undefined;
}

/** An error about a damaged entry, with the way to recover from it. Any other stays as it is. */
export async function withOffer(error: unknown, shell: Shell): Promise<unknown> {
  if (!isDamagedEntry(error)) return error;
  const loss = await shell
    .daybook()
    .then(({ losses }) => losses.met(error))
    .catch(() => undefined);
  return loss ? new DaybookError(error.kind, error.code, withRemedy(loss), { ...error.details, loss }) : error;
}

/** Tells what went wrong on standard error, and gives the exit code. Only an error of Daybook's own has a stack. */
export function reportError(error: unknown, shell: Shell): number {
  if (error instanceof CommanderError && /^commander\.(help|version)/.test(error.code))
    return error.exitCode === 0 ? EXIT.done : EXIT.malformed;
  const problem = problemOf(error);
  if (!problem) shell.remark('Daybook failed:', ...String((error as Error).stack ?? error).split('\n'));
  else if (shell.asJson) {
    const warnings = shell.takeWarnings();
    shell.terminal.stderr.write(safeJson({ ...problemDocumentOf(problem), ...(warnings.length > 0 && { warnings }) }));
  } else shell.remark(...(problem.code === 'bad-import' ? problem.message.split('\n') : [problem.message]));
  const kind = problem?.kind ?? 'unavailable';
  return kind === 'malformed' || kind === 'unavailable' ? EXIT[kind] : EXIT.refused;
}
