// What an import would do, or did, for people and for programs.
import { figure } from '../common/words.js';
import type { Ledger } from '../ledger/ledger.js';
import type { Finding } from '../ledger/replay/finding-list.js';
import { balance } from '../ledger/system/character.js';
import type { ShownTab } from './account.js';
import type { Choice, ImportError } from './errors.js';
import { meaningsIn } from './layout/meanings.js';
import type { Form, ImportColumn, Log, Reading } from './log.js';
import type { Mark } from './recording/marks.js';
import type { Edit, Tally } from './recording/record.js';

const MOST_LISTED = 200;

export interface ClosingBalance {
  readonly character: string;
  readonly name: string;
  /** The import creates this character. */
  readonly created: boolean;
  readonly before: Readonly<Record<string, number>>;
  readonly pools: Readonly<Record<string, number>>;
  /** The file's own closing balances, in the pools for which it gives one. */
  readonly stated: Readonly<Record<string, number>>;
}

export interface EditedRow {
  readonly sheet?: string;
  readonly row: number;
  readonly action: 'amend' | 'void';
  /** The entry that is amended or voided. */
  readonly seq: number;
  readonly was: string;
  readonly is: string;
}

export interface ImportSummary {
  readonly file: string;
  readonly form?: Form;
  readonly sheets: readonly string[];
  readonly sheet?: string;
  readonly columns: readonly ImportColumn[];
  /** The file's own grids, with what became of each cell. */
  readonly tabs: readonly ShownTab[];
  /** The meanings that `map` can give to any column. A column's own `meanings` come on top. */
  readonly meanings: readonly Choice[];
  /** Why the file is taken for a log that was imported before. It is there whenever an entry is amended or voided. */
  readonly sameLog?: string;
  /** The entry that the import follows: send it as `If-Match` to record exactly this. */
  readonly seq: number;
  /** `added`, `known` and `edited` count amounts, skills, notes and commands: a row with xp and gold has two. `voided` is part of `edited`. */
  readonly counts: Readonly<
    Record<'entries' | 'added' | 'known' | 'edited' | 'voided' | 'findings' | 'faults', number>
  >;
  /** The pools that are in `balances`. */
  readonly pools: readonly { readonly id: string; readonly name: string }[];
  readonly balances: readonly ClosingBalance[];
  /** The first 200. */
  readonly edits: readonly EditedRow[];
  /** The first 200 that the import raises. */
  readonly findings: readonly (Finding & { readonly row?: number })[];
  /** The names of characters that must be created first. */
  readonly missing: readonly string[];
  readonly remarks: readonly string[];
  /** The first 1,000. With any, nothing can be recorded, and there are no balances. */
  readonly faults: readonly ImportError[];
}

function told({ who, what, amount, date, day, session, note }: Mark): string {
  const [kind, subject] = what.split(':');
  const content = subject === undefined ? `${amount} ${what}` : kind === 'skill' ? `${subject} ${amount}` : subject;
  const parts = [who, content, date, day && `day ${day}`, session && `session ${session}`, note.slice(0, 80)];
  return parts.filter(Boolean).join(', ');
}

const editedRow = ({ seq, sheet, was, is }: Edit): EditedRow => ({
  sheet,
  row: (is ?? was).row,
  action: is ? 'amend' : 'void',
  seq,
  was: told(was),
  is: is ? told(is) : 'nothing',
});

function balancesOf(before: Ledger, after: Ledger, log: Log): Pick<ImportSummary, 'pools' | 'balances'> {
  const named = new Set([...log.items, ...after.entries(before.head)].map(({ character }) => character));
  const ids = after.characters().filter((id) => named.has(id));
  const pools = new Map(ids.flatMap((id) => [...after.deciders.poolsUnder(after.rules(id))]));
  const poolsIn = (ledger: Ledger, id: string): Record<string, number> => {
    const character = ledger.character(id);
    return Object.fromEntries([...pools.keys()].map((pool) => [pool, character ? balance(character, pool) : 0]));
  };
  return {
    pools: Array.from(pools, ([id, { name }]) => ({ id, name })),
    balances: ids.map((id) => ({
      character: id,
      name: after.character(id)!.name,
      created: !before.exists(id),
      before: poolsIn(before, id),
      pools: poolsIn(after, id),
      stated: Object.fromEntries(
        (log.stated ?? []).flatMap(({ character, pool, amount }) => (character === id ? [[pool, amount]] : [])),
      ),
    })),
  };
}

function raisedBy(before: Ledger, after: Ledger): Finding[] {
  const keyOf = ({ seq, code }: Finding): string => `${seq} ${code}`;
  const known = new Set(before.findings().map(keyOf));
  return after.findings().filter((finding) => !known.has(keyOf(finding)));
}

function aheadOfToday(after: Ledger, { items }: Log): string[] {
  const last = items.reduce((latest, { day = 0 }) => Math.max(latest, day), 0);
  const { today } = after.campaign;
  if (last <= today) return [];
  return [
    `The log reaches day ${figure(last)} and today is day ${figure(today)}: advance-time brings the party there.`,
  ];
}

/** A file's totals can agree with its rows and still not be the campaign's, which held something before them. */
function unlikeTheFile({ pools, balances }: Pick<ImportSummary, 'pools' | 'balances'>): string[] {
  return balances.flatMap(({ name, stated, pools: closing }) =>
    pools
      .filter(({ id }) => id in stated && stated[id] !== closing[id])
      .map(
        ({ id, name: unit }) =>
          `${name} closes with ${figure(closing[id]!)} ${unit}, and the file says ${figure(stated[id]!)}.`,
      ),
  );
}

/** With no outcome, the file has errors. */
export function summaryOf(reading: Reading, outcome?: { after: Ledger; log: Log; tally: Tally }): ImportSummary {
  const { file, layout, ledger: before, errors, remarks } = reading;
  const {
    after = before,
    log = { items: [] },
    tally: { added, known, edits } = { added: 0, known: 0, edits: [] },
  } = outcome ?? {};
  const closing = balancesOf(before, after, log);
  const findings = outcome ? raisedBy(before, after) : [];
  return {
    file,
    ...layout,
    tabs: reading.tabs.map((tab) => tab.shown(errors.listed, reading.tabs.length)),
    meanings: meaningsIn(reading),
    sameLog: outcome?.tally.sameLog,
    seq: before.head,
    counts: {
      entries: after.head - before.head,
      added,
      known,
      edited: edits.length,
      voided: edits.filter(({ is }) => !is).length,
      findings: findings.length,
      faults: errors.count,
    },
    ...closing,
    edits: edits
      .slice(0, MOST_LISTED)
      .map(editedRow)
      .sort((a, b) => a.row - b.row),
    findings: findings
      .slice(0, MOST_LISTED)
      .map((finding) => ({ ...finding, row: after.entry(finding.seq)!.origin?.row })),
    remarks: [...remarks, ...(errors.count > 0 ? [] : unlikeTheFile(closing)), ...aheadOfToday(after, log)],
    missing: [...reading.names.missing],
    faults: errors.listed,
  };
}
