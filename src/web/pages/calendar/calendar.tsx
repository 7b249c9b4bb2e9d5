import { ActionIcon, Button, Group, Text } from '@mantine/core';
import { useMediaQuery } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { priceOf } from '../../parts/forecast.js';
import { Loaded } from '../../parts/loaded.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, dayRange, figure } from '../../words.js';
import { Lanes } from './lanes.js';

const WEEK = 7;

type Trainees = { trainees: readonly Api['Trainee'][] };

const Line = ({
  when,
  who,
  what,
  children,
}: {
  when: string;
  who: string;
  what: string;
  children?: ReactNode;
}): ReactNode => (
  <Group justify="space-between" wrap="nowrap" align="flex-end" fz="sm">
    <div>
      <div className="eyebrow">{when}</div>
      <b>{who}:</b> {what}
    </div>
    <Text span inherit flex="none">
      {children}
    </Text>
  </Group>
);

function Spells({ trainees }: Trainees): ReactNode {
  const { pools } = useCampaign().overview;
  const spells = trainees
    .flatMap(({ name, spells: own }) => own.map((spell) => ({ ...spell, name })))
    .sort((a, b) => b.day - a.day);
  return (
    <Panel title="Downtime and its cost">
      {spells.length === 0 && (
        <Empty title="Nobody trains in these days">Training starts from a character’s sheet.</Empty>
      )}
      <Some items={spells} first={10}>
        {({ day, lastDay, gameDate, name, deed, moved }) => (
          <Line when={[dayRange(day, lastDay), gameDate].filter(Boolean).join(' · ')} who={name} what={deed}>
            {priceOf(pools, moved) || 'free'}
          </Line>
        )}
      </Some>
    </Panel>
  );
}

function ToCome({ trainees }: Trainees): ReactNode {
  const toCome = trainees
    .flatMap(({ name, toCome: own }) => own.map((each) => ({ ...each, name })))
    .sort((a, b) => a.day - b.day);
  return (
    <Panel
      title="To come"
      lead={
        toCome.length > 0
          ? 'What the history will say, unless something is done first.'
          : 'Nothing decays or falls due in the next 30 days.'
      }
    >
      <Some items={toCome} first={8}>
        {({ day, name, sentence }) => <Line when={dayRange(day, day)} who={name} what={sentence} />}
      </Some>
    </Panel>
  );
}

export default function Calendar(): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { today, date } = campaign.overview;
  const length = WEEK * (useMediaQuery('(width >= 48em)', true, { getInitialValueInEffect: false }) ? 10 : 4);
  const [turned, turn] = useState(0);
  const from = Math.max(0, Math.max(0, Math.floor((today - length * 0.6) / WEEK) * WEEK) + turned * length);
  const to = from + length - 1;
  const downtime = useReport('downtime', { from, to });
  const ahead = Math.max(0, ...campaign.members.map((member) => member.ahead));

  const actions = campaign.actsAsGm && (
    <>
      {ahead > 0 && (
        <Button
          variant="default"
          onClick={() => ask({ title: 'Wait until all training ends', command: { type: 'advance-time', days: ahead } })}
        >
          Wait {counted(ahead, 'day')} for everyone
        </Button>
      )}
      <Button onClick={() => ask({ title: 'Pass time', command: { type: 'advance-time' } })}>Pass time</Button>
    </>
  );
  const turning = (
    <Group gap={4}>
      <ActionIcon
        variant="default"
        size={30}
        aria-label="Earlier"
        disabled={from === 0}
        onClick={() => turn(turned - 1)}
      >
        <IconChevronLeft size={16} />
      </ActionIcon>
      <Button variant="default" size="xs" onClick={() => turn(0)}>
        Today
      </Button>
      <ActionIcon variant="default" size={30} aria-label="Later" onClick={() => turn(turned + 1)}>
        <IconChevronRight size={16} />
      </ActionIcon>
    </Group>
  );
  return (
    <Page title="Calendar" lead={`Today is day ${figure(today)}${date ? `, ${date}` : ''}.`} actions={actions}>
      <Loaded query={downtime}>
        {({ trainees }) => (
          <>
            <Panel title={dayRange(from, to)} actions={turning}>
              <Lanes trainees={trainees} from={from} length={length} />
            </Panel>
            <div className="beside">
              <Spells trainees={trainees} />
              <ToCome trainees={trainees} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  );
}
