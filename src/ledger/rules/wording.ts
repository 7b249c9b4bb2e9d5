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

export function spelledSetting(value: unknown): string {
  if (typeof value === 'number') return figure(value);
  return value === null ? 'none' : typeof value === 'string' ? value : JSON.stringify(value);
}

/** "Changed the rules, keeping levels: Oration bxp to 250". */
export function changeInWords(patch: object, mode: Mode, rules: object): string {
  const paths = Object.keys(patch).length > 0 ? leavesOf(patch) : [];
  const all = paths.flatMap((path) => {
    const value = valueAt(patch, path);
    const [, catalogue, item] = /^([^.]+)\.([^.]+)\.name$/.exec(path) ?? [];
    // The labels of an item's other values give its name already.
    if (item)
      return leavesOf(valueAt(patch, `${catalogue}.${item}`)).length > 1
        ? []
        : `${item} named ${spelledSetting(value)}`;
    const label = itemLabel(path, [patch, rules]) ?? inWords(path.split('.')).join(' ');
    return value === null ? `${label} removed` : `${label} to ${spelledSetting(value)}`;
  });
  const told = all.length > MOST_TOLD ? [...all.slice(0, MOST_TOLD - 1), `${all.length - MOST_TOLD + 1} more`] : all;
  return `Changed the rules${MANNERS[mode]}: ${listed(told) || 'nothing'}`;
}
