import { useCampaign } from '../shell/campaign.js';
import { answerTo, api, within } from './client.js';
import { useReading } from './reading.js';
import type { Api } from './types.js';

/** What a player has asked for, and the GM has yet to answer. With a character, only what concerns them. */
export function useOwnProposals(character?: string): Api['ToldProposal'][] {
  const { id, isGm, overview } = useCampaign();
  const { data } = useReading(
    ['own proposals'],
    isGm || overview.proposals === 0
      ? undefined
      : (signal) => answerTo(api.GET('/api/campaigns/{campaign}/proposals', { ...within(id), signal })),
  );
  return (data?.proposals ?? []).filter(
    ({ commands }) => !character || commands.some((command) => [command.character, command.to].includes(character)),
  );
}
