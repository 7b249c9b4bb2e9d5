import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { defer, lastValueFrom, ReplaySubject, retry, takeUntil, throwError, timer, type Observable } from 'rxjs';
import { Keys } from '../access/keys.js';
import { DEFAULT_PORT, isLoopback } from '../app/addresses.js';
import type { Daybook } from '../app/daybook.js';
import type { Settings } from '../app/settings.js';
import { emptyFileWarnings, lossWarnings } from '../app/store-warnings.js';
import { Backups } from '../backups/backups.js';
import { Losses } from '../backups/losses.js';
import { keepBackedUp } from '../backups/schedule.js';
import { Campaigns } from '../campaigns/campaigns.js';
import { DaybookError, malformed } from '../common/errors.js';
import { Origins } from './access/origins.js';
import { createApplication } from './application.js';
import { STORE } from './core.module.js';
import { firstStart, greeting } from './server/first-start.js';
import { openLog, type Log } from './server/log.js';

const SHORTEST_EXPOSED_KEY = 16;
const RETRY_MS = 1_000;
const GRACE_MS = 5_000;

export interface ServeOptions {
  readonly port?: number;
  readonly host?: string;
  /** Listen on every address, unless `host` names one. */
  readonly lan?: boolean;
  readonly log?: Log;
  readonly webRoot?: string;
}

export interface Server {
  readonly url: string;
  readonly daybook: Daybook;
  /** What to tell the owner, once the store has answered. It is empty if the server stops first. */
  readonly greeting: Promise<string>;
  /** Ends the feeds, lets other requests finish, backs up what has changed, and closes the store. */
  close(): Promise<void>;
}

/** Bad keys are throttled but good ones never are, so only its length keeps a key from being guessed. */
function checkOwnerKey({ ownerKey, publicUrl, trustedProxies }: Settings, host: string): void {
  const isExposed = !isLoopback(host) || publicUrl !== undefined || trustedProxies !== undefined;
  if (isExposed && ownerKey !== undefined && ownerKey.length < SHORTEST_EXPOSED_KEY)
    throw malformed(
      `DAYBOOK_OWNER_KEY must be at least ${SHORTEST_EXPOSED_KEY} characters on a server that others can reach.`,
    );
}

async function listen(app: NestFastifyApplication, port: number, host: string): Promise<void> {
  try {
    await app.listen(port, host);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause =
      code === 'EADDRINUSE' ? 'it is in use. Is Daybook running already? Choose another with --port' : message;
    throw new DaybookError(
      'unavailable',
      'cannot-listen',
      `Daybook cannot listen on port ${port} of ${host}: ${cause}.`,
    );
  }
}

async function stop(app: NestFastifyApplication): Promise<void> {
  const http = app.getHttpServer();
  const timers = [
    setInterval(() => http.closeIdleConnections(), 20),
    setTimeout(() => http.closeAllConnections(), GRACE_MS),
  ];
  await app.close().finally(() => timers.forEach(clearTimeout));
}

export async function startServer(settings: Settings, options: ServeOptions = {}): Promise<Server> {
  const { port = DEFAULT_PORT, host = options.lan ? '0.0.0.0' : '127.0.0.1', log = openLog(settings) } = options;
  checkOwnerKey(settings, host);
  const wasEmpty = emptyFileWarnings(settings);
  const app = await createApplication(settings, log, options.webRoot);
  const daybook: Daybook = {
    settings,
    store: app.get(STORE),
    campaigns: app.get(Campaigns),
    keys: app.get(Keys),
    losses: app.get(Losses),
  };
  const closing = new ReplaySubject<void>(1);
  const backups = app.get<Backups | null>(Backups);
  let endBackups: (() => Promise<void>) | undefined = undefined;
  async function close(): Promise<void> {
    closing.next();
    await stop(app);
    await endBackups?.();
    await daybook.store.close();
  }
  await listen(app, port, host).catch((error: unknown) => close().then(() => Promise.reject(error as Error)));
  const origins = app.get(Origins);
  log.info({ url: origins.local }, 'listening');
  if (backups) endBackups = keepBackedUp(backups, log);

  function afterOutage(error: unknown): Observable<unknown> {
    if (!(error instanceof DaybookError && error.kind === 'unavailable')) return throwError(() => error);
    log.warn({ code: error.code }, error.message);
    return timer(RETRY_MS);
  }
  async function welcome(): Promise<string> {
    const warnings = [...wasEmpty, ...(await lossWarnings(daybook.losses))];
    for (const warning of warnings) log.error(warning);
    return greeting(daybook, origins, await firstStart(daybook), warnings);
  }
  const greeted = defer(welcome).pipe(retry({ delay: afterOutage }), takeUntil(closing));
  return { url: origins.local, daybook, greeting: lastValueFrom(greeted, { defaultValue: '' }), close };
}

/** Serves until SIGINT or SIGTERM. A second signal stops the process at once. */
export async function serve(
  settings: Settings,
  options: ServeOptions,
  greet: (text: string) => Promise<void>,
): Promise<void> {
  // Most of the heap is ledgers, which stay. Left alone, V8 lets garbage grow to three times their size.
  setFlagsFromString('--heap-growing-percent=30');
  const log = openLog(settings);
  const server = await startServer(settings, { ...options, log });
  const signals = new AbortController();
  const stopped = Promise.race(['SIGINT', 'SIGTERM'].map((name) => once(process, name, signals)));
  try {
    await Promise.race([stopped, server.greeting.then(greet).then(() => stopped)]);
  } finally {
    signals.abort();
    await server.close();
    log.info('stopped');
  }
}
