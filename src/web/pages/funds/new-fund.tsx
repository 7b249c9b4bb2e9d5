import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRecord } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { idFor } from '../../words.js';

export function NewFund({ taken, onDone }: { taken: readonly string[]; onDone: () => void }): ReactNode {
  const campaign = useCampaign();
  const form = useFormKey()('new fund');
  const [typed, keep] = useDraft(form, campaign.party.funds.length === 0 ? 'Party fund' : '');
  const name = typed.trim();
  const record = useRecord(form, (recorded) => {
    announce(campaign, recorded, `Made the fund ${name}.`);
    onDone();
  });
  const command = { type: 'create-fund', fund: idFor(name, taken, 'fund'), name };
  return (
    <Form onSubmit={() => record.send(`New fund: ${name}`, { commands: [command] })}>
      <TextInput
        label="Name"
        description="A fund holds money that is no character’s: the party’s purse, a ship’s chest."
        required
        maxLength={200}
        value={typed}
        onChange={(event) => keep(event.target.value)}
      />
      <Refusal problem={record.refusal} />
      <PendingNotice pending={record.pending} />
      <Button type="submit" loading={record.busy} disabled={!name}>
        Make the fund
      </Button>
    </Form>
  );
}
