import { randomBytes } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Readable } from 'node:stream';
import type { Head } from '../campaigns/verify.js';
import { DaybookError } from '../common/errors.js';
import { copyNamed, endsAt, longestFirst, nameFor, type Copy } from './copy.js';

const DRAFT = /^\.daybook-[0-9a-f]{16}\.partial$/;
/** A draft that is younger may be another process's, still being written. */
const ABANDONED_MS = 60 * 60_000;

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

/** Makes a new name durable. Windows and some synced folders have no such call. */
async function syncFolder(path: string): Promise<void> {
  try {
    const folder = await open(path);
    await folder.sync().finally(() => folder.close());
  } catch (error) {
    if (!['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'].includes(codeOf(error))) throw error;
  }
}

/** Where an export on disk ends, if its chain is sound. Only one entry is in memory at a time. */
async function soundHeadOf(path: string, signal?: AbortSignal): Promise<Head | undefined> {
  // Every command lists the folder, and few need the text decoder, which is slow to load.
  const { ExportReader } = await import('../campaigns/export-reader.js');
  let last: Head | undefined;
  try {
    for await (const entry of new ExportReader(createReadStream(path, { signal }))) last = entry;
    return last;
  } catch (error) {
    if (signal?.aborted) throw error;
    return undefined;
  }
}

/** The backups on disk. Whatever else the folder holds is never touched. */
export class BackupFolder {
  /** What was found when each copy was last read, and the size and time that it had then. */
  private readonly verdicts = new Map<string, { stamp: string; sound: boolean }>();

  constructor(readonly path: string) {}

  async copies(): Promise<Copy[]> {
    return (await this.files()).flatMap((file) => copyNamed(file) ?? []).sort(longestFirst);
  }

  read({ file }: Copy): Readable {
    return createReadStream(this.pathOf(file));
  }

  /** Writes an export and reads it back. It gets a backup's name only once it is on the disk and sound. */
  async add(campaign: string, lines: AsyncIterable<string>): Promise<Copy> {
    const made = await mkdir(this.path, { recursive: true, mode: 0o700 });
    if (made) await syncFolder(dirname(made));
    await this.sweep();
    const draft = this.pathOf(`.daybook-${randomBytes(8).toString('hex')}.partial`);
    try {
      await writeFile(draft, lines, { flag: 'wx', mode: 0o600, flush: true });
      const head = await soundHeadOf(draft);
      if (!head)
        throw new DaybookError('unavailable', 'bad-copy', 'The file that was written did not read back whole.');
      const file = nameFor(campaign, new Date(), head);
      await rename(draft, this.pathOf(file));
      await syncFolder(this.path);
      this.verdicts.set(file, { stamp: await this.stampOf(file), sound: true });
      return copyNamed(file)!;
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** A copy is read once, and again whenever its file changes. */
  async isSound(copy: Copy, signal?: AbortSignal): Promise<boolean> {
    const stamp = await this.stampOf(copy.file);
    const known = this.verdicts.get(copy.file);
    if (known?.stamp === stamp) return known.sound;
    const head = await soundHeadOf(this.pathOf(copy.file), signal);
    const sound = head !== undefined && endsAt(copy, head);
    this.verdicts.set(copy.file, { stamp, sound });
    return sound;
  }

  async remove({ file }: Copy): Promise<void> {
    await rm(this.pathOf(file), { force: true });
    this.verdicts.delete(file);
  }

  /** Removes the drafts of processes that were killed. */
  private async sweep(): Promise<void> {
    for (const file of (await this.files()).filter((name) => DRAFT.test(name))) {
      const draft = await stat(this.pathOf(file)).catch(() => undefined);
      if (draft && Date.now() - draft.mtimeMs > ABANDONED_MS) await rm(this.pathOf(file), { force: true });
    }
  }

  private async files(): Promise<string[]> {
    try {
      const found = await readdir(this.path, { withFileTypes: true });
      return found.filter((each) => each.isFile()).map(({ name }) => name);
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    }
  }

  private async stampOf(file: string): Promise<string> {
    const { size, mtimeMs } = await stat(this.pathOf(file));
    return `${size} ${mtimeMs}`;
  }

  private pathOf(file: string): string {
    return join(this.path, file);
  }
}
