import { grouped } from '../../common/grouped.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { counted } from '../../common/words.js';
import type { Entry } from '../../ledger/entry/entry.js';
import { CHANGE_RULES, CORRECTIONS } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import type { Role } from '../../ledger/system/command.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { paragraph, section, table, when, type Block, type Table } from '../document.js';
import type { Signature } from '../history/row.js';
import { mustBeKnown } from '../history/rows.js';
import { deedAlone } from '../history/sentences.js';
import { signatureOf } from '../history/signature.js';
import { byline, notesOf } from '../history/tables.js';
import { AnyCharacter, report, stampOf, type Stamped } from '../report.js';
import { causeFinder } from './causes.js';
import { remediesFor, type Remedy } from './remedies.js';
import { findingsTable } from './tables.js';

export interface FindingGroup {
  readonly cause: Signature & {
    /** `entry` is for findings that were there as soon as their own entry was. */
    readonly kind: 'rule-change' | 'correction' | 'backdated' | 'import' | 'entry';
    readonly sentence: string;
    /** False if the search was cut short, and this is the likeliest cause. */
    readonly certain: boolean;
  };
  /** How many findings it has, of which `findings` may be only the first. */
  readonly count: number;
  readonly findings: readonly Finding[];
  /** For GMs only. */
  readonly remedies: readonly Remedy[];
}

export interface Findings extends Stamped {
  readonly count: number;
  /** The newest cause first. */
  readonly groups: readonly FindingGroup[];
}

function kindOf({ type, origin, seq }: Entry, findings: readonly Finding[]): FindingGroup['cause']['kind'] {
  if (origin) return 'import';
  if (type === CHANGE_RULES) return 'rule-change';
  if (CORRECTIONS.has(type)) return 'correction';
  return findings.some((finding) => finding.seq === seq) ? 'entry' : 'backdated';
}

export function* groupsOf(ledger: Ledger, findings: readonly Finding[], role: Role): Task<FindingGroup[]> {
  const causeOf = causeFinder(ledger, findings);
  const caused = (yield* inTurn(findings, causeOf)).map(({ entry, certain }, index) => ({
    finding: findings[index]!,
    entry,
    certain,
  }));
  const groups: FindingGroup[] = [];
  for (const group of grouped(caused, ({ entry }) => entry.request).values()) {
    const { entry } = group[0]!;
    const own = group.map(({ finding }) => finding);
    const certain = group.every((each) => each.certain);
    const kind = kindOf(entry, own);
    const sentence = entry.origin ? `Imported ${entry.origin.file}` : deedAlone(ledger, ledger.placed(entry));
    const cause = { ...signatureOf(ledger, entry, role), kind, sentence, certain };
    groups.push({
      cause,
      count: own.length,
      findings: own,
      remedies: role === 'gm' ? remediesFor(ledger, entry, own) : [],
    });
    yield;
  }
  return groups.sort((a, b) => b.cause.seq - a.cause.seq);
}

const MOST_SPELLED = 400;

function groupBlock({ cause, count, findings, remedies }: FindingGroup): Block {
  const spelled = ({ command }: Remedy): string => {
    const json = JSON.stringify(command);
    return json.length > MOST_SPELLED ? `A long ${command.type}: take it from this report as JSON` : json;
  };
  return section(`${counted(count, 'finding')} ${cause.certain ? 'from' : 'most likely from'} entry ${cause.seq}`, [
    paragraph(
      `${cause.sentence}${cause.kind === 'backdated' ? ', backdated' : ''} (${byline(cause)})`,
      undefined,
      notesOf(cause),
    ),
    findingsTable(findings),
    ...when(remedies.length, paragraph('Any of these would mend it, or some of it:', 'muted')),
    ...remedies.map((remedy) => paragraph(remedy.label, undefined, [spelled(remedy)])),
  ]);
}

export const findingRecords = (groups: readonly FindingGroup[]): Table =>
  table(
    groups.flatMap(({ cause, findings }) => findings.map((finding) => ({ ...finding, cause }))),
    [
      ['Entry', ({ seq }) => seq],
      ['Character', ({ character }) => character],
      ['Code', ({ code }) => code],
      ['Finding', ({ message }) => message, 'prose'],
      ['Caused by entry', ({ cause }) => cause.seq],
      ['Cause', ({ cause }) => cause.sentence, 'prose'],
    ],
    'Findings',
  );

class FindingsQuery extends AnyCharacter {
  @Optional(whole(1, LIMITS.page), 'List at most this many findings of each cause (default: all)') limit?: number;
}

export const findings = report({
  name: 'findings',
  summary: 'Entries that now break a rule, grouped by cause, with ways to mend them',
  query: FindingsQuery,
  subjects: ['character'],
  *make(ledger, { character, limit }, role): Task<Findings> {
    mustBeKnown(ledger, character);
    yield* replaying(ledger);
    const open = ledger.findings().filter((finding) => finding.character === (character ?? finding.character));
    const groups = (yield* groupsOf(ledger, open, role)).map((group) => ({
      ...group,
      findings: group.findings.slice(0, limit),
    }));
    return { stamp: stampOf(ledger), count: open.length, groups };
  },
  document: ({ groups }) => ({
    title: 'Findings',
    blocks:
      groups.length > 0 ? groups.map(groupBlock) : [paragraph('No findings: every entry keeps the rules.', 'good')],
    records: () => [findingRecords(groups)],
  }),
});
