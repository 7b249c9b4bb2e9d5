import type { ReactNode } from 'react';
import { useInvitations } from '../../api/reading.js';
import { Loaded } from '../../parts/loaded.js';
import { useCampaign } from '../../shell/campaign.js';

/**
 * Gives its children the ids that a GM's new character or fund must not get. An invitation gives its player whoever has one of
 * its ids, even a character who is made later.
 */
export function WithTakenIds({ children }: { children: (taken: string[]) => ReactNode }): ReactNode {
  const { holders, isGm } = useCampaign();
  const invitations = useInvitations();
  const inUse = holders.map(({ id }) => id);
  if (!isGm) return children(inUse);
  return (
    <Loaded query={invitations}>{(all) => children([...inUse, ...all.flatMap(({ characters }) => characters)])}</Loaded>
  );
}
