import { createHash } from 'node:crypto';
import canonicalize from 'canonicalize';
import type { Entry } from './entry.js';

/** What the first entry has for a previous hash. */
export const GENESIS = '0'.repeat(64);

/** SHA-256, in hex, of a prefix and then a value in RFC 8785 form. */
export const digest = (value: unknown, prefix = ''): string =>
  createHash('sha256')
    .update(prefix + canonicalize(value))
    .digest('hex');

export const sealed = (previousHash: string, entry: Omit<Entry, 'hash'>): Entry => ({
  ...entry,
  hash: digest(entry, previousHash),
});

/** Why an entry cannot follow the one before it, if it cannot. */
export function breakIn(
  previous: Pick<Entry, 'seq' | 'hash'> | undefined,
  { hash, ...entry }: Entry,
): string | undefined {
  const expected = (previous?.seq ?? 0) + 1;
  if (entry.seq !== expected) return `entry ${expected} is missing or out of order`;
  return hash === digest(entry, previous?.hash ?? GENESIS) ? undefined : `entry ${expected} does not match its hash`;
}
