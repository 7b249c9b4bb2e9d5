import { resolve } from 'node:path';
import type { Command } from 'commander';
import { Backups, type BackupStatus } from '../../backups/backups.js';
import type { Copy } from '../../backups/copy.js';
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
  const ids = id === undefined ? (await campaigns.directory.list()).map((each) => each.id) : [id];
  const backups = new Backups(campaigns, folder);
  const made = await backups.run({ campaigns: ids });
  const statuses = await Promise.all(ids.map((each) => backups.status(each)));
  if (json) await shell.printJson({ folder, campaigns: statuses });
  else if (ids.length === 0) await shell.print('There is no campaign to back up.');
  else await shell.print(`Backups are in ${folder}`, ...statuses.flatMap((status) => linesAbout(status, made)));
  const { length } = backups.failures;
  if (length > 0) throw new DaybookError('unavailable', 'backup-failed', `${counted(length, 'backup')} failed.`);
}

export function register(program: Command, shell: Shell): void {
  program
    .commandsGroup('Keep safe:')
    .command('backup [campaign]')
    .description('Back up each campaign that has changed, as the server does')
    .option('--to <folder>', 'Where to (default: DAYBOOK_BACKUPS, or beside the store)')
    .option(...JSON_OPTION)
    .action((id: string | undefined, flags: Flags) => backUp(shell, id, flags));
}
