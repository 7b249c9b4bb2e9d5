// A sheet read through its system's layout, so that no report needs to know a game's fields.
import { pathsMatching, valueAt } from '../../common/paths.js';
import { isRecord } from '../../common/shape/index.js';
import { membersOf, rowsWithin, shownRows } from '../../common/sheet-rows.js';
import { figure, signed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { Sheet } from '../../ledger/system/character.js';
import type { Figure } from '../../ledger/system/figure.js';
import type { Layout, TableSection } from '../../ledger/system/layout.js';
import type { Pool } from '../../ledger/system/rules.js';

export type Value = string | number | boolean | null;

export interface Reading {
  /** `detail` is everything that is no status, pool or level. */
  readonly kind: 'status' | 'pool' | 'level' | 'detail';
  readonly path: string;
  readonly label: string;
  readonly value: Value;
  /** What the value is called, where it has a name: "d6". */
  readonly named?: string;
  /** It is in a row that the sheet does not show. */
  readonly unheld?: boolean;
}

/** What it takes to read a sheet. */
export interface Legend {
  readonly layout: Layout;
  readonly pools: Readonly<Record<string, Pool>>;
}

export function legendOf(ledger: Ledger, character?: string): Legend {
  const rules = ledger.rules(character);
  return { layout: ledger.system.layout(rules), pools: ledger.system.pools(rules) };
}

export function read(root: unknown, path: string): Value {
  const value = valueAt(root, path) ?? null;
  if (Array.isArray(value)) return value.join(', ') || null;
  return isRecord(value) ? read(value, 'name') : (value as Value);
}

const nameAt = (root: unknown, path: string | undefined): string | undefined =>
  path === undefined ? undefined : ((valueAt(root, path) as string | null | undefined) ?? undefined);

export function spelled(value: Value, withSign = false): string {
  if (typeof value === 'number') return withSign ? signed(value) : figure(value);
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? 'none');
}

/** Too long for a column of figures. */
export const isLong = (value: Value): boolean => typeof value === 'string' && value.length > 24;

export const asCell = (value: Value): string | number | null => (typeof value === 'boolean' ? spelled(value) : value);

/** "12 / 17", or nothing if the sheet has no value there. */
export function shown(root: unknown, { path, outOf, namedBy, signed: withSign }: Figure): string {
  const [value, most] = [nameAt(root, namedBy) ?? read(root, path), outOf === undefined ? null : read(root, outOf)];
  if (value === null) return '';
  return spelled(value, withSign) + (most === null ? '' : ` / ${spelled(most)}`);
}

/** "Level" becomes "level", and "XP" stays. */
export const inPassing = (label: string): string => label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());

/** A table's columns, its progress bars among them. A bar of what a column already shows adds only its goal. */
export const figuresOf = ({ columns, progress = [] }: TableSection): Figure[] => [
  ...columns,
  ...progress.map((bar) =>
    bar.outOf && columns.some(({ path }) => path === bar.path) ? { label: `${bar.label} at`, path: bar.outOf } : bar,
  ),
];

/** Every value that the layout shows, labelled, by a key that is the same on any sheet of the character. */
export function readingsOf(sheet: Sheet, { layout, pools }: Legend): Map<string, Reading> {
  const readings = new Map<string, Reading>();
  const take = (kind: Reading['kind'], path: string, label: string, more?: Partial<Reading>, key = path): void => {
    if (!readings.has(key)) readings.set(key, { kind, path, label, value: read(sheet, path), ...more });
    else if (more?.unheld && !readings.get(key)!.value) readings.set(key, { ...readings.get(key)!, unheld: true });
  };
  take('status', 'status', 'Status');
  take('detail', 'name', 'Name');
  take('detail', 'day', 'Day');
  for (const { path, name } of Object.values(pools)) take('pool', path, name);
  for (const { path: pattern, label, namedBy } of layout.levels) {
    const stars = pattern.split('.').flatMap((key, depth) => (key === '*' ? depth + 1 : []));
    for (const path of pathsMatching(sheet, pattern)) {
      const keys = path.split('.');
      const owners = stars.map((depth) => read(sheet, `${keys.slice(0, depth).join('.')}.name`) ?? keys[depth - 1]);
      const named = namedBy && nameAt(sheet, keys.with(-1, namedBy).join('.'));
      take('level', path, owners.length === 0 ? label : `${owners.join(': ')} ${label}`, { named });
    }
  }
  const shownAs = (
    { path, outOf, namedBy }: Figure,
    label: string,
    within = '',
    key = within,
    unheld = false,
  ): void => {
    const named = namedBy && nameAt(sheet, within + namedBy);
    take('detail', within + path, label, { named, unheld }, key + path);
    if (outOf) take('detail', within + outOf, `${label} (out of)`, { unheld }, key + outOf);
  };
  for (const section of [...layout.sections, { figures: layout.headline }]) {
    if ('figures' in section) for (const each of section.figures) shownAs(each, each.label);
    else {
      const figures = figuresOf(section);
      const held = new Set(shownRows(sheet, section).map(({ key }) => key));
      for (const { key, path, name } of membersOf(sheet, section).flatMap((row) => [
        row,
        ...rowsWithin(row, section),
      ])) {
        // A member of a list may have no value to show that it came or went.
        if (Array.isArray(valueAt(sheet, section.rows)))
          take('detail', path, `${section.title}: ${name}`, { value: true }, key);
        for (const each of figures)
          shownAs(each, `${name} ${inPassing(each.label)}`, `${path}.`, `${key}.`, !held.has(key));
      }
      if (section.total) shownAs(section.total, `${section.title}, ${inPassing(section.total.label)} in all`);
    }
  }
  return readings;
}
