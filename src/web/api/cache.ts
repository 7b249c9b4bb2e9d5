import { QueryCache, QueryClient } from '@tanstack/react-query';
import type { Problem } from './client.js';
import { isConnected } from './connection.js';

declare module '@tanstack/react-query' {
  interface Register {
    defaultError: Problem;
  }
}

const RECOVER_MS = 10_000;

export const CALLER = ['caller'];
export const MEMBERSHIPS = ['seats'];
export const basicsKey = (campaign: string): string[] => ['basics', campaign];

export const cache: QueryClient = new QueryClient({
  queryCache: new QueryCache({
    onError({ status }, { queryKey }) {
      // The key was revoked while the page was open.
      if (status === 401 && queryKey !== CALLER) void cache.resetQueries({ queryKey: CALLER });
    },
  }),
  defaultOptions: {
    // A read fails while the server is gone, rather than wait, and is made again when it is back.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      gcTime: 30_000,
      retry: (count, { passing }) => passing && count < 3 && isConnected(),
      refetchInterval: ({ state }) => state.error?.passing === true && RECOVER_MS,
    },
    mutations: { networkMode: 'always' },
  },
});

/** Reads where a campaign stands now. A look already under way may be older than what prompted this, so it goes first. */
export async function catchUp(campaign: string): Promise<void> {
  const look = (): Promise<void> => cache.refetchQueries({ queryKey: basicsKey(campaign) }, { cancelRefetch: false });
  if (cache.isFetching({ queryKey: basicsKey(campaign) })) await look();
  await look();
}
