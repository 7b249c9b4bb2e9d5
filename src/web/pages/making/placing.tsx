import { Button, NativeSelect, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { usePreview } from '../../api/previewing.js';
import type { Command, Schema, Sheet } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { isNumeric, isRequired, propertiesOf, wordingOf } from '../../forms/schema.js';
import { ASK_THE_GM, NeedsApproval } from '../../parts/approval.js';
import { Refusal } from '../../parts/notice.js';
import { Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { withValueAt } from '../../values.js';
import { Sections } from '../sheet/sections.js';
import type { Step } from './draft.js';
import { LateJoiner } from './late-joiner.js';

interface Slot {
  readonly path: readonly string[];
  readonly label: string;
}

/** Each number that the command needs takes one roll. */
const slotsIn = (schema: Schema, path: readonly string[] = []): Slot[] =>
  propertiesOf(schema)
    .filter(([name]) => isRequired(schema, name))
    .flatMap(([name, field]) =>
      isNumeric(field)
        ? { path: [...path, name], label: wordingOf(name, field).label }
        : slotsIn(field, [...path, name]),
    );

const placement = (schema: Schema, command: Command, rolls: readonly number[]): Command =>
  slotsIn(schema).reduce((placed, { path }, index) => withValueAt(placed, path, rolls[index]), command);

export function Placing({ sheet, rolls, type }: { sheet: Sheet; rolls: readonly number[]; type: string }): ReactNode {
  const campaign = useCampaign();
  const { schema } = campaign.command(type)!;
  const [order, setOrder] = useState(rolls);
  const command = placement(schema, { type, character: sheet.id }, order);
  const [steps, setSteps] = useState<readonly Step[]>([]);
  const commands = [command, ...steps.map((step) => ({ ...step.command, character: sheet.id }))];
  const { preview, problem, ready } = usePreview(commands);
  const record = useRecord(useFormKey()('place', sheet.id));
  const after = preview?.changes[0]?.after;
  const swap = (slot: number, roll: number): void =>
    setOrder(order.with(order.indexOf(roll), order[slot]!).with(slot, roll));
  const highestFirst = rolls.toSorted((a, b) => b - a);

  return (
    <Page title={`Making ${sheet.name}`} lead={`The ledger rolled ${highestFirst.join(', ')}.`}>
      <LateJoiner
        draft={{ character: sheet.id, steps, revise: (_, revised) => setSteps(revised) }}
        toCome={preview?.rows.slice(0, 1)}
      />
      <Panel title="Place the rolls" lead="Pick a roll for a score, and the two change places.">
        <Stack align="flex-start">
          <div className="fields slots">
            {slotsIn(schema).map(({ label }, slot) => (
              <NativeSelect
                key={label}
                label={label}
                classNames={{ input: 'numeral' }}
                data={[...new Set(highestFirst)].map(String)}
                value={order[slot]}
                onChange={(event) => swap(slot, Number(event.target.value))}
              />
            ))}
          </div>
          <Refusal problem={record.pending ? null : (record.refusal ?? problem)} />
          <NeedsApproval preview={preview} />
          <Button
            disabled={!ready}
            loading={record.busy}
            onClick={() => record.send(`${sheet.name}’s scores`, { commands })}
          >
            {preview?.needsApproval ? ASK_THE_GM : 'Take these scores'}
          </Button>
        </Stack>
      </Panel>
      {after && <Sections sheet={after} layout={campaign.overview.layout} />}
    </Page>
  );
}
