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

export const caseless = (name: string): string => name.normalize('NFKC').toUpperCase().replace(/\s+/g, ' ').trim();

function namesIn(rules: object | undefined, catalogue: string): Map<string, string> {
  const items = Object.entries((valueAt(rules, catalogue) ?? {}) as Record<string, { name?: string }>);
  return new Map(items.flatMap(([id, { name }]) => (name === undefined ? [] : [[id, name]])));
}

/**
 * People pick an item by its name, so a new name must differ from the others of its catalogue by more than letter case.
 * It is no part of `checkRules`, since a stored campaign may hold such a pair, and must go on.
 */
export function checkNewNames(system: RuleSystem, rules: object, before?: object): void {
  for (const catalogue of Object.keys(system.rules.catalogues)) {
    const [had, names] = [namesIn(before, catalogue), namesIn(rules, catalogue)];
    const renamed = [...names].filter(([id, name]) => name !== had.get(id));
    const fresh = new Map(renamed.filter(([id, name]) => caseless(name) !== caseless(had.get(id) ?? '')));
    if (fresh.size === 0) continue;
    const holders = new Map([...names].flatMap(([id, name]) => (fresh.has(id) ? [] : [[caseless(name), id]])));
    for (const [id, name] of fresh) {
      const other = holders.get(caseless(name));
      if (other !== undefined) {
        const message = `must differ by more than letter case from "${names.get(other)}", which the rules have already.`;
        throw invalidRules([{ path: `${catalogue}.${id}.name`, message }]);
      }
      holders.set(caseless(name), id);
    }
  }
}

/** Catalogue items that are the very objects of a document known to be `sound` are not checked again. */
export function checkShape(system: RuleSystem, rules: object, sound?: object): void {
  const unchecked: Record<string, unknown> = { ...rules };
  for (const name of Object.keys(system.rules.catalogues)) {
    const [items, known] = [unchecked[name], valueAt(sound, name)];
    if (!isRecord(items) || !isRecord(known)) continue;
    unchecked[name] = Object.fromEntries(Object.entries(items).filter(([id, item]) => item !== known[id]));
  }
  refuseAny(errorsIn(system.rules.shape, unchecked));
}

export function checkRules(system: RuleSystem, rules: object, sound?: object): void {
  checkShape(system, rules, sound);
  refuseAny(system.rules.errors?.(rules) ?? []);
}
