import { basename } from 'node:path';
import type { Command } from 'commander';
import { audit } from '../../import/audit.js';
import { refusalOf } from '../../import/errors.js';
import { systems } from '../../systems/index.js';
import { auditOf } from '../import-account.js';
import { addImportFlags, importInputFrom, type ImportFlags } from '../input/import-flags.js';
import { withProgress } from '../progress.js';
import type { Shell } from '../shell.js';

async function auditFile(shell: Shell, path: string, flags: ImportFlags): Promise<void> {
  const input = await importInputFrom(path, flags);
  const summary = await withProgress(shell, 'Checking', 1, (progress) => audit({ ...input, progress }, systems));
  const { faults, counts, tabs, balances } = summary;
  if (faults.length > 0) throw refusalOf(faults, counts.faults, 'The file does not add up as it stands.');
  await (flags.json
    ? shell.printJson({ file: basename(path), tabs, balances })
    : shell.printDocument(auditOf(summary)));
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Move in:');
  const command = program
    .command('audit <file>')
    .description("Check a log's own totals against its rows, with no campaign");
  addImportFlags(command, ['edited', 'allNew', 'trust']).action((path: string, flags: ImportFlags) =>
    auditFile(shell, path, flags),
  );
}
