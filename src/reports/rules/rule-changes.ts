import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { listed } from '../../common/words.js';
import { writtenAt, type Entry, type GameEvent } from '../../ledger/entry/entry.js';
import { CHANGE_RULES, type Mode, type RuleChange } from '../../ledger/entry/types.js';
import { asStored } from '../../ledger/entry/upcast.js';
import type { Ledger } from '../../ledger/ledger.js';
import { spelledSetting } from '../../ledger/rules/wording.js';
import type { Role } from '../../ledger/system/command.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { alarmBlocks, gistTable, isNoticeable, outcomeBetween, sideOf, type Outcome } from '../changes/outcome.js';
import { orElse, paragraph, section, table, when, type Block, type Table } from '../document.js';
import { nameOf } from '../history/history.js';
import type { Signature } from '../history/row.js';
import { signatureOf } from '../history/signature.js';
import { byline, notesOf } from '../history/tables.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { settingsBetween, settingsBlock, type Setting } from './settings.js';

export interface PastChange extends Signature {
  readonly day: number;
  readonly mode: Mode;
  /** The one character whom it is for, unless it is for everyone. */
  readonly character?: string;
  readonly name?: string;
  /** The entry that it amends, if it is an amendment. */
  readonly amends?: number;
  /** The correction that voided or replaced it. */
  readonly struckBy?: Signature;
  readonly settings: readonly Setting[];
  /** Whom it moved, when it was made. */
  readonly outcomes: readonly Outcome[];
}

export interface RuleChanges extends Stamped {
  /** Oldest first. */
  readonly changes: readonly PastChange[];
}

type Impact = Pick<PastChange, 'settings' | 'outcomes'>;

/** By the entry that wrote the change. It takes a replay to find out, and what a change did then stays so. */
const impacts = new WeakMap<Entry, Impact>();

/** One ledger is taken through the record, so that only a change itself makes anyone replay again. */
function* advanced(past: Ledger, ledger: Ledger, seq: number): Task<Ledger> {
  while (past.head < seq) {
    past.append(asStored(ledger.entry(past.head + 1)!));
    if (past.head % 1_024 === 0) yield;
  }
  return yield* replaying(past);
}

function* impactOf(event: GameEvent<RuleChange>, past: Ledger, ledger: Ledger): Task<Impact> {
  yield* advanced(past, ledger, writtenAt(event) - 1);
  const rules = past.rules(event.character);
  const sides = past.characters().map((id) => ({ id, before: sideOf(past, id) }));
  yield* advanced(past, ledger, writtenAt(event));
  return {
    settings: settingsBetween(event.data.patch, rules, past.rules(event.character)),
    outcomes: sides.flatMap(({ id, before }) => outcomeBetween(before, sideOf(past, id)) ?? []).filter(isNoticeable),
  };
}

/** Every change that was recorded, and the live amendments of them. */
export function pastChanges(ledger: Ledger, role: Role, { after = 0, last = Infinity } = {}): Task<PastChange[]> {
  const recorded = ledger.log
    .ofCampaign(1)
    .filter(({ type, amendedBy }) => type === CHANGE_RULES && !amendedBy)
    .map((event) => ledger.placed(event)) as GameEvent<RuleChange>[];
  const events = [...recorded, ...ledger.campaign.changes.filter(({ amendedBy }) => amendedBy)].filter(
    (event) => writtenAt(event) > after,
  );
  let past: Ledger | undefined;
  return inTurn(events.sort((a, b) => writtenAt(a) - writtenAt(b)).slice(-last), function* (event): Task<PastChange> {
    const { seq, day, character, amendedBy, data } = event;
    const entry = ledger.entry(writtenAt(event))!;
    const impact = impacts.get(entry) ?? (yield* impactOf(event, (past ??= ledger.until(entry.seq - 1)), ledger));
    impacts.set(entry, impact);
    const correction = ledger.corrections.struckBy(event);
    return {
      ...signatureOf(ledger, event, role),
      day,
      mode: data.mode,
      character,
      name: character && nameOf(ledger, character),
      amends: amendedBy && seq,
      struckBy: correction ? signatureOf(ledger, ledger.entry(correction)!, role) : undefined,
      ...impact,
    };
  });
}

export function pastChangeBlock(change: PastChange): Block {
  const { seq, day, mode, name, amends, struckBy, settings, outcomes } = change;

  return section(`Entry ${seq}, day ${day}: ${mode}${name ? `, for ${name} alone` : ''}`, [
    paragraph(`By ${byline(change)}${amends ? `, in the place of entry ${amends}` : ''}`, undefined, notesOf(change)),
    ...when(
      struckBy,
      paragraph(`Struck by entry ${struckBy?.seq}: it was never in force.`, 'warning', notesOf(struckBy)),
    ),
    settingsBlock(settings),
    ...alarmBlocks(outcomes),
    orElse(gistTable(outcomes), 'It moved no one.'),
  ]);
}

export const ruleRecords = (changes: readonly PastChange[]): Table =>
  table(
    changes.flatMap((change) =>
      (change.settings.length > 0 ? change.settings : [undefined]).map((setting) => ({ ...change, setting })),
    ),
    [
      ['Entry', ({ seq }) => seq],
      ['Day', ({ day }) => day],
      ['Mode', ({ mode }) => mode],
      ['For', ({ name }) => name ?? 'everyone'],
      ['Rule', ({ setting }) => setting?.path],
      ...(['Before', 'After'] as const).map((label) => {
        const cell = ({ setting }: { setting?: Setting }): string | number => {
          const value = (label === 'Before' ? setting?.before : setting?.after) ?? null;
          return typeof value === 'number' ? value : spelledSetting(value);
        };
        return [label, cell] as const;
      }),
      ['Moved', ({ outcomes }) => listed(outcomes.map(({ name }) => name)), 'prose'],
      ['Note', ({ note }) => note, 'prose'],
      ['Struck by entry', ({ struckBy }) => struckBy?.seq],
      ['Recorded by', ({ actor }) => actor],
      ['Recorded at', ({ recordedAt }) => recordedAt, 'time'],
    ],
    'Rule changes',
  );

class Latest extends AsOf {
  @Optional(whole(1, LIMITS.page), 'Only this many of the latest (default: all)') last?: number;
}

export const ruleChanges = report({
  name: 'rule-changes',
  summary: 'Who changed which rule, why, and whom it moved',
  query: Latest,
  *make(ledger, { last }, role): Task<RuleChanges> {
    return { stamp: stampOf(ledger), changes: yield* pastChanges(ledger, role, { last }) };
  },
  document: ({ changes }) => ({
    title: 'History of the rules',
    blocks:
      changes.length > 0 ? changes.map(pastChangeBlock) : [paragraph('The rules have never been changed.', 'muted')],
    records: () => [ruleRecords(changes)],
  }),
});
