import { Mutex } from 'async-mutex';
import type { Campaigns } from '../campaigns/campaigns.js';
import { pagesOf, unlessDamaged } from '../campaigns/pages.js';
import { verify } from '../campaigns/verify.js';
import { grouped } from '../common/grouped.js';
import { counted } from '../common/words.js';
import { breakIn } from '../ledger/entry/chain.js';
import type { Entry } from '../ledger/entry/entry.js';
import { campaignOf, DamagedEntry, isDamagedEntry } from '../store/records.js';
import { causeOf } from '../store/system-cause.js';
import { endsAt, type Copy } from './copy.js';
import type { BackupFolder } from './folder.js';

/** Entries that the store once had, and cannot give. */
export interface Loss {
  readonly campaign: string;
  /** An entry is `damaged`, the campaign is `behind` a backup, or it is `missing` and only its backups are left. */
  readonly kind: 'damaged' | 'behind' | 'missing';
  /** The first damaged entry. */
  readonly seq?: number;
  /** The newest good backup that would help. */
  readonly backup?: Copy;
  /** Whether a recovery can do anything. */
  readonly recoverable: boolean;
  /** The campaign that has taken a damaged one's place. */
  readonly recoveredAs?: string;
  /** All of this in words. */
  readonly detail: string;
}

const newestGood = ({ file, seq }: Copy): string =>
  `The newest good backup is ${file}, with ${counted(seq, 'entry', 'entries')}.`;

/** Finds what the store has lost, by its checksums and by the backups. */
export class Losses {
  /** Recoveries take turns, so that one that is asked for twice is made once. */
  readonly turn = new Mutex();
  /** The first damaged entry of each campaign in which one has been met. */
  private readonly damage = new Map<string, number>();
  /** The backups whose every entry the store was seen to have. */
  private readonly held = new Set<string>();

  constructor(
    readonly campaigns: Campaigns,
    readonly folder?: BackupFolder,
  ) {}

  /** Takes note of an error that is about a campaign's damaged entry, and gives that loss. */
  async met(error: unknown): Promise<Loss | undefined> {
    if (!isDamagedEntry(error)) return undefined;
    const campaign = campaignOf(error.stream);
    if (!campaign) return undefined;
    this.damage.set(campaign, error.seq);
    return this.of(campaign);
  }

  /** Reads a campaign through, which tests its checksums, and gives its first damaged entry. */
  async scan(campaign: string, stop?: AbortSignal): Promise<number | undefined> {
    if (stop?.aborted) return this.damageIn(campaign);
    try {
      const stream = await this.campaigns.directory.streamOf(campaign);
      const pages = pagesOf(this.campaigns.store, stream);
      if ((await pages.next()).done) throw new DamagedEntry(stream, 1);
      while (!stop?.aborted && !(await pages.next()).done);
    } catch (error) {
      if (!isDamagedEntry(error)) throw error;
      this.damage.set(campaign, error.seq);
    }
    return this.damageIn(campaign);
  }

  /** As `scan`, but by the hashes, which also show a change that was given a new checksum. */
  async verify(campaign: string): Promise<number | undefined> {
    const verdict = await verify(this.campaigns, campaign);
    if (!verdict.sound) this.damage.set(campaign, verdict.seq);
    return this.damageIn(campaign);
  }

  /** The damaged entry that was met earlier, unless it reads well now. */
  async damageIn(campaign: string): Promise<number | undefined> {
    const seq = this.damage.get(campaign);
    if (seq === undefined) return undefined;
    const [previous, entry] = await Promise.all([seq - 1, seq].map((each) => this.entryAt(campaign, each)));
    if (typeof entry === 'object' && previous !== 'damaged' && !breakIn(previous, entry)) this.damage.delete(campaign);
    return this.damage.get(campaign);
  }

  /** It reads no campaign through, so damage is among them only once it has been met. */
  async all(): Promise<Loss[]> {
    // The folder comes first: a campaign is listed before it is backed up.
    const copies = grouped(await this.copies(), ({ campaign }) => campaign);
    const ids = await this.campaigns.directory.ids();
    const losses: Loss[] = [];
    for (const campaign of new Set([...ids, ...copies.keys()])) {
      const loss = await this.lossOf(campaign, copies.get(campaign) ?? [], ids);
      if (loss) losses.push(loss);
    }
    return losses;
  }

  async of(campaign: string): Promise<Loss | undefined> {
    const copies = (await this.copies()).filter((copy) => copy.campaign === campaign);
    return this.lossOf(campaign, copies, await this.campaigns.directory.ids());
  }

  /**
   * Whether a copy is of this campaign. A hash stands for the whole chain before it, so one entry tells.
   * If that entry is damaged, the copy's name is believed.
   */
  async isOf(campaign: string, copy: Copy): Promise<boolean> {
    const entry = await this.entryAt(campaign, copy.seq);
    return entry === 'damaged' ? copy.campaign === campaign : entry !== undefined && endsAt(copy, entry);
  }

  private async lossOf(campaign: string, copies: readonly Copy[], ids: readonly string[]): Promise<Loss | undefined> {
    const seq = await this.damageIn(campaign);
    if (seq !== undefined) return this.damaged(campaign, seq, copies);
    const isListed = ids.includes(campaign);
    const lacking: Copy[] = [];
    for (const copy of copies) if (!(await this.isHeld(copy, isListed ? [campaign, ...ids] : ids))) lacking.push(copy);
    return lacking.length > 0 ? this.lacking(campaign, isListed ? 'behind' : 'missing', lacking) : undefined;
  }

  private async damaged(campaign: string, seq: number, copies: readonly Copy[]): Promise<Loss> {
    const { directory } = this.campaigns;
    const { message } = new DamagedEntry(await directory.streamOf(campaign), seq);
    const loss = { campaign, kind: 'damaged', seq } as const;
    const recoveredAs = await directory.successorOf(campaign);
    if (recoveredAs)
      return { ...loss, recoverable: false, recoveredAs, detail: `${message} It was recovered as "${recoveredAs}".` };
    const backup = await this.firstSound(copies, (copy) => this.isOf(campaign, copy));
    const offer = backup
      ? `${newestGood(backup)} A recovery makes a new campaign of it and the sound entries that follow it.`
      : `There is no good backup.${seq > 1 ? ' A recovery makes a new campaign of the entries before the damage.' : ''}`;
    return { ...loss, backup, recoverable: backup !== undefined || seq > 1, detail: `${message} ${offer}` };
  }

  private async lacking(campaign: string, kind: 'behind' | 'missing', copies: readonly Copy[]): Promise<Loss> {
    const backup = await this.firstSound(copies);
    const sentences = [
      kind === 'behind'
        ? `The store is behind the backups of "${campaign}": they hold entries that it lacks.`
        : `The store lacks the campaign "${campaign}", but there are backups of it.`,
      ...(backup === copies[0] ? [] : [`${copies[0]!.file} is damaged.`]),
      ...(backup ? [newestGood(backup)] : []),
      'If they are not wanted, move them out of the backup folder.',
    ];
    return { campaign, kind, backup, recoverable: backup !== undefined, detail: sentences.join(' ') };
  }

  /** A backup may have been restored under any id. */
  private async isHeld(copy: Copy, ids: readonly string[]): Promise<boolean> {
    for (const id of ids) {
      if (this.held.has(copy.file)) break;
      if (await this.isOf(id, copy)) this.held.add(copy.file);
    }
    return this.held.has(copy.file);
  }

  private async firstSound(
    copies: readonly Copy[],
    suits?: (copy: Copy) => Promise<boolean>,
  ): Promise<Copy | undefined> {
    for (const copy of copies) if ((await (suits?.(copy) ?? true)) && (await this.folder?.isSound(copy))) return copy;
    return undefined;
  }

  private async entryAt(campaign: string, seq: number): Promise<Entry | 'damaged' | undefined> {
    if (seq < 1) return undefined;
    const { store, directory } = this.campaigns;
    const found = await unlessDamaged(store.read<Entry>(await directory.streamOf(campaign), seq - 1, 1));
    return found ? found[0] : 'damaged';
  }

  /** A folder that cannot be read fails the backups, and is reported there. */
  private async copies(): Promise<Copy[]> {
    try {
      return (await this.folder?.copies()) ?? [];
    } catch (error) {
      if (causeOf(error)) return [];
      throw error;
    }
  }
}
