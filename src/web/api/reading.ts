import { keepPreviousData, skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useCampaign } from '../shell/campaign.js';
import type { Values } from '../values.js';
import { basicsKey, MEMBERSHIPS } from './cache.js';
import { answerTo, api, within } from './client.js';
import type { Api, ReportData, ReportName, ReportQuery } from './types.js';

/** For what the feed cannot tell: that it has died without a word, or that an invitation has other characters. */
const SAFETY_LOOK_MS = 30_000;

/**
 * Something of the open campaign. The seq is in the key, so an answer is good until the campaign moves, and is shown
 * until the next one is in. Without `read`, nothing is asked.
 */
export function useReading<Data>(
  key: readonly unknown[],
  read: ((signal: AbortSignal) => Promise<Data>) | undefined,
): UseQueryResult<Data> {
  const { id, overview } = useCampaign();
  return useQuery({
    queryKey: [id, overview.seq, ...key],
    queryFn: read ? ({ signal }) => read(signal) : skipToken,
    staleTime: Infinity,
    placeholderData: read ? keepPreviousData : undefined,
  });
}

export function readReport<Name extends ReportName>(
  campaign: string,
  name: Name,
  query: ReportQuery<Name>,
  signal?: AbortSignal,
): Promise<ReportData<Name>> {
  // The signature holds each report to its own query and data, which the client cannot do for a path in a variable.
  const path = `/api/campaigns/{campaign}/reports/${name as 'recap'}` as const;
  const answer: Promise<unknown> = answerTo(api.GET(path, { params: { path: { campaign }, query }, signal }));
  return answer as Promise<ReportData<Name>>;
}

export function useReport<Name extends ReportName>(
  name: Name,
  query: ReportQuery<Name> | undefined,
): UseQueryResult<ReportData<Name>> {
  const { id } = useCampaign();
  return useReading([name, query], query ? (signal) => readReport(id, name, query, signal) : undefined);
}

export function reportUrl(campaign: string, name: string, query: Record<string, string | number | undefined>): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `/api/campaigns/${campaign}/reports/${name}?${new URLSearchParams(given).toString()}`;
}

export const useMemberships = (): UseQueryResult<Api['Membership'][]> =>
  useQuery({
    queryKey: MEMBERSHIPS,
    refetchInterval: SAFETY_LOOK_MS,
    queryFn: async () => (await answerTo(api.GET('/api/campaigns'))).campaigns,
  });

/** What every page of a campaign needs. */
export interface Basics {
  readonly overview: Api['Overview'];
  readonly party: ReportData<'party'>;
  readonly rules: Values;
}

/** While the overview's hash is the one already known, nothing else has changed either. */
export const useBasics = (campaign: string): UseQueryResult<Basics> =>
  useQuery({
    queryKey: basicsKey(campaign),
    refetchInterval: SAFETY_LOOK_MS,
    retry: false,
    async queryFn({ client, queryKey }): Promise<Basics> {
      const known = client.getQueryData<Basics>(queryKey);
      const overview = await answerTo(api.GET('/api/campaigns/{campaign}', within(campaign)));
      if (known?.overview.hash === overview.hash) return known;
      const [party, rules] = await Promise.all([
        readReport(campaign, 'party', {}),
        answerTo(api.GET('/api/campaigns/{campaign}/rules', within(campaign))),
      ]);
      return { overview, party, rules };
    },
  });

/** Only a GM can read them. */
export function useInvitations(): UseQueryResult<Api['Invitation'][]> {
  const { id, isGm } = useCampaign();
  return useQuery({
    queryKey: ['invitations', id],
    enabled: isGm,
    queryFn: async () => (await answerTo(api.GET('/api/campaigns/{campaign}/invitations', within(id)))).invitations,
  });
}
