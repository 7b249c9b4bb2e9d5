import { Mutex } from 'async-mutex';
import type { Campaigns } from '../campaigns/campaigns.js';
import { exported } from '../campaigns/export.js';
import { unlessDamaged } from '../campaigns/pages.js';
import { DaybookError } from '../common/errors.js';
import { causeOf } from '../store/system-cause.js';
import type { Copy } from './copy.js';
import { BackupFolder } from './folder.js';
import { Losses } from './losses.js';
import { surplus } from './rotation.js';

/** A campaign that does not change is read through this often, in case the store has decayed. */
const SCAN_MS = 60 * 60_000;

export interface BackupFailure {
  readonly campaign: string;
  /** When it began to fail. */
  readonly since: string;
  readonly detail: string;
}

export interface BackupStatus {
  readonly campaign: string;
  /** The campaign's backups, the latest first. */
  readonly copies: readonly Copy[];
  /** Whether the first of them holds every entry. */
  readonly upToDate: boolean;
  /** Backups under the same id with entries that this campaign lacks. They are never removed. */
  readonly others: readonly Copy[];
  readonly failure?: BackupFailure;
}

export interface Round {
  /** By default all. */
  readonly campaigns?: readonly string[];
  /** Once it is aborted, an unchanged campaign and its backup are taken on trust and not read again. */
  readonly hurry?: AbortSignal;
}

const damagedAt = (seq: number): Error =>
  new Error(`Entry ${seq} is damaged in the store. The earlier backups are kept.`);

function detailOf(error: unknown): string {
  const cause = causeOf(error);
  return cause ? `The backup folder cannot be used: ${cause}.` : (error as Error).message;
}

/** Keeps verified exports of a store's campaigns in a folder. */
export class Backups {
  readonly folder: BackupFolder;
  readonly losses: Losses;
  private readonly scanned = new Map<string, number>();
  private readonly failing = new Map<string, BackupFailure>();
  private readonly turn = new Mutex();

  constructor(
    private readonly campaigns: Campaigns,
    path: string,
  ) {
    this.folder = new BackupFolder(path);
    this.losses = new Losses(campaigns, this.folder);
  }

  /** The campaigns whose last attempt failed. */
  get failures(): BackupFailure[] {
    return [...this.failing.values()];
  }

  async status(campaign: string): Promise<BackupStatus> {
    await this.campaigns.directory.streamOf(campaign);
    try {
      return await this.statusAmong(await this.folder.copies(), campaign);
    } catch (error) {
      return { campaign, copies: [], upToDate: false, others: [], failure: this.failureOf(campaign, error) };
    }
  }

  /** Backs up each campaign that needs it, and gives the new copies. One that fails joins `failures`, and stops no other. */
  run({ campaigns, hurry }: Round = {}): Promise<Copy[]> {
    return this.turn.runExclusive(async () => {
      const ids = campaigns ?? (await this.campaigns.directory.ids());
      for (const id of ids) await this.campaigns.directory.streamOf(id);
      const made: Copy[] = [];
      let inFolder: Copy[] | undefined;
      for (const id of ids) {
        try {
          if (await this.isToBeKept(id, hurry)) {
            const status = await this.statusAmong((inFolder ??= await this.folder.copies()), id);
            if (!(await this.isSafe(status, hurry))) made.push(await this.backUp(status));
          }
          this.failing.delete(id);
        } catch (error) {
          this.failing.set(id, this.failureOf(id, error));
        }
      }
      return made;
    });
  }

  /**
   * A damaged campaign that has been recovered is not.
   * @throws if it is damaged and has not been
   */
  private async isToBeKept(campaign: string, hurry?: AbortSignal): Promise<boolean> {
    if (await this.campaigns.directory.successorOf(campaign)) {
      // Another process may have recovered it. Play must not go on from the copy in memory.
      this.campaigns.forget(campaign);
      return false;
    }
    if (performance.now() - (this.scanned.get(campaign) ?? -Infinity) > SCAN_MS) {
      await this.losses.scan(campaign, hurry);
      this.scanned.set(campaign, performance.now());
    }
    const seq = await this.losses.damageIn(campaign);
    if (seq === undefined) return true;
    throw damagedAt(seq);
  }

  private async statusAmong(inFolder: readonly Copy[], campaign: string): Promise<BackupStatus> {
    const [copies, others]: [Copy[], Copy[]] = [[], []];
    for (const copy of inFolder.filter((each) => each.campaign === campaign))
      ((await this.losses.isOf(campaign, copy)) ? copies : others).push(copy);
    const stream = await this.campaigns.directory.streamOf(campaign);
    const newer = copies[0] && (await unlessDamaged(this.campaigns.store.read(stream, copies[0].seq, 1)));
    return { campaign, copies, upToDate: newer?.length === 0, others, failure: this.failing.get(campaign) };
  }

  private async isSafe({ upToDate, copies: [latest] }: BackupStatus, hurry?: AbortSignal): Promise<boolean> {
    if (!upToDate || !latest) return false;
    if (hurry?.aborted) return true;
    return this.folder.isSound(latest, hurry).catch(() => hurry?.aborted === true);
  }

  private async backUp({ campaign, copies }: BackupStatus): Promise<Copy> {
    const lines = exported(this.campaigns, campaign);
    const fresh = await this.folder.add(campaign, lines).catch((error) => this.blame(campaign, error));
    for (const copy of surplus(fresh, copies)) await this.folder.remove(copy);
    return fresh;
  }

  /** A bad copy may be a true copy of a damaged campaign, and the GM must know which. */
  private async blame(campaign: string, error: unknown): Promise<never> {
    const isSuspect = error instanceof DaybookError && ['bad-copy', 'damaged-entry'].includes(error.code);
    const seq = isSuspect ? await this.losses.verify(campaign) : undefined;
    throw seq === undefined ? error : damagedAt(seq);
  }

  private failureOf(campaign: string, error: unknown): BackupFailure {
    return { campaign, since: this.failing.get(campaign)?.since ?? new Date().toISOString(), detail: detailOf(error) };
  }
}
