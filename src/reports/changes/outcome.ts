// What separates two sheets of a character, in words that a GM can check.
import { minus } from '../../common/amounts.js';
import { inUnit } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import type { Sheet } from '../../ledger/system/character.js';
import { paragraph, table, type Block, type Cell, type Table } from '../document.js';
import { labelOf, levelChanges, namesOf, type LevelChange } from '../sheets/levels.js';
import {
  asCell,
  inPassing,
  isLong,
  legendOf,
  read,
  readingsOf,
  spelled,
  type Legend,
  type Reading,
  type Value,
} from '../sheets/readings.js';

export interface Change
  extends Omit<Reading, 'value' | 'named' | 'unheld'>, Pick<LevelChange, 'beforeName' | 'afterName'> {
  readonly before: Value;
  readonly after: Value;
}

/** A harm that nobody should come upon later. */
export interface Alarm {
  readonly kind: 'death' | 'lost-character' | 'lost-skill' | 'lost-level' | 'debt' | 'prerequisite';
  readonly path: string;
  readonly sentence: string;
}

export interface Outcome {
  readonly character: string;
  readonly name: string;
  readonly changes: readonly Change[];
  readonly alarms: readonly Alarm[];
}

/** A sheet, if the character exists, under the rules of its time. */
export interface Side extends Legend {
  readonly sheet: Sheet | undefined;
  /** The findings of what is held without its prerequisite. */
  readonly unsupported: readonly Finding[];
}

export const sideOf = (ledger: Ledger, character: string, day?: number): Side => ({
  sheet: ledger.sheet(character, day),
  unsupported: day === undefined ? ledger.findings([character]).filter(({ code }) => code === 'prerequisite') : [],
  ...legendOf(ledger, character),
});

function changesBetween(before: Side, after: Side): Change[] {
  const readings = (side: Side): Map<string, Reading> =>
    side.sheet ? readingsOf(side.sheet, side) : new Map<string, Reading>();
  const [was, is] = [readings(before), readings(after)];

  // A group's new price moves the next cost of every trait on offer, which would bury what the character holds.
  const held = [...new Map([...is, ...was])].filter(([key]) =>
    [was, is].some((side) => side.has(key) && !side.get(key)!.unheld),
  );

  return held
    .map(([key, { kind, path, label }]) => ({
      kind,
      path: is.get(key)?.path ?? path,
      label,
      before: was.get(key)?.value ?? null,
      after: is.get(key)?.value ?? null,
      ...namesOf(was.get(key)?.named, is.get(key)?.named),
    }))
    .filter((change) =>
      change.kind === 'level' ? change.before !== change.after : (change.before || 0) !== (change.after || 0),
    );
}

function* alarmsBetween(
  { sheet: was }: Side,
  { sheet: is, layout, pools }: Side,
  changes: readonly Change[],
): Generator<Alarm> {
  if (!was) return;
  const { name } = is ?? was;
  if (!is) {
    yield { kind: 'lost-character', path: 'id', sentence: `${name} no longer exists.` };
    return;
  }
  if (is.status === 'dead' && was.status !== 'dead') yield { kind: 'death', path: 'status', sentence: `${name} dies.` };
  for (const change of levelChanges(layout, was, is)) {
    const { path, before, after, beforeName, afterName } = change;
    // A trait that was only on offer is no loss.
    if (before === null || (before === 0 && !changes.some((each) => each.path === path))) continue;
    if (after === null) yield { kind: 'lost-skill', path, sentence: `${name} loses ${change.of ?? change.label}.` };
    else if (after < before) {
      yield {
        kind: 'lost-level',
        path,
        sentence: `${name}'s ${change.of ? labelOf(change) : inPassing(change.label)} falls from ${beforeName ?? before} to ${afterName ?? after}.`,
      };
    }
  }
  for (const { path, ...unit } of Object.values(pools)) {
    const balance = Number(read(is, path));
    if (balance < Math.min(0, Number(read(was, path)))) {
      yield { kind: 'debt', path, sentence: `${name} owes ${inUnit(-balance, unit)}.` };
    }
  }
}

function prerequisitesLost(before: Side, after: Side): Alarm[] {
  const known = new Set(before.unsupported.map(({ seq }) => seq));
  const raised = new Map(after.unsupported.filter(({ seq }) => !known.has(seq)).map((each) => [each.message, each]));
  return Array.from(raised, ([sentence, { seq }]) => ({ kind: 'prerequisite', path: `entries.${seq}`, sentence }));
}

/** A lost prerequisite need not move the sheet. */
export const isNoticeable = ({ changes, alarms }: Outcome): boolean => changes.length + alarms.length > 0;

/** Nothing, if the character exists on neither side. */
export function outcomeBetween(before: Side, after: Side): Outcome | undefined {
  const sheet = after.sheet ?? before.sheet;
  if (!sheet) return undefined;
  const changes = changesBetween(before, after);
  const alarms = [...alarmsBetween(before, after, changes), ...prerequisitesLost(before, after)];
  return { character: sheet.id, name: sheet.name, changes, alarms };
}

/** The outcome for each character whose sheet differs between two ledgers. */
export const outcomesBetween = (before: Ledger, after: Ledger): Outcome[] =>
  [...new Set([...after.characterIds(), ...before.characterIds()])]
    .flatMap((character) => outcomeBetween(sideOf(before, character), sideOf(after, character)) ?? [])
    .filter(isNoticeable);

export const alarmBlocks = (outcomes: readonly Outcome[]): Block[] =>
  outcomes.flatMap(({ alarms }) => alarms).map(({ sentence }) => paragraph(`! ${sentence}`, 'alarm'));

const difference = ({ before, after }: Change): number | null =>
  typeof (before ?? 0) === 'number' && typeof (after ?? 0) === 'number' ? minus(Number(after), Number(before)) : null;

/** What a value becomes, marked if that is a harm. */
export function afterCell({ path, after, afterName }: Change, alarms: readonly Alarm[]): Cell {
  const text = afterName ?? spelled(after);
  return alarms.some((alarm) => alarm.path === path) ? { text: `${text} !`, tone: 'alarm' } : text;
}

const isWordy = ({ before, after }: Change): boolean => isLong(before) || isLong(after);

/** A long text would stretch a column of figures, so it goes under its label. */
const whatCell = (change: Change): Cell =>
  isWordy(change)
    ? { text: change.label, asides: [`was: ${spelled(change.before)}`, `now: ${spelled(change.after)}`] }
    : change.label;

export const changesTable = ({ changes, alarms }: Outcome, title?: string): Table =>
  table(
    changes,
    [
      ['What', whatCell],
      ['Before', (change) => (isWordy(change) ? null : (change.beforeName ?? spelled(change.before))), 'number'],
      ['After', (change) => (isWordy(change) ? null : afterCell(change, alarms)), 'number'],
      ['Change', difference, 'signed'],
    ],
    title,
  );

/** A row for each character, with only the status, pools and levels where any of those moved. */
export function gistTable(outcomes: readonly Outcome[]): Table {
  const gist = ({ changes }: Outcome): string => {
    const main = changes.filter(({ kind }) => kind !== 'detail');
    return (main.length > 0 ? main : changes)
      .map(
        ({ label, before, after, beforeName = spelled(before), afterName = spelled(after) }) =>
          `${label} from ${beforeName} to ${afterName}`,
      )
      .join('; ');
  };
  return table(outcomes, [
    ['Character', ({ name }) => name],
    ['What moved', gist, 'prose'],
  ]);
}

export const outcomeBlocks = (outcomes: readonly Outcome[]): Block[] =>
  outcomes.length === 0
    ? [paragraph('No sheet changes.', 'muted')]
    : [...alarmBlocks(outcomes), ...outcomes.map((outcome) => changesTable(outcome, outcome.name))];

export const outcomeRecords = (outcomes: readonly Outcome[]): Table =>
  table(
    outcomes.flatMap(({ name, changes }) => changes.map((change) => ({ name, ...change }))),
    [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      ['Before', ({ before }) => asCell(before)],
      ['After', ({ after }) => asCell(after)],
      ['Change', difference],
      ['Path', ({ path }) => path],
    ],
    'Changes',
  );
