import { Button, Group, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { reportUrl, useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { amending, voiding } from '../../parts/corrections.js';
import { Loaded } from '../../parts/loaded.js';
import { Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { printReport } from '../../parts/print.js';
import { Some } from '../../parts/some.js';
import { byline } from '../../parts/story.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure } from '../../words.js';
import { alarmsIn, MODES, tallyOf } from './harms.js';
import { Settings } from './settings.js';

const [FIRST, MOST] = [5, 200];

function PastChange({ change }: { change: Api['PastChange'] }): ReactNode {
  const { seq, day, mode, name, note, struckBy, settings, outcomes } = change;
  const campaign = useCampaign();
  const ask = useAsk();
  const takeBack = (): void =>
    ask(voiding([seq], 'Take the change back', 'It will be as if it had never been made.', 'Take it back'));
  const amend = (): void =>
    ask(amending({ type: 'change-rules' }, { seq }, 'It will be as if it had been made like this.'));
  return (
    <Group justify="space-between" align="flex-start" gap="xs">
      <Stack gap={2} flex="1 1 16rem" miw={0}>
        <Settings settings={settings} />
        {note && (
          <Text component="q" ff="var(--serif)" fs="italic">
            {note}
          </Text>
        )}
        <Text component="div" size="xs" c="dimmed">
          <span className="tags">
            {struckBy && <Tag tone="warn">Taken back</Tag>}
            <Tag>{MODES[mode].title}</Tag>
            {name && <Tag>For {name} alone</Tag>}
            {!struckBy &&
              tallyOf(alarmsIn(change)).map((harm) => (
                <Tag key={harm} tone="harm">
                  {harm}
                </Tag>
              ))}
            <span>
              Day {figure(day)} · {byline(change)} · moved {counted(outcomes.length, 'sheet')}
            </span>
          </span>
        </Text>
      </Stack>
      {campaign.actsAsGm && !struckBy && (
        <Group gap={6}>
          {outcomes.length > 0 && (
            <Button
              variant="default"
              size="xs"
              onClick={() => void printReport(reportUrl(campaign.id, 'handouts', { entry: seq, format: 'html' }))}
            >
              Print handouts
            </Button>
          )}
          <Button variant="default" size="xs" onClick={amend}>
            Amend
          </Button>
          <Button variant="default" size="xs" onClick={takeBack}>
            Take back
          </Button>
        </Group>
      )}
    </Group>
  );
}

export function PastChanges(): ReactNode {
  const [last, setLast] = useState(FIRST);
  const history = useReport('rule-changes', { last });
  return (
    <Panel title="Earlier changes">
      <Loaded query={history}>
        {({ changes }) => (
          <>
            {changes.length === 0 && (
              <Text size="sm" c="dimmed">
                The rules are as the campaign began with them.
              </Text>
            )}
            <Some items={changes.toReversed()} first={MOST} keyOf={({ seq }) => seq}>
              {(change) => <PastChange change={change} />}
            </Some>
            {changes.length === FIRST && last === FIRST && (
              <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setLast(MOST)}>
                Go further back
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
