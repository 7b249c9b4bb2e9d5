// What a player wants to know on coming back.
import type { Task } from '../../common/task.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import { APPROVE, DECLINE, entryType, type Decision } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Role } from '../../ledger/system/command.js';
import { commandsIn } from '../../ledger/table/command-list.js';
import { decisionsAfter } from '../../ledger/table/proposals.js';
import { replaying } from '../../pacing/replaying.js';
import { paragraph, section, when, type Block } from '../document.js';
import { totalOf } from '../history/amounts.js';
import { askedInWords } from '../history/command-words.js';
import type { Amounts, Row, Signature } from '../history/row.js';
import { signatureOf } from '../history/signature.js';
import { notesOf } from '../history/tables.js';
import { pastChangeBlock, pastChanges, type PastChange } from '../rules/rule-changes.js';
import { prospectsOf, prospectsTable, type Prospect } from '../sheets/next.js';
import type { Legend } from '../sheets/readings.js';

/** A GM's answer to a proposal. Its `actor` is the GM, and its `note` their reason. */
export interface Ruling extends Signature {
  readonly proposal: number;
  readonly approved: boolean;
  /** What was recorded, with prices and results, or else what was asked for. */
  readonly sentences: readonly string[];
}

export interface News {
  /** The rows in which the character was given something unasked. */
  readonly awards: readonly Row[];
  /** Their sum. */
  readonly awarded: Amounts;
  readonly decisions: readonly Ruling[];
  /** Those in force for the character, each with what it did to them alone. */
  readonly ruleChanges: readonly PastChange[];
  /** What has a price and is possible now, but was not then. */
  readonly affordable: readonly Prospect[];
}

/** A player may use these too, but only to pay. */
const PAYMENTS = ['adjust-gold', 'transfer'];

function isAward({ deciders }: Ledger, { type, standing, recorded, moved, levels }: Row): boolean {
  if (standing !== 'live' || recorded?.approvedBy !== undefined) return false;
  const gains =
    Object.values(moved).some((amount) => amount > 0) ||
    levels.some(({ before, after }) => (after ?? 0) > (before ?? 0));
  const isGiven = PAYMENTS.includes(type) || deciders.forType(entryType(type))?.decider.role === 'gm';
  return type === 'award' || (gains && isGiven && type !== 'create-character');
}

function rulingOn(ledger: Ledger, decision: GameEvent<Decision>, rows: readonly Row[], role: Role): Ruling {
  // What an approval records comes straight after it.
  let last = decision.seq;
  while (ledger.entry(last + 1)?.approvedBy !== undefined) last++;
  const recorded = rows.filter(({ seq = 0, standing }) => seq > decision.seq && seq <= last && standing === 'live');
  const proposal = decision.data.seq;
  return {
    ...signatureOf(ledger, decision, role),
    proposal,
    approved: decision.type === APPROVE,
    sentences:
      recorded.length > 0
        ? recorded.map(({ sentence }) => sentence)
        : askedInWords(ledger, commandsIn(ledger.entry(proposal)!), decision.seq),
  };
}

function* affordableSince(ledger: Ledger, character: string, entry: number): Task<Prospect[]> {
  const then = yield* replaying(ledger.until(entry));
  const isReady = ({ missing }: Prospect): boolean => missing.length === 0;
  const keyOf = ({ command }: Prospect): string => JSON.stringify(command);
  const before = new Set(
    then.exists(character) ? (yield* prospectsOf(then, character)).filter(isReady).map(keyOf) : [],
  );
  return (yield* prospectsOf(yield* replaying(ledger), character)).filter(
    (each) => isReady(each) && !before.has(keyOf(each)) && Object.values(each.moved).some((amount) => amount < 0),
  );
}

/** @param rows the character's, from after the entry */
export function* newsFor(
  ledger: Ledger,
  character: string,
  entry: number,
  rows: readonly Row[],
  role: Role,
): Task<News> {
  const awards = rows.filter((row) => isAward(ledger, row));
  const isTheirs = ({ data }: GameEvent<Decision>): boolean =>
    commandsIn(ledger.entry(data.seq)!).some((command) => [command.character, command.to].includes(character));
  const changes = yield* pastChanges(ledger, role, { after: entry });
  return {
    awards,
    awarded: totalOf(awards.map(({ moved }) => moved)),
    decisions: decisionsAfter(ledger, entry)
      .filter((decision) => [APPROVE, DECLINE].includes(decision.type) && isTheirs(decision))
      .map((decision) => rulingOn(ledger, decision, rows, role)),
    ruleChanges: changes
      .filter((change) => !change.struckBy && character === (change.character ?? character))
      .map((change) => ({ ...change, outcomes: change.outcomes.filter((each) => each.character === character) })),
    affordable: ledger.exists(character) ? yield* affordableSince(ledger, character, entry) : [],
  };
}

const rulingBlock = (ruling: Ruling): Block =>
  paragraph(
    `${ruling.approved ? 'Approved' : 'Declined'} by ${ruling.actor}: ${ruling.sentences.join('; ')}`,
    ruling.approved ? 'good' : 'warning',
    notesOf(ruling),
  );

export function newsBlocks(news: Partial<News>, pools: Legend['pools']): Block[] {
  const { awards = [], decisions = [], ruleChanges = [], affordable = [] } = news;
  const awarded = awards.map(({ sentence, recorded }) => paragraph(sentence, undefined, notesOf(recorded)));
  return [
    ...when(awards.length, section('Awarded', awarded)),
    ...when(decisions.length, section('Proposals', decisions.map(rulingBlock))),
    ...when(ruleChanges.length, section('Rule changes', ruleChanges.map(pastChangeBlock))),
    ...when(affordable.length, prospectsTable(affordable, pools, 'Now affordable')),
  ];
}
