// What a row says of itself, apart from its arithmetic.
import { isBlank } from '../cells/amounts.js';
import { isDate } from '../cells/dates.js';
import { looksLikeName, partIn, phraseOf, says, type Phrase, type Sense } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import { DITTOS, VOCABULARY } from '../cells/vocabulary.js';
import { textIn } from '../files/grid.js';
import type { Reading } from '../log.js';
import type { Roster } from './names.js';
import type { Column, FullRow, Table } from './table.js';

const LONGEST_LABEL = 60;

/** What a label calls its row. A `hint` has a word for a total among other words. */
export type Wording = 'total' | 'opening' | 'gain' | 'spend' | 'aside' | 'hint';

export interface Signs {
  /** It has a date, a day or a session of its own. */
  isPlaced: boolean;
  /** It has words where other rows have those. */
  isMisplaced: boolean;
  wording?: Wording;
  label?: Phrase;
  /** The label stands where other rows say when or whose they are. */
  isInKey?: boolean;
}

const TEXTS: readonly Column['role'][] = ['note', 'direction', 'skill', 'purchase'];
const OTHER_SUBJECTS: readonly Sense[] = ['title', 'skill', 'source', 'period', 'session', 'everyone'];

const LABELS = new RegExp(
  [VOCABULARY.total, VOCABULARY.balance, VOCABULARY.opening, VOCABULARY.derived].join(' ').replaceAll(' ', '|'),
);

/** Most notes are stories, which need not be read word by word. */
const mayBeLabel = (note: string): boolean =>
  (/^\S+( \D+)?$/.test(note) && note.length < 16) ||
  LABELS.test(note.toLowerCase().replace(/[ ./-]/g, '')) ||
  /[^ -~]/.test(note);

/** Where a label stands: in place of a date or a session, of a name, of a row's title, or in any other text. */
type Stand = 'when' | 'who' | 'title' | 'text';

function isAside(phrase: Phrase, stand: Stand): boolean {
  if (stand === 'text' || says(phrase, 'gain', 'spend') || /\bup\b|bonus/i.test(phrase.text)) return false;
  const isCount = says(phrase, 'statistic', 'aside', 'player') && !says(phrase, 'total', 'period', 'title');
  return says(phrase, 'derived', 'level') || (stand !== 'who' && isCount);
}

/** Of a label that has other words than the vocabulary's and a character's name. */
function looseWordingOf(phrase: Phrase, stand: Stand): Wording | undefined {
  if (says(phrase, 'total', 'balance'))
    return stand === 'when' || (stand === 'who' && !looksLikeName(phrase.text)) ? 'total' : 'hint';
  return stand === 'when' && says(phrase, 'opening') && says(phrase, 'pool') ? 'opening' : undefined;
}

function wordingOf(phrase: Phrase, { role }: Column, stand: Stand, roster: Roster): Wording | undefined {
  if (role === 'skill' && !says(phrase, 'total')) return undefined;
  if (!phrase.isPlain && (phrase.name === phrase.text || !roster.has(phrase.name)))
    return looseWordingOf(phrase, stand);
  if (isAside(phrase, stand)) return 'aside';
  const isOfAmounts = says(phrase, 'pool', 'balance', 'total', 'amount');
  if (says(phrase, 'opening') && (isOfAmounts || !says(phrase, 'purchase', ...OTHER_SUBJECTS))) return 'opening';
  // "Total party kill" is a note.
  const isStory =
    stand !== 'when' && stand !== 'who' && says(phrase, 'source', 'outlay', 'note') && !says(phrase, 'session');
  if (says(phrase, 'total', 'balance')) return isStory ? 'hint' : 'total';
  if (role === 'direction' || says(phrase, ...OTHER_SUBJECTS)) return undefined;
  const isClosing = says(phrase, 'closing') || /^net\b/i.test(phrase.text);
  const wording = isClosing
    ? 'total'
    : says(phrase, 'derived')
      ? 'hint'
      : says(phrase, 'outlay') && !says(phrase, 'buying')
        ? undefined
        : partIn(phrase);
  return (
    wording &&
    (stand === 'text' || (stand === 'title' && phrase.text.includes(' ') && !says(phrase, 'pool')) ? 'hint' : wording)
  );
}

export function signsReader(reading: Reading, { columns }: Table, roster: Roster): (row: FullRow) => Signs {
  const dates = new Map<string, boolean>();
  const places = ({ role }: Column, text: string): boolean => {
    if (!/\d/.test(text)) return false;
    if (role === 'session') return sessionIn(text).session !== undefined;
    if (!dates.has(text))
      dates.set(text, !/\p{L}{3}/u.test(text) || isDate(text) || !phraseOf(reading, text).isPlain || role === 'day');
    return dates.get(text)!;
  };
  const whens = new Set(columns.filter(({ role }) => ['date', 'real-date', 'day', 'session'].includes(role)));
  // Sessions that go by title have no number to lack.
  for (const column of whens)
    if (
      column.role === 'session' &&
      column.profile.cells.filter((cell) => places(column, String(cell))).length * 3 < column.profile.cells.length
    )
      whens.delete(column);

  const hasNames = columns.some(({ role }) => role === 'character');
  const title =
    whens.size > 0 || hasNames ? undefined : columns.find(({ role }) => role === 'session' || role === 'note');
  const standOf = (column: Column): Stand =>
    column === title
      ? 'title'
      : column.role === 'character'
        ? 'who'
        : TEXTS.includes(column.role) || (column.role === 'session' && !whens.has(column))
          ? 'text'
          : 'when';

  return (row) => {
    const signs: Signs = { isPlaced: false, isMisplaced: false };
    for (const column of columns) {
      const text = textIn(row, column.index);
      if (isBlank(text) || row.copies?.has(column.index) || DITTOS.has(text)) continue;
      const isPlace = whens.has(column) && places(column, text);
      const isWords =
        text.length <= LONGEST_LABEL &&
        /\p{L}/u.test(text) &&
        !(isPlace && column.role !== 'session') &&
        !(/\d/.test(text) && column.profile.kind === 'number' && !whens.has(column));
      const phrase =
        isWords && (column.role !== 'note' || column === title || mayBeLabel(text))
          ? phraseOf(reading, text)
          : undefined;
      const wording =
        phrase &&
        phrase.senses.size > 0 &&
        !(column.of && !says(phrase, 'total')) &&
        !(column.role === 'character' && reading.names.knows(text))
          ? wordingOf(phrase, column, standOf(column), roster)
          : undefined;
      // "3: The old balance" is a session, and "Session 3 total" is not.
      const counts =
        wording &&
        !(isPlace && !(phrase!.isPlain && says(phrase!, 'total', 'opening'))) &&
        (!signs.wording || signs.wording === 'hint');
      if (counts)
        Object.assign(signs, {
          wording,
          label: phrase,
          isInKey: column.role === 'direction' || ['when', 'who'].includes(standOf(column)),
        });
      if (whens.has(column)) signs[isPlace && !counts ? 'isPlaced' : 'isMisplaced'] = true;
      if (whens.has(column) && !isPlace) signs.label ??= phrase;
    }
    return signs;
  };
}
