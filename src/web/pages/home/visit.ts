// Where a player's news begins. The device remembers how far they had read.
import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect } from 'react';
import { useReport } from '../../api/reading.js';
import { useFormKey } from '../../forms/draft.js';
import { useCampaign } from '../../shell/campaign.js';
import { store, stored, useStored } from '../../storage.js';

/** A shorter absence, such as a reload or a look at the sheet, is part of the same visit and keeps its news. */
const AWAY_MS = 30 * 60_000;
/** Further back is a matter for the history, which comes a page at a time. */
const MOST_ENTRIES = 5_000;

interface Visit {
  /** The last entry of the visit before, if there was one. */
  readonly since?: number;
  readonly seen: number;
  readonly leftAt: number;
}

/** The last entry that is no news. A first visit starts from the latest game session. */
export function useVisit(): { since?: number; isFirst: boolean } {
  const { seq } = useCampaign().overview;
  const key = useFormKey()('visit');
  const isVisible = useDocumentVisibility() === 'visible';
  useEffect(() => {
    if (!isVisible) return undefined;
    const last = stored<Visit>(key);
    const since = last && Date.now() - last.leftAt > AWAY_MS ? last.seen : last?.since;
    const keep = (): void => store(key, { since, seen: seq, leftAt: Date.now() } satisfies Visit);
    keep();
    addEventListener('pagehide', keep);
    return () => {
      removeEventListener('pagehide', keep);
      keep();
    };
  }, [key, seq, isVisible]);

  const visit = useStored<Visit>(key);
  const isFirst = visit?.since === undefined;
  const latest = { type: 'start-session', order: 'newest', live: true, limit: 1 } as const;
  const sessions = useReport('history', visit && isFirst ? latest : undefined).data?.rows;
  const since = visit?.since ?? (sessions && (sessions[0]?.seq ?? 1));
  return { since: since && Math.min(Math.max(since, seq - MOST_ENTRIES), seq), isFirst };
}
