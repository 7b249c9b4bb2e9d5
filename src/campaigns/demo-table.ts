// How every demo ends, whatever its system: with a fund, a plan, and two proposals that wait for the GM.
import { dryRun } from '../ledger/commands/request/dry-run.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import type { Ledger } from '../ledger/ledger.js';
import type { AnyCommand } from '../ledger/system/command.js';

export interface DemoRequest {
  readonly request: AnyCommand | AnyCommand[];
  /** By default the GM. */
  readonly actor?: Actor;
}

const FUND = 'party-fund';
const STEPS = 3;

/** What a character can buy now, and what they could if they had the price. */
function purchasesOf(ledger: Ledger, character: string): { ready: AnyCommand[]; dear: AnyCommand[] } {
  const rules = ledger.rules(character);
  const overdrafts = Object.values(ledger.system.pools(rules)).map(({ code }) => code);
  const [ready, dear]: [AnyCommand[], AnyCommand[]] = [[], []];
  for (const prospect of ledger.system.prospects(ledger.character(character)!, rules)) {
    const command = { ...prospect.command, character };
    const { after, refusal } = dryRun(ledger, command);
    const flaws = refusal?.details.flaws as { code: string }[] | undefined;
    if (after?.entries(ledger.head).some(({ charged }) => charged)) ready.push(command);
    else if (flaws?.every(({ code }) => overdrafts.includes(code))) dear.push(command);
  }
  return { ready, dear };
}

/**
 * Each request is to be recorded in the ledger before the next is asked for. A system with no money, or nothing to buy,
 * gets what is left.
 */
export function* betweenGames(ledger: Ledger): Generator<DemoRequest> {
  const hasMoney = ledger.system.purse.money !== undefined;
  if (hasMoney) {
    const filling = { type: 'adjust-gold', character: FUND, amount: 120, note: 'What nobody claimed' };
    yield { request: [{ type: 'create-fund', fund: FUND, name: 'Party fund' }, filling] };
  }
  const players = ledger
    .characters()
    .filter((id) => ledger.character(id)!.status === 'active')
    .map((id) => ({ id, ...purchasesOf(ledger, id) }));
  const actor: Actor = { name: 'Player', role: 'player', characters: players.map(({ id }) => id) };
  const planner = players.find(({ ready, dear }) => ready.length > 0 && dear.length > 0) ?? players[0];
  if (!planner) return;
  const steps = [...planner.ready.slice(0, Math.max(1, STEPS - planner.dear.length)), ...planner.dear].slice(0, STEPS);
  if (steps.length > 0) yield { actor, request: { type: 'plan', character: planner.id, commands: steps } };

  const purchase = players.find((each) => each !== planner && each.ready.length > 0)?.ready[0];
  const found = { type: 'adjust-gold', character: planner.id, amount: 50 };
  const drawing = { type: 'transfer', character: FUND, to: planner.id, amount: 30 };
  const asking = (command: AnyCommand, note: string): DemoRequest => ({
    actor,
    request: { type: 'propose', commands: [command], note },
  });
  if (purchase ?? hasMoney) yield asking(purchase ?? drawing, 'Before the next game, if I may');
  if (hasMoney) yield asking(found, 'From the strongbox, as we agreed');
}
