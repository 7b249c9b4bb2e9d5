import { Button, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Api, ReportData } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { StatusTag } from '../../parts/member-status.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { Search, WORTH_A_SEARCH } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { WhileInSight } from '../../parts/while-in-sight.js';
import { isGone, useCampaign } from '../../shell/campaign.js';
import { counted, figure, matches } from '../../words.js';
import { Funds } from '../funds/funds.js';
import { Findings } from './findings.js';
import { Lately } from './lately.js';
import { MemberCard } from './member-card.js';
import { PartyMenu } from './party-menu.js';

const MOST_CARDS = 12;

/** Each card asks for reports of its own, so a crowd comes a few at a time. */
function Cards({ members }: { members: readonly Api['PartyMember'][] }): ReactNode {
  const [most, setMost] = useState(MOST_CARDS);
  if (members.length === 0) return null;
  return (
    <>
      <div className="cards">
        {members.slice(0, most).map((member) => (
          <WhileInSight key={member.sheet.id}>
            <MemberCard member={member} />
          </WhileInSight>
        ))}
      </div>
      {members.length > most && (
        <Button variant="default" onClick={() => setMost(most + MOST_CARDS)}>
          Show {figure(Math.min(MOST_CARDS, members.length - most))} more
        </Button>
      )}
    </>
  );
}

const Others = ({ others }: { others: ReportData<'party'>['others'] }): ReactNode =>
  others.length > 0 && (
    <Panel title="Other characters" lead="Sheets are private in this campaign.">
      <Some items={others} first={MOST_CARDS} keyOf={({ id }) => id}>
        {({ name, status }) => (
          <>
            {name} <StatusTag status={status} />
          </>
        )}
      </Some>
    </Panel>
  );

function NoOneYet(): ReactNode {
  const campaign = useCampaign();
  const toMake = campaign.actsAsGm && (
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
  const { members, overview, system, party } = campaign;
  const everyone = members.length + party.others.length;
  const isOwn = ({ sheet }: Api['PartyMember']): number => Number(campaign.plays(sheet.id));
  const found = members.filter(({ sheet }) => matches(sheet.name, search)).sort((a, b) => isOwn(b) - isOwn(a));
  const others = party.others.filter(({ name }) => matches(name, search));
  const gone = found.filter(({ sheet }) => isGone(sheet));
  // They come first for whoever can mend them.
  const findings = members.some((member) => member.findings > 0) && (
    <WhileInSight>
      <Findings />
    </WhileInSight>
  );

  const actions = (campaign.isGm || campaign.mayCreate) && (
    <>
      {campaign.actsAsGm && members.length > 0 && (
        <>
          <Button variant="default" onClick={() => ask({ title: 'Pass time', command: { type: 'advance-time' } })}>
            Pass time
          </Button>
          <Button variant="default" onClick={() => ask({ title: 'Award the party', command: { type: 'award' } })}>
            Award
          </Button>
        </>
      )}
      {campaign.isGm && members.length > 0 && <PartyMenu />}
      {campaign.mayCreate && (
        <Button component={Link} to={campaign.page('new')}>
          New character
        </Button>
      )}
    </>
  );

  return (
    <Page
      title="The party"
      lead={`${system.name} · ${counted(overview.sessions, 'game session')} · ${counted(overview.seq, 'entry', 'entries')}`}
      actions={actions}
    >
      {campaign.isGm && findings}
      {everyone > WORTH_A_SEARCH && (
        <Search label={`Search ${counted(everyone, 'character')}`} value={search} onChange={setSearch} />
      )}
      {everyone === 0 && <NoOneYet />}
      {everyone > 0 && found.length + others.length === 0 && (
        <Empty title="Nothing matches">Nobody has that name.</Empty>
      )}
      <Cards members={found.filter(({ sheet }) => !isGone(sheet))} />
      <Others others={others} />
      {!search && <Funds />}
      {!campaign.isGm && findings}
      {members.length > 0 && !search && (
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
