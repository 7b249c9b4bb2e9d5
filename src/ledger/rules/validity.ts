import { isDeepStrictEqual } from 'node:util';
import type { Ledger } from '../ledger.js';
import { pathsMatching, valueAt } from '../../common/paths.js';
import { pathsUsedBy } from './references.js';
import { errorsIn, hazardIn, inFull, isRecord, type FieldError } from '../../common/shape/index.js';
import type { RuleSystem } from '../system.js';
import type { RuleHistory } from './rule-history.js';
import { invalidRules } from './stored.js';

function refuseAny(errors: readonly FieldError[]): void {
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

function lacksSomething(before: unknown, after: unknown): boolean {
  if (before === after || !isRecord(before)) return false;
  return (
    !isRecord(after) ||
    Object.keys(before).some((key) => !Object.hasOwn(after, key) || lacksSomething(before[key], after[key]))
  );
}

function checkNothingUsedIsGone(before: Ledger, after: Ledger, character: string): void {
  const [was, is] = [before.rules(character), after.rules(character)];
  if (!lacksSomething(was, is)) return;
  for (const event of after.liveEvents(character)) {
    const gone = (path: string): boolean => valueAt(is, path) === undefined && valueAt(was, path) !== undefined;
    const path = pathsUsedBy(after.deciders.forType(event.type)!, event.data).find(gone);
    if (path) throw invalidRules([{ path, message: `cannot be removed: entry ${event.seq} uses it.` }]);
  }
}

function checkMode(system: RuleSystem, { last, latest }: RuleHistory): void {
  if (last?.change.data.mode !== 'from-now') return;
  const was = last.before.latest;
  const moved = (system.rules.retroactiveOnly ?? [])
    .flatMap((pattern) => pathsMatching(was, pattern).filter((path) => pathsMatching(latest, pattern).includes(path)))
    .filter((path) => !isDeepStrictEqual(valueAt(was, path), valueAt(latest, path)));
  refuseAny(
    moved.map((path) => ({
      path,
      message: 'cannot change from now on, as levels would move. Use keep-levels or keep-spending.',
    })),
  );
}

/** Refuses a rule change, or a correction of one, that leaves anyone with unsound rules. */
export function checkRulebook(before: Ledger, after: Ledger): void {
  const changed = (character?: string): boolean => before.rulebook.of(character) !== after.rulebook.of(character);
  const everyone = [undefined, ...new Set([...before.rulebook.exceptions, ...after.rulebook.exceptions])];
  for (const character of everyone.filter(changed)) {
    const known = new Set<RuleHistory>();
    for (let step: RuleHistory | undefined = before.rulebook.of(character); step; step = step.last?.before)
      known.add(step);
    // Older entries replay under each step of the way, so each new step must be sound, not only the last.
    for (let step = after.rulebook.of(character); !known.has(step); step = step.last!.before) {
      checkRules(after.system, step.latest, before.rules(character));
      if (step.last!.change.seq > before.head || step.last!.change.amendedBy === after.head)
        checkMode(after.system, step);
    }
  }
  for (const character of after.characterIds().filter(changed)) checkNothingUsedIsGone(before, after, character);
}
