import type { Command } from 'commander';
import type { Ledger } from '../ledger/ledger.js';
import { previewOf } from '../ledger/preview.js';
import { malformed } from '../ledger/problem.js';
import { counted } from '../ledger/words.js';
import { alarmBlocks, outcomesBetween, type Change, type Outcome } from '../reports/changes/outcome.js';
import { previewDocument, recordedDocument } from '../reports/changes/preview.js';
import { paragraph, table, when, type Block } from '../reports/document.js';
import { spelled } from '../reports/sheets/readings.js';
import { JSON_OPTION, type Output } from './options.js';
import type { Shell } from './shell.js';

export interface Recording extends Output {
  readonly preview?: boolean;
  readonly ifMatch?: number;
}

const MOST_MOVES = 8;

function seqFrom(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw malformed(`--if-match must be an entry's number, not "${text}".`);
}

export const addRecordingFlags = (command: Command): Command =>
  command
    .option('--preview', 'Show what would change, and record nothing')
    .option('--if-match <entry>', "Refuse unless this is still the campaign's last entry", seqFrom)
    .option(...JSON_OPTION);

async function preview(shell: Shell, id: string, request: unknown, { json }: Output): Promise<void> {
  const campaigns = await shell.campaigns();
  if (json) return shell.printJson(await campaigns.preview(id, request, shell.actor));
  const { before, after } = await campaigns.rehearse(id, shell.actor, (recorder) => recorder.record(request));
  await shell.printDocument(previewDocument(before, after));
}

const itemOf = (path: string): string => path.split('.', 2).join('.');

/** Of a skill that comes or goes, its first number says enough. */
const isNews = ({ path, before, after }: Change, index: number, changes: readonly Change[]): boolean =>
  path !== 'day' &&
  ((before !== null && after !== null) || changes.findIndex((other) => itemOf(other.path) === itemOf(path)) === index);

function movesIn({ changes }: Outcome): string {
  const moves = changes.map(({ label, before, after }) => `${label} ${spelled(before)} -> ${spelled(after)}`);
  const rest = moves.length - MOST_MOVES;
  return (rest > 1 ? [...moves.slice(0, MOST_MOVES), `${rest} more`] : moves).join('; ');
}

function accountOf(id: string, before: Ledger, after: Ledger): Block[] {
  const { entries, raised, cleared, remarks } = previewOf(before, after);
  const outcomes = outcomesBetween(before, after);
  // A character's own entry tells what it moved. A correction, a rule change or the passing of time does not.
  const told = new Set(entries.filter(({ type }) => after.repertoire.ruleFor(type)).map(({ character }) => character));
  const untold = outcomes
    .filter(({ character }) => !told.has(character))
    .map((outcome) => ({ ...outcome, changes: outcome.changes.filter(isNews) }))
    .filter(({ changes }) => changes.length > 0);
  return [
    ...recordedDocument(after, entries).blocks,
    ...when(
      untold.length,
      table(untold, [
        ['Who', ({ name }) => name],
        ['What moved', movesIn, 'prose'],
      ]),
    ),
    ...alarmBlocks(outcomes),
    ...remarks.map((remark) => paragraph(remark, 'warning')),
    ...when(
      raised.length,
      paragraph(`${counted(raised.length, 'new finding')}: see "daybook findings ${id}".`, 'warning'),
    ),
    ...when(cleared.length, paragraph(`${counted(cleared.length, 'finding')} went away.`, 'good')),
  ];
}

/** Records a request, or previews it, and says what it moved. */
export async function record(shell: Shell, id: string, request: unknown, flags: Recording): Promise<void> {
  if (flags.preview) return preview(shell, id, request, flags);
  const campaigns = await shell.campaigns();
  let [before, after]: Ledger[] = [];
  const recorded = await campaigns.write(id, { actor: shell.actor, ifMatch: flags.ifMatch }, (recorder) => {
    before = recorder.ledger.branch();
    after = recorder.record(request).ledger;
  });
  if (flags.json) return shell.printJson(recorded);
  await shell.printBlocks(...accountOf(id, before!, after!));
}
