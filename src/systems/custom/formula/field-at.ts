import { formulasIn, type FormulaField } from '../rules/formula-fields.js';
import type { Rules } from '../rules/shape.js';

/** An object that has nothing but a value at these keys. */
export const onlyAt = (keys: readonly string[], value: unknown): object =>
  keys.reduceRight((inner, key) => ({ [key]: inner }), value) as object;

export const isCondition = (path: string): boolean => /^(ready|\w+\.[^.]+\.requires)\.\d+\.formula$/.test(path);

/** What a formula would be in a field that takes one, whether or not the rules have that field yet. */
export function fieldAt(path: string, text: string): FormulaField {
  const keys = path.split('.');
  const alone = isCondition(path) ? onlyAt(keys.slice(0, -2), [{ formula: text }]) : onlyAt(keys, text);
  return { ...formulasIn({ traits: {}, limits: {}, ...alone } as Rules)[0]!, path };
}
