import { grouped } from '../../common/grouped.js';
import { LIMITS } from '../../common/limits.js';
import { anyObject, characterId, Field, inFull, Optional, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { dryRun } from '../../ledger/commands/request/dry-run.js';
import { previewOf } from '../../ledger/commands/request/preview.js';
import { MODES, type Mode } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { inTurn } from '../../pacing/pacing.js';
import { replaying } from '../../pacing/replaying.js';
import { afterCell, alarmBlocks, outcomesBetween, type Alarm, type Change, type Outcome } from '../changes/outcome.js';
import { paragraph, section, table, when, type Block, type Cell, type ColumnOf, type Table } from '../document.js';
import { findingsTable } from '../findings/tables.js';
import { mustBeKnown } from '../history/rows.js';
import { plansOf, setbacksTo, type Setback } from '../plans/setbacks.js';
import { AsOf, report, stampOf, type Stamped } from '../report.js';
import { asCell, spelled } from '../sheets/readings.js';
import { MEANINGS, settingsBetween, settingsBlock, type Setting } from './settings.js';

export interface ModeResult {
  readonly mode: Mode;
  readonly meaning: string;
  /** Why the change cannot be made in this mode, if it cannot. */
  readonly refusal?: { readonly code: string; readonly message: string; readonly path?: string };
  /** For each character whose sheet moves. */
  readonly outcomes: readonly Outcome[];
  /** For each character whose plan it makes dearer or impossible. */
  readonly plans: readonly Setback[];
  /** How many findings it would raise, of which `raised` may be only the first. */
  readonly raises: number;
  readonly raised: readonly Finding[];
  readonly cleared: readonly Finding[];
}

export interface Rebalance extends Stamped {
  readonly character?: string;
  readonly settings: readonly Setting[];
  /** The rule system's advice. */
  readonly remarks: readonly string[];
  readonly modes: readonly ModeResult[];
}

class Proposal extends AsOf {
  @Field(anyObject(), 'A JSON Merge Patch on the rules document') patch!: object;
  @Optional(characterId(), 'The one character it is for (default: everyone)') character?: string;
  @Optional(whole(1, LIMITS.page), 'List at most this many findings for each mode (default: all)') limit?: number;
}

function* rebalanceOf(ledger: Ledger, { patch, character, limit }: Proposal): Task<Rebalance> {
  mustBeKnown(ledger, character);
  yield* replaying(ledger);
  const plans = yield* plansOf(
    ledger,
    ledger.characters().filter((id) => id === (character ?? id)),
  );
  let common: Pick<Rebalance, 'settings' | 'remarks'> = { settings: [], remarks: [] };
  const modes = yield* inTurn(MODES, function* (mode): Task<ModeResult> {
    const { after, refusal } = dryRun(ledger, { type: 'change-rules', patch, mode, character });
    const named = { mode, meaning: MEANINGS[mode] };
    if (refusal) {
      const { code, message, details } = refusal;
      return {
        ...named,
        refusal: { code, message, path: details.path as string },
        outcomes: [],
        plans: [],
        raises: 0,
        raised: [],
        cleared: [],
      };
    }
    const { raised, cleared, remarks } = previewOf(ledger, yield* replaying(after));
    common = {
      settings: settingsBetween(
        inFull(ledger.system.rules.shape, patch),
        ledger.rules(character),
        after.rules(character),
      ),
      remarks,
    };
    return {
      ...named,
      outcomes: outcomesBetween(ledger, after),
      plans: yield* setbacksTo(plans, after),
      raises: raised.length,
      raised: raised.slice(0, limit),
      cleared: cleared.slice(0, limit),
    };
  });
  return { stamp: stampOf(ledger), character, ...common, modes };
}

/** One value of one sheet that some mode moves. */
interface Line extends Omit<Change, 'after'> {
  readonly character: string;
  readonly name: string;
}

const KINDS: readonly Change['kind'][] = ['status', 'pool', 'level', 'detail'];

function linesOf(modes: readonly ModeResult[]): Line[] {
  const moves = modes
    .toReversed()
    .flatMap(({ outcomes }) =>
      outcomes.flatMap(({ character, name, changes }) => changes.map((change) => ({ character, name, ...change }))),
    );
  const lines = new Map(moves.map((line) => [`${line.character} ${line.path}`, line]));
  const inOrder = [...lines.values()].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
  return [...grouped(inOrder, ({ character }) => character).values()].flat();
}

function under({ outcomes }: ModeResult, line: Line): { change?: Change; alarms: readonly Alarm[] } {
  const outcome = outcomes.find(({ character }) => character === line.character);
  return { change: outcome?.changes.find(({ path }) => path === line.path), alarms: outcome?.alarms ?? [] };
}

/** A table for each character. The sheet's remarks only repeat its numbers in words, and are left out. */
function sideBySide(modes: readonly ModeResult[]): Table[] {
  const isWords = (line: Line): boolean =>
    line.kind === 'detail' &&
    modes.some((result) => typeof (under(result, line).change?.after ?? line.before) === 'string');
  const lines = linesOf(modes).filter((line) => !isWords(line));
  const cell = (result: ModeResult, line: Line): Cell => {
    const { change, alarms } = under(result, line);
    return change ? afterCell(change, alarms) : { text: result.refusal ? 'refused' : 'same', tone: 'muted' };
  };
  return Array.from(grouped(lines, ({ character }) => character).values(), (own) =>
    table(
      own,
      [
        ['What', ({ label }) => label],
        ['Now', ({ before, beforeName }) => beforeName ?? spelled(before), 'number'],
        ...modes.map((result): ColumnOf<Line> => [result.mode, (line) => cell(result, line), 'number']),
      ],
      own[0]!.name,
    ),
  );
}

function tally(modes: readonly ModeResult[]): Table {
  const harms = (kind: Alarm['kind']) => (result: ModeResult) =>
    result.outcomes.flatMap(({ alarms }) => alarms).filter((alarm) => alarm.kind === kind).length;
  const column = (label: string, count: (result: ModeResult) => number, harmful = true): ColumnOf<ModeResult> => [
    label,
    (result) =>
      result.refusal
        ? 'refused'
        : harmful && count(result)
          ? { text: String(count(result)), tone: 'alarm' }
          : count(result),
    'number',
  ];
  return table(modes, [
    ['Mode', ({ mode }) => mode],
    column('Sheets', ({ outcomes }) => outcomes.length, false),
    column('Levels lost', harms('lost-level')),
    column('Skills lost', harms('lost-skill')),
    column('Prerequisites lost', harms('prerequisite')),
    column('Debts', harms('debt')),
    column('Deaths', harms('death')),
    column('Findings', ({ raises }) => raises),
    ...when(
      modes.some(({ plans }) => plans.length),
      column('Plans set back', ({ plans }) => plans.length),
    ),
  ]);
}

const modeBlock = ({ mode, meaning, refusal, outcomes, plans, raised, cleared }: ModeResult): Block =>
  section(mode, [
    paragraph(meaning, 'muted'),
    ...when(refusal, paragraph(`Refused. ${refusal?.message}`, 'warning')),
    ...alarmBlocks(outcomes),
    ...plans.map(({ sentence }) => paragraph(sentence, 'warning')),
    ...when(raised.length, findingsTable(raised, 'New findings')),
    ...when(cleared.length, findingsTable(cleared, 'Findings that go away')),
  ]);

function records(modes: readonly ModeResult[]): Table {
  const value = (result: ModeResult, line: Line): Cell => {
    const { change } = under(result, line);
    return result.refusal ? 'refused' : asCell(change ? change.after : line.before);
  };
  const columns = modes.map((result): ColumnOf<Line> => [result.mode, (line) => value(result, line)]);
  return table(
    linesOf(modes),
    [
      ['Character', ({ name }) => name],
      ['What', ({ label }) => label],
      ['Now', ({ before }) => asCell(before)],
      ...columns,
    ],
    'Rebalance',
  );
}

export const rebalance = report({
  name: 'rebalance',
  summary: 'What a rule change would do to the party under each of the three modes',
  query: Proposal,
  role: 'gm',
  make: rebalanceOf,
  document({ settings, remarks, modes }) {
    const refusals = new Set(modes.map(({ refusal }) => refusal?.message));
    const [only] = refusals;
    const blocks =
      only && refusals.size === 1
        ? [paragraph(`Refused in every mode. ${only}`, 'alarm')]
        : [
            settingsBlock(settings),
            ...remarks.map((remark) => paragraph(remark, 'warning')),
            tally(modes),
            ...sideBySide(modes),
            ...modes.map(modeBlock),
          ];
    return { title: 'Rebalance', blocks, records: () => [records(modes)] };
  },
});
