import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withRemedy } from '../../app/store-warnings.js';
import { Backups, type BackupStatus } from '../../backups/backups.js';
import type { Copy } from '../../backups/copy.js';
import { recover } from '../../backups/recovery.js';
import { DaybookError, malformed } from '../../common/errors.js';
import { counted } from '../../common/words.js';
import { JSON_OPTION, type Output } from '../options.js';
import type { Shell } from '../shell.js';

interface Flags extends Output {
  readonly to?: string;
}

function linesAbout({ campaign, copies: [latest], others: [other], failure }: BackupStatus, made: Copy[]): string[] {
  const lines = [];
  if (failure) lines.push(`${campaign}: FAILED. ${failure.detail}`);
  else if (latest) {
    const outcome = made.some(({ file }) => file === latest.file) ? 'backed up' : 'unchanged';
    lines.push(`${campaign}: ${outcome}, ${counted(latest.seq, 'entry', 'entries')} in ${latest.file}`);
  }
  if (other) lines.push(`  ${other.file} has entries that this "${campaign}" lacks, and is kept.`);
  return lines;
}

async function backUp(shell: Shell, id: string | undefined, { to, json }: Flags): Promise<void> {
  const folder = to ? resolve(to) : shell.settings.backups;
  if (!folder) throw malformed('Backups are off for this store. Name a folder with --to, or in DAYBOOK_BACKUPS.');
  const campaigns = await shell.campaigns();
  const ids = id === undefined ? await campaigns.directory.ids() : [id];
  const backups = new Backups(campaigns, folder);
  const made = await backups.run({ campaigns: ids });
  const statuses = await Promise.all(ids.map((each) => backups.status(each)));
  if (json) await shell.printJson({ folder, campaigns: statuses });
  else if (ids.length === 0) await shell.print('There is no campaign to back up.');
  else await shell.print(`Backups are in ${folder}`, ...statuses.flatMap((status) => linesAbout(status, made)));
  const { length } = backups.failures;
  for (const { campaign } of json ? [] : backups.failures) {
    const loss = await backups.losses.of(campaign);
    if (loss?.kind === 'damaged') shell.remark(withRemedy(loss));
  }
  if (length > 0) throw new DaybookError('unavailable', 'backup-failed', `${counted(length, 'backup')} failed.`);
}

async function recoverLosses(shell: Shell, id: string | undefined, { json }: Output): Promise<void> {
  const recovery = await recover((await shell.daybook({ warn: false })).losses, id);
  const { recovered, losses } = recovery;
  if (json) await shell.printJson(recovery);
  else if (recovered.length + losses.length === 0) await shell.print('There is nothing to recover.');
  else await shell.print(...recovered.map(({ detail }) => detail));
  if (losses.length > 0) throw new DaybookError('unavailable', 'not-recovered', losses.map(withRemedy).join(' '));
}

export function register(program: Command, shell: Shell): void {
  program
    .commandsGroup('Keep safe:')
    .command('backup [campaign]')
    .description('Back up each campaign that has changed, as the server does')
    .option('--to <folder>', 'Where to (default: DAYBOOK_BACKUPS, or beside the store)')
    .option(...JSON_OPTION)
    .action((id: string | undefined, flags: Flags) => backUp(shell, id, flags));
  program
    .command('recover [campaign]')
    .description('Bring back what is damaged or missing in the store, from the newest good backups')
    .option(...JSON_OPTION)
    .action((id: string | undefined, flags: Output) => recoverLosses(shell, id, flags));
}
