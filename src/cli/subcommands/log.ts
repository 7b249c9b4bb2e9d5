import type { Command } from 'commander';
import { entriesOf, EntryQuery } from '../../campaigns/views.js';
import { checked, schemaOf } from '../../common/shape/index.js';
import type { Entry } from '../../ledger/entry/entry.js';
import { AMEND } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { orElse, table, type Phrase } from '../../reports/document.js';
import { filterFor } from '../../reports/history/filter.js';
import { mustBeKnown } from '../../reports/history/rows.js';
import { deedAlone } from '../../reports/history/sentences.js';
import { signatureOf } from '../../reports/history/signature.js';
import { byline, notesOf } from '../../reports/history/tables.js';
import { addFlags, fieldsFrom } from '../input/flags.js';
import { Names } from '../input/names.js';
import { JSON_OPTION, type Output } from '../options.js';
import type { Shell } from '../shell.js';

const USUAL_LIMIT = 20;
const QUERY = schemaOf(EntryQuery);
QUERY.properties!.limit!.description = `At most this many (default: ${USUAL_LIMIT})`;

function told(ledger: Ledger, entry: Entry): Phrase {
  const correction = ledger.corrections.struckBy(entry);
  const struck =
    correction && `${ledger.entry(correction)!.type === AMEND ? 'Amended' : 'Voided'} by entry ${correction}`;
  const approved = entry.approvedBy && `Approved by ${entry.approvedBy}`;
  const asides = [
    ...notesOf(signatureOf(ledger, entry, 'gm')),
    ...(approved ? [approved] : []),
    ...(struck ? [struck] : []),
  ];
  return { text: deedAlone(ledger, ledger.placed(entry)), tone: struck ? 'struck' : undefined, asides };
}

async function log(shell: Shell, id: string, flags: Output): Promise<void> {
  const ledger = await shell.ledger(id);
  const fields = new Names(ledger).inFields(QUERY, await fieldsFrom(QUERY, flags));
  const { limit = USUAL_LIMIT, ...query } = checked(EntryQuery, fields, 'log');
  // A mistyped character or type is an error, not an empty log.
  mustBeKnown(ledger, query.character);
  filterFor(ledger, { type: query.type });
  const entries = entriesOf(ledger, 'gm', { ...query, limit: query.after === undefined ? Infinity : limit }).slice(
    -limit,
  );
  if (flags.json) return shell.printJson({ entries });
  const shown = table(
    entries.map(({ seq }) => ledger.entry(seq)!),
    [
      ['Entry', ({ seq }) => String(seq), 'number'],
      ['Day', (entry) => String(ledger.placed(entry).day), 'number'],
      ['Character', ({ character }) => character],
      ['What', (entry) => told(ledger, entry), 'prose'],
      ['Recorded', byline],
    ],
  );
  await shell.printBlocks(orElse(shown, 'No entry matches.'));
}

export function register(program: Command, shell: Shell): void {
  addFlags(program.commandsGroup('Read:').command('log <campaign>'), QUERY)
    .description('The latest entries, in the order that they were recorded')
    .option(...JSON_OPTION)
    .action((id: string, flags: Output) => log(shell, id, flags));
}
