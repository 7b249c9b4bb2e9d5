// What must still hold of the whole campaign once its newest entry has changed the rules or corrected something.
import { isDeepStrictEqual } from 'node:util';
import { refused } from '../../../common/errors.js';
import { pathsMatching, valueAt } from '../../../common/paths.js';
import { isRecord } from '../../../common/shape/index.js';
import { writtenAt, type GameEvent } from '../../entry/entry.js';
import { PROPOSAL_TYPES, PROPOSE, START_SESSION, type Decision, type SessionStart } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import { pathsUsedBy } from '../../rules/references.js';
import type { RuleHistory } from '../../rules/rule-history.js';
import type { Rulebook } from '../../rules/rulebook.js';
import { invalidRules } from '../../rules/stored.js';
import { checkNewNames, checkRules, refuseAny } from '../../rules/validity.js';
import type { RuleSystem } from '../../system.js';
import { decisionsOn } from '../../table/proposals.js';

function lacksSomething(before: unknown, after: unknown): boolean {
  if (before === after || !isRecord(before)) return false;
  return (
    !isRecord(after) ||
    Object.keys(before).some((key) => !Object.hasOwn(after, key) || lacksSomething(before[key], after[key]))
  );
}

function checkNothingUsedIsGone(was: object, ledger: Ledger, character: string): void {
  const is = ledger.rules(character);
  if (!lacksSomething(was, is)) return;
  const gone = (path: string): boolean => valueAt(is, path) === undefined && valueAt(was, path) !== undefined;
  for (const event of ledger.liveEvents(character)) {
    const path = pathsUsedBy(ledger.deciders.forType(event.type)!, event.data).find(gone);
    if (path) throw invalidRules([{ path, message: `cannot be removed: entry ${event.seq} uses it.` }]);
  }
}

function checkMode(system: RuleSystem, { last, latest }: RuleHistory): void {
  if (last?.change.data.mode !== 'from-now') return;
  const was = last.before.latest;
  const moved = (system.rules.retroactiveOnly ?? [])
    .flatMap((pattern) => pathsMatching(was, pattern).filter((path) => pathsMatching(latest, pattern).includes(path)))
    .filter((path) => !isDeepStrictEqual(valueAt(was, path), valueAt(latest, path)));
  const message = 'cannot change from now on, as levels would move. Use keep-levels or keep-spending.';
  refuseAny(moved.map((path) => ({ path, message })));
}

function checkPast({ rules }: RuleSystem, history: RuleHistory): void {
  if (history.last!.change.data.mode === 'from-now') return;
  history.cuts.forEach(({ seq }, era) => {
    const errors = rules.errorsInPast?.(history.inEra(era)) ?? [];
    refuseAny(errors.map((error) => ({ ...error, message: `as it was before entry ${seq} ${error.message}` })));
  });
}

function checkRulebook(before: Rulebook, ledger: Ledger): void {
  const after = ledger.rulebook;
  const changed = (character?: string): boolean => before.of(character) !== after.of(character);
  for (const character of [undefined, ...new Set([...before.exceptions, ...after.exceptions])].filter(changed)) {
    const known = new Set(before.of(character).stepsSince(undefined));
    // Older entries replay under each step of the way, so each new step must be sound, not only the last.
    for (let step = after.of(character); !known.has(step); step = step.last!.before) {
      checkRules(ledger.system, step.latest, before.of(character).latest);
      if (writtenAt(step.last!.change) !== ledger.head) continue;
      checkMode(ledger.system, step);
      checkPast(ledger.system, step);
      checkNewNames(ledger.system, after.of(character).latest, before.of(character).latest);
    }
  }
  for (const id of ledger.holderIds().filter(changed)) checkNothingUsedIsGone(before.of(id).latest, ledger, id);
}

/** A voided game session cannot come back once another has its number. */
function checkSessionNumbers(ledger: Ledger, corrected: readonly GameEvent[]): void {
  for (const { type, data } of corrected) {
    if (type !== START_SESSION) continue;
    const { number } = data as SessionStart;
    const twins = ledger.campaignTimeline.sessionStarts.slice().filter((start) => start.data.number === number);
    if (twins.length > 1)
      throw refused('session-exists', `Entry ${twins.at(-1)!.seq} has since started game session ${number} again.`);
  }
}

/** A voided decision cannot come back once its proposal has been decided again. */
function checkDecisions(ledger: Ledger, corrected: readonly GameEvent[]): void {
  for (const { type, data } of corrected) {
    if (type === PROPOSE || !PROPOSAL_TYPES.has(type)) continue;
    const { seq } = data as Decision;
    const [, again] = decisionsOn(ledger, seq);
    if (again) throw refused('not-open', `The proposal at entry ${seq} was settled again at entry ${again.seq}.`);
  }
}

/**
 * @param before the rulebook from before the newest entry
 * @param corrected the events that this entry corrects
 */
export function checkCampaign(before: Rulebook, ledger: Ledger, corrected: readonly GameEvent[]): void {
  if (before !== ledger.rulebook) checkRulebook(before, ledger);
  checkSessionNumbers(ledger, corrected);
  checkDecisions(ledger, corrected);
}
