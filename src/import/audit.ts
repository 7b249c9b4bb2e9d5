// An import's checks alone, with no campaign.
import { realWorld, requestContextIn } from '../campaigns/world.js';
import { firstEntry, ledgerFrom } from '../ledger/commands/create-campaign.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { Recorder } from '../ledger/commands/request/recorder.js';
import type { RuleSystem } from '../ledger/system.js';
import { carryOut, type Import } from './importer.js';
import type { ImportOptions } from './options.js';
import type { ImportSummary } from './summary.js';

const AUDITOR: Actor = { name: 'audit', role: 'gm' };
const LEAP_YEAR = 2000;

/** Tries a file on a new campaign in memory, of a system that creates characters by name. What no sum depends on is not asked. */
export async function audit(job: Import, systems: readonly RuleSystem[]): Promise<ImportSummary> {
  const system = systems.find(({ importing }) => importing?.createsByName)!;
  const context = requestContextIn(realWorld, AUDITOR);
  const ledger = ledgerFrom(systems, firstEntry(system, { id: 'audit', system: system.id }, context));
  const tried = async (options: ImportOptions): Promise<ImportSummary> =>
    (await carryOut({ ...job, options: { ...job.options, ...options } }, AUDITOR, new Recorder(ledger, context)))
      .summary;
  const summary = await tried({});
  const asked = (option: string): { choices?: readonly { value: string }[] } | undefined =>
    summary.faults.find((fault) => fault.option === option);
  const dates = asked('dates')?.choices?.[0]?.value as ImportOptions['dates'];
  const answers: ImportOptions = {
    ...(dates && { dates }),
    ...(asked('year') && { year: LEAP_YEAR }),
    ...(asked('character') && { character: job.file.replace(/\.\w+$/, '') }),
  };
  return Object.keys(answers).length > 0 ? tried(answers) : summary;
}
