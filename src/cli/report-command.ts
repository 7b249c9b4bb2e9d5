// Any report as a subcommand: its query gives the arguments and flags.
import { writeFile } from 'node:fs/promises';
import { extname, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import { malformed } from '../common/errors.js';
import { checked, schemaOf } from '../common/shape/index.js';
import type { Ledger } from '../ledger/ledger.js';
import { safeJson } from '../reports/formats/safe-text.js';
import { renderReport, type Rendered } from '../reports/render.js';
import type { AsOf, Format, Report } from '../reports/report.js';
import { aboutFile } from './errors.js';
import { addFlags, fieldsFrom, flagsWith } from './input/flags.js';
import { Names } from './input/names.js';
import { JSON_OPTION, type Output } from './options.js';
import type { Shell } from './shell.js';

export interface Printing extends Output {
  readonly format?: string;
  readonly output?: string;
}

export const addPrintingFlags = (command: Command, formats: readonly Format[]): Command =>
  command
    .addOption(
      new Option('--format <format>', `One of ${formats.join('|')} (default: ${formats[0]})`).conflicts('json'),
    )
    .option('--output <file>', 'Write it to a file, whose ending gives the format')
    .option(...JSON_OPTION);

function formatFor({ formats }: Report, { json, format, output = '' }: Printing): string {
  const ending = extname(output).slice(1).toLowerCase();
  return json ? 'json' : (format ?? formats.find((each) => each === ending) ?? formats[0]!);
}

export function checkNotStore(shell: Shell, output: string): void {
  if (resolve(output) === resolve(shell.settings.store)) throw malformed(`${output} is the store. Name another file.`);
}

async function deliver(shell: Shell, body: Rendered['body'] | string[], { output }: Printing): Promise<void> {
  if (output === undefined) {
    for await (const chunk of body) await shell.write(chunk);
    return;
  }
  checkNotStore(shell, output);
  await aboutFile(output, () => writeFile(output, body));
  shell.remark(`Wrote ${output}.`);
}

export async function printReport(
  shell: Shell,
  report: Report,
  ledger: Ledger,
  query: object,
  flags: Printing,
): Promise<void> {
  const terminal = flags.output === undefined ? shell.screen : {};
  const format = formatFor(report, flags);
  const { body } = await renderReport(report, ledger, {
    query,
    role: 'gm',
    format,
    terminal,
  });
  if (format === 'xlsx' && flags.output === undefined && shell.terminal.stdout.isTTY)
    throw malformed('That is no text: give --output FILE.');
  await deliver(shell, body, flags);
}

/** @param plain what the JSON format gives, where that is not the report's own data */
export function addReport<Query extends AsOf>(
  program: Command,
  shell: Shell,
  report: Report<Query>,
  plain?: (ledger: Ledger, query: Query) => unknown,
): void {
  const schema = schemaOf(report.query);
  const command = program.command(report.name).description(report.summary).argument('<campaign>');
  for (const subject of report.subjects) {
    command.argument(
      schema.required?.includes(subject) ? `<${subject}>` : `[${subject}]`,
      schema.properties![subject]!.description,
    );
  }
  addPrintingFlags(addFlags(command, schema, report.subjects), report.formats).action(async (id: string) => {
    const flags: Printing = flagsWith(command, report.subjects);
    const ledger = await shell.ledger(id);
    const query = new Names(ledger).inFields(schema, await fieldsFrom(schema, flags, ledger.campaign.calendar));
    if (!plain || formatFor(report, flags) !== 'json') return printReport(shell, report, ledger, query, flags);
    await deliver(shell, [safeJson(plain(ledger, checked(report.query, query, report.name)))], flags);
  });
}
