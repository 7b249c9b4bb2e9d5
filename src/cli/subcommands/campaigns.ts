import { Option, type Command } from 'commander';
import { makeDemo } from '../../campaigns/demo.js';
import { malformed } from '../../common/errors.js';
import { checked, id, Optional, schemaOf, whole } from '../../common/shape/index.js';
import { counted, listed } from '../../common/words.js';
import { APPROVALS, SHEETS } from '../../ledger/entry/types.js';
import { table, when, type Table } from '../../reports/document.js';
import { systems } from '../../systems/index.js';
import type * as Templates from '../../templates/templates.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { numberFrom } from '../input/values.js';
import { JSON_OPTION, type Output } from '../options.js';
import type { Shell } from '../shell.js';

interface CampaignCreated extends Output {
  readonly system?: string;
  readonly template?: string;
  readonly name?: string;
  readonly rules?: string;
  readonly start?: string;
  readonly months?: string;
  readonly approval?: string;
  readonly sheets?: string;
}

class DemoFlags {
  @Optional(id(), `The rule system (default: ${systems[0]?.id})`) system?: string;
  @Optional(whole(), 'Another seed gives another story (default: 1)') seed?: number;
  @Optional(id(), "The campaign's id (default: demo, or demo-SYSTEM)") as?: string;
}

const loadTemplates = (): Promise<typeof Templates> => import('../../templates/templates.js');

/** `Frost=30,Thaw=31`. */
const monthsFrom = (text: string): object[] =>
  text.split(',').map((month) => {
    const [, name, days = ''] = /^(.+)=(.*)$/.exec(month) ?? [];
    if (!name) throw malformed(`--months must be pairs such as Frost=30,Thaw=31, not "${text}".`);
    return { name: name.trim(), days: numberFrom(days, `--months ${name.trim()}`) };
  });

async function found(
  shell: Shell,
  id: string,
  { system, template, name, rules, start, months, approval, sheets, json }: CampaignCreated,
): Promise<void> {
  if (system === undefined && template === undefined)
    throw malformed('Give --template or --system. "daybook templates" and "daybook systems" list them.');
  if (months !== undefined && start === undefined) throw malformed('--months needs --start, the date of day 0.');
  const calendar =
    start === undefined ? undefined : { start, ...(months !== undefined && { months: monthsFrom(months) }) };
  const patch = rules === undefined ? undefined : await (await import('../input/yaml.js')).readRules(rules);
  const made = await (
    await shell.campaigns()
  ).create({ id, system, template, name, rules: patch, calendar, approval, sheets }, shell.actor);
  if (json) return shell.printJson(made);
  const game = template === undefined ? system : (await loadTemplates()).templateCalled(template)!.id;
  await shell.print(`Made the ${game} campaign "${id}". Next: daybook do ${id} create-character --help`);
}

async function demo(shell: Shell, flags: Output): Promise<void> {
  const { system, seed, as } = checked(DemoFlags, await fieldsFrom(schemaOf(DemoFlags), flags), 'demo');
  const made = await makeDemo(await shell.campaigns(), { system, seed, id: as });
  if (flags.json) return shell.printJson(made);
  await shell.print(
    `Made "${made.id}", with ${counted(made.entries, 'entry', 'entries')}. Next: daybook party ${made.id}`,
  );
}

async function listCampaigns(shell: Shell, { json }: Output): Promise<void> {
  const campaigns = await (await shell.campaigns()).directory.list();
  if (json) return shell.printJson({ campaigns });
  if (campaigns.length === 0) return shell.print('There is no campaign yet. Try "daybook demo" or "daybook new".');
  const listing = (areArchived: boolean, title?: string): Table[] => {
    const shown = campaigns.filter(({ archived }) => Boolean(archived) === areArchived);
    return when(
      shown.length,
      table(
        shown,
        [
          ['Id', ({ id }) => id],
          ['Name', ({ name, recoveredAs }) => (recoveredAs ? `${name} (damaged: see ${recoveredAs})` : name), 'prose'],
          ['System', ({ system }) => system],
        ],
        title,
      ),
    );
  };
  await shell.printBlocks(...listing(false), ...listing(true, 'Archived'));
}

async function listSystems(shell: Shell, { json }: Output): Promise<void> {
  if (json) return shell.printJson({ systems: systems.map(({ id, name, summary }) => ({ id, name, summary })) });
  await shell.printBlocks(
    table(systems, [
      ['Id', ({ id }) => id],
      ['Name', ({ name }) => name],
      ['What it is', ({ summary }) => summary, 'prose'],
    ]),
  );
}

async function listTemplates(shell: Shell, { json }: Output): Promise<void> {
  const { templates } = await loadTemplates();
  if (json) return shell.printJson({ templates });
  await shell.printBlocks(
    table(templates, [
      ['Id', ({ id }) => id],
      ['Game', ({ name }) => name, 'prose'],
      ['What it keeps', ({ summary }) => summary, 'prose'],
    ]),
  );
}

export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Start:');
  program
    .command('new <id>')
    .description('Make a campaign')
    .option('--template <id>', 'A game that ships with Daybook: see "daybook templates"')
    .option(
      '--system <id>',
      `Or a rule system: ${listed(
        systems.map((system) => system.id),
        'or',
      )}`,
    )
    .option('--name <text>', "The campaign's name (default: its id)")
    .option('--rules <file>', "A YAML or JSON file of changes to the template's or the system's rules")
    .option('--start <date>', 'The date of day 0, such as 1372-03-01')
    .option('--months <name=days,...>', "The calendar's months, such as Frost=30,Thaw=31 (default: Gregorian)")
    .addOption(
      new Option('--approval <which>', "Which of a player's requests wait for the GM (default: claims)").choices(
        APPROVALS,
      ),
    )
    .addOption(new Option('--sheets <who>', "Whether players read each other's sheets (default: open)").choices(SHEETS))
    .option(...JSON_OPTION)
    .action((id: string, flags: CampaignCreated) => found(shell, id, flags));
  addFlags(program.command('demo'), schemaOf(DemoFlags))
    .description('Make a campaign with years of play, to try things on')
    .option(...JSON_OPTION)
    .action((flags: Output) => demo(shell, flags));
  program
    .command('list')
    .description('List the campaigns')
    .option(...JSON_OPTION)
    .action((flags: Output) => listCampaigns(shell, flags));
  program
    .command('systems')
    .description('List the rule systems')
    .option(...JSON_OPTION)
    .action((flags: Output) => listSystems(shell, flags));
  program
    .command('templates')
    .description('List the games that a campaign can start from')
    .option(...JSON_OPTION)
    .action((flags: Output) => listTemplates(shell, flags));
}
