import type { Command } from 'commander';
import { recording } from '../campaigns/campaigns.js';
import { malformed } from '../common/errors.js';
import type { Ledger } from '../ledger/ledger.js';
import { previewDocument, recordedDocument } from '../reports/changes/preview.js';
import { consequences } from './consequences.js';
import { Names } from './input/names.js';
import { JSON_OPTION, type Output } from './options.js';
import type { Shell } from './shell.js';

export interface Recording extends Output {
  readonly preview?: boolean;
  readonly ifMatch?: number;
  /** What it moves has been shown already. */
  readonly foreseen?: boolean;
}

export function seqFrom(text: string, what: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw malformed(`${what} must be an entry's number, not "${text}".`);
}

export const addRecordingFlags = (command: Command): Command =>
  command
    .option('--preview', 'Show what would change, and record nothing')
    .option('--if-match <entry>', "Refuse unless this is still the campaign's last entry", (text) =>
      seqFrom(text, '--if-match'),
    )
    .option(...JSON_OPTION);

async function preview(shell: Shell, id: string, request: unknown, { json }: Output): Promise<void> {
  const campaigns = await shell.campaigns();
  if (json) return shell.printJson(await campaigns.preview(id, request, shell.actor));
  const { before, after } = await campaigns.dryRun(id, shell.actor, recording(request));
  await shell.printDocument(previewDocument(before, after));
}

/** Records a request, or previews it, and says what it moved. */
export async function record(shell: Shell, id: string, typed: unknown, flags: Recording): Promise<void> {
  const request = new Names(await shell.ledger(id)).inRequest(typed);
  if (flags.preview) return preview(shell, id, request, flags);
  const campaigns = await shell.campaigns();
  let [before, after]: Ledger[] = [];
  const recorded = await campaigns.write(id, { actor: shell.actor, ifMatch: flags.ifMatch }, (recorder) => {
    [before, after] = [recorder.ledger.branch(), recorder.ledger];
    return recording(request)(recorder);
  });
  if (flags.json) return shell.printJson(recorded);
  const { blocks } = recordedDocument(after!, recorded.entries);
  await shell.printBlocks(...blocks, ...(flags.foreseen ? [] : consequences(id, before!, after!)));
}
