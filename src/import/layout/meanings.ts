// A column's meaning, as `map` spells it and as the preview words it.
import { capitalised } from '../../common/words.js';
import { phraseOf, poolIn } from '../cells/phrases.js';
import type { Choice } from '../errors.js';
import type { Reading } from '../log.js';
import { keyOf } from '../names.js';
import { poolEnsured, poolNamed, poolsOf } from '../pools.js';
import { textRoleOf } from './text-columns.js';
import { TEXT_ROLES, type Meaning, type Role } from './table.js';

const LABELS: Record<Role, string> = {
  ignore: 'Left out',
  character: 'Character',
  note: 'Note',
  date: 'Date',
  'real-date': 'Real date, whatever the calendar',
  day: 'Game day',
  session: 'Game session',
  skill: 'Skill',
  purchase: 'What was bought',
  level: "Skill's level",
  pool: "The amount's pool",
  direction: 'Earned or spent',
  tick: 'Who was there',
  amount: "Amount, in the row's pool",
  total: 'Total',
  opening: 'Balance before the row',
  unknown: 'Not known',
};

const SPELLED =
  /^(?<added>new:)?(?<word>.+?)(?<spent>-spent)?(?<split>-split)?(?:-(?<checked>total|opening))?(?:-of:(?<of>.+))?$/i;

/** Reads a role, or `[new:]POOL[-spent][-split|-total|-opening][-of:NAME]`. Nothing is added to the rules on a trial. */
export function meaningFrom(reading: Reading, spelled: string, isTrial = false): Meaning | undefined {
  if (/^(ignore|skip|none|-)?$/i.test(spelled)) return { role: 'ignore' };
  const { added, word = '', spent, split, checked, of } = SPELLED.exec(spelled)?.groups ?? {};
  const role = Object.keys(LABELS).find((each) => each === word.toLowerCase() && each !== 'unknown') as
    Role | undefined;
  const phrase = phraseOf(reading, word);
  const pool = added && !isTrial ? poolEnsured(reading, word) : added ? word : poolNamed(reading, word);
  const named = pool ? { pool } : keyOf(phrase.poolWord ?? '') === keyOf(word) ? poolIn(reading, phrase) : undefined;
  const own = named ? 'amount' : (role ?? (phrase.isPlain ? textRoleOf(phrase)?.role : undefined));
  return (
    own && {
      ...named,
      role: (checked?.toLowerCase() as Role | undefined) ?? own,
      part: spent ? 'spend' : undefined,
      of,
      isSplit: Boolean(split),
    }
  );
}

export function spelledMeaning(reading: Reading, { role, pool, part, of, isSplit }: Meaning): string {
  const added = reading.newPools.get(pool ?? '');
  const start = added ? `new:${added.name}` : (pool ?? role);
  const end = pool && (role === 'total' || role === 'opening') ? `-${role}` : isSplit ? '-split' : '';
  return role === 'unknown' ? role : `${start}${part === 'spend' ? '-spent' : ''}${end}${of ? `-of:${of}` : ''}`;
}

export function labelOf(reading: Reading, { role, pool, part, of, isSplit }: Meaning): string {
  if (!pool || role === 'unknown') return `${LABELS[role]}${part === 'spend' ? ', spent' : ''}${of ? `: ${of}` : ''}`;
  const { name = pool } = poolsOf(reading).get(pool) ?? reading.newPools.get(pool) ?? {};
  const end =
    role === 'total' ? ', a total' : role === 'opening' ? ' before the row' : isSplit ? ', to be divided' : '';
  return `${capitalised(name)}${part === 'spend' ? ' spent' : ''}${of ? ` of ${of}` : ''}${end}`;
}

const choiceOf = (reading: Reading, meaning: Meaning): Choice => ({
  value: spelledMeaning(reading, meaning),
  label: labelOf(reading, meaning),
});

export const poolChoices = (reading: Reading, meaning: Partial<Meaning> = {}): Choice[] =>
  Array.from(poolsOf(reading).keys(), (pool) => choiceOf(reading, { role: 'amount', pool, ...meaning }));

export const newPoolChoice = (reading: Reading, name: string): Choice[] =>
  name && reading.ledger.system.importing?.addPool && !poolsOf(reading).has(poolNamed(reading, name) ?? '')
    ? [{ value: `new:${name}`, label: `A new pool, ${name}` }]
    : [];

/** The meanings that any column can be given. */
export const meaningsIn = (reading: Reading): Choice[] => [
  ...[{}, { part: 'spend' as const }, { role: 'total' as const }, { role: 'opening' as const }].flatMap((meaning) =>
    poolChoices(reading, meaning),
  ),
  ...[...TEXT_ROLES, 'amount' as const, 'total' as const, 'tick' as const].map((role) => choiceOf(reading, { role })),
];
