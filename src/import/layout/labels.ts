// What a row says of itself, apart from its arithmetic.
import { isBlank } from '../cells/amounts.js';
import { isDate } from '../cells/dates.js';
import { looksLikeName, phraseOf, says, type Phrase, type Sense } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import { DITTOS } from '../cells/vocabulary.js';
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

const OTHER_SUBJECTS: readonly Sense[] = ['title', 'skill', 'purchase', 'source', 'period', 'session', 'everyone'];

function wordingOf(reading: Reading, phrase: Phrase, { role }: Column, roster: Roster): Wording | undefined {
  const isKey = role !== 'note' && role !== 'direction' && role !== 'skill' && role !== 'purchase';
  const isExact = phrase.isPlain || (phrase.name !== phrase.text && roster.has(phrase.name));
  if (role === 'character' && reading.names.knows(phrase.text)) return undefined;
  if (role === 'skill' && !says(phrase, 'total')) return undefined;
  const isWhen = isKey && role !== 'character';
  if (
    isExact &&
    isKey &&
    (says(phrase, 'derived', 'level') ||
      (isWhen && says(phrase, 'statistic', 'aside', 'player') && !says(phrase, 'total', 'period')))
  )
    return 'aside';
  if (!isExact)
    return says(phrase, 'total', 'balance')
      ? isWhen || (isKey && !looksLikeName(phrase.text))
        ? 'total'
        : 'hint'
      : isWhen && says(phrase, 'opening') && says(phrase, 'pool')
        ? 'opening'
        : undefined;
  if (
    says(phrase, 'opening') &&
    (says(phrase, 'pool', 'balance', 'total', 'amount') || !says(phrase, ...OTHER_SUBJECTS))
  )
    return role === 'character' && looksLikeName(phrase.text) && phrase.name !== '' && !says(phrase, 'pool', 'balance')
      ? undefined
      : 'opening';
  // "Total party kill" is a note.
  if (says(phrase, 'total', 'balance'))
    return !isKey && says(phrase, 'source', 'outlay', 'note') && !says(phrase, 'session') ? 'hint' : 'total';
  if (role === 'direction' || says(phrase, ...OTHER_SUBJECTS.filter((sense) => sense !== 'purchase'))) return undefined;
  if (says(phrase, 'closing') || (says(phrase, 'amount') && /^net\b/i.test(phrase.text)))
    return isKey ? 'total' : 'hint';
  if (says(phrase, 'spend', 'buying')) return isKey ? 'spend' : 'hint';
  return says(phrase, 'gain') ? (isKey ? 'gain' : 'hint') : undefined;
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
      const phrase = isWords ? phraseOf(reading, text) : undefined;
      const wording =
        phrase && phrase.senses.size > 0 && !(column.of && !says(phrase, 'total'))
          ? wordingOf(reading, phrase, column, roster)
          : undefined;
      // "3: The old balance" is a session, and "Session 3 total" is not.
      const counts =
        wording &&
        !(isPlace && !(phrase!.isPlain && says(phrase!, 'total', 'opening'))) &&
        (!signs.wording || signs.wording === 'hint');
      if (counts)
        Object.assign(signs, { wording, label: phrase, isInKey: !['note', 'purchase', 'skill'].includes(column.role) });
      if (whens.has(column)) signs[isPlace && !counts ? 'isPlaced' : 'isMisplaced'] = true;
      if (whens.has(column) && !isPlace) signs.label ??= phrase;
    }
    return signs;
  };
}
