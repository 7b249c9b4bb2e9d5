import type { Head } from '../campaigns/verify.js';

/** An export in the backup folder, as its name describes it. */
export interface Copy {
  readonly file: string;
  readonly campaign: string;
  /** When it was made, in UTC. */
  readonly madeAt: string;
  /** Its last entry. */
  readonly seq: number;
  /** How that entry's hash starts. */
  readonly mark: string;
}

const NAME = /^([a-z0-9-]+)_(\d{4}-\d\d-\d\dT\d\d-\d\d-\d\d)Z_([1-9]\d{0,8})_([0-9a-f]{16})\.jsonl$/;

/** `vale_2026-03-01T20-15-00Z_1234_9f3a0c1b2d4e5f60.jsonl`. Windows allows no colon. */
export const nameFor = (campaign: string, now: Date, { seq, hash }: Head): string =>
  `${campaign}_${now.toISOString().slice(0, 19).replaceAll(':', '-')}Z_${seq}_${hash.slice(0, 16)}.jsonl`;

export function copyNamed(file: string): Copy | undefined {
  const [, campaign, time, seq, mark] = NAME.exec(file) ?? [];
  if (!campaign || !time || !mark) return undefined;
  return { file, campaign, madeAt: time.replace(/-(\d\d)-(\d\d)$/, ':$1:$2Z'), seq: Number(seq), mark };
}

export const endsAt = (copy: Copy, { seq, hash }: Head): boolean => copy.seq === seq && hash.startsWith(copy.mark);

/** By length before time, since a clock can be wrong. */
export const longestFirst = (a: Copy, b: Copy): number => b.seq - a.seq || b.madeAt.localeCompare(a.madeAt);
