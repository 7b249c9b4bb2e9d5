import { Button, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useRecord } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { NumberField } from '../../forms/number-field.js';
import { faultInNumber, type Typed } from '../../forms/numbers.js';
import { Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { TableChoices, type Trust } from './table-choices.js';

type Typing = Trust & { readonly name: string; readonly downtime: Typed };

export function TableSettings(): ReactNode {
  const campaign = useCampaign();
  const { settings } = campaign.overview;
  const form = useFormKey()('settings');
  // Only what was touched is kept and sent, so another GM's change to the rest stands.
  const [touched, keep] = useDraft<Partial<Typing>>(form, {});
  const record = useRecord(form, (recorded) => announce(campaign, recorded));
  const change = (changes: Partial<Typing>): void => keep({ ...touched, ...changes });
  const typed: Typing = { ...settings, ...touched };
  const { approval, sheets } = typed;
  const [name, downtime] = [typed.name.trim(), approval === 'none' ? settings.downtime : typed.downtime];
  const changes = Object.entries({ name, approval, downtime, sheets }).filter(
    ([key, value]) => settings[key as keyof Typing] !== value,
  );
  const schema = campaign.command('configure')?.schema.properties?.downtime ?? {};
  const isValid = name !== '' && typeof downtime === 'number' && !faultInNumber(schema, downtime);

  return (
    <Panel title="Your table">
      <Form
        onSubmit={() =>
          record.send('The settings', { commands: [{ type: 'configure', ...Object.fromEntries(changes) }] })
        }
      >
        <TextInput
          label="Campaign name"
          required
          maxLength={200}
          value={typed.name}
          onChange={(event) => change({ name: event.target.value })}
        />
        <TableChoices value={typed} onChange={change} />
        {approval !== 'none' && (
          <NumberField
            label="Days that a player may go ahead"
            description="Training that ends further past today waits for you."
            required
            schema={schema}
            value={typed.downtime}
            onChange={(days) => change({ downtime: days })}
          />
        )}
        <Refusal problem={record.refusal} />
        <Group justify="flex-end" gap="xs">
          {changes.length > 0 && (
            <Button variant="default" onClick={() => keep(undefined)}>
              Cancel
            </Button>
          )}
          <Button type="submit" loading={record.busy} disabled={changes.length === 0 || !isValid}>
            Save the settings
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
