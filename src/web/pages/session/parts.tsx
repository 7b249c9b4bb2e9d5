import './session.css';
import { Button, CloseButton, Group, SegmentedControl, Text, Textarea, TextInput } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Command, Preview } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { itemsIn, named } from '../../forms/choices.js';
import { Picker } from '../../forms/inputs.js';
import { NumberField } from '../../forms/number-field.js';
import { Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised } from '../../words.js';
import { Directed } from './directed.js';
import {
  attendanceOf,
  dateOf,
  LABELS,
  mayAttend,
  openingOf,
  quantitiesOf,
  typedAt,
  type Editing,
  type Plan,
} from './plan.js';

/** One of the plan's numbers, if it is asked for. */
function Quantity({ plan, change, field }: Editing & { field: string }): ReactNode {
  const quantity = quantitiesOf(plan, useCampaign())[field];
  const [, pool] = field.split('.');
  if (!quantity) return null;
  return (
    <NumberField
      {...quantity}
      placeholder={field === 'absentShare' ? '50' : '0'}
      value={typedAt(plan, field)}
      onChange={(typed) => change(pool ? { pools: { ...plan.pools, [pool]: typed } } : { [field]: typed })}
    />
  );
}

export const SessionDetails = ({ plan, change }: Editing): ReactNode => (
  <div className="panel">
    <div className="fields occasion">
      <TextInput
        label={LABELS.title}
        value={plan.title ?? ''}
        onChange={(event) => change({ title: event.target.value })}
      />
      <TextInput
        type="date"
        label={LABELS.date}
        value={dateOf(plan)}
        onChange={(event) => change({ date: event.target.value || undefined })}
      />
      <Quantity {...{ plan, change }} field="days" />
      <Textarea
        className="wide"
        autosize
        label={LABELS.note}
        value={plan.note ?? ''}
        onChange={(event) => change({ note: event.target.value })}
      />
    </div>
  </div>
);

export function Events({ plan, change }: Editing): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { events } = plan;

  function add(command: Command, { rolled, rows }: Preview): void {
    const { name, sentence = '' } = rows.at(-1) ?? {};
    const items = Object.keys(campaign.system.rules.catalogues).flatMap((catalogue) =>
      itemsIn(campaign.rules, catalogue),
    );
    const item = items.find(({ value }) => Object.values(command).includes(value));
    // A preview's sentence would tell of dice that do not count.
    const told = rolled ? `${[humanised(command.type), item?.label].join(' ').trim()}, to be rolled` : sentence;
    change({ events: [...events, { command, label: name ? `${name}: ${told}` : told }] });
  }

  const batch = { commands: [...openingOf(plan, campaign), ...events.map(({ command }) => command)], add };
  const types = [...(campaign.guide.atTable ?? []), 'adjust-gold', 'set-status'].filter((type) =>
    campaign.command(type),
  );
  return (
    <Panel title="During play">
      <Some items={events} first={1_000} label="Events">
        {({ label }, index) => (
          <Group justify="space-between" wrap="nowrap" gap="xs">
            <Text size="sm">{label}</Text>
            <CloseButton
              aria-label={`Remove: ${label}`}
              onClick={() => change({ events: events.toSpliced(index, 1) })}
            />
          </Group>
        )}
      </Some>
      <Group gap={6}>
        {types.map((type) => (
          <Button
            key={type}
            variant="default"
            size="xs"
            leftSection={<IconPlus size={14} />}
            onClick={() =>
              ask({ title: humanised(type), lead: campaign.command(type)!.summary, command: { type }, batch })
            }
          >
            {humanised(type)}
          </Button>
        ))}
      </Group>
    </Panel>
  );
}

const MODES: { value: Plan['mode']; label: string }[] = [
  { value: 'each', label: 'To each' },
  { value: 'split', label: 'Split' },
];

export function Awards({ plan, change, hasRemainder }: Editing & { hasRemainder: boolean }): ReactNode {
  const campaign = useCampaign();
  const { days, ...asked } = quantitiesOf(plan, campaign);
  const sharing = campaign.sheets.filter((sheet) => mayAttend(sheet) && attendanceOf(plan, sheet) !== 'out');
  if (Object.keys(asked).length === 0) return null;
  return (
    <Panel
      title="Awards"
      actions={
        <SegmentedControl
          size="xs"
          aria-label="How it is shared"
          data={MODES}
          value={plan.mode}
          onChange={(mode) => change({ mode })}
        />
      }
    >
      <div className="fields">
        {Object.keys(asked).map((field) => (
          <Quantity key={field} {...{ plan, change, field }} />
        ))}
        {plan.mode === 'split' && (
          <Picker
            label={LABELS.remainderTo}
            error={hasRemainder}
            choices={named([...(plan.gold ? campaign.party.funds : []), ...sharing])}
            value={plan.remainderTo}
            onChange={(remainderTo) => change({ remainderTo })}
          />
        )}
      </div>
      <Directed {...{ plan, change, sharing }} />
    </Panel>
  );
}
