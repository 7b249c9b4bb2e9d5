import type { Command } from 'commander';
import { partyAt } from '../../campaigns/views.js';
import { sheetAt } from '../../ledger/point.js';
import { party } from '../../reports/sheets/party.js';
import { sheet } from '../../reports/sheets/sheet.js';
import { addReport } from '../report-command.js';
import type { Shell } from '../shell.js';

/** The two reports that are read all evening, apart from the others so that they start quickly. */
export function register(program: Command, shell: Shell): void {
  program.commandsGroup('Read:');
  addReport(program, shell, party);
  addReport(program, shell, sheet, (ledger, { character, ...point }) =>
    character === undefined ? partyAt(ledger, point) : sheetAt(ledger, character, point),
  );
}
