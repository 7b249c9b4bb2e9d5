import { open } from 'node:fs/promises';
import type { Command } from 'commander';
import { withRemedy } from '../../app/store-warnings.js';
import { exported } from '../../campaigns/export.js';
import { restore } from '../../campaigns/restore.js';
import { verify } from '../../campaigns/verify.js';
import { DaybookError } from '../../common/errors.js';
import { counted } from '../../common/words.js';
import { visible } from '../../reports/formats/safe-text.js';
import { aboutFile } from '../errors.js';
import { JSON_OPTION, type Output } from '../options.js';
import { overEntries, withProgress } from '../progress.js';
import type { Shell } from '../shell.js';

interface Checking extends Output {
  readonly head?: string;
  readonly as?: string;
}

const HEAD_OPTION = ['--head <hash>', 'A hash noted earlier, which must be in the chain'] as const;

async function exportCampaign(shell: Shell, id: string): Promise<void> {
  const campaigns = await shell.campaigns();
  await overEntries(shell, id, 'Exporting', async (progress) => {
    for await (const lines of exported(campaigns, id, progress)) {
      await shell.write(shell.terminal.stdout.isTTY ? visible(lines) : lines);
      if (shell.readerHasLeft) return;
    }
  });
}

async function restoreCampaign(shell: Shell, file: string, { as, head, json }: Checking): Promise<void> {
  const { campaigns } = await shell.daybook({ warn: false });
  const restored = await aboutFile(file, async () => {
    if (file === '-') return restore(campaigns, shell.terminal.stdin, { as, head });
    const handle = await open(file);
    const [{ size }, source] = [await handle.stat(), handle.createReadStream()];
    return withProgress(shell, 'Restoring', size, (progress) =>
      restore(campaigns, source, { as, head, progress: () => progress(source.bytesRead) }),
    );
  });
  if (json) return shell.printJson(restored);
  await shell.print(
    `Restored "${restored.id}": ${counted(restored.seq, 'entry', 'entries')}.`,
    `Head: ${restored.hash}`,
  );
  if (restored.warning) shell.remark(restored.warning);
}

async function verifyCampaign(shell: Shell, id: string, { head, json }: Checking): Promise<void> {
  const { campaigns, losses } = await shell.daybook();
  const verdict = await overEntries(shell, id, 'Verifying', (progress) => verify(campaigns, id, { head, progress }));
  if (json) await shell.printJson(verdict);
  if (!verdict.sound) {
    const detail = `"${id}" is not sound: the first bad seq is ${verdict.seq} (${verdict.reason}).`;
    // A chain that only lacks the hash that was asked for has no damaged entry.
    const loss = (await losses.verify(id)) === undefined ? undefined : await losses.of(id);
    throw new DaybookError('refused', 'broken-chain', loss ? `${detail} ${withRemedy(loss)}` : detail, {
      seq: verdict.seq,
      loss,
    });
  }
  if (!json)
    await shell.print(`"${id}" is sound: ${counted(verdict.seq, 'entry', 'entries')}.`, `Head: ${verdict.hash}`);
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Keep safe:');
  program
    .command('export <campaign>')
    .description('Write every entry to standard output, as JSON Lines')
    .action((id: string) => exportCampaign(shell, id));
  program
    .command('restore')
    .description('Verify an export and take it in, whole or not at all')
    .argument('<file>', 'The export, or - for standard input')
    .option('--as <id>', 'Give the campaign another id')
    .option(...HEAD_OPTION)
    .option(...JSON_OPTION)
    .action((file: string, options: Checking) => restoreCampaign(shell, file, options));
  program
    .command('verify <campaign>')
    .description('Check the hash of every entry')
    .option(...HEAD_OPTION)
    .option(...JSON_OPTION)
    .action((id: string, options: Checking) => verifyCampaign(shell, id, options));
}
