// A change of rules: shown under all three modes, then asked about, then applied exactly as shown.
import { Option, type Command } from 'commander';
import { DaybookError, malformed } from '../common/errors.js';
import { listed } from '../common/words.js';
import { dryRun } from '../ledger/commands/request/dry-run.js';
import { MODES, type Mode } from '../ledger/entry/types.js';
import type { Ledger } from '../ledger/ledger.js';
import { FORMATS } from '../reports/report.js';
import { ask, choose, confirm } from './ask.js';
import { record } from './record.js';
import { addPrintingFlags, printReport, type Printing } from './report-command.js';
import type { Shell } from './shell.js';

export interface Proposing extends Printing {
  readonly character?: string;
  readonly mode?: Mode;
  readonly note?: string;
  readonly yes?: boolean;
  readonly preview?: boolean;
}

export const addProposalFlags = (command: Command): Command =>
  addPrintingFlags(
    command
      .option('--character <id>', "One character's own rules (default: everyone's)")
      .addOption(new Option('--mode <mode>', 'What a change does to the past').choices(MODES))
      .option('--note <text>', 'The reason for a change, for everyone to read')
      .addOption(new Option('--yes', 'Apply the change without asking (needs --mode)').conflicts('preview'))
      .option('--preview', 'Only show what the change would do'),
    FORMATS,
  );

interface Change {
  readonly patch: object;
  readonly character?: string;
}

type Decision = Pick<Proposing, 'mode' | 'note'>;

/** Of the modes in question, those that the rules take. If there is none, this throws the reason. */
function modesFor(ledger: Ledger, change: Change, modes: readonly Mode[]): Mode[] {
  const refusals = modes.map((mode) => dryRun(ledger, { type: 'change-rules', ...change, mode }).refusal);
  if (refusals.every(Boolean)) throw refusals.at(-1)!;
  return modes.filter((_, index) => !refusals[index]);
}

async function decided(shell: Shell, modes: readonly Mode[], { mode, note }: Decision): Promise<Decision> {
  shell.remark('');
  if (mode && !(await confirm(shell, `Apply it as ${mode}?`))) return {};
  mode ??= await choose(shell, 'Apply it as', modes);
  return mode ? { mode, note: note ?? ((await ask(shell, 'What is the reason?')) || undefined) } : {};
}

/** Says whether the rules are now as proposed. */
export async function propose(shell: Shell, id: string, patch: object, flags: Proposing): Promise<boolean> {
  const { character, yes, preview, json } = flags;
  if (yes && !flags.mode) throw malformed(`--yes needs --mode: ${listed(MODES, 'or')}.`, 'mode');
  if (Object.keys(patch).length === 0) {
    shell.remark('The rules are unchanged.');
    return true;
  }
  const ledger = (await shell.ledger(id)).branch();
  const change = { patch, character };
  const modes = modesFor(ledger, change, flags.mode ? [flags.mode] : MODES);
  // A program gets one JSON document: the report, or else what was recorded.
  if (!(json && yes)) {
    const { reportNamed } = await import('../reports/registry.js');
    await printReport(shell, reportNamed('rebalance'), ledger, change, flags);
  }

  const mayAsk = shell.canAsk && !preview && !json;
  const { mode, note } = yes ? flags : mayAsk ? await decided(shell, modes, flags) : ({} as Decision);
  if (mode) {
    if (!json) await shell.print('');
    await record(
      shell,
      id,
      { type: 'change-rules', ...change, mode, note },
      { json, ifMatch: ledger.head, foreseen: true },
    );
    return true;
  }
  if (mayAsk || preview) shell.remark('Nothing was recorded.');
  // A script that names a mode means to apply it, and must not take silence for success.
  else if (flags.mode)
    throw new DaybookError('refused', 'unconfirmed', 'Nothing was recorded. To apply it, add --yes.');
  else shell.remark('Nothing was recorded. To apply it, add --mode MODE --note REASON --yes.');
  return false;
}
