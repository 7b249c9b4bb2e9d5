import { useQuery } from '@tanstack/react-query';
import { use } from 'react';
import { callerQuery } from '../shell/caller.js';
import { CampaignContext } from '../shell/campaign.js';
import type { Api } from './types.js';

/** Who acts, and in which campaign if one is open. What one actor leaves on a device is never another's. */
export interface Acting {
  readonly actor: string | undefined;
  readonly campaign: string | undefined;
}

/** The id of the invitation by which the server takes a request, or "owner". */
export const actorIn = (caller: Api['Caller'] | null | undefined, campaign: string | undefined): string | undefined =>
  caller?.invitations.find((each) => each.campaign === campaign)?.id ?? (caller?.owner ? 'owner' : undefined);

export function useActing(): Acting {
  const campaign = use(CampaignContext)?.id;
  return { actor: actorIn(useQuery(callerQuery).data, campaign), campaign };
}
