import { Stack, Text, Title } from '@mantine/core';
import { IconArrowBigUpLines, IconHourglass } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { shownRows } from '../../../common/sheet-rows.js';
import { useReport } from '../../api/reading.js';
import type { Api, Sheet } from '../../api/types.js';
import { Figures, MemberTags } from '../../parts/member-status.js';
import { isFor, levelledIn } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { figure, someOf } from '../../words.js';

const MOST_NAMED = 2;

function Line({ icon, tone, children }: { icon: ReactNode; tone: string; children: ReactNode }): ReactNode {
  return (
    <Text size="sm" display="flex" style={{ gap: '0.4rem' }}>
      <span data-tone={tone} style={{ marginTop: 2 }}>
        {icon}
      </span>
      <span>{children}</span>
    </Text>
  );
}

/** What would rise at once. Failing that, the rows of the sheet whose next step can be paid for. */
function CanLevel({ sheet }: { sheet: Sheet }): ReactNode {
  const { layout } = useCampaign().overview;
  const open =
    useReport('next', { character: sheet.id }).data?.prospects.filter(({ missing }) => missing.length === 0) ?? [];
  const rises = open.flatMap(({ levels }) =>
    levels.flatMap(({ of, before, after }) => (of && before && Number(after) > before ? of : [])),
  );
  const steps = levelledIn(layout).flatMap((table) =>
    shownRows(sheet, table).filter((row) => open.some((prospect) => isFor(prospect, table, row))),
  );
  if (rises.length + steps.length === 0) return null;
  return (
    <Line tone={rises.length > 0 ? 'good' : 'plain'} icon={<IconArrowBigUpLines size={16} aria-hidden />}>
      {rises.length > 0 ? <b data-tone="good">Can level</b> : <span data-tone="plain">Can work on</span>}{' '}
      {someOf([...new Set(rises.length > 0 ? rises : steps.map(({ name }) => name))], MOST_NAMED)}
    </Line>
  );
}

function Training({ character }: { character: string }): ReactNode {
  const { today } = useCampaign().overview;
  const spell = useReport('downtime', { character, from: today }).data?.trainees[0]?.spells.at(-1);
  if (!spell) return null;
  return (
    <Line tone="warn" icon={<IconHourglass size={16} aria-hidden />}>
      {spell.deed}, until day {figure(spell.lastDay)}
    </Line>
  );
}

export function MemberCard({ member }: { member: Api['PartyMember'] }): ReactNode {
  const campaign = useCampaign();
  const { sheet } = member;
  const inPlay = sheet.status === 'active' || sheet.status === 'away';
  const page = sheet.status === 'creating' && campaign.plays(sheet.id) ? 'new' : 'characters';
  return (
    <Stack component="article" className="panel" gap="xs" aria-label={sheet.name}>
      <Title order={2}>
        <Link to={campaign.page(`${page}/${sheet.id}`)} className="covering">
          {sheet.name}
        </Link>
      </Title>
      <Figures root={sheet} figures={campaign.overview.layout.headline} />
      <MemberTags member={member} />
      {member.ahead > 0 && <Training character={sheet.id} />}
      {inPlay && <CanLevel sheet={sheet} />}
    </Stack>
  );
}
