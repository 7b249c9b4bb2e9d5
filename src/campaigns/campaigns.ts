import { Mutex } from 'async-mutex';
import { LRUCache } from 'lru-cache';
import { DaybookError, malformed } from '../common/errors.js';
import { checked } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';
import { firstEntry, NewCampaign } from '../ledger/commands/create-campaign.js';
import type { RequestContext } from '../ledger/commands/request/entry-writer.js';
import type { Actor } from '../ledger/commands/request/permissions.js';
import { previewOf, remarksOn, type Preview } from '../ledger/commands/request/preview.js';
import { Recorder } from '../ledger/commands/request/recorder.js';
import type { Entry } from '../ledger/entry/entry.js';
import { PROPOSE } from '../ledger/entry/types.js';
import type { Ledger } from '../ledger/ledger.js';
import type { RuleSystem } from '../ledger/system.js';
import { paced } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import type { EventStore } from '../store/event-store.js';
import { Directory } from './directory.js';
import { idempotencyOf, type Idempotency } from './idempotency.js';
import { Projection } from './projection.js';
import { Reservations } from './reservations.js';
import { startingRules } from './starting-rules.js';
import { withoutSecrets } from './views.js';
import { realWorld, requestContextIn, type World } from './world.js';

/** How much stays in memory. The campaigns that were used longest ago leave first. */
export interface CacheLimits {
  readonly campaigns: number;
  readonly entries: number;
  readonly idleMs: number;
}

export const CACHE_LIMITS: CacheLimits = { campaigns: 500, entries: 2_000_000, idleMs: 30 * 60_000 };

export interface Writing {
  readonly actor: Actor;
  /** Refuse unless the campaign's last entry is this one. */
  readonly ifMatch?: number;
  /** With the same key and body as an earlier request by this actor, the earlier answer is given and nothing written. */
  readonly idempotency?: Idempotency;
}

/** The same, before the key is tied to a body. */
export type Sending = Omit<Writing, 'idempotency'> & { readonly idempotencyKey?: string };

export interface Recorded {
  /** The last entry's. */
  readonly seq: number;
  readonly entries: readonly Entry[];
  readonly remarks: readonly string[];
  /** If the request was recorded as a proposal, its entry. */
  readonly proposal?: number;
}

export interface DryRun {
  readonly before: Ledger;
  readonly after: Ledger;
  readonly rolled: boolean;
  /** What a GM would have to approve first, if anything. */
  readonly needsApproval?: string;
}

/** Gives commands to a recorder. It is run again if another writer gets in first. */
export type Work = (recorder: Recorder) => Promise<unknown>;

export const recording =
  (request: unknown): Work =>
  (recorder) =>
    paced(recorder.record(request));

interface Cached {
  readonly projection: Projection;
  readonly turn: Mutex;
  readonly reservations: Reservations;
}

async function decided(ledger: Ledger, requestContext: RequestContext, work: Work): Promise<Recorder> {
  const recorder = new Recorder(ledger, requestContext);
  await work(recorder);
  if (recorder.rewrites) await paced(replaying(recorder.ledger));
  return recorder.finish();
}

/** The application: every front reads and writes campaigns through it. */
export class Campaigns {
  readonly directory: Directory;
  private readonly cache: LRUCache<string, Cached>;
  private readonly opening = new Map<string, Promise<Cached>>();

  constructor(
    readonly store: EventStore,
    readonly systems: readonly RuleSystem[],
    private readonly world: World = realWorld,
    cacheLimits = CACHE_LIMITS,
  ) {
    this.directory = new Directory(store);
    this.cache = new LRUCache({
      max: cacheLimits.campaigns,
      maxSize: cacheLimits.entries,
      sizeCalculation: ({ projection }) => Math.min(projection.ledger.head, cacheLimits.entries),
      ttl: cacheLimits.idleMs,
      ttlAutopurge: true,
      updateAgeOnGet: true,
    });
  }

  /** The ids of the campaigns that are in memory. */
  get cached(): string[] {
    return [...this.cache.keys()];
  }

  /** The ledger as it was last read, without a look at the store. */
  inMemory(id: string): Ledger | undefined {
    return this.cache.peek(id)?.projection.ledger;
  }

  forget(id: string): void {
    this.cache.delete(id);
  }

  system(id: string): RuleSystem {
    const system = this.systems.find((each) => each.id === id);
    if (system) return system;
    const ids = this.systems.map((each) => each.id);
    throw malformed(`${noSuch('rule system', id, ids)} The systems are ${ids.join(', ')}.`, 'system');
  }

  async create(request: unknown, actor: Actor, idempotencyKey?: string): Promise<{ id: string }> {
    const campaign = checked(NewCampaign, request, 'A new campaign');
    const { system, rules } = await startingRules(campaign, this.systems);
    const first = firstEntry(this.system(system), campaign, requestContextIn(this.world, actor), rules);
    await this.directory.publish(campaign.id, [first], { idempotency: idempotencyOf(idempotencyKey, request) });
    return { id: campaign.id };
  }

  /** The ledger with every acknowledged write in it. It moves on with the campaign: to hold it across an `await`, branch it. */
  async read(id: string): Promise<Ledger> {
    const { projection } = await this.cachedFor(id);
    await projection.catchUp();
    this.recount(id);
    return projection.ledger;
  }

  /**
   * The ledger as an actor may see it. Whatever a player or a viewer reads comes through here.
   * @param branch of the ledger that `read` gives
   */
  async readAs(id: string, actor: Actor, branch?: Ledger): Promise<Ledger> {
    const { projection } = await this.cachedFor(id);
    if (!branch) await projection.catchUp();
    this.recount(id);
    return paced(projection.privateLedgers.seenBy(actor, branch));
  }

  /** Those of some stored entries that an actor may see now, as they may see them. */
  async shownTo(id: string, actor: Actor, entries: readonly Entry[]): Promise<readonly Entry[]> {
    if (actor.role === 'gm') return entries;
    const { projection } = await this.cachedFor(id);
    await projection.catchUp();
    return projection.privateLedgers
      .entriesFor(actor, entries)
      .map((entry) => withoutSecrets(projection.ledger, entry));
  }

  /** Records a command, or a list of them, all or none. */
  async execute(id: string, request: unknown, { idempotencyKey, ...writing }: Sending): Promise<Recorded> {
    const idempotency = idempotencyOf(idempotencyKey, request);
    return this.write(id, { ...writing, idempotency }, (recorder) => paced(recorder.submit(request)));
  }

  async preview(id: string, request: unknown, actor: Actor): Promise<Preview> {
    const { before, after } = await this.dryRun(id, actor, recording(request));
    return previewOf(before, after);
  }

  /** The ledger as it is, and as some work would leave it, both as the actor may see them. Nothing is written. */
  async dryRun(id: string, actor: Actor, work: Work): Promise<DryRun> {
    const before = (await this.read(id)).branch();
    const { ledger: after, rolled, needsApproval } = await decided(before, requestContextIn(this.world, actor), work);
    return {
      before: await this.readAs(id, actor, before),
      after: await this.readAs(id, actor, after),
      rolled,
      needsApproval,
    };
  }

  /** Appends whatever some work records, as one request. */
  async write(id: string, writing: Writing, work: Work): Promise<Recorded> {
    const { projection, turn, reservations } = await this.cachedFor(id);
    const entries = await turn.runExclusive(() =>
      reservations
        .retrying(() => this.append(projection, writing, work))
        .catch((error: unknown) => {
          // Those who are queued behind an outage should not each wait for it in turn.
          if (error instanceof DaybookError && error.kind === 'unavailable') turn.cancel();
          throw error;
        }),
    );
    this.recount(id);
    await this.directory.relist(id, projection.ledger.settings);
    return {
      seq: entries.at(-1)?.seq ?? projection.ledger.head,
      entries,
      remarks: remarksOn(projection.ledger, entries),
      ...(entries.length === 1 && entries[0]!.type === PROPOSE && { proposal: entries[0]!.seq }),
    };
  }

  private async append(projection: Projection, { actor, ifMatch, idempotency }: Writing, work: Work): Promise<Entry[]> {
    await projection.catchUp();
    const earlier = projection.repeatedBy({ actorId: actor.id, idempotency });
    if (earlier) return earlier;
    const { head } = projection.ledger;
    if (ifMatch !== undefined && ifMatch !== head) {
      throw new DaybookError(
        'moved-on',
        'moved-on',
        `The campaign is at entry ${head}, not ${ifMatch}. Look again, then retry.`,
        { seq: head },
      );
    }
    const { entries } = await decided(projection.ledger, requestContextIn(this.world, actor, idempotency), work);
    if (actor.role !== 'gm') projection.allowances.check(entries);
    if (entries.length > 0) await this.store.append(projection.stream, head, entries);
    projection.absorb(entries);
    return entries;
  }

  /** The cache weighs a value only when it is given a new one, and a campaign grows. */
  private recount(id: string): void {
    const cached = this.cache.peek(id);
    if (cached) this.cache.set(id, { ...cached });
  }

  private async cachedFor(id: string): Promise<Cached> {
    const cached = this.cache.get(id);
    if (cached) return cached;
    const opening = this.opening.get(id) ?? this.open(id).finally(() => this.opening.delete(id));
    this.opening.set(id, opening);
    return opening;
  }

  private async open(id: string): Promise<Cached> {
    const projection = await Projection.open(this.store, await this.directory.streamOf(id), this.systems);
    await this.directory.relist(id, projection.ledger.settings);
    const outage = new DaybookError(
      'unavailable',
      'store-unavailable',
      'The store failed while this request waited its turn. Nothing was recorded.',
    );
    const cached = {
      projection,
      turn: new Mutex(outage),
      reservations: new Reservations(this.store, projection.stream),
    };
    this.cache.set(id, cached);
    return cached;
  }
}
