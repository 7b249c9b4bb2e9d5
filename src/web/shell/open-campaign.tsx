import { Button, Text } from '@mantine/core';
import { skipToken, useQuery } from '@tanstack/react-query';
import { useMemo, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { answerTo, api } from '../api/client.js';
import { useBasics, useMemberships } from '../api/reading.js';
import { Asking } from '../forms/asking.js';
import { LossNotice } from '../pages/backups/loss.js';
import { Waiting } from '../parts/loaded.js';
import { useSignIns } from './caller.js';
import { Campaign, CampaignContext } from './campaign.js';
import { Frame } from './frame.js';
import { SignInPage } from './sign-in-page.js';

function Opened({ id }: { id: string }): ReactNode {
  const memberships = useMemberships();
  const actor = useSignIns(id).invitation?.name;
  const basics = useBasics(id);
  const systemId = basics.data?.overview.system;
  const system = useQuery({
    queryKey: ['system', systemId],
    queryFn: systemId
      ? () => answerTo(api.GET('/api/systems/{system}', { params: { path: { system: systemId } } }))
      : skipToken,
    staleTime: Infinity,
  });
  const campaign = useMemo(() => {
    const membership = memberships.data?.find((each) => each.id === id);
    if (!membership || !basics.data || !system.data) return undefined;
    const { overview, rules, party } = basics.data;
    return new Campaign(membership, actor, overview, system.data, rules, party);
  }, [id, actor, memberships.data, basics.data, system.data]);

  const problem = basics.error ?? memberships.error ?? system.error;
  if (problem && !(campaign && problem.passing)) {
    return (
      <SignInPage title="This campaign cannot be opened">
        {problem.facts.loss ? (
          <LossNotice loss={problem.facts.loss} />
        ) : (
          <Text>
            {problem.message}
            {problem.code === 'damaged-entry' && ' Tell your GM.'}
          </Text>
        )}
        <Button component={Link} to="/" reloadDocument>
          Go to your campaigns
        </Button>
      </SignInPage>
    );
  }
  if (!campaign) return <Waiting />;
  return (
    <CampaignContext value={campaign}>
      <Asking>
        <Frame />
      </Asking>
    </CampaignContext>
  );
}

export default function OpenCampaign(): ReactNode {
  const { campaign = '' } = useParams();
  return <Opened key={campaign} id={campaign} />;
}
