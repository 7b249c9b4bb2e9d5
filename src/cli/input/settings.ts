// The words after `daybook rebalance CAMPAIGN`, as a merge patch.
import { malformed } from '../../common/errors.js';
import { valueAt } from '../../common/paths.js';
import { isRecord, memberOf, schemaOf, type Schema } from '../../common/shape/index.js';
import { listed, noSuch } from '../../common/words.js';
import type { RuleSystem } from '../../ledger/system.js';
import { inPath, itemsIn, meantBy } from './names.js';
import { isNumeric, joined, placed } from './values.js';

interface Rulebook {
  readonly system: RuleSystem;
  readonly rules: object;
}

const schemaAt = ({ system }: Rulebook, path: string): Schema | undefined =>
  path.split('.').reduce(memberOf, schemaOf(system.rules.shape));

/** A path in the rules. An item of a catalogue may go by its id or its name alone: `oration.bxp`. */
export function fullPath(book: Rulebook, typed: string): string {
  const [first = '', ...rest] = typed.split('.');
  if (schemaAt(book, first)) return inPath(book.system, book.rules, typed);
  const items = itemsIn(book.rules, Object.keys(book.system.rules.catalogues));
  const paths = meantBy(first, items).map(({ path }) => [path, ...rest].join('.'));
  if (paths.length === 1) return paths[0]!;
  if (paths.length > 1) throw malformed(`"${first}" could be ${listed(paths, 'or')}. Say which.`);
  const nouns = listed([...Object.values(book.system.rules.catalogues), 'rule'], 'or');
  throw malformed(noSuch(nouns, first, [...items.map(({ id }) => id), ...Object.keys(book.rules)]));
}

/** The amounts under a path (a choice of dice is none), each with whether the rules could do without it. */
function numbersUnder(value: unknown, schema: Schema | undefined, path: string): { path: string; needed: boolean }[] {
  if (schema?.enum) return [];
  if (isNumeric(schema) || isNumeric(schema?.items)) return [{ path, needed: true }];
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    const needed = schema?.minProperties !== undefined || (schema?.required?.includes(key) ?? false);
    return numbersUnder(member, memberOf(schema, key), `${path}.${key}`).map((number) => ({
      ...number,
      needed: needed && number.needed,
    }));
  });
}

/** An item that is given a bare number means its price: the one number that it must have. */
function priceOf(book: Rulebook, path: string, text: string): string {
  const item = valueAt(book.rules, path);
  if (!isRecord(item) || !/^[-+\d]/.test(text)) return path;
  const numbers = numbersUnder(item, schemaAt(book, path), path);
  const needed = numbers.filter((number) => number.needed);
  const paths = (needed.length > 0 ? needed : numbers).map((number) => number.path);
  if (paths.length === 1) return paths[0]!;
  const choices = paths.length > 0 ? `, such as ${listed(paths.slice(0, 4), 'or')}` : '';
  throw malformed(`Say which field of ${path} is to be ${text}${choices}.`);
}

/** Each setting is `path=value`, or the two as separate words. */
export async function patchFrom(book: Rulebook, words: readonly string[]): Promise<object> {
  const unread = [...words];
  let patch: unknown;
  while (unread.length > 0) {
    const [, typed = '', text = unread.shift()] = /^([^=]*)(?:=(.*))?$/s.exec(unread.shift()!)!;
    const path = fullPath(book, typed);
    if (text === undefined) throw malformed(`Say what "${typed}" is to be, as in "${typed} 500".`);
    const setting = await placed(schemaOf(book.system.rules.shape), priceOf(book, path, text), text, { label: '' });
    patch = joined(patch, setting, 'The rule');
  }
  return patch as object;
}
