import { Anchor, Button, Group, Stack, Text, Title } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Problem } from '../../api/client.js';
import { useOwnProposals } from '../../api/own-proposals.js';
import { readReport, useReading, useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { Loaded } from '../../parts/loaded.js';
import { Figures, MemberTags } from '../../parts/member-status.js';
import { OwnProposals } from '../../parts/own-proposals.js';
import { Empty, Page } from '../../parts/page.js';
import { isGone, useCampaign } from '../../shell/campaign.js';
import { AskMenu } from '../sheet/command-menu.js';
import { givingMoney } from '../sheet/offers.js';
import { WhatNext } from '../sheet/what-next.js';
import { News } from './news.js';
import { useVisit } from './visit.js';

/** Nothing is known of a place in an invitation until its character is made or proposed. */
function useNews(character: string, entry: number | undefined): UseQueryResult<Api['Since'] | null> {
  const { id } = useCampaign();
  const orNone = (problem: Problem): null | Promise<never> => (problem.status === 404 ? null : Promise.reject(problem));
  return useReading(
    ['news', character, entry],
    entry ? (signal) => readReport(id, 'since', { character, entry }, signal).catch(orNone) : undefined,
  );
}

function Summary({ member }: { member: Api['PartyMember'] }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { sheet } = member;
  const isWaiting = useOwnProposals(sheet.id).length > 0;
  const mayAct = campaign.actsFor(sheet.id);
  return (
    <Stack className="panel" gap="xs">
      <Group justify="space-between" gap="xs" wrap="nowrap">
        <Title order={2} miw={0}>
          {sheet.name}
        </Title>
        <Anchor component={Link} to={campaign.page(`characters/${sheet.id}`)} size="sm" flex="none">
          Whole sheet
        </Anchor>
      </Group>
      <Figures root={sheet} figures={campaign.overview.layout.headline} />
      <MemberTags member={member} />
      {mayAct && sheet.status === 'creating' && !isWaiting && (
        <Button component={Link} to={campaign.page(`new/${sheet.id}`)}>
          Go on making
        </Button>
      )}
      {mayAct && sheet.status !== 'creating' && (
        <Group gap="xs">
          <AskMenu sheet={sheet} />
          {campaign.may('transfer', sheet) && (
            <Button variant="default" onClick={() => ask(givingMoney(sheet))}>
              Give money
            </Button>
          )}
        </Group>
      )}
    </Stack>
  );
}

function Character({ member, since }: { member: Api['PartyMember']; since?: number }): ReactNode {
  const { id: character, name, status } = member.sheet;
  const inPlay = status !== 'creating' && !isGone(member.sheet);
  const news = useNews(character, since);
  const prospects = useReport('next', inPlay ? { character } : undefined).data?.prospects;
  return (
    <section className="beside" aria-label={name}>
      <Stack>
        <Summary member={member} />
        <Loaded query={news}>{(data) => data && <News news={data} />}</Loaded>
      </Stack>
      {/* The news decides the order of the choices, which must not change under a finger. */}
      <Stack>
        {inPlay && !news.isPending && (
          <WhatNext character={character} prospects={prospects} fresh={news.data?.affordable} />
        )}
      </Stack>
    </section>
  );
}

/** A place in the invitation that has no character yet. */
function Unmade({ character, since }: { character: string; since?: number }): ReactNode {
  const campaign = useCampaign();
  const news = useNews(character, since).data;
  if (useOwnProposals(character).length > 0) return null;
  const make = (
    <Button component={Link} to={campaign.page('new')}>
      Make your character
    </Button>
  );
  return (
    <>
      {news && <News news={news} />}
      {campaign.mayCreate && (
        <div className="panel">
          <Empty title="There is a place for you at the table" actions={make} />
        </div>
      )}
    </>
  );
}

/** A player's first page. */
export default function Home(): ReactNode {
  const campaign = useCampaign();
  const { since, isFirst } = useVisit();
  const [unmade] = campaign.unmade;
  const own = campaign.members
    .filter(({ sheet }) => campaign.plays(sheet.id))
    .sort((a, b) => Number(isGone(a.sheet)) - Number(isGone(b.sheet)));
  return (
    <Page title={isFirst ? `Welcome, ${campaign.actor}` : 'Since you were last here'}>
      <OwnProposals />
      {unmade && <Unmade key={unmade} character={unmade} since={since} />}
      {own.map((member) => (
        <Character key={member.sheet.id} member={member} since={since} />
      ))}
      {own.length === 0 && !unmade && (
        <Text className="panel">Your invitation has no character yet. Ask your GM to add one to it.</Text>
      )}
    </Page>
  );
}
