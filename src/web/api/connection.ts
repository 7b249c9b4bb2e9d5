// Whether the server answers. The query cache reads again what it missed when this turns true.
import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

const PATIENCE_MS = 5_000;
const AGAIN_MS = 1_000;

// A browser on a table's own network can call itself offline and still reach the server, so its word is not taken.
onlineManager.setEventListener(() => undefined);

/** A proxy's error page is no answer from the server. */
const answers = (): Promise<boolean> =>
  fetch('/api/health', { signal: AbortSignal.timeout(PATIENCE_MS) }).then(
    ({ headers }) => headers.get('content-type')?.includes('json') ?? false,
    () => false,
  );

let checking = false;

/** Asks the server for a sign of life, and goes on asking until there is one. */
export async function checkConnection(): Promise<void> {
  if (checking) return;
  checking = true;
  while (!(await answers())) {
    onlineManager.setOnline(false);
    await new Promise((resolve) => setTimeout(resolve, AGAIN_MS));
  }
  checking = false;
  onlineManager.setOnline(true);
}

/** A request that takes long may be hard work or may be lost, and only another request can tell which. */
export function watched<Result>(request: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => void checkConnection(), PATIENCE_MS / 2);
  return request.finally(() => clearInterval(timer));
}

export const isConnected = (): boolean => onlineManager.isOnline();

const subscribe = (listener: () => void): (() => void) => onlineManager.subscribe(listener);

export const useConnected = (): boolean => useSyncExternalStore(subscribe, isConnected);
