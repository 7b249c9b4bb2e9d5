import { valueAt } from '../../common/paths.js';
import { isRecord } from '../../common/shape/index.js';
import { figure, listed } from '../../common/words.js';
import type { Mode } from '../entry/types.js';

const MOST_TOLD = 4;
const MANNERS: Readonly<Record<Mode, string>> = {
  'from-now': ' from now on',
  'keep-levels': ', keeping levels',
  'keep-spending': ', keeping spending',
};

export const leavesOf = (value: unknown, path: string[] = []): string[] =>
  isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key])) : [path.join('.')];

const inWords = (keys: readonly string[]): string[] =>
  keys.map((key) => key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));

/** "Oration bxp" for `skills.oration.bxp`, by the first document that names the item. */
export function itemLabel(path: string, documents: readonly unknown[]): string | undefined {
  const [catalogue, item, ...field] = path.split('.');
  const name = documents.map((rules) => valueAt(rules, `${catalogue}.${item}.name`)).find(Boolean);
  return typeof name === 'string' ? [name, ...inWords(field)].join(' ') : undefined;
}

export const pathInWords = (path: string): string => inWords(path.split('.')).join(' ');

export const ruleLabel = (path: string, documents: readonly unknown[]): string =>
  itemLabel(path, documents) ?? pathInWords(path);

export function spelledSetting(value: unknown): string {
  if (typeof value === 'number') return figure(value);
  return value === null ? 'none' : typeof value === 'string' ? value : JSON.stringify(value);
}

/**
 * "Changed the rules, keeping levels: Oration bxp to 250".
 * @param common the campaign's rules, if the change is for one character, whose null leads back to them
 */
export function changeInWords(patch: object, mode: Mode, rules: object, common?: object): string {
  const paths = Object.keys(patch).length > 0 ? leavesOf(patch) : [];
  // A null beside a new value of the same field only makes room for it, as when a cost takes another form.
  const isCommonAgain = (path: string): boolean => {
    const field = path.split('.', 3).join('.');
    const isCleared = (each: string): boolean => !each.startsWith(`${field}.`) || valueAt(patch, each) === null;
    return valueAt(common, field) !== undefined && paths.every(isCleared);
  };
  const all = paths.flatMap((path) => {
    const value = valueAt(patch, path);
    const [, catalogue, item] = /^([^.]+)\.([^.]+)\.name$/.exec(path) ?? [];
    // The labels of an item's other values give its name already.
    if (item)
      return leavesOf(valueAt(patch, `${catalogue}.${item}`)).length > 1
        ? []
        : `${item} named ${spelledSetting(value)}`;
    const label = ruleLabel(path, [patch, rules]);
    if (value !== null) return `${label} to ${spelledSetting(value)}`;
    return `${label} ${isCommonAgain(path) ? 'as for everyone' : 'removed'}`;
  });
  // Many whole items are told by their names alone.
  const names = new Set(paths.map((path) => valueAt(patch, `${path.split('.', 2).join('.')}.name`)));
  const said = names.size > MOST_TOLD && [...names].every(Boolean) ? [...names].map(String) : all;
  const told =
    said.length > MOST_TOLD ? [...said.slice(0, MOST_TOLD - 1), `${said.length - MOST_TOLD + 1} more`] : said;
  return `Changed the rules${MANNERS[mode]}: ${listed(told) || 'nothing'}`;
}
