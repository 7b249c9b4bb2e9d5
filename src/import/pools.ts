import { MOST_DECIMALS } from '../common/amounts.js';
import { listed } from '../common/words.js';
import type { Pool } from '../ledger/system/rules.js';
import { VOCABULARY } from './cells/vocabulary.js';
import { quoted, Unreadable } from './errors.js';
import type { Reading } from './log.js';
import { idFrom, keyOf } from './names.js';

const XP = VOCABULARY.xp.split(' ');
const MONEY = VOCABULARY.money.split(' ');

export const poolsOf = ({ ledger }: Reading): ReadonlyMap<string, Pool> => ledger.deciders.poolsUnder(ledger.rules());

/** The pool that a word names: by its id, name or unit, or by a common word for xp or money. */
export function poolNamed(reading: Reading, word: string): string | undefined {
  const key = keyOf(word);
  if (!key) return undefined;
  const pools = poolsOf(reading);
  const all = [...pools, ...reading.newPools] as [string, Partial<Pool>][];
  const own =
    all.find(([id]) => keyOf(id) === key) ??
    all.find(([, { name = '', unit = '', one = '' }]) => [name, unit, one].map(keyOf).includes(key));
  const { xp, money } = reading.ledger.system.purse;
  const common = XP.includes(key) ? xp : MONEY.includes(key) ? money : undefined;
  return own?.[0] ?? (common && pools.has(common) ? common : undefined);
}

/** The same, but a pool that the rules lack is added, if the rule system lets a GM add pools. */
export function poolEnsured(reading: Reading, name: string, decimals = 2): string | undefined {
  const known = poolNamed(reading, name);
  const id = idFrom(name);
  if (known || !id || !reading.ledger.system.importing?.addPool) return known;
  reading.newPools.set(id, { name, decimals });
  return id;
}

export const decimalsOf = (reading: Reading, pool: string | undefined): number =>
  (pool === undefined ? undefined : (poolsOf(reading).get(pool) ?? reading.newPools.get(pool))?.decimals) ??
  MOST_DECIMALS;

export const noPool = (reading: Reading, word: string): string =>
  `This campaign has no pool ${quoted(word)}: it has ${listed([...poolsOf(reading).keys()]) || 'none'}.`;

/** The pool of amounts whose column and row name none. */
export function defaultPool(reading: Reading): string {
  const named = reading.options.pool;
  const pool = poolNamed(reading, named ?? 'xp') ?? (named ? undefined : [...poolsOf(reading).keys()][0]);
  if (pool) return pool;
  throw new Unreadable(noPool(reading, named ?? 'xp'), {}, 'pool');
}
