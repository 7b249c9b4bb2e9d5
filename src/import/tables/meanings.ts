// What a column can hold, and the headers that say so.
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { isPurseWord, poolEnsured, poolNamed } from '../pools.js';

/** Each role's headers, the best first. */
const HEADERS = {
  character: 'character charactername pc pcname char hero name who recipient player playername',
  date: 'date dateplayed sessiondate played when timestamp datetime datum fecha gamedate',
  'real-date': 'realdate',
  day: 'day gameday ingameday campaignday',
  session: 'session sessionnumber sessionnum sessionno gamesession sess',
  note: 'title adventure event reason note notes description details why memo comment comments remark remarks',
  skill: 'skill skillname trait feat',
  level: 'level skilllevel rank ranks lvl',
  pool: 'pool currency resource type kind',
  ignore: '',
};

export type Role = keyof typeof HEADERS;

/** A column of amounts. */
export interface Points {
  /** If none, the row's `pool` column or the import's default says. */
  readonly pool?: string;
  /** It lists spends as positive numbers. */
  readonly spent?: boolean;
  /** In a table with a column per character, whose column it is. */
  readonly of?: string;
}

export type Meaning = Role | Points;

const ROLES = new Map(
  Object.entries(HEADERS).flatMap(([role, headers]) =>
    headers.split(' ').flatMap((header, rank) => (header ? [[header, { role: role as Role, rank }] as const] : [])),
  ),
);

const GAINED = 'gained|gain|earned|awarded|award|reward|received|change|delta|amount|points|in';
const SPENT = 'spent|spend|cost|paid|used|lost|out';
const SUFFIXED = new RegExp(`^(.*?)(?:(${SPENT})|${GAINED})$`);
const PREFIXED = new RegExp(`^(?:(${SPENT})|${GAINED})(.+)$`);

/** Sums, counts and other numbers that are nobody's amounts. */
export const isAside = (header: string): boolean =>
  /\b(totals?|sum|summe|gesamt|balance|running|cumulative|remaining|average|avg|party|hours|length|players|gm|dm|id|no|nr|number|row|week|month|year|cr)\b|^#$/i.test(
    header,
  );

/** The header with and without a remark in brackets: "Gold (gp)". */
const keysOf = (header: string): string[] =>
  header.length > 200 ? [] : [header, header.normalize('NFKC').replace(/[([].*/, '')].map(keyOf).filter(Boolean);

export const roleOf = (header: string): { role: Role; rank: number } | undefined =>
  keysOf(header)
    .map((key) => ROLES.get(key))
    .find(Boolean);

/** "XP", "Gold spent", "Amount". The pool is the header's own word if the campaign has none such. */
export function pointsOf(reading: Reading, header: string): Points | undefined {
  for (const key of isAside(header) ? [] : keysOf(header)) {
    const [prefixed, suffixed] = [PREFIXED.exec(key), SUFFIXED.exec(key)];
    const splits = [[key], [suffixed?.[1], suffixed?.[2]], [prefixed?.[2], prefixed?.[1]]];
    for (const [word, spending] of splits) {
      const pool = word && (poolNamed(reading, word) ?? (isPurseWord(word) ? word : undefined));
      if (pool) return { pool, spent: Boolean(spending) };
    }
    if (suffixed?.[1] === '' && key === keyOf(header)) return { spent: Boolean(suffixed[2]) };
  }
  return undefined;
}

const SPELLED = /^(?<added>new:)?(?<pool>.+?)(?<spent>-spent)?(?:-of:(?<of>.+))?$/i;

/** Reads a meaning as `map` spells it: a role, or `[new:]POOL[-spent][-of:NAME]`. */
export function meaningFrom(reading: Reading, spelled: string): Meaning | undefined {
  if (/^(ignore|skip|none|-)?$/i.test(spelled)) return 'ignore';
  const { added, pool: word = '', spent, of } = SPELLED.exec(spelled)?.groups ?? {};
  const pool = added ? poolEnsured(reading, word) : poolNamed(reading, word);
  if (pool ?? keyOf(word) === 'amount') return { pool, spent: Boolean(spent), of };
  return roleOf(spelled)?.role;
}

export function spelledMeaning(reading: Reading, meaning: Meaning): string {
  if (typeof meaning === 'string') return meaning;
  const { pool = 'amount', spent, of } = meaning;
  const added = reading.newPools.get(pool);
  return `${added ? `new:${added.name}` : pool}${spent ? '-spent' : ''}${of ? `-of:${of}` : ''}`;
}

export const MEANINGS = Object.keys(HEADERS);
