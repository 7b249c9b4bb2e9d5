import { Button, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { Empty, Page } from '../../parts/page.js';
import { Search } from '../../parts/search.js';
import { WhileInSight } from '../../parts/while-in-sight.js';
import { isGone, useCampaign } from '../../shell/campaign.js';
import { counted, matches } from '../../words.js';
import { Findings } from './findings.js';
import { Lately } from './lately.js';
import { MemberCard } from './member-card.js';

const MOST_CARDS = 24;

const Cards = ({ members }: { members: readonly Api['PartyMember'][] }): ReactNode => (
  <div className="cards">
    {members.slice(0, MOST_CARDS).map((member) => (
      <WhileInSight key={member.sheet.id}>
        <MemberCard member={member} />
      </WhileInSight>
    ))}
  </div>
);

function NoOneYet(): ReactNode {
  const campaign = useCampaign();
  const toMake = campaign.isGm && (
    <>
      <Button variant="default" component={Link} to={campaign.page('settings')}>
        Invite the players
      </Button>
      <Button variant="default" component={Link} to={campaign.page('rules')}>
        Set up the rules
      </Button>
      <Button variant="default" component={Link} to={campaign.page('import')}>
        Import a spreadsheet
      </Button>
    </>
  );
  return (
    <div className="panel">
      <Empty title="No characters yet" actions={toMake}>
        {campaign.isGm
          ? 'Make the first one, invite the players to make their own, or bring in the log that you keep today.'
          : 'They will appear here as they are made.'}
      </Empty>
    </div>
  );
}

export default function Party(): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const [search, setSearch] = useState('');
  const { members, overview, system } = campaign;
  const isOwn = ({ sheet }: Api['PartyMember']): number => Number(campaign.plays(sheet.id));
  const found = members.filter(({ sheet }) => matches(sheet.name, search)).sort((a, b) => isOwn(b) - isOwn(a));
  const gone = found.filter(({ sheet }) => isGone(sheet));
  // They come first for whoever can mend them.
  const findings = members.some((member) => member.findings > 0) && (
    <WhileInSight>
      <Findings />
    </WhileInSight>
  );

  const actions = campaign.mayCreate && (
    <>
      {campaign.isGm && members.length > 0 && (
        <>
          <Button variant="default" onClick={() => ask({ title: 'Pass time', command: { type: 'advance-time' } })}>
            Pass time
          </Button>
          <Button variant="default" onClick={() => ask({ title: 'Award the party', command: { type: 'award' } })}>
            Award
          </Button>
        </>
      )}
      <Button component={Link} to={campaign.page('new')}>
        New character
      </Button>
    </>
  );

  return (
    <Page
      title="The party"
      lead={`${system.name} · ${counted(overview.sessions, 'game session')} · ${counted(overview.seq, 'entry', 'entries')}`}
      actions={actions}
    >
      {campaign.isGm && findings}
      {members.length > MOST_CARDS && (
        <Search label={`Search ${counted(members.length, 'character')}`} value={search} onChange={setSearch} />
      )}
      {members.length === 0 ? <NoOneYet /> : <Cards members={found.filter(({ sheet }) => !isGone(sheet))} />}
      {!campaign.isGm && findings}
      {members.length > 0 && (
        <WhileInSight>
          <Lately />
        </WhileInSight>
      )}
      {gone.length > 0 && (
        <>
          <Title order={2}>Retired and fallen</Title>
          <Cards members={gone} />
        </>
      )}
    </Page>
  );
}
