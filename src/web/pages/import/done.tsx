import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useReport } from '../../api/reading.js';
import { useAsk } from '../../forms/ask.js';
import { undoing } from '../../parts/corrections.js';
import { Notice } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt } from '../../values.js';
import { counted } from '../../words.js';
import { Balances } from './balances.js';
import type { Summary } from './sending.js';

export function Done({ summary }: { summary: Summary }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const first = summary.seq + 1;
  const undos = useReport('history', { since: summary.seq, type: 'undo', live: true }).data?.rows;
  if (undos?.some(({ data }) => numberAt(data, 'from') === first))
    return <Notice tone="plain">The import is undone. You can import {summary.file} again.</Notice>;
  const actions = (
    <Group gap="xs">
      <Button
        variant="default"
        onClick={() => ask(undoing(first, 'Undo the import', `All that ${summary.file} brought in is taken back.`))}
      >
        Undo the import
      </Button>
      <Button component={Link} to={campaign.page()}>
        See the party
      </Button>
    </Group>
  );
  return (
    <Panel title={`Recorded ${counted(summary.counts.entries, 'entry', 'entries')}`} actions={actions}>
      <Balances summary={summary} />
    </Panel>
  );
}
