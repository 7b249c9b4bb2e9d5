import type { Command } from 'commander';
import { counted } from '../../common/words.js';
import { checkSound, previewImport, runImport, type Import, type Outcome } from '../../import/importer.js';
import { confirm } from '../ask.js';
import { accountOf } from '../import-account.js';
import { addImportFlags, importInputFrom, type ImportFlags } from '../input/import-flags.js';
import { withProgress } from '../progress.js';
import type { Shell } from '../shell.js';

interface Flags extends ImportFlags {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
}

async function importFile(shell: Shell, id: string, path: string, flags: Flags): Promise<void> {
  const input = await importInputFrom(path, flags);
  const campaigns = await shell.campaigns();
  const { actor } = shell;
  const working = (label: string, work: (job: Import) => Promise<Outcome>): Promise<Outcome> =>
    withProgress(shell, label, 1, (progress) => work({ ...input, progress }));
  const show = (outcome: Outcome): Promise<void> => shell.printDocument(accountOf(outcome, input.options.edited));

  let ifMatch: number | undefined;
  if (flags.dryRun || (shell.canAsk && !flags.yes && !flags.json)) {
    const preview = await working('Reading', (job) => previewImport(campaigns, id, job, actor));
    const { summary } = preview;
    checkSound(summary);
    if (flags.json) return shell.printJson({ ...summary, recorded: false });
    await show(preview);
    if (summary.counts.entries === 0) return shell.print('', 'There is nothing new to record.');
    const isWanted =
      !flags.dryRun && (await confirm(shell, `\nRecord ${counted(summary.counts.entries, 'entry', 'entries')}?`));
    if (!isWanted) return shell.print('', 'Nothing was recorded.');
    ifMatch = summary.seq;
  }

  const outcome = await working('Importing', (job) => runImport(campaigns, id, job, { actor, ifMatch }));
  const { seq, counts } = outcome.summary;
  if (flags.json) return shell.printJson({ ...outcome.summary, recorded: counts.entries > 0 });
  if (ifMatch === undefined) await show(outcome);
  const recorded = `Recorded ${counted(counts.entries, 'entry', 'entries')}. To take it all back: daybook do ${id} undo --seq ${seq + 1}`;
  await shell.print('', counts.entries > 0 ? recorded : 'There is nothing new to record.');
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Move in:');
  const command = program
    .command('import <campaign> <file>')
    .description('Bring in a log: a spreadsheet, Markdown, commands, League, Chummer or GCS')
    .option('--dry-run', 'Show what would be recorded, and record nothing')
    .option('--yes', 'Record without asking');
  addImportFlags(command).action((id: string, path: string, flags: Flags) => importFile(shell, id, path, flags));
}
