import type { ReactNode } from 'react';
import { useInvitations } from '../../api/reading.js';
import { Loaded } from '../../parts/loaded.js';
import { useCampaign } from '../../shell/campaign.js';
import { takenIn } from '../settings/places.js';

/** Gives its children the ids that a GM's new character or fund must not get. */
export function WithTakenIds({ children }: { children: (taken: string[]) => ReactNode }): ReactNode {
  const campaign = useCampaign();
  const invitations = useInvitations();
  if (!campaign.isGm) return children(takenIn(campaign, []));
  return <Loaded query={invitations}>{(all) => children(takenIn(campaign, all))}</Loaded>;
}
