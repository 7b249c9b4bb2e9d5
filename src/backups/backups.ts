import { Mutex } from 'async-mutex';
import type { Campaigns } from '../campaigns/campaigns.js';
import { exported } from '../campaigns/export.js';
import { verify } from '../campaigns/verify.js';
import { DaybookError } from '../common/errors.js';
import type { Entry } from '../ledger/entry/entry.js';
import { causeOf } from '../store/system-cause.js';
import { endsAt, type Copy } from './copy.js';
import { BackupFolder } from './folder.js';
import { surplus } from './rotation.js';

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
  /** Once it is aborted, the backup of an unchanged campaign is taken on trust and not read again. */
  readonly hurry?: AbortSignal;
}

function detailOf(error: unknown): string {
  const cause = causeOf(error);
  return cause ? `The backup folder cannot be used: ${cause}.` : (error as Error).message;
}

/** Keeps verified exports of a store's campaigns in a folder. */
export class Backups {
  readonly folder: BackupFolder;
  private readonly failing = new Map<string, BackupFailure>();
  private readonly turn = new Mutex();

  constructor(
    private readonly campaigns: Campaigns,
    path: string,
  ) {
    this.folder = new BackupFolder(path);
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
      const ids = campaigns ?? (await this.campaigns.directory.list()).map(({ id }) => id);
      for (const id of ids) await this.campaigns.directory.streamOf(id);
      const made: Copy[] = [];
      let inFolder: Copy[] | undefined;
      for (const id of ids) {
        try {
          const status = await this.statusAmong((inFolder ??= await this.folder.copies()), id);
          if (!(await this.isSafe(status, hurry))) made.push(await this.backUp(status));
          this.failing.delete(id);
        } catch (error) {
          this.failing.set(id, this.failureOf(id, error));
        }
      }
      return made;
    });
  }

  /** A hash stands for the whole chain before it, so one entry tells whether a copy is of this campaign. */
  private async statusAmong(inFolder: readonly Copy[], campaign: string): Promise<BackupStatus> {
    const stream = await this.campaigns.directory.streamOf(campaign);
    const [copies, others]: [Copy[], Copy[]] = [[], []];
    let upToDate = false;
    for (const copy of inFolder.filter((each) => each.campaign === campaign)) {
      const [entry, next] = await this.campaigns.store.read<Entry>(stream, copy.seq - 1, 2);
      const isOurs = entry !== undefined && endsAt(copy, entry);
      (isOurs ? copies : others).push(copy);
      upToDate ||= isOurs && !next;
    }
    return { campaign, copies, upToDate, others, failure: this.failing.get(campaign) };
  }

  private async isSafe({ upToDate, copies: [latest] }: BackupStatus, hurry?: AbortSignal): Promise<boolean> {
    if (!upToDate || !latest) return false;
    if (hurry?.aborted) return true;
    return this.folder.isSound(latest, hurry).catch(() => hurry?.aborted === true);
  }

  private async backUp({ campaign, copies }: BackupStatus): Promise<Copy> {
    let last = 0;
    const lines = exported(this.campaigns, campaign, (seq) => (last = seq));
    const fresh = await this.folder.add(campaign, lines, () => last).catch((error) => this.blame(campaign, error));
    for (const copy of surplus(fresh, copies)) await this.folder.remove(copy);
    return fresh;
  }

  /** A bad copy may be a true copy of a damaged campaign, and the GM must know which. */
  private async blame(campaign: string, error: unknown): Promise<never> {
    const verdict =
      error instanceof DaybookError && error.code === 'bad-copy' && (await verify(this.campaigns, campaign));
    if (!verdict || verdict.sound) throw error;
    const detail = `The campaign is damaged in the store: ${verdict.reason}. Its earlier backups are kept; restore one.`;
    throw new DaybookError('unavailable', 'damaged-entry', detail);
  }

  private failureOf(campaign: string, error: unknown): BackupFailure {
    return { campaign, since: this.failing.get(campaign)?.since ?? new Date().toISOString(), detail: detailOf(error) };
  }
}
