import { Button, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useWrite } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { OneOf } from '../../forms/one-of.js';
import { Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { idFor } from '../../words.js';
import { TableChoices, type Trust } from '../settings/table-choices.js';

interface Props {
  systems: readonly Pick<Api['SystemDescription'], 'id' | 'name' | 'summary'>[];
  taken: readonly string[];
  onMade: (made: { id: string }) => void;
}

export function NewCampaign({ systems, taken, onMade }: Props): ReactNode {
  const form = useFormKey()('new campaign');
  const [draft, keep] = useDraft<{ name: string; system?: string } & Partial<Trust>>(form, { name: '' });
  const { name, system = systems[0]?.id ?? '', approval = 'claims', sheets = 'open' } = draft;
  const found = useWrite('createCampaign', form, onMade);
  const submit = (): void =>
    found.send(`New campaign: ${name.trim()}`, {
      id: idFor(name, taken, 'campaign'),
      name: name.trim(),
      system,
      approval,
      sheets,
    });

  return (
    <Form onSubmit={submit}>
      <TextInput
        label="Name"
        required
        data-autofocus
        maxLength={200}
        value={name}
        onChange={(event) => keep({ ...draft, name: event.target.value })}
      />
      <OneOf
        label="Rule system"
        description="Any of its rules can be changed later."
        options={Object.fromEntries(systems.map((each) => [each.id, [each.name, each.summary] as const]))}
        value={system}
        onChange={(chosen) => keep({ ...draft, system: chosen })}
      />
      <TableChoices value={{ approval, sheets }} onChange={(changes) => keep({ ...draft, ...changes })} />
      <Refusal problem={found.refusal} />
      <PendingNotice pending={found.pending} />
      <Button type="submit" loading={found.busy} disabled={!name.trim()}>
        Start the campaign
      </Button>
    </Form>
  );
}
