// Gives each column of a block its role, as far as headers and cells tell. Arithmetic settles the rest later.
import { profileOf } from '../cells/kinds.js';
import { partIn, phraseOf, poolIn, says, saysPlainly, type Phrase } from '../cells/phrases.js';
import { SHORT_COINS } from '../cells/vocabulary.js';
import { quoted } from '../errors.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { noPool, poolEnsured, poolNamed } from '../pools.js';
import { bareName, endOf, hasUnknownLabel, sharesEnd } from './bare-names.js';
import { headersOf } from './header.js';
import { mapped, namesColumn, namesRow } from './mapping.js';
import { meaningFrom, meaningsIn } from './meanings.js';
import type { Owner } from './owners.js';
import { columnFor, holdsFigures, spotOf, type Block, type Column, type Meaning } from './table.js';
import { charactersAmong, holdsTicks, keepBest, textMeaningOf } from './text-columns.js';

const NO_AMOUNT: Meaning & { why: string } = { role: 'ignore', why: 'Its header means no amount.' };

function byHand(reading: Reading, block: Block, index: number, headers: readonly string[]): Meaning | undefined {
  const header = headers[index]!;
  const isNamed = block.turned
    ? (name: string): boolean => namesRow(block.turned![index]!)(name) || namesColumn(-2, header)(name)
    : namesColumn(index, header, headers);
  const spelled = mapped(
    reading,
    block.grid.sheet,
    isNamed,
    (text) => meaningFrom(reading, text, true) !== undefined,
    (text) => headers.some((each, at) => namesColumn(at, each)(text)),
  );
  if (spelled === undefined || spelled === 'unknown') return undefined;
  const meaning = meaningFrom(reading, spelled);
  if (meaning) return meaning.role === 'tick' ? { ...meaning, of: meaning.of ?? header } : meaning;
  const choices = meaningsIn(reading).map(({ value }) => value);
  reading.errors.add(
    spotOf(block, block.head.at(-1) ?? block.rows[0]!, { index, header }),
    `--map ${quoted(spelled)} is no meaning. Use ${choices.join(', ')}.`,
    'map',
  );
  return { role: 'ignore' };
}

/** What a header over numbers says, without a name in it. */
function figuresUnder(reading: Reading, phrase: Phrase, hasCoins: boolean): Meaning & { why?: string } {
  const key = keyOf(phrase.poolWord ?? '');
  const isElectrum = hasCoins && key === 'ep' && poolNamed(reading, 'gold');
  const named = isElectrum
    ? { pool: isElectrum, worth: SHORT_COINS.ep }
    : poolIn(reading, phrase, hasCoins || key.length > 2);
  const part = partIn(phrase);
  const isOfAmounts = named !== undefined || part !== undefined || says(phrase, 'pool', 'gain', 'amount');
  if (says(phrase, 'derived') || (says(phrase, 'level') && !part)) return NO_AMOUNT;
  if (
    !isOfAmounts &&
    says(phrase, 'aside', 'index', 'player', 'statistic', 'everyone') &&
    !(says(phrase, 'everyone') && says(phrase, 'total'))
  )
    return says(phrase, 'everyone') && !says(phrase, 'aside', 'index') ? { role: 'unknown' } : NO_AMOUNT;
  const isHeadcount = !isOfAmounts && saysPlainly(phrase, 'character') && phrase.senses.size === 1;
  if (isHeadcount) return NO_AMOUNT;
  if (says(phrase, 'opening')) return { role: 'opening', ...named };
  const isClosing = says(phrase, 'closing') && part === undefined;
  if (says(phrase, 'total', 'balance') || isClosing) return { role: 'total', ...named, part };
  if (phrase.poolWord && !named) return { role: 'unknown', part, why: noPool(reading, phrase.poolWord) };
  const money = says(phrase, 'banking') && !reading.options.pool ? poolNamed(reading, 'gold') : undefined;
  return {
    role: named || (phrase.isPlain && (isOfAmounts || says(phrase, 'source', 'spend'))) ? 'amount' : 'unknown',
    pool: money,
    ...named,
    part,
  };
}

/** The character whom a header names, where each has columns. */
function nameOver(reading: Reading, { header, phrase }: Column, hasCoins: boolean): string | undefined {
  if (reading.names.knows(header)) return header;
  if (says(phrase, 'nickname') && !header.includes(' ') && !(hasCoins && says(phrase, 'coin'))) return header;
  const own = phraseOf(reading, phrase.name);
  const isName =
    !own.isPlain ||
    saysPlainly(own, 'nickname') ||
    [...own.senses].join() === 'filler' ||
    (says(own, 'number') && says(own, 'character', 'player'));
  return phrase.name && (isName || reading.names.knows(phrase.name)) ? phrase.name : undefined;
}

/** "Silver Fox" and "Old Tom" are names, unless other columns are Fox's and Tom's. */
function isAllName(reading: Reading, { header, phrase }: Column, name: string, isShared: boolean): boolean {
  if (name === header) return true;
  const isOfAmounts = says(
    phrase,
    'own',
    'xp',
    'money',
    'currency',
    'resource',
    'total',
    'balance',
    'gain',
    'spend',
    'amount',
  );
  return !isShared && !reading.names.knows(name) && !isOfAmounts && !header.endsWith(')');
}

/** Whether what a header has for a name may be other words. */
function isDoubtful(reading: Reading, { phrase }: Column, name: string, names: readonly string[]): boolean {
  if (reading.names.knows(name) || says(phrase, 'nickname')) return false;
  const endsInLowerCase = / \p{Ll}+$/u.test(name) && names.some((each) => /^\p{Lu}/u.test(each));
  return endsInLowerCase || says(phraseOf(reading, name), 'aside', 'index', 'derived');
}

function giveToCharacters(reading: Reading, columns: readonly Column[], hasCoins: boolean): void {
  const names = columns.map((column) => nameOver(reading, column, hasCoins) ?? '');
  for (const [at, column] of columns.entries()) {
    const [name, { phrase, header }] = [names[at], column];
    if (!name) continue;
    const isWhole = isAllName(reading, column, name, names.indexOf(name) !== names.lastIndexOf(name));
    const written = isWhole ? header : name;
    const of = bareName(reading, written, names);
    const isLabelled = of !== written;
    if (!reading.names.knows(of) && hasUnknownLabel(of, names)) {
      Object.assign(column, { role: 'unknown', of: endOf(of)!.head });
    } else if (isDoubtful(reading, column, isLabelled ? of : name, names)) {
      const staysOut = column.role === 'ignore' && / \p{Ll}|^\p{Lu}{2} /u.test(name);
      if (!staysOut) column.role = 'unknown';
    } else {
      const ofAmounts = { ...phrase, isPlain: true, senses: new Set([...phrase.senses, 'amount' as const]) };
      const meaning = isWhole
        ? { role: 'amount', part: isLabelled && says(phrase, 'outlay') ? 'spend' : undefined }
        : figuresUnder(reading, ofAmounts, hasCoins);
      Object.assign(column, { part: undefined, worth: undefined, why: undefined, pool: undefined }, meaning, { of });
    }
  }
}

/** A word after every name over ticks, as in "Ivo came?", only says what a tick means. */
function giveTicks(reading: Reading, ticks: readonly Column[], hasCoins: boolean): void {
  const names = ticks.map((column) => nameOver(reading, column, hasCoins)!);
  for (const [at, name] of names.entries()) {
    const isRemark = /(?: \p{Ll}+|\?)$/u.test(name) && sharesEnd(name, names) && !reading.names.knows(name);
    const of = isRemark ? endOf(name)!.head : bareName(reading, name, names);
    Object.assign(ticks[at]!, { role: 'tick', of, pool: undefined });
  }
}

/** A pool that the rules lack is added if the log is one character's, or if the word is another game's for its points. */
function addPools(reading: Reading, columns: readonly Column[], isOwned: boolean): void {
  const hasPools = columns.some(({ role, pool }) => role === 'amount' && pool);
  for (const column of columns) {
    const { phrase, role, profile } = column;
    if (
      column.isByHand ||
      column.pool ||
      column.of === column.header ||
      !holdsFigures(column) ||
      !phrase.poolWord ||
      profile.number === 0
    )
      continue;
    const isWanted = isOwned || says(phrase, 'currency', 'money', 'xp') || !hasPools;
    const pool = isWanted ? poolEnsured(reading, phrase.poolWord) : undefined;
    Object.assign(
      column,
      pool
        ? { pool, role: role === 'unknown' ? 'amount' : role, why: undefined }
        : { role: 'unknown', why: noPool(reading, phrase.poolWord) },
    );
  }
}

export interface Setting {
  readonly owner?: Owner;
  /** Whether the campaign or another tab has a character of a name. */
  readonly isKnown: (name: string) => boolean;
}

/** The columns, and the table's owner if it turns out to have one. */
export function columnsOf(
  reading: Reading,
  block: Block,
  { owner, isKnown }: Setting,
): { columns: Column[]; owner?: Owner } {
  const headers = headersOf(reading, block);
  // Cells past the header of a CSV file are a fault of their row.
  const width =
    block.grid.delimiter && block.head.length > 0
      ? 0
      : block.rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  while (headers.length < width) headers.push('');
  const phrases = headers.map((header) => phraseOf(reading, header));
  const hasCoins =
    new Set(phrases.filter((phrase) => says(phrase, 'coin', 'money')).map(({ poolWord = '' }) => keyOf(poolWord)))
      .size > 1;
  const columns = headers.map((header, index): Column => {
    const chosen = byHand(reading, block, index, headers);
    const column: Column = {
      index,
      header,
      phrase: phrases[index]!,
      profile: profileOf(reading, block.rows, index),
      role: 'unknown',
      isByHand: chosen !== undefined,
    };
    const isTheirs = reading.names.knows(header) && column.profile.kind === 'number';
    return {
      ...column,
      ...(chosen ??
        (isTheirs ? undefined : textMeaningOf(reading, column)) ??
        figuresUnder(reading, column.phrase, hasCoins)),
    };
  });
  keepBest(columns);

  const open = columns.filter(({ isByHand }) => !isByHand);
  const figured = open.filter((column) => holdsFigures(column) || column.why === NO_AMOUNT.why);
  const named = figured.filter((column) => column.profile.number > 0 && nameOver(reading, column, hasCoins));
  const hasUnowned = columns.some(
    (column) =>
      ['amount', 'total'].includes(column.role) &&
      !column.of &&
      !named.includes(column) &&
      (column.role === 'amount' || (named.length === 0 && column.profile.number > 0)),
  );
  const ticks = open.filter(
    (column) =>
      (column.role === 'note' || figured.includes(column)) && nameOver(reading, column, hasCoins) && holdsTicks(column),
  );

  let who = columnFor({ columns }, 'character');
  const isVague = who && !who.isByHand && !says(who.phrase, 'character');
  // In a character's own log, "Name" is an adventure's and "Player" is theirs.
  if (
    isVague &&
    owner?.isSure &&
    !who!.profile.cells.some((cell) => keyOf(String(cell)) === keyOf(owner.name) || isKnown(String(cell)))
  )
    [who!.role, who] = ['note', undefined];
  const isBySession = columns.some(
    ({ role, profile }) => ['session', 'date'].includes(role) && new Set(profile.cells).size === profile.cells.length,
  );
  const found = who || owner?.isSure ? undefined : charactersAmong(reading, columns, isKnown);
  const takesFound =
    found &&
    (hasUnowned
      ? (found.isSure || !owner) && ticks.length < 2
      : named.length < 2
        ? !named.some(({ header }) => isKnown(header))
        : !isBySession && found.column.header !== '');
  if (takesFound) (who = found.column).role = 'character';

  const hasTicks =
    !who &&
    !owner?.isSure &&
    ticks.length > (owner ? 1 : 0) &&
    (hasUnowned ||
      (named.some((column) => !ticks.includes(column)) && ticks.some(({ profile }) => profile.kind === 'text')));
  // One label over all the pools of a character's tab is no second character.
  const isGrouped =
    new Set(named.map(({ phrase }) => phrase.name)).size === 1 && named.every(({ phrase }) => says(phrase, 'pool'));
  const isOwned =
    !who &&
    !hasTicks &&
    owner !== undefined &&
    (reading.options.character !== undefined ||
      (!named.some((column) => isKnown(nameOver(reading, column, hasCoins)!)) &&
        (hasUnowned ||
          named.length === 0 ||
          (isGrouped && owner.isSure) ||
          (owner.isSure && reading.names.knows(owner.name)))));
  if (hasTicks) giveTicks(reading, ticks, hasCoins);
  else if (!who && !isOwned) giveToCharacters(reading, figured, hasCoins);
  addPools(reading, columns, isOwned);
  return { columns, owner: isOwned ? owner : undefined };
}
