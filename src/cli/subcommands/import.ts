import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { LIMITS } from '../../common/limits.js';
import { checked, schemaOf } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { checkSound, previewImport, runImport, type Import, type Outcome } from '../../import/importer.js';
import { ImportOptions } from '../../import/options.js';
import { confirm } from '../ask.js';
import { aboutFile } from '../errors.js';
import { accountOf } from '../import-account.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { JSON_OPTION, type Output } from '../options.js';
import { withProgress } from '../progress.js';
import type { Shell } from '../shell.js';

interface Flags extends Output {
  readonly dryRun?: boolean;
  readonly yes?: boolean;
  readonly map?: string[];
}

/** A header may hold commas, so `--map` is not split as other lists are. */
const { map, ...plainOptions } = schemaOf(ImportOptions).properties!;
const OPTIONS = { properties: plainOptions };

async function importFile(shell: Shell, id: string, path: string, flags: Flags): Promise<void> {
  const options = checked(ImportOptions, { ...(await fieldsFrom(OPTIONS, flags)), map: flags.map }, 'import');
  // One byte past the limit is enough to refuse the file.
  const bytes = await aboutFile(path, () => buffer(createReadStream(path, { end: LIMITS.importBytes })));
  const campaigns = await shell.campaigns();
  const { actor } = shell;
  const working = (label: string, work: (job: Import) => Promise<Outcome>): Promise<Outcome> =>
    withProgress(shell, label, 1, (progress) => work({ file: basename(path), bytes, options, progress }));
  const show = (outcome: Outcome): Promise<void> => shell.printDocument(accountOf(outcome, options.edited));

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
    .description('Bring in a log: CSV, xlsx, YAML, JSON Lines, League or Chummer')
    .option('--dry-run', 'Show what would be recorded, and record nothing')
    .option('--yes', 'Record without asking')
    .option('--map <header=meaning>', map!.description!, (pair, earlier: string[] = []) => [...earlier, pair]);
  addFlags(command, OPTIONS)
    .option(...JSON_OPTION)
    .action((id: string, path: string, flags: Flags) => importFile(shell, id, path, flags));
}
