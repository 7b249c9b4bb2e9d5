import { Button, Group, Modal, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { answerTo, api, within } from '../../api/client.js';
import { usePreview } from '../../api/previewing.js';
import { useReading } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { Forecast } from '../../parts/forecast.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted } from '../../words.js';

const NOTE = "Took in this release's additions";

function Taking({ additions, onClose }: { additions: Api['Additions']; onClose: () => void }): ReactNode {
  const campaign = useCampaign();
  const { items, leftOut, patch } = additions;
  const commands = [{ type: 'change-rules', patch, mode: 'from-now', note: NOTE }];
  const { preview, problem, ready } = usePreview(commands);
  const record = useRecord(useFormKey()('additions'), (recorded) => {
    announce(campaign, recorded);
    onClose();
  });
  return (
    <Modal opened onClose={onClose} title="Additions in this release" size="40rem" xOffset={8}>
      <Form onSubmit={() => record.send('The additions', { commands, after: preview!.seq })}>
        <Text size="sm" mah="40vh" style={{ overflowY: 'auto' }} tabIndex={0}>
          {items.map(({ name }) => name).join(', ')}
        </Text>
        {leftOut.length > 0 && (
          <Notice tone="warn">
            {leftOut.map(({ id, name, reason }) => (
              <div key={id}>
                {name} is left out, because {reason}.
              </div>
            ))}
          </Notice>
        )}
        <Text size="sm" c="dimmed">
          What the rules have now stays as it is. You can take this back while nobody uses one of them.
        </Text>
        {preview && <Forecast preview={preview} />}
        <Refusal problem={problem ?? record.refusal} />
        <PendingNotice pending={record.pending} />
        <Group justify="flex-end" gap="xs">
          <Button variant="default" onClick={onClose}>
            Cancel
          </Button>
          <Button type="submit" loading={record.busy} disabled={!ready}>
            Add {items.length > 1 ? 'them' : 'it'}
          </Button>
        </Group>
      </Form>
    </Modal>
  );
}

/** Offers what this release's catalogues have that the campaign's lack, if there is any. */
export function Additions(): ReactNode {
  const { id, system } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const { data } = useReading(['additions'], (signal) =>
    answerTo(api.GET('/api/campaigns/{campaign}/rules/additions', { ...within(id), signal })),
  );
  const [first] = data?.items ?? [];
  if (!data || !first) return null;
  const isOneKind = data.items.every(({ catalogue }) => catalogue === first.catalogue);
  const noun = isOneKind ? system.rules.catalogues[first.catalogue]! : 'item';
  return (
    <Group className="panel" justify="space-between" gap="xs" mb="md">
      <Text size="sm">This release has {counted(data.items.length, noun)} that the campaign lacks.</Text>
      <Button variant="default" size="xs" onClick={() => setOpen(true)}>
        See the additions
      </Button>
      {isOpen && <Taking additions={data} onClose={() => setOpen(false)} />}
    </Group>
  );
}
