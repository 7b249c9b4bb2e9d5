import { sum } from '../../common/amounts.js';
import type { Task } from '../../common/task.js';
import { counted, inUnit, listed } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { balance } from '../../ledger/system/character.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import { totalOf } from '../history/amounts.js';
import { commandInWords, offeredAs } from '../history/command-words.js';
import type { Amounts } from '../history/row.js';
import type { Legend } from '../sheets/readings.js';
import { tried, type Trial } from '../sheets/trial.js';

export interface Price {
  /** What is taken from each pool, above 0. */
  readonly cost: Amounts;
  /** The days of training. */
  readonly days: number;
}

/** One step, as it would go once all the steps before it are done and paid for. */
export interface PlanStep extends Price, Pick<Trial, 'missing'> {
  /** Ready to send. */
  readonly command: AnyCommand;
  readonly label: string;
  /** Whether it is just what "what next" would offer by then. */
  readonly offered: boolean;
  readonly ready: boolean;
}

export interface Costing extends Price {
  readonly steps: readonly PlanStep[];
  /** How much more each pool needs for every step to be paid in its turn. */
  readonly shortfall: Amounts;
}

/** @param restate gives the command to try in a step's place, on the ledger that the steps before it leave */
export function* costed(
  start: Ledger,
  character: string,
  commands: readonly AnyCommand[],
  restate?: (ledger: Ledger, index: number) => AnyCommand,
): Task<Costing> {
  const steps: PlanStep[] = [];
  const shortfall = new Map<string, number>();
  let ledger = start;
  for (const [index, planned] of commands.entries()) {
    const command = restate?.(ledger, index) ?? planned;
    const { missing, moved, days, after } = tried(ledger, command);
    const cost = Object.fromEntries(
      Object.entries(moved).flatMap(([pool, amount]) => (amount < 0 ? [[pool, -amount] as const] : [])),
    );
    const offer = offeredAs(ledger, command);
    const label = offer ?? commandInWords(ledger, command);
    steps.push({ command, label, cost, days, offered: offer !== undefined, ready: !missing.length, missing });
    for (const pool in cost) {
      const debt = -balance(after.character(character)!, pool);
      if (debt > (shortfall.get(pool) ?? 0)) shortfall.set(pool, debt);
    }
    ledger = after;
    yield;
  }
  return {
    steps,
    cost: totalOf(steps.map(({ cost }) => cost)),
    days: sum(steps.map(({ days }) => days)),
    shortfall: Object.fromEntries(shortfall),
  };
}

/** "100 xp, 50 gp and 7 days". */
export const priceInWords = ({ cost, days }: Price, pools: Legend['pools']): string =>
  listed([
    ...Object.entries(cost).map(([pool, amount]) => inUnit(amount, pools[pool] ?? { unit: pool })),
    ...(days > 0 ? [counted(days, 'day')] : []),
  ]);
