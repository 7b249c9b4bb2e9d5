// Whose plan a rule change makes dearer or impossible.
import { isDeepStrictEqual } from 'node:util';
import type { Task } from '../../common/task.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { plannedFor } from '../../ledger/table/plans.js';
import { inTurn } from '../../pacing/pacing.js';
import { offersBeside } from '../history/command-words.js';
import { nameOf } from '../history/history.js';
import { legendOf } from '../sheets/readings.js';
import { lacks } from '../sheets/trial.js';
import { costed, priceInWords, type Costing, type PlanStep, type Price } from './costing.js';

export interface Setback {
  readonly character: string;
  readonly name: string;
  /** The price of the whole plan. A step that no longer exists has none. */
  readonly before: Price;
  readonly after: Price;
  /** Whether it takes more from any pool, or more days. */
  readonly dearer: boolean;
  /** The steps that a rule newly refuses for something other than their price. */
  readonly impossible: readonly Pick<PlanStep, 'label' | 'missing'>[];
  readonly sentence: string;
}

type Plans = readonly (Costing & { readonly character: string })[];

export function* plansOf(ledger: Ledger, characters: readonly string[]): Task<Plans> {
  const plans = yield* inTurn(characters, function* (character): Task<Plans[number]> {
    return { character, ...(yield* costed(ledger, character, plannedFor(ledger, character))) };
  });
  return plans.filter(({ steps }) => steps.length > 0);
}

const withoutNumbers = (command: AnyCommand): unknown[] =>
  Object.entries(command)
    .filter(([, value]) => typeof value !== 'number')
    .sort();

/** A step such as "Put 100 xp into Oration for level 2" is about the level, so it takes the amount that is needed now. */
function offeredNow(ledger: Ledger, { command, offered }: PlanStep): AnyCommand {
  const alike = offered
    ? offersBeside(ledger, command).filter((offer) =>
        isDeepStrictEqual(withoutNumbers(offer.command), withoutNumbers(command)),
      )
    : [];
  return alike.length === 1 ? alike[0]!.command : command;
}

function* setbackTo({ character, ...was }: Plans[number], changed: Ledger): Task<Setback | []> {
  const { pools } = legendOf(changed, character);
  const name = nameOf(changed, character);
  const commands = was.steps.map(({ command }) => command);
  const is = yield* costed(changed, character, commands, (ledger, index) => offeredNow(ledger, was.steps[index]!));
  const overdrafts = Object.values(pools).map(({ code }) => code);
  const impossible = was.steps.flatMap(({ label, missing: known }, index) => {
    const expected = new Set([...overdrafts, ...known.map(({ code }) => code)]);
    const missing = is.steps[index]!.missing.filter(({ code }) => !expected.has(code));
    return missing.length > 0 ? { label, missing } : [];
  });
  const dearer = is.days > was.days || Object.entries(is.cost).some(([pool, cost]) => cost > (was.cost[pool] ?? 0));
  const [before, after] = [was, is].map(({ cost, days }) => ({ cost, days })) as [Price, Price];
  const [first] = impossible;
  if (!dearer && !first) return [];
  const sentence = first
    ? `${name}'s plan becomes impossible at "${first.label}". ${lacks(first)}`
    : `${name}'s plan takes ${priceInWords(after, pools)} instead of ${priceInWords(before, pools) || 'nothing'}.`;
  return { character, name, before, after, dearer, impossible, sentence };
}

/** @param plans as they were before the change */
export function* setbacksTo(plans: Plans, changed: Ledger): Task<Setback[]> {
  return (yield* inTurn(plans, (plan) => setbackTo(plan, changed))).flat();
}
