import { isDeepStrictEqual } from 'node:util';
import type { RuleChange } from '../../ledger/entry-types.js';
import type { Fact } from '../../ledger/entry.js';
import { valueAt } from '../../ledger/paths.js';
import { isRecord } from '../../ledger/shape/index.js';
import type { Mode } from '../../ledger/system.js';
import { figure } from '../../ledger/words.js';
import { orElse, table, type Block } from '../document.js';

/** One value of the rules that a change sets. It is null where the rules do not have it. */
export interface Setting {
  readonly path: string;
  readonly label: string;
  readonly before: unknown;
  readonly after: unknown;
}

export const MEANINGS: Readonly<Record<Mode, string>> = {
  'from-now': 'Applies to what is recorded next. Every pool and level stays as it is.',
  'keep-levels': 'Applies to the past too. Characters keep what they have, and are charged or refunded to match.',
  'keep-spending': 'Applies to the past too. The same points stay spent, and buy what they now would.',
};

export const leavesOf = (value: unknown, path: string[] = []): string[] =>
  isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key])) : [path.join('.')];

export const pathsSetBy = ({ data }: Fact<RuleChange>): string[] => leavesOf(data.patch);

/** "Oration bxp" for `skills.oration.bxp`. */
function labelFor(path: string, before: object, after: object): string {
  const [catalogue, item, ...field] = path.split('.');
  const name = valueAt(after, `${catalogue}.${item}.name`) ?? valueAt(before, `${catalogue}.${item}.name`);
  return typeof name === 'string' ? [name, field.join('.')].join(' ').trim() : path;
}

/** What a patch made of one rules document in the next. */
export const settingsBetween = (patch: object, before: object, after: object): Setting[] =>
  leavesOf(patch)
    .map((path) => ({
      path,
      label: labelFor(path, before, after),
      before: valueAt(before, path) ?? null,
      after: valueAt(after, path) ?? null,
    }))
    .filter((setting) => !isDeepStrictEqual(setting.before, setting.after));

export function spelledSetting(value: unknown): string {
  if (typeof value === 'number') return figure(value);
  return value === null ? 'none' : typeof value === 'string' ? value : JSON.stringify(value);
}

export const settingsBlock = (settings: readonly Setting[]): Block =>
  orElse(
    table(settings, [
      ['Rule', ({ label }) => label],
      ['Before', ({ before }) => spelledSetting(before)],
      ['After', ({ after }) => spelledSetting(after)],
    ]),
    'No value of the rules changes.',
  );
