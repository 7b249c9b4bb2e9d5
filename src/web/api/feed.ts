import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect, useState } from 'react';
import { catchUp } from './cache.js';

const GATHER_MS = 100;
const RECONNECT_MS = 2_000;
/** More entries than this between two looks are an import, which is skipped rather than read. */
const FLOOD = 200;

/**
 * The feed only wakes the app, which then reads the overview, and by its seq everything else. So there is nothing to
 * replay after a dropped connection.
 */
function follow(campaign: string, onConnected: (connected: boolean) => void): () => void {
  let source: EventSource;
  let reopening: number | undefined;
  let unseen = 0;
  let looking = false;

  async function look(): Promise<void> {
    unseen++;
    if (looking) return;
    looking = true;
    while (unseen > 0) {
      unseen = 0;
      await catchUp(campaign);
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
    }
    looking = false;
  }

  function reopen(): void {
    source.close();
    reopening = window.setTimeout(open, RECONNECT_MS);
  }

  function open(): void {
    source = new EventSource(`/api/campaigns/${campaign}/feed`);
    source.onopen = () => {
      onConnected(true);
      void look();
    };
    source.onmessage = () => (unseen > FLOOD ? reopen() : void look());
    source.onerror = () => {
      onConnected(false);
      // The overview's answer tells a revoked key from a lost network.
      void look();
      reopen();
    };
  }

  open();
  return () => {
    source.close();
    clearTimeout(reopening);
  };
}

/** Whether the feed is connected. A hidden tab lets it go, since a browser has only six connections to a server. */
export function useFeed(campaign: string): boolean {
  const [connected, setConnected] = useState(true);
  const visibility = useDocumentVisibility();
  useEffect(() => (visibility === 'visible' ? follow(campaign, setConnected) : undefined), [campaign, visibility]);
  return connected;
}
