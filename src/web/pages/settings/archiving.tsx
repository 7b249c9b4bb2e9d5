import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRecord } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';

function Switch({ archived, children }: { archived: boolean; children: string }): ReactNode {
  const record = useRecord(useFormKey()('archive', archived), () => scrollTo(0, 0));
  return (
    <>
      <Button
        variant="default"
        loading={record.busy}
        onClick={() => record.send(children, { commands: [{ type: 'configure', archived }] })}
      >
        {children}
      </Button>
      <Refusal problem={record.refusal} />
    </>
  );
}

export const Archiving = (): ReactNode => (
  <Panel
    title="When it is over"
    lead="An archived campaign is listed apart. Everyone can still read it, and you can bring it back."
  >
    <Switch archived>Archive the campaign</Switch>
  </Panel>
);

export function ArchivedNotice(): ReactNode {
  const { isArchived, isGm } = useCampaign();
  if (!isArchived) return null;
  return (
    <div className="unprinted" style={{ marginBottom: '1rem' }}>
      <Notice tone="warn">
        <Group justify="space-between" gap="xs">
          <span>This campaign is archived, so nothing can be recorded.{!isGm && ' Your GM can bring it back.'}</span>
          {isGm && <Switch archived={false}>Bring it back</Switch>}
        </Group>
      </Notice>
    </div>
  );
}
