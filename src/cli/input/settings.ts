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

const NUMBERS = /^[-+]?[\d.][-\d.,\s]*$/;

const isOneOf = (schema: Schema | undefined): boolean => schema?.maxProperties === 1;

const hasFormula = (schema: Schema | undefined): boolean => schema?.properties?.formula?.['x-formula'] === true;

/** Whether it is text for `placed` to read as an object. */
const isObject = (text: string, schema: Schema | undefined): boolean =>
  /^\s*([{@]|null$)/.test(text) || memberOf(schema, /^\s*(\w+)[\w.-]*=/.exec(text)?.[1] ?? '') !== undefined;

/** Where a price has several shapes, a number keeps the shape that it has, and any other text is a formula. */
function shapeOf(book: Rulebook, path: string, text: string): string {
  const shapes = Object.entries(schemaAt(book, path)!.properties!);
  if (!NUMBERS.test(text) && !/^\s*\[/.test(text)) return `${path}.formula`;
  const numeric = shapes.filter(([, shape]) => isNumeric(shape.items ?? shape)).map(([name]) => `${path}.${name}`);
  const held = numeric.find((each) => valueAt(book.rules, each) !== undefined);
  if (held) return held;
  throw malformed(`Say which is to be ${text}: ${listed(numeric, 'or')}. Or give a formula, such as "rank * 2".`);
}

/** The field that is meant, where the path stops at an item or a price that can have a formula. */
function formulaOrPrice(book: Rulebook, path: string, text: string): string | undefined {
  const schema = schemaAt(book, path);
  if (isObject(text, schema)) return undefined;
  if (hasFormula(schema)) return isOneOf(schema) ? shapeOf(book, path, text) : `${path}.formula`;
  return hasFormula(schema?.properties?.cost) ? shapeOf(book, `${path}.cost`, text) : undefined;
}

/** A price that takes a new shape drops its old one. */
function withOldShapesDropped(patch: unknown, rules: unknown, schema: Schema | undefined): unknown {
  if (!isRecord(patch) || !isRecord(rules)) return patch;
  const isReshaped = isOneOf(schema) && Object.values(patch).some((value) => value !== null);
  return Object.fromEntries([
    ...(isReshaped ? Object.keys(rules).map((key) => [key, null]) : []),
    ...Object.entries(patch).map(([key, value]) => [
      key,
      withOldShapesDropped(value, rules[key], memberOf(schema, key)),
    ]),
  ]);
}

/** "300, 2,700" would be read as three numbers, and "1,000" as two. */
function checkList(book: Rulebook, path: string, text: string): void {
  const hasThousands = /\d,0\d\d/.test(text) || (/,\s/.test(text) && /\d,\d{3}/.test(text));
  if (hasThousands && isNumeric(schemaAt(book, path)?.items))
    throw malformed(`${path} must be numbers in plain digits, with commas only between them, not "${text}".`);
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
  const [unread, schema] = [[...words], schemaOf(book.system.rules.shape)];
  let patch: unknown;
  while (unread.length > 0) {
    const [, typed = '', text = unread.shift()] = /^([^=]*)(?:=(.*))?$/s.exec(unread.shift()!)!;
    const path = fullPath(book, typed);
    if (text === undefined) throw malformed(`Say what "${typed}" is to be, as in "${typed} 500".`);
    const field = formulaOrPrice(book, path, text) ?? priceOf(book, path, text);
    checkList(book, field, text);
    patch = joined(patch, await placed(schema, field, text, { label: '' }), 'The rule');
  }
  return withOldShapesDropped(patch, book.rules, schema) as object;
}
