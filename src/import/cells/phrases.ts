// What a header or a label says, word by word.
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { poolNamed, poolsOf } from '../pools.js';
import { COINS, VOCABULARY, type Tag } from './vocabulary.js';

const LONGEST_TEXT = 120;
const LONGEST_RUN = 4;

/** `pool` is any word for one, `own` is the name of one that the campaign has, and `number` is digits. */
export type Sense = Tag | 'pool' | 'own' | 'coin' | 'number';

export interface Phrase {
  readonly text: string;
  readonly senses: ReadonlySet<Sense>;
  /** The vocabulary has every word outside brackets. */
  readonly isPlain: boolean;
  /** What is left without the words about amounts at either end: "Orla" of "Orla's gold spent". */
  readonly name: string;
  /** Its word for a pool. */
  readonly poolWord?: string;
}

interface Term {
  readonly from: number;
  readonly to: number;
  readonly senses: readonly Sense[];
}

const POOLS: readonly Sense[] = ['own', 'xp', 'money', 'coin', 'currency', 'resource'];
const ABOUT_AMOUNTS = new Set<Sense>([
  ...POOLS,
  'amount',
  'gain',
  'spend',
  'total',
  'balance',
  'closing',
  'opening',
  'log',
  'level',
  'derived',
  'loot',
]);

const WORD = /\p{L}[\p{L}\p{M}]*|\d+/gu;
const BRACKETS = /\s*[([]([^()[\]]*)[)\]]/;
const SIGN = /^\(?([+\-−–])\)?(?=\s|\p{L}|$)|(?<=[\p{L}\s])\(?([+\-−–])\)?$/u;
const BOTH_SIGNS = /\+ ?\/? ?[-−–]|[-−–] ?\/ ?\+|±|Δ/;

function lexiconOf(reading: Reading): Map<string, Sense[]> {
  const lexicon = new Map<string, Sense[]>();
  const enter = (words: readonly string[], sense: Sense): void => {
    for (const key of words.map(keyOf).filter(Boolean)) lexicon.set(key, [...(lexicon.get(key) ?? []), sense]);
  };
  for (const [tag, words] of Object.entries(VOCABULARY)) enter(words.split(' '), tag as Tag);
  enter(Object.keys(COINS), 'coin');
  for (const [id, { name, unit, one = '' }] of poolsOf(reading))
    for (const key of [id, name, unit, one].map(keyOf).filter(Boolean))
      lexicon.set(key, key in COINS ? ['own', 'coin'] : ['own']);
  return lexicon;
}

/** The longest runs of words that the vocabulary has, and each other word with no sense. */
function termsIn(text: string, lexicon: ReadonlyMap<string, Sense[]>): Term[] {
  const words = Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    key: keyOf(word),
    from: index,
    to: index + word.length,
  }));
  const terms: Term[] = [];
  for (let at = 0; at < words.length;) {
    let [key, length, senses]: [string, number, Sense[]] = ['', 1, /^\d/.test(words[at]!.key) ? ['number'] : []];
    for (const [count, word] of words.slice(at, at + LONGEST_RUN).entries()) {
      const found = lexicon.get((key += word.key));
      if (found) [length, senses] = [count + 1, found];
    }
    terms.push({ from: words[at]!.from, to: words[at + length - 1]!.to, senses });
    at += length;
  }
  const isEpithet = (at: number): boolean =>
    terms[at]!.senses.includes('epithet') && terms[at + 1]?.senses.length === 0;
  return terms.map((term, at) => (isEpithet(at) ? { ...term, senses: [] } : term));
}

function nameAmong(text: string, terms: readonly Term[]): string {
  const isAbout = ({ senses }: Term): boolean => senses.some((sense) => ABOUT_AMOUNTS.has(sense));
  const stripped = (all: readonly Term[]): readonly Term[] => {
    const kept = all.findIndex((term, at) => !isAbout(term) && !(at > 0 && term.senses.includes('filler')));
    return kept < 0 ? [] : all.slice(kept);
  };
  const left = stripped(stripped(terms).toReversed());
  return left.length === terms.length ? text : text.slice(left.at(-1)?.from ?? 0, left[0]?.to ?? 0);
}

function parsed(text: string, lexicon: ReadonlyMap<string, Sense[]>): Phrase {
  if (text.length > LONGEST_TEXT) return { text, senses: new Set(), isPlain: false, name: text };
  const [outside, inside = ''] = [text.replace(BRACKETS, ' ').trim(), BRACKETS.exec(text)?.[1]];
  // "XPGained" is two words, and "McKay" one.
  const parted = outside.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
  const isKnown = (terms: readonly Term[]): boolean => terms.every(({ senses }) => senses.length > 0);
  const spelled = parted !== outside && isKnown(termsIn(parted, lexicon)) ? parted : outside;
  const [terms, bracketed] = [termsIn(spelled, lexicon), termsIn(inside, lexicon)];
  const remark = isKnown(bracketed)
    ? bracketed.filter(({ senses }) => senses.some((sense) => ABOUT_AMOUNTS.has(sense)))
    : [];
  const senses = new Set([...terms, ...remark].flatMap((term) => term.senses));

  const [, first, last] = SIGN.exec(text) ?? [];
  if (BOTH_SIGNS.test(text)) senses.add('amount');
  else if (first ?? last) senses.add((first ?? last) === '+' ? 'gain' : 'spend');
  if (text.includes('#')) senses.add('index');
  if (text.includes('%')) senses.add('derived');
  // "In" is a direction only at the end, or beside "out".
  const ins = terms.filter((term) => term.senses.includes('gain'));
  if (ins.length === 1 && ins[0]!.senses.includes('filler') && ins[0] !== terms.at(-1) && !senses.has('spend'))
    senses.delete('gain');

  const wordIn = (source: string, some: readonly Term[]): string | undefined => {
    const term = some.find((each) => each.senses.some((sense) => POOLS.includes(sense)));
    return term && source.slice(term.from, term.to);
  };
  const [word, unit] = [wordIn(spelled, terms), wordIn(inside, remark)];
  const poolWord = unit && (!word || keyOf(unit) in COINS) ? unit : word;
  if (poolWord) senses.add('pool');
  const name = nameAmong(spelled, terms) || (isKnown(bracketed) ? '' : inside);
  return { text, senses, isPlain: isKnown(terms), name, poolWord };
}

const caches = new WeakMap<Reading, { lexicon: Map<string, Sense[]>; phrases: Map<string, Phrase> }>();
const MOST_CACHED = 5_000;

export function phraseOf(reading: Reading, text: string): Phrase {
  if (!caches.has(reading)) caches.set(reading, { lexicon: lexiconOf(reading), phrases: new Map() });
  const { lexicon, phrases } = caches.get(reading)!;
  const phrase = phrases.get(text) ?? parsed(text, lexicon);
  if (phrases.size >= MOST_CACHED) phrases.clear();
  phrases.set(text, phrase);
  return phrase;
}

export const says = ({ senses }: Phrase, ...some: Sense[]): boolean => some.some((sense) => senses.has(sense));

/** The same, of a phrase that has no other words than the vocabulary's. */
export const saysPlainly = (phrase: Phrase, ...some: Sense[]): boolean => phrase.isPlain && says(phrase, ...some);

/** The gains of a pool, or its spends. */
export type Part = 'gain' | 'spend';

export function partIn(phrase: Phrase): Part | undefined {
  const [gains, spends] = [says(phrase, 'gain'), says(phrase, 'spend', 'outlay')];
  return gains === spends ? undefined : gains ? 'gain' : 'spend';
}

/** The campaign's pool that a phrase names. A coin is worth some of the pool of money. */
export function poolIn(
  reading: Reading,
  phrase: Phrase,
  takesCoins = true,
): { pool: string; worth?: number } | undefined {
  const { poolWord = says(phrase, 'loot') ? 'gold' : '' } = phrase;
  const own = poolNamed(reading, poolWord);
  const worth = takesCoins && says(phrase, 'coin') ? COINS[keyOf(poolWord)] : undefined;
  const pool = own ?? (worth ? poolNamed(reading, 'gold') : undefined);
  return pool ? { pool, worth: own ? undefined : worth } : undefined;
}

/** A few words that each start with a capital, as "Orla" and "Vane of Ash" do, or that are in a script with none. */
export const looksLikeName = (text: string): boolean =>
  text.length <= 40 &&
  /^(?!(?:The|An?) )[\p{Lu}\p{Lo}][^\s:]*(?: (?:\p{Ll}{2,3} )?[\p{Lu}\p{Lo}"'“][^\s:]*){0,2}$/u.test(text);
