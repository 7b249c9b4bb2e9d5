import { randomBytes } from 'node:crypto';
import { DaybookError, malformed, newerVersion } from '../common/errors.js';
import { isId } from '../common/shape/index.js';
import { noSuch } from '../common/words.js';
import type { Entry } from '../ledger/entry/entry.js';
import { type CampaignCreated, type Settings } from '../ledger/entry/types.js';
import { pacer } from '../pacing/pacing.js';
import type { EventStore, StoredEvent } from '../store/event-store.js';
import { isDamagedEntry, type DamagedEntry } from '../store/records.js';
import { retryIfMoved } from '../store/retry.js';
import { KeyedEvents, type Idempotency, type Keyed } from './idempotency.js';
import { PAGE, pagesUpToDamage } from './pages.js';

const STREAM = 'campaigns';
const PUBLISHED = 'publish-campaign.v1';

export interface CampaignListing {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly archived?: boolean;
  /** It is damaged, and this campaign has taken its place. */
  readonly recoveredAs?: string;
}

interface Publishing extends Pick<Keyed, 'idempotency'> {
  /** The damaged campaign that this one was recovered from. */
  readonly succeeds?: string;
}

interface Published extends StoredEvent, Omit<CampaignListing, 'recoveredAs'>, Publishing {
  readonly stream: string;
}

export function checkCampaignId(id: string, field: string): void {
  if (!isId(id)) throw malformed("A campaign's id must be lower-case words joined by hyphens.", field);
}

/** The list of campaigns. A campaign exists from the moment that it is published here, and not before. */
export class Directory {
  private readonly published = new Map<string, Published>();
  private readonly keyed = new KeyedEvents<Published>();
  private readonly successors = new Map<string, string>();
  private readonly damaged = new Map<number, DamagedEntry>();
  private head = 0;

  constructor(private readonly store: EventStore) {}

  /** The listings that could not be read. Each hides one campaign, and no other. */
  get damage(): DamagedEntry[] {
    return [...this.damaged.values()];
  }

  async list(): Promise<CampaignListing[]> {
    await this.catchUp();
    return [...this.published.values()].map(({ id, name, system, archived }) => ({
      id,
      name,
      system,
      ...(archived && { archived }),
      recoveredAs: this.successors.get(id),
    }));
  }

  async ids(): Promise<string[]> {
    return (await this.list()).map(({ id }) => id);
  }

  async successorOf(id: string): Promise<string | undefined> {
    await this.catchUp();
    return this.successors.get(id);
  }

  async streamOf(id: string): Promise<string> {
    if (!this.published.has(id)) await this.catchUp();
    const stream = this.published.get(id)?.stream;
    if (stream) return stream;
    throw new DaybookError('not-found', 'unknown-campaign', noSuch('campaign', id, this.published.keys()));
  }

  /** Refuses an id that is taken, unless it was this very request that took it. */
  async isRepeat(id: string, idempotency?: Idempotency): Promise<boolean> {
    await this.catchUp();
    return this.isRepeatSoFar(id, idempotency);
  }

  /** Writes a new stream and then lists it, so that a campaign is whole or absent at any size. */
  async publish(id: string, entries: readonly Entry[], { idempotency, succeeds }: Publishing = {}): Promise<void> {
    if (await this.isRepeat(id, idempotency)) return;
    const stream = `campaign-${id}-${randomBytes(4).toString('hex')}`;
    const { name, system } = entries[0]!.data as CampaignCreated;
    const draft = await this.store.draft(stream);
    try {
      const pause = pacer();
      for (let head = 0; head < entries.length; head += PAGE) {
        await this.store.append(stream, head, entries.slice(head, head + PAGE));
        await pause();
      }
      await retryIfMoved(async () => {
        await this.catchUp();
        const { head } = this;
        if (this.isRepeatSoFar(id, idempotency)) return;
        const event: Published = { seq: head + 1, type: PUBLISHED, id, name, system, stream, idempotency, succeeds };
        await draft.keep(STREAM, head, [event]);
      });
    } finally {
      await draft.discard();
    }
  }

  /**
   * Keeps a campaign's name and place in the list up to date, so that listing need not open it. The campaign's own
   * entries decide, so a failure here is mended when it is next opened or written to.
   */
  async relist(id: string, { name, archived }: Pick<Settings, 'name' | 'archived'>): Promise<void> {
    const isListed = (listed: Published): boolean => listed.name === name && (listed.archived ?? false) === archived;
    const known = this.published.get(id);
    if (known && isListed(known)) return;
    await retryIfMoved(async () => {
      await this.catchUp();
      const { idempotency, ...listed } = this.published.get(id)!;
      if (!isListed(listed))
        await this.store.append(STREAM, this.head, [{ ...listed, seq: this.head + 1, name, archived } as Published]);
      await this.catchUp();
    }).catch((error: unknown) => {
      if (!(error instanceof DaybookError)) throw error;
    });
  }

  private isRepeatSoFar(id: string, idempotency: Idempotency | undefined): boolean {
    if (this.keyed.repeatedBy({ idempotency })) return true;
    if (!this.published.has(id)) return false;
    throw new DaybookError('conflict', 'campaign-exists', `There is already a campaign "${id}".`);
  }

  private async catchUp(): Promise<void> {
    for (;;) {
      try {
        return await this.readOn();
      } catch (error) {
        if (!isDamagedEntry(error)) throw error;
        this.damaged.set(error.seq, error);
        this.head = Math.max(this.head, error.seq);
      }
    }
  }

  private async readOn(): Promise<void> {
    for await (const page of pagesUpToDamage<Published>(this.store, STREAM, this.head)) {
      for (const event of page) {
        if (event.type !== PUBLISHED)
          throw newerVersion(`The list of campaigns holds an event of the type ${event.type}`);
        this.published.set(event.id, event);
        if (event.succeeds) this.successors.set(event.succeeds, event.id);
        this.keyed.absorb(event);
        this.head = Math.max(this.head, event.seq);
      }
    }
  }
}
