import { valueAt } from '../../common/paths.js';
import { isRecord } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { leavesOf, pathInWords, ruleLabel, spelledSetting } from '../../ledger/rules/wording.js';

/** A value that is set for one character. A change for them with null at its `path` takes it away. */
export interface OwnRule {
  readonly path: string;
  readonly value: unknown;
  /** What holds for everyone else; null if the campaign's rules have nothing there. */
  readonly common: unknown;
  /** "Oration bxp: 250, where others have 100". */
  readonly sentence: string;
}

/** How deep a catalogue's items lie: `skills.oration`. */
const ITEM_DEPTH = 2;

/** A field of an item that has another form than the common one, as a cost may, is one value. */
function pathsOf(own: unknown, common: unknown, path: readonly string[]): string[] {
  if (!isRecord(own) || !isRecord(common)) return [path.join('.')];
  const keys = Object.keys(own);
  if (path.length > ITEM_DEPTH && keys.some((key) => !Object.hasOwn(common, key))) return [path.join('.')];
  return keys.flatMap((key) => pathsOf(own[key], valueAt(common, key), [...path, key]));
}

function spelled(value: unknown): string {
  if (!isRecord(value)) return spelledSetting(value);
  const fields = leavesOf(value).filter((path) => path !== 'name');
  return listed(fields.map((path) => `${pathInWords(path)} ${spelledSetting(valueAt(value, path))}`)) || 'yes';
}

export function ownRulesOf(ledger: Ledger, character: string): OwnRule[] {
  const { own, latest } = ledger.rulebook.of(character);
  return pathsOf(own, ledger.rules(), []).map((path) => {
    const [value, common] = [valueAt(latest, path), valueAt(ledger.rules(), path) ?? null];
    const sentence = `${ruleLabel(path, [latest])}: ${spelled(value)}, where others have ${spelled(common)}`;
    return { path, value, common, sentence };
  });
}
