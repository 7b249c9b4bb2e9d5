import { queryOptions, useQuery } from '@tanstack/react-query';
import { CALLER } from '../api/cache.js';
import { answerTo, api, Problem } from '../api/client.js';
import type { Api } from '../api/types.js';

const LOOK_MS = 30_000;

/** Nobody, if the browser holds no good key. */
const whoAmI = (): Promise<Api['Caller'] | null> =>
  answerTo(api.GET('/api/session')).catch((error: unknown) => {
    if (error instanceof Problem && error.status === 401) return null;
    throw error;
  });

/** Another tab can open a link, and a link can be revoked. All that was read under the old keys is then out of date. */
export const callerQuery = queryOptions({
  queryKey: CALLER,
  staleTime: LOOK_MS,
  refetchInterval: LOOK_MS,
  refetchOnWindowFocus: 'always',
  async queryFn({ client }) {
    const [known, caller] = [client.getQueryData(CALLER), await whoAmI()];
    if (known && caller && JSON.stringify(known) !== JSON.stringify(caller))
      void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== CALLER[0] });
    return caller;
  },
});

export interface SignIns {
  /** The invitation in use, unless the owner key is. */
  readonly invitation?: Api['Invitation'];
  /** Who the user is once they sign out of that invitation, if they opened its link while signed in. */
  readonly own?: { readonly name: string; readonly role: Api['Role'] };
}

export function useSignIns(campaign: string | undefined): SignIns {
  const caller = useQuery(callerQuery).data;
  const [invitation, earlier] = caller?.invitations.filter((each) => each.campaign === campaign) ?? [];
  return { invitation, own: invitation && caller?.owner ? { name: 'the owner', role: 'gm' } : earlier };
}

/** Out of one invitation, or with none out of everything. */
export async function signOut(invitation: Api['Invitation'] | undefined, then: string): Promise<void> {
  // If it has just been revoked, the sign-in under it is in use already, and must stay.
  const isOver = invitation && !(await whoAmI())?.invitations.some(({ id }) => id === invitation.id);
  if (!isOver) await answerTo(api.DELETE('/api/session', { params: { query: { campaign: invitation?.campaign } } }));
  location.assign(then);
}
