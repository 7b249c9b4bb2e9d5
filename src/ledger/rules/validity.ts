import { valueAt } from '../../common/paths.js';
import { errorsIn, hazardIn, inFull, isRecord, type FieldError } from '../../common/shape/index.js';
import type { RuleSystem } from '../system.js';
import { invalidRules } from './stored.js';

export function refuseAny(errors: readonly FieldError[]): void {
  if (errors.length > 0) throw invalidRules(errors);
}

/** The patch as it is stored: safe to merge, and with its short forms written out. */
export function checkedPatch(system: RuleSystem, patch: object): object {
  const hazard = hazardIn(patch, ['constructor', 'prototype']);
  if (hazard) throw invalidRules([hazard]);
  return inFull(system.rules.shape, patch);
}

/** Catalogue items that are the very objects of a document known to be `sound` are not checked again. */
export function checkRules(system: RuleSystem, rules: object, sound?: object): void {
  const unchecked: Record<string, unknown> = { ...rules };
  for (const name of Object.keys(system.rules.catalogues)) {
    const [items, known] = [unchecked[name], valueAt(sound, name)];
    if (!isRecord(items) || !isRecord(known)) continue;
    unchecked[name] = Object.fromEntries(Object.entries(items).filter(([id, item]) => item !== known[id]));
  }
  refuseAny(errorsIn(system.rules.shape, unchecked));
  refuseAny(system.rules.errors?.(rules) ?? []);
}
