import { setTimeout as sleep } from 'node:timers/promises';
import type { Backups } from './backups.js';

const SHORTEST_REST_MS = 60_000;
const LONGEST_REST_MS = 15 * 60_000;
/** The rest after a round is this many times as long as the round, so huge campaigns leave the server its time. */
const REST_RATIO = 20;

export interface Logbook {
  info(details: object, message: string): void;
  error(details: object, message: string): void;
}

/** Backs up now and then from time to time. The function that it gives ends that with a last round. */
export function keepBackedUp(backups: Backups, log: Logbook, shortestRestMs = SHORTEST_REST_MS): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const folder = backups.folder.path;

  async function round(): Promise<void> {
    try {
      for (const { file } of await backups.run({ hurry: signal })) log.info({ folder, file }, 'backed up');
      for (const { campaign, detail } of backups.failures) log.error({ folder, campaign }, `Not backed up. ${detail}`);
    } catch (error) {
      log.error({ folder }, `Not backed up. ${(error as Error).message}`);
    }
  }

  async function rounds(): Promise<void> {
    while (!signal.aborted) {
      const began = performance.now();
      await round();
      const rest = Math.min(Math.max(shortestRestMs, REST_RATIO * (performance.now() - began)), LONGEST_REST_MS);
      await sleep(rest, undefined, { signal, ref: false }).catch(() => {});
    }
    await round();
  }

  const ended = rounds();
  return () => (stopping.abort(), ended);
}
