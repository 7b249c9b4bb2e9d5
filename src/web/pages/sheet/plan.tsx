import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { IconArrowUp, IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Planning } from '../../api/planning.js';
import { usePreview } from '../../api/previewing.js';
import type { Api } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { useAsk } from '../../forms/ask.js';
import { useFormKey } from '../../forms/draft.js';
import { ASK_THE_GM, verbFor } from '../../parts/approval.js';
import { amountsIn } from '../../parts/forecast.js';
import { Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { priceBeside } from '../../parts/prospects.js';
import { announce } from '../../parts/receipt.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, listed } from '../../words.js';

type Step = Api['PlanStep'];

function outlookOf({ pools, cost, days, shortfall, sessions }: Api['Plan']): string {
  const price = listed([...amountsIn(pools, cost), ...(days > 0 ? [counted(days, 'day')] : [])]);
  const short = listed(amountsIn(pools, shortfall));
  if (!price) return 'It costs nothing.';
  if (!short) return `It takes ${price}, and can be paid for.`;
  return `It takes ${price}, and is ${short} short${sessions ? `: about ${counted(sessions, 'game session')} away` : ''}.`;
}

/** Records or proposes the first step with one tap. Its price is beside it, so it needs no form. */
function TakeStep({ step: { command, label }, disabled }: { step: Step; disabled: boolean }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { preview, problem, current, ready } = usePreview([command]);
  const record = useRecord(useFormKey()('step', command.character), (recorded) => announce(campaign, recorded));
  const isGmOnly = problem?.status === 403;
  const verb = isGmOnly ? `${ASK_THE_GM}…` : verbFor(preview, 'Record');
  return (
    <Stack gap="xs" mt="xs">
      <Refusal problem={record.refusal ?? (isGmOnly ? undefined : problem)} />
      <Button
        aria-label={`${verb}: ${label}`}
        loading={record.busy}
        disabled={disabled || record.pending?.state === 'sending' || !(ready || (isGmOnly && current))}
        onClick={() =>
          isGmOnly ? ask({ title: label, command, proposed: true }) : record.send(label, { commands: [command] })
        }
      >
        {verb}
      </Button>
    </Stack>
  );
}

function StepMoves({ index, label, planning }: { index: number; label: string; planning: Planning }): ReactNode {
  const { commands, busy, replace } = planning;
  const others = commands.toSpliced(index, 1);
  const look = { variant: 'subtle', color: 'gray', disabled: busy, bg: 'none' };
  return (
    <Group gap={0} wrap="nowrap" flex="none" mr={-8}>
      {index > 0 && (
        <ActionIcon
          {...look}
          aria-label={`Sooner: ${label}`}
          onClick={() => replace(others.toSpliced(index - 1, 0, commands[index]!))}
        >
          <IconArrowUp size={16} />
        </ActionIcon>
      )}
      <ActionIcon {...look} aria-label={`Remove: ${label}`} onClick={() => replace(others)}>
        <IconX size={16} />
      </ActionIcon>
    </Group>
  );
}

/** Without `planning`, it is only to be read. */
export function Plan({ plan, planning }: { plan: Api['Plan']; planning?: Planning }): ReactNode {
  const { steps, pools } = plan;
  // A plan is checked whole, so two steps that the rules no longer have cannot be taken out one by one.
  const clear = planning?.refusal && (
    <Button variant="subtle" size="compact-sm" disabled={planning.busy} onClick={() => planning.replace([])}>
      Clear the plan
    </Button>
  );
  return (
    <Panel title="The plan" lead={outlookOf(plan)} actions={clear}>
      <Some items={steps} first={10} label="Steps">
        {(step, index) => (
          <>
            <Group gap="xs" wrap="nowrap" justify="space-between">
              <Text component="div" size="sm" miw={0}>
                <b>{index + 1}.</b> {step.label}
                <Text size="xs" c="dimmed">
                  {priceBeside(step.label, amountsIn(pools, step.cost), step.days)}
                </Text>
                <Text size="xs" c="var(--warn)">
                  {index > 0 && !step.ready && 'By then: '}
                  {step.missing.map(({ message }) => message).join(' ')}
                </Text>
              </Text>
              {planning && <StepMoves index={index} label={step.label} planning={planning} />}
            </Group>
            {planning && index === 0 && step.ready && <TakeStep step={step} disabled={planning.busy} />}
          </>
        )}
      </Some>
    </Panel>
  );
}
