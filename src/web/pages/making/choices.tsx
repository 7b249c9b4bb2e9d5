import { Anchor, Button, CloseButton, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Problem } from '../../api/client.js';
import { usePreview, type LivePreview } from '../../api/previewing.js';
import type { Api, Command, Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { ASK_THE_GM, NeedsApproval } from '../../parts/approval.js';
import { Notice, reasonFor, Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Prospects } from '../../parts/prospects.js';
import { shown } from '../../parts/readings.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt } from '../../values.js';
import { humanised } from '../../words.js';
import type { Draft } from './draft.js';

interface Props {
  draft: Draft;
  /** As the draft would leave it. */
  sheet: Sheet;
}

/** What the budget can buy. A tap adds what is allowed, and opens the form of what is not, with the reason. */
export function Choices({ draft, sheet, prospects }: Props & { prospects?: readonly Api['Prospect'][] }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const making = (campaign.guide.making ?? []).filter((type) => campaign.may(type, sheet));
  const open = (title: string, command: Command): void =>
    ask({
      title,
      lead: campaign.command(command.type)?.summary,
      command,
      batch: { commands: draft.commands ?? [], add: draft.add },
    });

  const offered = making
    .flatMap((type) => prospects?.filter(({ command }) => command.type === type) ?? [])
    .sort((a, b) => a.missing.length - b.missing.length);

  function pick({ label, command, missing }: Api['Prospect']): void {
    if (missing.length > 0) open(label, command);
    else draft.add(command);
  }

  return (
    <Panel title="What they can do">
      <Group gap={6} mb="sm">
        {making.map((type) => (
          <Button
            key={type}
            variant="default"
            size="xs"
            onClick={() => open(humanised(type), { type, character: sheet.id })}
          >
            {humanised(type)}…
          </Button>
        ))}
      </Group>
      {offered.length > 0 && <Prospects prospects={offered} first={8} onPick={pick} />}
      {prospects && offered.length === 0 && (
        <Text size="sm" c="dimmed">
          The rules offer nothing to pick.{' '}
          {campaign.isGm && (
            <Anchor inherit underline="always" component={Link} to={campaign.page('rules')}>
              Add to the rules
            </Anchor>
          )}
        </Text>
      )}
    </Panel>
  );
}

/** The steps so far. Taking one out can spoil a later one, which then shows why. */
export function Chosen({ draft, problem }: { draft: Draft; problem?: Problem }): ReactNode {
  const spoilt = (problem?.facts.index ?? 0) - (draft.creation ? 1 : 0);
  if (draft.steps.length === 0) return null;
  return (
    <div className="changes">
      <Some items={draft.steps} first={1_000} label="Chosen">
        {({ sentence }, index) => (
          <>
            <Group justify="space-between" wrap="nowrap" gap="xs">
              <Text size="sm">{sentence}</Text>
              <CloseButton aria-label={`Remove: ${sentence}`} onClick={() => draft.remove(index)} />
            </Group>
            {index === spoilt && <Refusal problem={problem} />}
          </>
        )}
      </Some>
    </div>
  );
}

/** @param asItStands the preview of the draft alone */
export function Finish({ draft, sheet, asItStands }: Props & { asItStands: LivePreview }): ReactNode {
  const campaign = useCampaign();
  const begins = sheet.status === 'creating' && campaign.command('begin-play') !== undefined;
  const last = begins ? [{ type: 'begin-play', character: sheet.id }] : [];
  const { preview, problem, ready } = usePreview(begins ? [...(draft.commands ?? []), ...last] : undefined);
  const after = ready ? preview?.changes[0]?.after : undefined;
  const previewed = asItStands.ready;
  const whole = begins ? preview : asItStands.preview;
  const lapsing = (campaign.guide.budget ?? []).filter(
    ({ path }) => numberAt(after, path) === 0 && numberAt(sheet, path),
  );
  return (
    <Stack gap="xs">
      {problem && !draft.busy && <Notice tone="warn">{reasonFor(problem)}</Notice>}
      {lapsing.map((figure) => (
        <Notice key={figure.path} tone="warn">
          Finishing gives up what is left of {figure.label.toLowerCase()}: {shown(sheet, figure)}.
        </Notice>
      ))}
      <NeedsApproval preview={whole} />
      <Button
        loading={draft.busy}
        disabled={!(begins ? ready : previewed)}
        onClick={() => draft.record(last, 'open-sheet')}
      >
        {whole?.needsApproval ? ASK_THE_GM : begins ? 'Finish and begin play' : 'Record the character'}
      </Button>
      {begins && Boolean(draft.commands?.length) && !asItStands.preview?.needsApproval && (
        <Button variant="subtle" disabled={draft.busy || !previewed} onClick={() => draft.record([], 'open-sheet')}>
          Record, and finish later
        </Button>
      )}
    </Stack>
  );
}
