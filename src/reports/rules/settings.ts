import { isDeepStrictEqual } from 'node:util';
import { valueAt } from '../../common/paths.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import type { Mode, RuleChange } from '../../ledger/entry/types.js';
import { itemLabel, leavesOf, spelledSetting } from '../../ledger/rules/wording.js';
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

export const pathsSetBy = ({ data }: GameEvent<RuleChange>): string[] => leavesOf(data.patch);

/** What a patch made of one rules document in the next. */
export const settingsBetween = (patch: object, before: object, after: object): Setting[] =>
  leavesOf(patch)
    .map((path) => ({
      path,
      label: itemLabel(path, [after, before]) ?? path,
      before: valueAt(before, path) ?? null,
      after: valueAt(after, path) ?? null,
    }))
    .filter((setting) => !isDeepStrictEqual(setting.before, setting.after));

export const settingsBlock = (settings: readonly Setting[]): Block =>
  orElse(
    table(settings, [
      ['Rule', ({ label }) => label],
      ['Before', ({ before }) => spelledSetting(before)],
      ['After', ({ after }) => spelledSetting(after)],
    ]),
    'No value of the rules changes.',
  );
