import type { Campaigns, Writing } from '../campaigns/campaigns.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { Ledger } from '../ledger/ledger.js';
import { LIMITS } from '../common/limits.js';
import { forbidden } from '../common/errors.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import type { Recorder } from '../ledger/commands/request/recorder.js';
import { paced, pacer } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import { Cast } from './cast.js';
import { Faults, refusalOf, tooManyBytes, Unreadable } from './faults.js';
import type { Reading } from './log.js';
import type { ImportOptions } from './options.js';
import { readLog } from './read.js';
import { record } from './recording/record.js';
import { summaryOf, type ImportSummary } from './summary.js';

const SHOWN_ENTRIES = 20;

export interface Import {
  /** Its name, without a folder. Entries keep it. */
  readonly file: string;
  readonly bytes: Buffer;
  readonly options?: ImportOptions;
  /** Hears how much of the work is done, from 0 to 1. */
  readonly progress?: (share: number) => void;
}

export interface Outcome {
  readonly summary: ImportSummary;
  /** The ledger with the import in it. */
  readonly after: Ledger;
  /** Its first entries, to show what it records. */
  readonly opening: readonly Entry[];
}

function readingOf({ file, options = {} }: Import, ledger: Ledger): Reading {
  const [faults, remarks] = [new Faults(file), new Set<string>()];
  const cast = new Cast(ledger, faults, remarks);
  const layout = { columns: [], sheets: [] };
  return { file, ledger, options, cast, faults, remarks, newPools: new Map(), layout, pause: pacer() };
}

async function carryOut(job: Import, actor: Actor, recorder: Recorder): Promise<Outcome> {
  if (actor.role !== 'gm') throw forbidden('Only a GM can import.');
  if (job.bytes.length > LIMITS.importBytes) throw tooManyBytes(job.file);
  const reading = readingOf(job, recorder.ledger.branch());
  const { faults } = reading;
  try {
    const log = await readLog(job.bytes, reading);
    if (log.items.length === 0 && faults.count === 0) faults.add({}, 'The file has no rows to import.');
    const tally = await record(log, recorder, reading, job.progress ?? (() => {}));
    const after = await paced(replaying(recorder.ledger));
    const opening = after.entries(reading.ledger.head, reading.ledger.head + SHOWN_ENTRIES);
    if (faults.count === 0) return { summary: summaryOf(reading, { after, log, tally }), after, opening };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    faults.add(error.spot, error.message, error.option);
  }
  return { summary: summaryOf(reading), after: reading.ledger, opening: [] };
}

/** Throws all of a file's faults as one problem. */
export function checkSound({ faults, counts }: ImportSummary): void {
  if (faults.length > 0) throw refusalOf(faults, counts.faults);
}

/** What an import would do. A file's faults are in the summary, beside what was made of its columns. */
export async function previewImport(campaigns: Campaigns, id: string, job: Import, actor: Actor): Promise<Outcome> {
  let outcome: Outcome | undefined;
  await campaigns.dryRun(id, actor, async (recorder) => (outcome = await carryOut(job, actor, recorder)));
  return outcome!;
}

/** Records a file as one request, all or nothing. It is safe to repeat, so it needs no idempotency key. */
export async function runImport(
  campaigns: Campaigns,
  id: string,
  job: Import,
  writing: Omit<Writing, 'idempotency'>,
): Promise<Outcome> {
  let outcome: Outcome | undefined;
  await campaigns.write(id, writing, async (recorder) => {
    outcome = await carryOut(job, writing.actor, recorder);
    checkSound(outcome.summary);
  });
  return outcome!;
}
