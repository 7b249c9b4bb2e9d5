import { grouped } from '../../common/grouped.js';
import type { Task } from '../../common/task.js';
import { listed } from '../../common/words.js';
import { dryRun } from '../../ledger/commands/request/dry-run.js';
import type { Ledger } from '../../ledger/ledger.js';
import { sheetAt } from '../../ledger/point.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { orElse, section, table, when, type Block, type ColumnOf, type Table } from '../document.js';
import { chargedFor } from '../history/amounts.js';
import type { Amounts } from '../history/row.js';
import { priced } from '../history/sentences.js';
import { movementColumns } from '../history/tables.js';
import { AnyCharacter, report, stampOf, type Stamped } from '../report.js';
import { levelChanges, type LevelChange } from './levels.js';
import { legendOf, type Legend } from './readings.js';

export interface Prospect {
  readonly character: string;
  readonly name: string;
  readonly label: string;
  /** Ready to send. */
  readonly command: AnyCommand;
  /** Every rule that would refuse it. With none, it can be done now. */
  readonly missing: readonly { readonly code: string; readonly message: string }[];
  /** How the pools and levels would move. Where dice decide, only the price is known. */
  readonly moved: Amounts;
  readonly levels: readonly LevelChange[];
  /** The days of training that it would take. */
  readonly days: number;
}

export interface Prospects extends Stamped, Pick<Legend, 'pools'> {
  /** For each character, what can be done now comes first, then what lacks least. */
  readonly prospects: readonly Prospect[];
}

export function* prospectsOf(ledger: Ledger, character: string): Task<Prospect[]> {
  const sheet = sheetAt(ledger, character);
  const { layout } = legendOf(ledger, character);

  function tried(label: string, command: AnyCommand): Prospect {
    const plain = dryRun(ledger, command);
    const { code, message, details } = plain.refusal ?? {};
    // With the rules set aside, a refused command still shows its price.
    const { after = ledger, rolled } = details?.overridable
      ? dryRun(ledger, { ...command, override: true, note: label })
      : plain;
    const entries = after.entries(ledger.head);
    return {
      character,
      name: sheet.name,
      label,
      command,
      missing: details ? ((details.flaws ?? [{ code, message }]) as Prospect['missing']) : [],
      moved: Object.fromEntries(Object.entries(chargedFor(entries)).filter(([, amount]) => !rolled || amount < 0)),
      levels: rolled ? [] : levelChanges(layout, sheet, after.sheet(character)),
      days: entries.filter((entry) => ledger.deciders.isTraining(entry)).length,
    };
  }

  const prospects: Prospect[] = [];
  for (const { label, command } of ledger.system.prospects(ledger.character(character)!, ledger.rules(character))) {
    prospects.push(tried(label, { ...command, character }));
    yield;
  }
  return prospects.sort((a, b) => a.missing.length - b.missing.length);
}

const lacks = ({ missing }: Prospect): string => missing.map(({ message }) => message).join(' ');

function prospectBlocks(prospects: readonly Prospect[], pools: Legend['pools']): Block[] {
  const [ready, later] = [prospects.filter((each) => !lacks(each)), prospects.filter(lacks)];
  const columns = (shown: readonly Prospect[]): ColumnOf<Prospect>[] => [
    ['What', ({ label }) => label],
    ['Costs', ({ moved }) => listed(priced(moved, pools)), 'number'],
    ...when<ColumnOf<Prospect>>(
      shown.some(({ days }) => days),
      ['Days', ({ days }) => days || null, 'number'],
    ),
  ];
  return [
    orElse(table(ready, columns(ready), 'Possible now'), 'Nothing can be bought or trained now.'),
    ...when(later.length, table(later, [...columns(later), ['What is missing', lacks, 'prose']], 'Not yet')),
  ];
}

const prospectRecords = ({ prospects, pools }: Prospects): Table =>
  table(
    prospects,
    [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      ...movementColumns<Prospect>(pools),
      ['Days', ({ days }) => days],
      ['Missing', lacks, 'prose'],
    ],
    'What next',
  );

export const next = report({
  name: 'next',
  summary: 'What a character can buy or train now, and what is missing for the rest',
  query: AnyCharacter,
  subjects: ['character'],
  *make(ledger, { character }): Task<Prospects> {
    yield* replaying(ledger);
    const characters = character === undefined ? ledger.characters() : [character];
    const prospects = (yield* inTurn(characters, (id) => prospectsOf(ledger, id))).flat();
    return { stamp: stampOf(ledger), pools: legendOf(ledger, character).pools, prospects };
  },
  document(data) {
    const sections = Array.from(grouped(data.prospects, ({ character }) => character).values(), (own) =>
      section(own[0]!.name, prospectBlocks(own, data.pools)),
    );
    return {
      title: 'What next',
      blocks: sections.length > 0 ? sections : prospectBlocks([], data.pools),
      records: () => [prospectRecords(data)],
    };
  },
});
