import type { AnyCommand } from '../../ledger/command.js';
import type { Ledger } from '../../ledger/ledger.js';
import { sheetAt } from '../../ledger/point.js';
import { listed } from '../../ledger/words.js';
import { orElse, table, when, type ColumnOf } from '../document.js';
import { chargedFor } from '../history/narrator.js';
import type { Amounts } from '../history/row.js';
import { priced } from '../history/sentences.js';
import { attempt } from '../rehearsal.js';
import { OneCharacter, report, stampOf, type Stamped } from '../report.js';
import { legendOf, type Legend } from './readings.js';

export interface Prospect {
  readonly label: string;
  /** Ready to send. */
  readonly command: AnyCommand;
  /** Every rule that would refuse it. With none, it can be done now. */
  readonly missing: readonly { readonly code: string; readonly message: string }[];
  /** How the pools would move, where that can be known. */
  readonly moved: Amounts;
  /** The days of training that it would take. */
  readonly days: number;
}

export interface Prospects extends Stamped, Pick<Legend, 'pools'> {
  readonly character: string;
  readonly name: string;
  /** What can be done now comes first, then what lacks least. */
  readonly prospects: readonly Prospect[];
}

function tried(ledger: Ledger, label: string, command: AnyCommand): Prospect {
  const { after, refusal } = attempt(ledger, command);
  const missing = refusal
    ? ((refusal.facts.flaws as Prospect['missing']) ?? [{ code: refusal.code, message: refusal.message }])
    : [];
  // With the rules set aside, a refused command still shows its price.
  const done =
    after ??
    (refusal.facts.overridable ? attempt(ledger, { ...command, override: true, note: label }).after : undefined);
  const entries = done?.entries(ledger.head) ?? [];
  const days = entries.filter(({ type }) => ledger.repertoire.ruleFor(type)?.action.training).length;
  return { label, command, missing, moved: chargedFor(entries), days };
}

export const next = report({
  name: 'next',
  summary: 'What a character can buy or train now, and what is missing for the rest',
  query: OneCharacter,
  subjects: ['character'],
  make(ledger, { character }): Prospects {
    const { name } = sheetAt(ledger, character);
    const prospects = ledger.system
      .prospects(ledger.character(character)!, ledger.rules(character))
      .map(({ label, command }) => tried(ledger, label, { ...command, character }))
      .sort((a, b) => a.missing.length - b.missing.length);
    return { stamp: stampOf(ledger), character, name, pools: legendOf(ledger, character).pools, prospects };
  },
  document({ name, pools, prospects }) {
    const lacks = ({ missing }: Prospect): string => missing.map(({ message }) => message).join(' ');
    const [ready, later] = [prospects.filter((each) => !lacks(each)), prospects.filter(lacks)];
    const columns = (shown: readonly Prospect[]): ColumnOf<Prospect>[] => [
      ['What', ({ label }) => label],
      ['Costs', ({ moved }) => listed(priced(moved, pools)), 'number'],
      ...when<ColumnOf<Prospect>>(
        shown.some(({ days }) => days),
        ['Days', ({ days }) => days || null, 'number'],
      ),
    ];
    const changes = Object.entries(pools).map(([pool, of]): ColumnOf<Prospect> => [
      `${of.name} change`,
      ({ moved }) => moved[pool],
    ]);
    return {
      title: `What next for ${name}`,
      blocks: [
        orElse(table(ready, columns(ready), 'Possible now'), 'Nothing can be bought or trained now.'),
        ...when(later.length, table(later, [...columns(later), ['What is missing', lacks, 'prose']], 'Not yet')),
      ],
      records: () => [
        table(
          prospects,
          [['What', ({ label }) => label], ...changes, ['Days', ({ days }) => days], ['Missing', lacks, 'prose']],
          'What next',
        ),
      ],
    };
  },
});
