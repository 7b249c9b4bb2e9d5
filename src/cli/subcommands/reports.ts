import type { Command } from 'commander';
import { reports } from '../../reports/registry.js';
import { addReport } from '../report-command.js';
import type { Shell } from '../shell.js';

/** Every report that has no subcommand of its own making. */
export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Read:');
  const taken = new Set(program.commands.map((command) => command.name()));
  for (const report of reports) if (!taken.has(report.name)) addReport(program, shell, report);
}
