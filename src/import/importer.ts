import { createHash } from 'node:crypto';
import type { Campaigns, Sending } from '../campaigns/campaigns.js';
import { idempotencyOf } from '../campaigns/idempotency.js';
import { realWorld, requestContextIn } from '../campaigns/world.js';
import { forbidden } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { Recorder } from '../ledger/commands/request/recorder.js';
import type { Entry } from '../ledger/entry/entry.js';
import type { Ledger } from '../ledger/ledger.js';
import { paced, pacer } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import { CharacterNames } from './character-names.js';
import { ImportErrors, refusalOf, tooManyBytes, Unreadable } from './errors.js';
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
  /** A preview stops before the entries, and so has no balances. */
  readonly gridOnly?: boolean;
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
  const [errors, remarks] = [new ImportErrors(file), new Set<string>()];
  const names = new CharacterNames(ledger, errors, remarks);
  const layout = { columns: [], sheets: [] };
  return {
    file,
    ledger,
    options,
    names,
    errors,
    remarks,
    newPools: new Map(),
    newSkills: new Map(),
    layout,
    tabs: [],
    pause: pacer(),
  };
}

/** @param recorded the ledger that the same import left, if it has been recorded already */
export async function carryOut(job: Import, actor: Actor, recorder: Recorder, recorded?: Ledger): Promise<Outcome> {
  if (actor.role !== 'gm') throw forbidden('Only a GM can import.');
  if (job.bytes.length > LIMITS.importBytes) throw tooManyBytes(job.file);
  const reading = readingOf(job, recorder.ledger.branch());
  const { errors } = reading;
  try {
    const log = await readLog(job.bytes, reading);
    if (log.items.length === 0 && errors.count === 0) errors.add({}, 'The file has no rows to import.');
    if (job.gridOnly) return { summary: summaryOf(reading), after: reading.ledger, opening: [] };
    const tally = await record(log, recorder, reading, job.progress ?? (() => {}));
    const after = await paced(replaying(recorded ?? recorder.ledger));
    const opening = after.entries(reading.ledger.head, reading.ledger.head + SHOWN_ENTRIES);
    // A difference leaves every amount as it was read, so the balances can be shown beside it.
    if (errors.listed.every(({ option }) => option === 'trust'))
      return { summary: summaryOf(reading, { after, log, tally }), after, opening };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    errors.add(error.spot, error.message, error.option);
  }
  return { summary: summaryOf(reading), after: reading.ledger, opening: [] };
}

/** Throws all of a file's errors as one. */
export function checkSound({ faults: errors, counts }: ImportSummary): void {
  if (errors.length > 0) throw refusalOf(errors, counts.faults);
}

/** What an import would do. A file's errors are in the summary, beside what was made of its columns. */
export async function previewImport(campaigns: Campaigns, id: string, job: Import, actor: Actor): Promise<Outcome> {
  let outcome: Outcome | undefined;
  await campaigns.dryRun(id, actor, async (recorder) => (outcome = await carryOut(job, actor, recorder)));
  return outcome!;
}

/** Records a file as one request, all or nothing. */
export async function runImport(
  campaigns: Campaigns,
  id: string,
  job: Import,
  { idempotencyKey, ...writing }: Sending,
): Promise<Outcome> {
  const { actor } = writing;
  const fileHash = createHash('sha256').update(job.bytes).digest('hex');
  const idempotency = idempotencyOf(idempotencyKey, [job.file, fileHash, { ...job.options }]);
  let outcome: Outcome | undefined;
  const { entries, seq } = await campaigns.write(id, { ...writing, idempotency }, async (recorder) => {
    outcome = await carryOut(job, actor, recorder);
    checkSound(outcome.summary);
  });
  if (outcome && (entries.length === 0 || outcome.after.hash === entries.at(-1)!.hash)) return outcome;
  // A repeat. The summary is not stored, so the file is read again against the ledger as it stood.
  const ledger = await campaigns.read(id);
  const recorder = new Recorder(ledger.until(seq - entries.length), requestContextIn(realWorld, actor));
  return carryOut(job, actor, recorder, ledger.until(seq));
}
