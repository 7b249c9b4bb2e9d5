import { Command, Option } from 'commander';
import { stringify } from 'yaml';
import { recordedCommand, type RecordedCommand } from '../../campaigns/recorded-command.js';
import { describe } from '../../campaigns/views.js';
import { malformed } from '../../common/errors.js';
import { isRecord, type Schema } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import { edit } from '../editor.js';
import { schemaFor } from '../input/command-schema.js';
import { addFlags, fieldsFrom, flagFor } from '../input/flags.js';
import { readYaml } from '../input/yaml.js';
import { addRecordingFlags, record, seqFrom, type Recording } from '../record.js';
import type { Shell } from '../shell.js';

const EXAMPLES = `
Examples:
  daybook amend demo 412                    show the command that wrote entry 412
  daybook amend demo 412 --help             its flags
  daybook amend demo 412 --days 30          change one field, and keep the rest
  daybook amend demo 412 --edit             change it in $EDITOR`;

interface Flags extends Recording {
  readonly edit?: boolean;
  readonly reroll?: boolean;
  readonly reason?: string;
  readonly clear?: readonly string[];
}

const cleared = (fields: readonly string[]): object => Object.fromEntries(fields.map((field) => [field, null]));

function fieldNamed(name: string, { properties = {} }: Schema): string {
  const fields = Object.keys(properties);
  const field = fields.find((each) => each === name || flagFor(each) === `--${name}`);
  if (field) return field;
  throw malformed(`--clear: ${noSuch('field', name, fields)}`);
}

/** A field that the edit has dropped is cleared. */
async function changesIn(file: string, { command }: RecordedCommand): Promise<object> {
  const edited = await readYaml(file);
  if (!isRecord(edited)) throw malformed('The edit must be one command, with a field on each line.');
  return { ...(edited.type === command.type && cleared(Object.keys(command))), ...edited };
}

/** The flags depend on the recorded command, so the rest of the line is parsed once that is known. */
async function amend(outer: Command, shell: Shell, id: string, entry: string, words: string[]): Promise<void> {
  if (['--help', '-h'].includes(entry)) outer.help();
  const ledger = await shell.ledger(id);
  const seq = seqFrom(entry, 'The entry');
  const recorded = recordedCommand(ledger, seq, { whole: !words.includes('--line') });
  if (!recorded.whole && recorded.command.type === 'award')
    throw malformed(`An award is amended whole. To replace one line, see "daybook do ${id} amend --help".`);
  const system = describe(ledger.system);
  const schema = {
    ...schemaFor(
      system.commands.find(({ type }) => type === recorded.command.type)!,
      system,
    ),
    required: [],
  };
  const command = addRecordingFlags(
    addFlags(new Command(`daybook amend ${id} ${seq}`).copyInheritedSettings(outer), schema),
  )
    .option('--clear <fields...>', 'Leave these fields out')
    .option('--line', 'Amend this entry alone, not all of its command')
    .option('--reroll', 'Roll its dice again')
    .option('--reason <text>', 'Why it is amended, for everyone to read')
    .addOption(
      new Option('--edit', 'Edit the command in $EDITOR').conflicts([
        ...Object.keys(schema.properties!).filter((field) => field !== 'override'),
        'clear',
      ]),
    );
  const flags = command.parse(words, { from: 'user' }).opts<Flags>();

  const { override, ...fields } = await fieldsFrom(schema, flags, ledger.campaign.calendar);
  const { reroll, reason: note, clear = [] } = flags;
  const amendWith = (changes: object): Promise<void> =>
    record(shell, id, { type: 'amend', seq, with: changes, whole: recorded.whole, reroll, note, override }, flags);
  const text = stringify(recorded.command);
  if (flags.edit) {
    return edit(shell, {
      name: `${id}-${seq}.yaml`,
      text,
      use: async (file) => amendWith(await changesIn(file, recorded)).then(() => !flags.preview),
      advice: (file) => `Your edit is kept in ${file}.`,
    });
  }
  const changes = { ...cleared(clear.map((name) => fieldNamed(name, schema))), ...fields };
  if (Object.keys(changes).length > 0 || reroll || override) return amendWith(changes);
  if (flags.json) return shell.printJson(recorded);
  await shell.print(...text.trimEnd().split('\n'));
  shell.remark(
    `Nothing was changed. Name a field by its flag, or add --edit: see "daybook amend ${id} ${seq} --help".`,
  );
}

export function register(program: Command, shell: Shell): void {
  const command = program.commandsGroup('Record:').command('amend');
  command
    .description('Put right a command that was recorded, changing only what you name')
    .usage('<campaign> <entry> [options]')
    .arguments('<campaign> <entry> [flags...]')
    .passThroughOptions()
    .addHelpText('after', EXAMPLES)
    .action((id: string, entry: string, words: string[]) => amend(command, shell, id, entry, words));
}
