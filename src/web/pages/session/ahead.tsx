import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Api, Preview } from '../../api/types.js';
import { dayOfAward, todayMoves } from '../../parts/forecast.js';
import { Notice } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, someOf } from '../../words.js';
import { aheadOfAward, interruptedBy, type Editing } from './plan.js';

const MOST_NAMED = 6;

const Action = ({ onClick, children }: { onClick: () => void; children: string }): ReactNode => (
  <Button variant="default" size="xs" display="block" mt={6} onClick={onClick}>
    {children}
  </Button>
);

const namesOf = (members: readonly Api['PartyMember'][]): string =>
  someOf(
    members.map(({ sheet }) => sheet.name),
    MOST_NAMED,
  );

/** Warns that the award would move today for everyone, and offers the other way. */
export function Ahead({ plan, change, preview }: Editing & { preview?: Preview }): ReactNode {
  const campaign = useCampaign();
  const { today } = campaign.overview;
  const day = preview ? dayOfAward(preview, today) : today;
  const interrupted = interruptedBy(plan, campaign);
  const ahead = aheadOfAward(plan, campaign).filter((member) => !interrupted.includes(member));
  const trainees = useReport('downtime', ahead.length > 0 ? { from: today } : undefined).data?.trainees ?? [];
  const training = ahead.filter(({ sheet }) =>
    trainees.some(({ character, spells }) => character === sheet.id && spells.length > 0),
  );
  const leads = ahead.map((member) => `${member.sheet.name} is ${counted(member.ahead, 'day')} ahead`);
  const isWarned = day > today;
  if (!isWarned && interrupted.length === 0) return null;
  return (
    <Stack gap="xs">
      {interrupted.length > 0 && (
        <Notice tone="plain">
          Training is interrupted for {namesOf(interrupted)}. The days from today on, and what they cost, are taken
          back.
          <Action onClick={() => change({ interrupted: [] })}>Let them finish</Action>
        </Notice>
      )}
      {isWarned && (
        <Notice tone="warn">
          <b>{todayMoves(today, day)} </b>{' '}
          {leads.length > 0
            ? `${someOf(leads, MOST_NAMED)}.`
            : 'Something else is recorded on that day for someone at the table.'}
          {training.length > 0 && (
            <Action onClick={() => change({ interrupted: [...interrupted, ...training].map(({ sheet }) => sheet.id) })}>
              Interrupt their training instead
            </Action>
          )}
        </Notice>
      )}
    </Stack>
  );
}
