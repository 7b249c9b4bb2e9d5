// The roles of the columns that hold no amounts: by their headers, or else by what is in them.
import { tickIn } from '../cells/kinds.js';
import { looksLikeName, phraseOf, says, saysPlainly, type Phrase, type Sense } from '../cells/phrases.js';
import { sessionIn } from '../cells/times.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import type { Column, Meaning, Role } from './table.js';

/** The first that a header has decides. Of two columns for one role, the one higher here takes it. */
const BY_SENSE: readonly (readonly [Sense, Role])[] = [
  ['purchase', 'purchase'],
  ['date', 'date'],
  ['level', 'level'],
  ['skill', 'skill'],
  ['flaw', 'skill'],
  ['unit', 'pool'],
  ['kind', 'direction'],
  ['title', 'note'],
  ['note', 'note'],
  ['character', 'character'],
  ['day', 'day'],
  ['session', 'session'],
  ['player', 'character'],
  ['aside', 'note'],
  ['name', 'character'],
];

export function textRoleOf(phrase: Phrase): { role: Role; rank: number } | undefined {
  const at = BY_SENSE.findIndex(([sense]) => says(phrase, sense));
  const role = BY_SENSE[at]?.[1];
  if (role === 'date' && says(phrase, 'real')) return { role: 'real-date', rank: at };
  // A name is more often the character's than a player is.
  return role && { role, rank: BY_SENSE[at]![0] === 'player' ? BY_SENSE.length : at };
}

const shareOf = ({ profile: { cells } }: Column, test: (text: string) => unknown): number =>
  cells.filter((cell) => test(String(cell))).length / (cells.length || 1);

export const holdsTicks = (column: Column): boolean => {
  const marks = column.profile.cells.map(tickIn);
  // A footer may follow the ticks.
  const end = marks.findLastIndex((mark) => mark !== undefined) + 1;
  const isFooted = marks.length - end <= (column.profile.text > 0 ? 3 : Number(end > 1));
  return (
    end > 0 &&
    isFooted &&
    marks.slice(0, end).filter((mark) => mark === undefined).length <= (column.profile.kind === 'text' ? end / 4 : 0)
  );
};

/** Whether a first column of numbers counts up, as sessions do. */
function countsUp({ profile: { cells }, index, header }: Column): boolean {
  const numbers = cells.map(Number).filter(Number.isInteger);
  const steps = numbers.slice(1).map((number, at) => number - numbers[at]!);
  return (
    index === 0 &&
    steps.length >= (header && numbers[0] !== 1 ? 2 : 1) &&
    steps.includes(1) &&
    steps.every((step) => step === 0 || step === 1)
  );
}

/** Nothing, if the column holds amounts, or other numbers that are still to be explained. */
export function textMeaningOf(reading: Reading, column: Column): Meaning | undefined {
  const { phrase, profile } = column;
  const { kind } = profile;
  const role = phrase.isPlain ? textRoleOf(phrase)?.role : undefined;
  const isOfAmounts = says(phrase, 'pool', 'total', 'balance', 'amount', 'gain', 'spend', 'opening');
  const isDateRole = role === 'date' || role === 'real-date';
  if (kind === 'date' && !(phrase.isPlain && isOfAmounts && !role))
    return { role: role === 'day' && reading.ledger.campaign.calendar ? 'day' : isDateRole ? role : 'date' };
  if (kind === 'number') {
    if (role === 'level' && !says(phrase, 'pool')) return { role };
    if (
      (role === 'session' || says(phrase, 'title')) &&
      phrase.isPlain &&
      !says(phrase, 'aside') &&
      (!isOfAmounts || keyOf(phrase.text) === 'ep') &&
      (role === 'session' ? !isOfAmounts || countsUp(column) : countsUp(column) || says(phrase, 'index'))
    )
      return { role: 'session' };
    if (isOfAmounts || says(phrase, 'aside')) return undefined;
    if (isDateRole || role === 'day') return { role };
    if (role === 'note' && !says(phrase, 'source')) return { role };
    return countsUp(column) && !says(phrase, 'index') && !reading.names.knows(column.header)
      ? { role: 'session' }
      : undefined;
  }

  const asksWay = (says(phrase, 'gain') && says(phrase, 'spend')) || /^[cd]r ?\/ ?[cd]r$/i.test(phrase.text);
  if (
    kind === 'text' &&
    profile.number === 0 &&
    (asksWay || (phrase.isPlain && says(phrase, 'spend') && holdsTicks(column)))
  )
    return { role: 'direction' };
  const isSigns =
    kind === 'text' &&
    shareOf(column, (text) => saysPlainly(phraseOf(reading, text), 'gain', 'spend', 'outlay', 'source')) > 0.7;
  if (isSigns && (!role || isOfAmounts) && role !== 'purchase' && (isOfAmounts || !holdsTicks(column)))
    return { role: 'direction' };
  if (
    isOfAmounts &&
    (!role || role === 'session') &&
    (profile.number > 0 || (phrase.isPlain && !says(phrase, 'filler', 'loot')) || kind === 'empty')
  )
    return undefined;
  if (role === 'day' && kind === 'text' && shareOf(column, (text) => /\d/.test(text)) === 0) return { role: 'note' };
  if (role === 'character' && says(phrase, 'aside') && !says(phrase, 'player', 'character')) return { role: 'note' };
  const isAll = (...senses: Sense[]): boolean =>
    shareOf(column, (text) => saysPlainly(phraseOf(reading, text), ...senses)) > 0.9;
  if (role === 'note' && (isAll('gain', 'spend') || isAll('own', 'xp', 'money'))) return { role: 'direction' };
  if (role) return { role };
  if (
    kind === 'empty' ||
    (profile.number > 0 && !phrase.isPlain && profile.number * 3 >= profile.text && !holdsTicks(column))
  )
    return undefined;
  if (shareOf(column, (text) => /^\D/.test(text) && sessionIn(text).session !== undefined) > 0.5)
    return { role: 'session' };
  return { role: shareOf(column, (text) => saysPlainly(phraseOf(reading, text), 'pool')) > 0.7 ? 'pool' : 'note' };
}

/** The column of characters, among columns of text whose headers do not say. */
export function charactersAmong(
  reading: Reading,
  columns: readonly Column[],
  isKnown: (name: string) => boolean,
): { column: Column; isSure: boolean } | undefined {
  const open = columns.filter(
    ({ role, phrase, isByHand, profile }) =>
      role === 'note' && !isByHand && profile.kind === 'text' && (!phrase.isPlain || !textRoleOf(phrase)),
  );
  const known = open.find(
    (column) =>
      shareOf(column, isKnown) >= 0.5 ||
      (says(column.phrase, 'character', 'name') && !says(column.phrase, 'aside', 'title', 'note')),
  );
  if (known && !says(known.phrase, 'aside')) return { column: known, isSure: true };
  const likely = open.filter((column) => {
    const { cells } = column.profile;
    const isName = (text: string): boolean => looksLikeName(text) && !phraseOf(reading, text).isPlain;
    return (
      !holdsTicks(column) &&
      !says(column.phrase, 'aside') &&
      shareOf(column, isName) > 0.6 &&
      (new Set(cells).size < cells.length || (column.header === '' && column.index === 0))
    );
  });
  return likely.length === 1 ? { column: likely[0]!, isSure: false } : undefined;
}

/** Beside a column of skills, "From" and "To" are the level left and the level reached. */
function findLevels(columns: readonly Column[]): void {
  const [from, to] = ['from', 'to'].map((word) =>
    columns.find(({ header, role, isByHand }) => keyOf(header) === word && role === 'unknown' && !isByHand),
  );
  if (from && to && columns.some(({ role }) => role === 'skill' || role === 'purchase'))
    [from.role, to.role] = ['note', 'level'];
}

/** One column for each role but the note, the pool and the direction. The others join the note. */
export function keepBest(columns: readonly Column[]): void {
  findLevels(columns);
  const rankOf = ({ isByHand, phrase }: Column): number =>
    isByHand ? -1 : ((phrase.isPlain ? textRoleOf(phrase)?.rank : undefined) ?? Infinity);
  for (const role of ['character', 'date', 'real-date', 'day', 'session', 'skill', 'purchase', 'level'] as const) {
    const rivals = columns.filter((column) => column.role === role).sort((a, b) => rankOf(a) - rankOf(b) || 0);
    // Of "Old rank" and "New rank", the last is the one reached.
    const best =
      role === 'level'
        ? (rivals.findLast(({ phrase }) => !says(phrase, 'opening', 'character')) ?? rivals[0])
        : rivals[0];
    for (const column of rivals) if (column !== best) column.role = 'note';
  }
  const hasSkills = columns.some(({ role }) => role === 'skill' || role === 'purchase');
  for (const column of columns) {
    if (column.role !== 'level' || (hasSkills && !says(column.phrase, 'character', 'player'))) continue;
    Object.assign(
      column,
      column.profile.kind === 'text' ? { role: 'note' } : { role: 'ignore', why: "A character's level is no amount." },
    );
  }
}
