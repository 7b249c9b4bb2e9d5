import { DaybookError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { valueAt } from '../../common/paths.js';
import { Field, Optional, text, whole } from '../../common/shape/index.js';
import type { Task } from '../../common/task.js';
import { figure, listed, suggestion } from '../../common/words.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import type { RuleChange } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { leavesOf } from '../../ledger/rules/wording.js';
import type { Sheet } from '../../ledger/system/character.js';
import type { Role } from '../../ledger/system/command.js';
import { orElse, paragraph, table, when, type ColumnOf, type Table } from '../document.js';
import type { Signature } from '../history/row.js';
import { daysOf, deedOf } from '../history/sentences.js';
import { signatureOf } from '../history/signature.js';
import { byline, entriesIn, notesOf } from '../history/tables.js';
import { report, stampOf, type Stamped } from '../report.js';
import { legendOf, readingsOf } from '../sheets/readings.js';
import { CharacterPoint, lookUp } from '../sheets/sheet.js';
import { broughtForward, setsItemOf, termsOf, type Term } from './terms.js';

export interface Explanation extends Stamped {
  readonly character: string;
  readonly name: string;
  readonly day: number;
  readonly path: string;
  readonly label: string;
  readonly value: number;
  /** For a derived number, what adds up to it today. */
  readonly parts?: readonly { readonly label: string; readonly value: number }[];
  /** For the value of a formula, how it is worked out today, down to its terms. */
  readonly workings?: readonly string[];
  /** Their changes add up to the value. */
  readonly terms: readonly Term[];
  /** The rules that the campaign began with, and the changes that bear on these terms. */
  readonly rules: readonly (Signature & { readonly sentence: string })[];
}

class Question extends CharacterPoint {
  @Field(text(), 'A number on the sheet, such as skills.oration.level') path!: string;
  @Optional(whole(1, LIMITS.page), 'Bring forward all but this many of the latest terms') last?: number;
}

function numberOn(sheet: Sheet, path: string): number {
  const value = valueAt(sheet, path);
  if (typeof value === 'number') return value;
  const numbers = leavesOf(sheet).filter((leaf) => typeof valueAt(sheet, leaf) === 'number');
  const inside = numbers.filter((leaf) => leaf.startsWith(`${path}.`)).slice(0, 5);
  const hint = inside.length > 0 ? ` Try ${listed(inside, 'or')}.` : suggestion(path, numbers);
  throw new DaybookError('not-found', 'unknown-path', `${sheet.name}'s sheet has no number at "${path}".${hint}`, {
    path: 'path',
  });
}

function* explained(known: Ledger, { character, path, last, ...point }: Question, role: Role): Task<Explanation> {
  const { ledger, sheet } = yield* lookUp(known, character, point);
  const value = numberOn(sheet, path);
  const terms = yield* termsOf(ledger, sheet, path, role);
  const [state, rules] = [ledger.character(character, sheet.day)!, ledger.rules(character)];
  const cited = new Set([1, ...terms.flatMap(({ rules }) => rules)]);
  const matters = (change: GameEvent<RuleChange>): boolean =>
    cited.has(change.seq) || ((change.character ?? character) === character && setsItemOf(change, path));
  const readings = [...readingsOf(sheet, legendOf(ledger, character)).values()];
  return {
    stamp: stampOf(ledger),
    character,
    name: sheet.name,
    day: sheet.day,
    path,
    label: readings.find((reading) => reading.path === path)?.label ?? path,
    value,
    parts: ledger.system.parts?.(path, state, rules),
    workings: ledger.system.workings?.(path, state, rules),
    terms: broughtForward(terms, last),
    rules: [ledger.entry(1)!, ...ledger.campaign.changes.filter(matters)].map((event) => ({
      ...signatureOf(ledger, event, role),
      seq: event.seq,
      sentence: deedOf(ledger, event),
    })),
  };
}

const termsTable = (terms: readonly Term[], withRules: boolean): Table =>
  table(
    terms,
    [
      ['Entry', entriesIn, 'number'],
      ['Day', daysOf, 'number'],
      [
        'What happened',
        ({ sentence, workings = [], recorded }) => ({ text: sentence, asides: [...workings, ...notesOf(recorded)] }),
        'prose',
      ],
      ['Change', ({ change }) => change || null, 'signed'],
      ['Total', ({ total }) => total, 'number'],
      ...when<ColumnOf<Term>>(withRules, ['Under rules', ({ rules }) => rules.join(', ')]),
    ],
    'How it came about',
  );

export const explain = report({
  name: 'explain',
  summary: 'The entries and rules that add up to a number on a sheet',
  query: Question,
  subjects: ['character', 'path'],
  bulky: true,
  make: explained,
  document: ({ name, label, value, parts = [], workings = [], terms, rules }) => ({
    title: `${name}: ${label} is ${figure(value)}`,
    blocks: [
      ...workings.map((sentence) => paragraph(sentence)),
      ...when(
        parts.length,
        table(
          parts,
          [
            ['Part', (part) => part.label],
            ['Value', (part) => part.value, 'number'],
          ],
          'What it is made of',
        ),
      ),
      orElse(termsTable(terms, rules.length > 1), 'No entry has touched it.'),
      table(
        rules,
        [
          ['Entry', ({ seq }) => String(seq), 'number'],
          ['Rules', (rule) => ({ text: rule.sentence, asides: notesOf(rule) }), 'prose'],
          ['Recorded', byline],
        ],
        'The rules behind it',
      ),
    ],
    records: () => [
      table(
        terms,
        [
          ['Entry', ({ entries }) => entries[0]],
          ['Day', ({ day }) => day],
          ['Last day', ({ lastDay }) => lastDay],
          ['What happened', ({ sentence }) => sentence, 'prose'],
          ['Change', ({ change }) => change],
          ['Total', ({ total }) => total],
          ['Under rules', (term) => term.rules.join(' ')],
        ],
        'Explanation',
      ),
    ],
  }),
});
