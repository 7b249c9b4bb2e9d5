import { MersenneTwister19937, Random } from 'random-js';
import { completed } from '../common/task.js';
import { firstEntry, ledgerFrom } from '../ledger/commands/create-campaign.js';
import { dryRun } from '../ledger/commands/request/dry-run.js';
import type { RequestContext } from '../ledger/commands/request/entry-writer.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { Recorder } from '../ledger/commands/request/recorder.js';
import type { Ledger } from '../ledger/ledger.js';
import { sheetAt } from '../ledger/point.js';
import type { RuleSystem } from '../ledger/system.js';
import type { AnyCommand } from '../ledger/system/command.js';
import type { DemoContext } from '../ledger/system/demo.js';
import { pacer } from '../pacing/pacing.js';
import type { Campaigns } from './campaigns.js';
import { betweenGames, type DemoRequest } from './demo-table.js';
import { checkCampaignId } from './directory.js';
import { idempotencyOf } from './idempotency.js';

export interface DemoOptions {
  /** By default the first. */
  readonly system?: string;
  /** By default `demo` for the first system, and `demo-<system>` for the others. */
  readonly id?: string;
  readonly seed?: number;
}

const sessionDateIn = (request: AnyCommand | AnyCommand[]): string | undefined =>
  [request].flat().find(({ type }) => type === 'start-session')?.date as string | undefined;

/** Plays a system's script through the real commands, pausing before each request to show its date, if it has one. */
function* playing(
  system: RuleSystem,
  id: string,
  seed: number,
  firstDate: string,
): Generator<string | undefined, Ledger> {
  const [random, dice] = [seed, seed + 1].map((each) => new Random(MersenneTwister19937.seed(each))) as [
    Random,
    Random,
  ];
  let time = Date.parse(`${firstDate}T17:00Z`);
  const requestContext = (actor: Actor = { name: 'GM', role: 'gm' }): RequestContext => ({
    actor,
    recordedAt: new Date(time).toISOString(),
    newId: () => dice.uuid4(),
    roll: (sides) => dice.die(sides),
  });
  const { name, rules } = system.demo;
  const ledger = ledgerFrom([system], firstEntry(system, { id, name, system: system.id, rules }, requestContext()));
  const campaign: DemoContext = {
    random,
    get head() {
      return ledger.head;
    },
    get today() {
      return ledger.campaign.today;
    },
    sheet: (character) => sheetAt(ledger, character),
    allows(request) {
      const { refusal } = dryRun(ledger, request, requestContext());
      if (refusal && refusal.kind !== 'refused') throw refusal;
      return !refusal;
    },
  };
  function* requests(): Generator<DemoRequest> {
    for (const request of system.demo.script(campaign)) yield { request };
    yield* betweenGames(ledger);
  }
  for (const { request, actor } of requests()) {
    const date = sessionDateIn(request);
    yield date;
    time = Math.max(time + 40_000, date ? Date.parse(`${date}T18:00Z`) : 0);
    const { entries } = completed(new Recorder(ledger, requestContext(actor)).record(request));
    for (const entry of entries) ledger.append(entry);
  }
  return ledger;
}

/** The same system and seed give the same campaign, hashes and all. */
export async function demoLedger(system: RuleSystem, id = 'demo', seed = 1): Promise<Ledger> {
  // The campaign is founded on the evening of its first game session, which only the script knows.
  let firstDate: string | undefined;
  for (firstDate of playing(system, id, seed, '2000-01-01')) if (firstDate) break;
  const script = playing(system, id, seed, firstDate ?? '2026-01-01');
  const pause = pacer();
  for (let step = script.next(); ; step = script.next()) {
    if (step.done) return step.value;
    await pause();
  }
}

export async function makeDemo(
  campaigns: Campaigns,
  options: DemoOptions = {},
  idempotencyKey?: string,
): Promise<{ id: string; entries: number }> {
  const system = options.system === undefined ? campaigns.systems[0]! : campaigns.system(options.system);
  const id = options.id ?? (system === campaigns.systems[0] ? 'demo' : `demo-${system.id}`);
  checkCampaignId(id, 'id');
  const idempotency = idempotencyOf(idempotencyKey, { demo: options });
  const isRepeat = await campaigns.directory.isRepeat(id, idempotency);
  const ledger = await demoLedger(system, id, options.seed);
  if (!isRepeat) await campaigns.directory.publish(id, ledger.storedEntries(), { idempotency });
  return { id, entries: ledger.head };
}
