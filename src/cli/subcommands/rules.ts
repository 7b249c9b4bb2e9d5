import { Option, type Command } from 'commander';
import { rulesInFile } from '../../app/rules-file/reading.js';
import { fileSchemaOf } from '../../app/rules-file/schema.js';
import { rulesFile, rulesText } from '../../app/rules-file/text.js';
import { DaybookError, malformed } from '../../common/errors.js';
import { valueAt } from '../../common/paths.js';
import { checked, memberOf, schemaOf } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point, sheetAt } from '../../ledger/point.js';
import { systems } from '../../systems/index.js';
import { takeAdditions } from '../additions.js';
import { edit } from '../editor.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { Names } from '../input/names.js';
import { fullPath, patchFrom } from '../input/settings.js';
import { openYaml, readRules } from '../input/yaml.js';
import { addProposalFlags, propose, type Proposing } from '../propose.js';
import type { Shell } from '../shell.js';

interface RulesFlags extends Proposing {
  readonly edit?: boolean;
  readonly file?: string;
  readonly load?: string;
  readonly patch?: string;
  readonly additions?: boolean;
}

const { seq, session, date } = schemaOf(Point).properties!;
const PAST = { properties: { seq: seq!, session: session!, date: date! } };

const EXAMPLES = `
Examples:
  daybook rebalance demo priest-spell-casting 500
  daybook rebalance demo skills.oration.bxp=250 skills.friendliness.bxp=150
  daybook rebalance my-game skills "rank * IF(favoured, 2, 3)"
  daybook rebalance demo oration 250 --mode keep-levels --note "Too cheap" --yes`;

const rulesOf = (ledger: Ledger, character?: string): object =>
  ledger.rules(character === undefined ? undefined : sheetAt(ledger, character).id);

async function withCharacterId<Flags extends Proposing>(shell: Shell, id: string, flags: Flags): Promise<Flags> {
  const { character } = flags;
  return character === undefined ? flags : { ...flags, character: new Names(await shell.ledger(id)).holder(character) };
}

async function show(shell: Shell, id: string, typed: string | undefined, flags: RulesFlags): Promise<void> {
  const ledger = ledgerAt(await shell.ledger(id), checked(Point, await fieldsFrom(PAST, flags), 'rules'));
  const { system } = ledger;
  let [rules, schema]: [unknown, ReturnType<typeof memberOf>] = [
    rulesOf(ledger, flags.character),
    schemaOf(system.rules.shape),
  ];
  for (const key of typed === undefined ? [] : fullPath({ system, rules: rules as object }, typed).split('.')) {
    const member = valueAt(rules, key);
    if (member === undefined)
      throw new DaybookError('not-found', 'unknown-rule', noSuch('rule', key, Object.keys(rules ?? {})));
    [rules, schema] = [member, memberOf(schema, key)];
  }
  if (flags.json) return shell.printJson(rules);
  await shell.write(typed === undefined ? rulesFile(system, rules as object) : rulesText(rules, schema));
}

async function change(shell: Shell, id: string, flags: RulesFlags): Promise<void> {
  const ledger = await shell.ledger(id);
  const rules = rulesOf(ledger, flags.character);
  const proposeFile = async (file: string, base?: object): Promise<boolean> => {
    const { patch } = rulesInFile(await openYaml(file), file, { system: ledger.system, current: rules, base });
    return propose(shell, id, patch, flags);
  };
  const proposeWhole = (file: string): Promise<boolean> => proposeFile(file, {});
  if (flags.patch !== undefined) await propose(shell, id, await readRules(flags.patch), flags);
  else if (flags.load !== undefined) await proposeFile(flags.load);
  else if (flags.file !== undefined) await proposeWhole(flags.file);
  else {
    const whose = flags.character === undefined ? '' : ` --character ${flags.character}`;
    await edit(shell, {
      name: `${id}-rules.yaml`,
      text: rulesText(rules, schemaOf(ledger.system.rules.shape)),
      use: proposeWhole,
      advice: (file) => `Your edit is kept. To go on with it: daybook rules ${id}${whose} --file ${file}`,
    });
  }
}

function showOrChange(shell: Shell, id: string, path: string | undefined, flags: RulesFlags): Promise<void> {
  if (flags.edit || flags.additions || (flags.file ?? flags.load ?? flags.patch) !== undefined) {
    if (path === undefined) return (flags.additions ? takeAdditions : change)(shell, id, flags);
    throw malformed(`An edit is of the whole rules. For one value: daybook rebalance ${id} ${path} VALUE`);
  }
  if (flags.mode || flags.yes) throw malformed('Give the change with --edit, --load, --file or --patch.');
  return show(shell, id, path, flags);
}

async function rebalance(shell: Shell, id: string, words: string[], flags: Proposing): Promise<void> {
  const ledger = await shell.ledger(id);
  const patch = await patchFrom({ system: ledger.system, rules: rulesOf(ledger, flags.character) }, words);
  await propose(shell, id, patch, flags);
}

function printSchema(shell: Shell, id: string): Promise<void> {
  const system = systems.find((each) => each.id === id);
  if (system) return shell.printJson(fileSchemaOf(system));
  const ids = systems.map((each) => each.id);
  throw new DaybookError('not-found', 'unknown-system', noSuch('rule system', id, ids));
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Record:');
  const rules = program
    .command('rules')
    .description('Show the rules as YAML, or edit them')
    .argument('<campaign>')
    .argument('[path]', 'Only this part, such as skills.oration')
    .action(async (id: string, path: string | undefined, flags: RulesFlags) =>
      showOrChange(shell, id, path, await withCharacterId(shell, id, flags)),
    );
  const ways = [
    new Option('--edit', 'Edit the rules in $EDITOR'),
    new Option('--load <file>', 'Take the rules that a YAML or JSON file would give a new campaign'),
    new Option('--file <file>', 'Take the whole rules from a file; what it lacks is removed'),
    new Option('--patch <file>', 'Take only changes from a file; null removes a value'),
    new Option('--additions', "Take in what this release's catalogues have that the campaign's lack"),
  ];
  for (const way of ways) {
    const others = ways.filter((other) => other !== way).map((other) => other.name());
    rules.addOption(way.conflicts([...others, ...Object.keys(PAST.properties)]));
  }
  addProposalFlags(addFlags(rules, PAST));
  addProposalFlags(program.command('rebalance'))
    .description('See who gains and loses by a new price, then apply it')
    .argument('<campaign>')
    .argument('<settings...>', 'An id and its new price, or path=value')
    .addHelpText('after', EXAMPLES)
    .action(async (id: string, words: string[], flags: Proposing) =>
      rebalance(shell, id, words, await withCharacterId(shell, id, flags)),
    );
  program
    .command('schema')
    .description("Print the JSON Schema of a system's rules files, for a text editor")
    .argument('<system>')
    .action((id: string) => printSchema(shell, id));
}
