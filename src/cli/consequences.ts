import { counted } from '../common/words.js';
import { previewOf } from '../ledger/commands/request/preview.js';
import type { Ledger } from '../ledger/ledger.js';
import { outcomesBetween, type Alarm, type Change, type Outcome } from '../reports/changes/outcome.js';
import { paragraph, table, when, type Block } from '../reports/document.js';
import { spelled } from '../reports/sheets/readings.js';

const MOST_TOLD = 8;

const itemOf = (path: string): string => path.split('.', 2).join('.');

/** Of a skill that comes or goes, its first number says enough. */
const isNews = ({ path, before, after }: Change, index: number, changes: readonly Change[]): boolean =>
  path !== 'day' &&
  ((before !== null && after !== null) || changes.findIndex((other) => itemOf(other.path) === itemOf(path)) === index);

function movesIn({ changes }: Outcome): string {
  const moves = changes.map(({ label, before, after }) => `${label} ${spelled(before)} -> ${spelled(after)}`);
  const rest = moves.length - MOST_TOLD;
  return (rest > 1 ? [...moves.slice(0, MOST_TOLD), `${rest} more`] : moves).join('; ');
}

/** Months of decay lower many levels, which must not hide a death or a debt. */
function alarmsIn(outcomes: readonly Outcome[], whereAllAre: string): Block[] {
  const mildness = ({ kind }: Alarm): number => Number(kind === 'lost-level');
  const alarms = outcomes.flatMap((outcome) => outcome.alarms).sort((a, b) => mildness(a) - mildness(b));
  const sentences = alarms.slice(0, MOST_TOLD).map(({ sentence }) => sentence);
  if (alarms.length > MOST_TOLD) sentences.push(`And ${alarms.length - MOST_TOLD} more: see "${whereAllAre}".`);
  return when(alarms.length, paragraph(`! ${sentences.join(' ')}`, 'alarm'));
}

/** What a recorded request moved, beyond what its own sentences say. */
export function consequences(id: string, before: Ledger, after: Ledger): Block[] {
  const { entries, raised, cleared, remarks } = previewOf(before, after);
  const outcomes = outcomesBetween(before, after);
  // A character's own entry tells what it moved. A correction, a rule change or the passing of time does not.
  const told = new Set(entries.filter(({ type }) => after.deciders.forType(type)).map(({ character }) => character));
  const untold = outcomes
    .filter(({ character }) => !told.has(character))
    .map((outcome) => ({ ...outcome, changes: outcome.changes.filter(isNews) }))
    .filter(({ changes }) => changes.length > 0);
  return [
    ...when(
      untold.length,
      table(untold, [
        ['Who', ({ name }) => name],
        ['What moved', movesIn, 'prose'],
      ]),
    ),
    ...alarmsIn(outcomes, `daybook since ${id} ${before.head}`),
    ...remarks.map((remark) => paragraph(remark, 'warning')),
    ...when(
      raised.length,
      paragraph(`${counted(raised.length, 'new finding')}: see "daybook findings ${id}".`, 'warning'),
    ),
    ...when(cleared.length, paragraph(`${counted(cleared.length, 'finding')} went away.`, 'good')),
  ];
}
