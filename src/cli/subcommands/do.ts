import { Command } from 'commander';
import { describe } from '../../campaigns/views.js';
import { DaybookError, malformed } from '../../common/errors.js';
import type { Schema } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { schemaFor } from '../input/command-schema.js';
import { addFlags, fieldsFrom, flagFor, flagsWith } from '../input/flags.js';
import { valueFrom } from '../input/values.js';
import { addRecordingFlags, record, type Recording } from '../record.js';
import type { Shell } from '../shell.js';

const EXAMPLES = `
Examples:
  daybook do demo --help              the commands of that campaign's rule system
  daybook do demo award --help        the flags of one command
  daybook do demo award --xp 300 --gold 50
  daybook do demo undo 412
  daybook do demo @evening.yaml       a list of commands, all or none`;

/** The ledger speaks of fields, and here they are flags. */
function pointingAtFlag(error: unknown, schema: Schema, help: string): unknown {
  if (!(error instanceof DaybookError)) return error;
  const [field = ''] = String(error.details.path).split('.');
  if (!Object.hasOwn(schema.properties!, field)) return error;
  const hint = field === subjectOf(schema) ? `"${help}"` : `${flagFor(field)} in "${help}"`;
  return new DaybookError(error.kind, error.code, `${error.message} See ${hint}.`, error.details);
}

/** The field that needs no flag: the entries of a correction, or else the character or the new fund. */
function subjectOf({ properties = {}, required = [] }: Schema): string | undefined {
  const namesEntries = (field: string): boolean =>
    (properties[field]?.items ?? properties[field])?.['x-names'] === 'entry';
  return required.find(namesEntries) ?? ['character', 'fund'].find((field) => properties[field]);
}

function addCommand(parent: Command, shell: Shell, id: string, ledger: Ledger, type: string, schema: Schema): Command {
  const command = parent.command(type);
  const subject = subjectOf(schema);
  const subjects = subject ? [subject] : [];
  if (subject) {
    // Its flag may stand for it, so it is the ledger that insists on it.
    command.argument(`[${subject}]`, schema.properties![subject]!.description);
    command.usage(`${schema.required?.includes(subject) ? `<${subject}>` : `[${subject}]`} [options]`);
  }
  return addRecordingFlags(addFlags(command, schema, subjects)).action(async () => {
    const flags: Recording = flagsWith(command, subjects);
    const fields = await fieldsFrom(schema, flags, ledger.campaign.calendar);
    await record(shell, id, { type, ...fields }, flags).catch((error: unknown) => {
      throw flags.json ? error : pointingAtFlag(error, schema, `daybook do ${id} ${type} --help`);
    });
  });
}

/** A command, or a batch of them, as the HTTP API takes it. */
async function carryOutWhole(outer: Command, shell: Shell, id: string, text: string, words: string[]): Promise<void> {
  const command = addRecordingFlags(new Command(`daybook do ${id} REQUEST`).copyInheritedSettings(outer));
  const flags = command.parse(words, { from: 'user' }).opts<Recording>();
  await record(shell, id, await valueFrom({ type: 'object' }, text, { label: 'The request' }), flags);
}

/** The commands depend on the campaign's rule system, so the rest of the line is parsed once that is known. */
async function carryOut(outer: Command, shell: Shell, id: string, words: string[]): Promise<void> {
  const ledger = await shell.ledger(id);
  const system = describe(ledger.system);
  const types = system.commands.map(({ type }) => type);
  const [first = '--help', ...rest] = words;
  if (/^\s*[[{@]/.test(first)) return carryOutWhole(outer, shell, id, first, rest);
  if (!first.startsWith('-') && !types.includes(first))
    throw malformed(`${noSuch('command', first, types)} "daybook do ${id}" lists them.`, 'type');
  const program = new Command(`daybook do ${id}`).copyInheritedSettings(outer).usage('<command> [character] [options]');
  program.helpCommand(false);
  const { guide } = ledger.system.layout(ledger.rules());
  for (const command of system.commands) {
    addCommand(program, shell, id, ledger, command.type, schemaFor(command, system, guide))
      .description(command.summary)
      .helpGroup(command.shared ? 'Commands of every system:' : `Commands of ${system.name}:`);
  }
  await program.parseAsync([first, ...rest], { from: 'user' });
}

export function register(program: Command, shell: Shell): void {
  const command = program.commandsGroup('Record:').command('do');
  command
    .description("Record a command of the campaign's rule system")
    .usage('<campaign> <command> [character] [options]')
    .arguments('<campaign> [command...]')
    .passThroughOptions()
    .addHelpText('after', EXAMPLES)
    .action((id: string, words: string[]) => carryOut(command, shell, id, words));
}
