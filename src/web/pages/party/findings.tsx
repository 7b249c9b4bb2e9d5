import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { Loaded } from '../../parts/loaded.js';
import { Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { byline } from '../../parts/story.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted } from '../../words.js';

function FindingGroup({ group: { cause, count, findings, remedies } }: { group: Api['FindingGroup'] }): ReactNode {
  const ask = useAsk();
  const { isArchived } = useCampaign();
  return (
    <Stack gap={6}>
      <Text size="sm">
        <Tag tone="harm">{counted(count, 'finding')}</Tag> {cause.certain ? 'from' : 'most likely from'}:{' '}
        <b>{cause.sentence}</b>{' '}
        <Text span inherit c="dimmed">
          {byline(cause)} · entry {cause.seq}
        </Text>
      </Text>
      <div className="changes">
        <Some items={findings} first={2}>
          {({ seq, message }) => (
            <Text size="sm">
              <span data-tone="plain">Entry {seq}:</span> {message}
            </Text>
          )}
        </Some>
      </div>
      <Group gap={6}>
        {(isArchived ? [] : remedies).map(({ label, command }) => (
          <Button
            key={label}
            variant="default"
            size="xs"
            h="auto"
            py={7}
            styles={{ label: { whiteSpace: 'normal' } }}
            onClick={() => ask({ title: label, command, without: Object.keys(command) })}
          >
            {label}
          </Button>
        ))}
      </Group>
    </Stack>
  );
}

export function Findings({ character }: { character?: string }): ReactNode {
  const findings = useReport('findings', { character });
  return (
    <Panel
      title="To mend"
      lead="These entries now break a rule. They still count until the GM mends them."
      className="unprinted"
    >
      <Loaded query={findings}>
        {({ groups }) => (
          <Some items={groups} first={2} keyOf={({ cause }) => cause.seq}>
            {(group) => <FindingGroup group={group} />}
          </Some>
        )}
      </Loaded>
    </Panel>
  );
}
