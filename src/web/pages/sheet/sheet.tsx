import { Button, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { IconPrinter } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { Loaded } from '../../parts/loaded.js';
import { MemberTags, StatusTag } from '../../parts/member-status.js';
import { OwnProposals } from '../../parts/own-proposals.js';
import { OwnRules } from '../../parts/own-rules.js';
import { Empty, Page } from '../../parts/page.js';
import { WhileInSight } from '../../parts/while-in-sight.js';
import { isGone, useCampaign } from '../../shell/campaign.js';
import { figure } from '../../words.js';
import { Findings } from '../party/findings.js';
import { Lately } from '../party/lately.js';
import { AskMenu, RecordMenu } from './command-menu.js';
import { Explanation } from './explanation.js';
import { Headline, Sections } from './sections.js';
import { TimeSlider } from './time-slider.js';
import { WhatNext } from './what-next.js';

const SLIDING_MS = 60;

function CharacterSheet({ member }: { member: Api['PartyMember'] }): ReactNode {
  const campaign = useCampaign();
  const { id: character, name, status } = member.sheet;
  const [day, setDay] = useState<number>();
  const [settledDay] = useDebouncedValue(day, SLIDING_MS);
  const [explained, explain] = useState<string>();
  const report = useReport('sheet', { character, day: settledDay });
  const prospects = useReport('next', { character }).data?.prospects;
  const isNow = day === undefined;
  const shown = report.data ?? member;
  const mayAct = isNow && campaign.actsFor(character);

  const lead = (
    <>
      {isNow ? 'Day' : 'As it was at the end of day'} {figure(shown.sheet.day)}
      {shown.date && ` · ${shown.date}`} {isNow && <MemberTags member={member} />}
    </>
  );
  const actions = (
    <>
      <Button variant="default" leftSection={<IconPrinter size={16} />} onClick={() => print()}>
        Print
      </Button>
      {campaign.actsFor(character) && status === 'creating' && (
        <Button variant="default" component={Link} to={campaign.page(`new/${character}`)}>
          Go on making
        </Button>
      )}
      {campaign.actsFor(character) && !campaign.isGm && <AskMenu sheet={member.sheet} disabled={!isNow} />}
      {campaign.actsFor(character) && <RecordMenu sheet={member.sheet} disabled={!isNow} />}
    </>
  );

  return (
    <Page title={name} lead={lead} actions={actions}>
      <div className="sheet" data-past={!isNow}>
        <div className="panel top">
          {report.data && <Headline sheet={report.data.sheet} layout={report.data.layout} onExplain={explain} />}
          <TimeSlider sheet={member.sheet} day={day} onChange={setDay} />
        </div>
        <Stack className="next unprinted">
          <OwnProposals character={character} />
          {!isGone(member.sheet) && <WhatNext character={character} prospects={prospects} isPast={!isNow} />}
        </Stack>
        <Loaded query={report}>
          {({ sheet, layout }) => (
            <Sections
              underHeadline
              sheet={sheet}
              layout={layout}
              prospects={mayAct ? (prospects ?? []) : undefined}
              onExplain={explain}
            >
              <OwnRules title={`Rules for ${name} alone`} members={[member]} />
            </Sections>
          )}
        </Loaded>
        <Stack className="lately unprinted">
          {member.findings > 0 && (
            <WhileInSight>
              <Findings character={character} />
            </WhileInSight>
          )}
          <WhileInSight>
            <Lately character={character} />
          </WhileInSight>
        </Stack>
      </div>
      <Explanation character={character} path={explained} day={settledDay} onClose={() => explain(undefined)} />
    </Page>
  );
}

export default function SheetPage(): ReactNode {
  const { character } = useParams();
  const campaign = useCampaign();
  const member = campaign.members.find(({ sheet }) => sheet.id === character);
  if (member) return <CharacterSheet key={character} member={member} />;
  const other = campaign.party.others.find(({ id }) => id === character);
  if (other)
    return (
      <Page title={other.name} lead={<StatusTag status={other.status} />}>
        <Empty title="This sheet is private">Only its player and the GM can read it.</Empty>
      </Page>
    );
  const toHistory = (
    <Button component={Link} to={campaign.page('history')}>
      Open the history
    </Button>
  );
  return (
    <Page title="No such character">
      <Empty title="Nobody here has this address" actions={toHistory}>
        If the character’s creation was undone, the GM can restore it from the history.
      </Empty>
    </Page>
  );
}
