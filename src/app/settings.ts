import { isIP } from 'node:net';
import { join, parse, resolve } from 'node:path';
import envPaths from 'env-paths';
import { CACHE_LIMITS, type CacheLimits } from '../campaigns/campaigns.js';
import { malformed } from '../common/errors.js';
import { fieldsOf, oneOf, Optional, satisfying, text, whole, type Kind } from '../common/shape/index.js';
import { isEmbedded } from '../store/open-store.js';
import { checkedText } from './checked-text.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
type LogLevel = (typeof LOG_LEVELS)[number];

const textThat = (wanted: string, test: (value: string) => boolean): Kind =>
  satisfying(wanted, { type: 'string' }, (value) => test(String(value)));

const origin = textThat(
  'an address with no path, such as https://daybook.example',
  (value) => /^https?:\/\/[^/?#@]+\/?$/.test(value) && URL.canParse(value),
);

const listIn = (value: string): string[] => value.split(',').map((item) => item.trim());

function isNetwork(value: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(value) ?? [];
  if (isIP(address)) return Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  return ['loopback', 'linklocal', 'uniquelocal'].includes(value);
}

const proxies = textThat('a list of addresses or ranges, such as loopback,10.0.0.0/8', (value) =>
  listIn(value).every(isNetwork),
);

/** An error repeats a wrong value, so the owner key is checked apart from these. */
export class Environment {
  @Optional(text(4_096), "A SQLite file's path, or a kurrentdb:// address") DAYBOOK_STORE?: string;
  @Optional(text(4_096), 'The folder for backups, or off') DAYBOOK_BACKUPS?: string;
  @Optional(origin, 'Where browsers reach the server') DAYBOOK_PUBLIC_URL?: string;
  @Optional(proxies, 'The proxies whose X-Forwarded headers count') DAYBOOK_TRUST_PROXY?: string;
  @Optional(oneOf(LOG_LEVELS), 'The least level that is logged') DAYBOOK_LOG_LEVEL?: LogLevel;
  @Optional(whole(1, 100_000), 'The most campaigns in memory') DAYBOOK_RESIDENT_CAMPAIGNS?: number;
  @Optional(whole(1), 'The most entries in memory') DAYBOOK_RESIDENT_ENTRIES?: number;
  @Optional(whole(1), 'Reads a minute for each player, viewer or keyless address') DAYBOOK_FLOOD_LIMIT?: number;
}

export interface Settings {
  readonly store: string;
  /** The folder for backups, unless they are off. */
  readonly backups?: string;
  /** Takes the place of the owner key in the store. */
  readonly ownerKey?: string;
  /** An origin: it has no path and no closing slash. */
  readonly publicUrl?: string;
  readonly trustedProxies?: string[];
  readonly logLevel?: LogLevel;
  readonly cacheLimits: CacheLimits;
  readonly floodLimit: number;
}

function ownerKeyIn(variables: NodeJS.ProcessEnv): string | undefined {
  const key = variables.DAYBOOK_OWNER_KEY || undefined;
  if (key === undefined || /^[!-~]{1,200}$/.test(key)) return key;
  throw malformed(
    'The environment: DAYBOOK_OWNER_KEY must be at most 200 ASCII letters, digits and marks, with no spaces.',
  );
}

/** By default `daybook.db` has `daybook-backups` beside it, and a store that is no file has none. */
function backupsOf(store: string, chosen: string | undefined): string | undefined {
  if (chosen !== undefined) return chosen.toLowerCase() === 'off' ? undefined : resolve(chosen);
  const { dir, name } = parse(store);
  return isEmbedded(store) && store !== ':memory:' ? resolve(dir, `${name}-backups`) : undefined;
}

/** A variable that is empty counts as unset. */
export function settingsFrom(variables: NodeJS.ProcessEnv): Settings {
  const given = [...fieldsOf(Environment).keys()].map((name) => [name, variables[name] || undefined] as const);
  const environment = checkedText(Environment, Object.fromEntries(given), 'The environment');
  const { DAYBOOK_PUBLIC_URL: publicUrl, DAYBOOK_TRUST_PROXY: trusted } = environment;
  const store = environment.DAYBOOK_STORE ?? join(envPaths('daybook', { suffix: '' }).data, 'daybook.db');
  return {
    store,
    backups: backupsOf(store, environment.DAYBOOK_BACKUPS),
    ownerKey: ownerKeyIn(variables),
    publicUrl: publicUrl && new URL(publicUrl).origin,
    trustedProxies: trusted === undefined ? undefined : listIn(trusted),
    logLevel: environment.DAYBOOK_LOG_LEVEL,
    cacheLimits: {
      ...CACHE_LIMITS,
      campaigns: environment.DAYBOOK_RESIDENT_CAMPAIGNS ?? CACHE_LIMITS.campaigns,
      entries: environment.DAYBOOK_RESIDENT_ENTRIES ?? CACHE_LIMITS.entries,
    },
    floodLimit: environment.DAYBOOK_FLOOD_LIMIT ?? 30_000,
  };
}
