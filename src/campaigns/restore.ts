import type { Readable } from 'node:stream';
import { DaybookError } from '../common/errors.js';
import { ledgerFrom } from '../ledger/commands/create-campaign.js';
import type { Ledger } from '../ledger/ledger.js';
import { checkRules } from '../ledger/rules/validity.js';
import type { RuleSystem } from '../ledger/system.js';
import { paced } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import type { Campaigns } from './campaigns.js';
import { checkCampaignId } from './directory.js';
import { damagedExport, ExportReader } from './export-reader.js';
import { idempotencyOf } from './idempotency.js';
import { lacksHead, type Checking, type Head } from './verify.js';

export interface Restored extends Head {
  readonly id: string;
  /** If the export does not say where it ends. */
  readonly warning?: string;
}

const endUnknown = (ledger: Ledger): string =>
  'Like every export of version 0.1.0, this one does not say where it ends, so Daybook cannot know whether it is ' +
  `complete. Its last entry was recorded on ${ledger.entry(ledger.head)!.recordedAt.slice(0, 'YYYY-MM-DD'.length)}.`;

async function ledgerIn(
  systems: readonly RuleSystem[],
  reader: ExportReader,
  { head, progress }: Checking,
): Promise<Ledger> {
  let ledger: Ledger | undefined;
  for await (const entry of reader) {
    if (ledger) ledger.append(entry);
    else ledger = ledgerFrom(systems, entry);
    progress?.(entry.seq);
  }
  if (!ledger) throw damagedExport('it holds no entries');
  if (head !== undefined && !ledger.entries().some(({ hash }) => hash === head.toLowerCase()))
    throw damagedExport(lacksHead(head));
  return ledger;
}

/** Reads an export whole, checks its chain and replays it. */
export async function readExport(
  systems: readonly RuleSystem[],
  source: Readable,
  checking: Checking = {},
): Promise<{ ledger: Ledger; statesEnd: boolean }> {
  try {
    const reader = new ExportReader(source);
    const ledger = await ledgerIn(systems, reader, checking);
    checkRules(ledger.system, ledger.rules());
    for (const character of (await paced(replaying(ledger))).characters()) ledger.sheet(character);
    return { ledger, statesEnd: reader.statedLength !== undefined };
  } catch (error) {
    if (error instanceof DaybookError)
      throw error.kind === 'unavailable' ? new DaybookError('refused', error.code, error.message) : error;
    if (source.errored === error && (error as NodeJS.ErrnoException).syscall) throw error;
    throw damagedExport(`it cannot be replayed (${(error as Error).message})`);
  }
}

/** Takes an export into the store, whole or not at all, and never over an existing campaign. */
export async function restore(
  campaigns: Campaigns,
  source: Readable,
  { as, idempotencyKey, ...checking }: Checking & { as?: string; idempotencyKey?: string } = {},
): Promise<Restored> {
  const { ledger, statesEnd } = await readExport(campaigns.systems, source, checking);
  const id = as ?? ledger.created.id;
  checkCampaignId(id, 'as');
  await campaigns.directory.publish(id, ledger.storedEntries(), {
    idempotency: idempotencyOf(idempotencyKey, [id, ledger.hash]),
  });
  await campaigns.directory.relist(id, ledger.settings);
  return { id, seq: ledger.head, hash: ledger.hash, warning: statesEnd ? undefined : endUnknown(ledger) };
}
