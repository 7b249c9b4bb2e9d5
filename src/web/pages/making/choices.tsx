import { Anchor, Button, CloseButton, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Problem } from '../../api/client.js';
import type { Api, Command, Sheet } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Prospects } from '../../parts/prospects.js';
import { levelledIn } from '../../parts/readings.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised } from '../../words.js';
import type { Draft } from './draft.js';
import { RankGroups } from './ranks.js';

interface Props {
  draft: Draft;
  /** As the draft would leave it. */
  sheet: Sheet;
}

/** What the budget can buy. A tap adds what is allowed, and opens the form of what is not, with the reason. */
export function Choices({ draft, sheet, prospects }: Props & { prospects?: readonly Api['Prospect'][] }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { ranks } = campaign.guide;
  const making = (campaign.guide.making ?? []).filter((type) => campaign.may(type, sheet));
  const open = (title: string, command: Command, without?: readonly string[]): void =>
    ask({
      title,
      without,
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
            onClick={() =>
              open(humanised(type), { ...(type === ranks?.less.type && ranks.less), type, character: sheet.id })
            }
          >
            {humanised(type)}…
          </Button>
        ))}
      </Group>
      {ranks ? (
        <RankGroups {...{ draft, sheet, ranks, prospects, open }} />
      ) : (
        offered.length > 0 && <Prospects prospects={offered} first={8} onPick={pick} />
      )}
      {prospects && (ranks ? levelledIn(campaign.overview.layout) : offered).length === 0 && (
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

/** The step that the rules refuse, as one may be once an earlier one is taken out or changed. */
const spoiltIn = (draft: Draft, problem?: Problem): number =>
  problem ? (problem.facts.index ?? 0) - (draft.creation ? 1 : 0) : -1;

export function Spoilt({ draft, problem }: { draft: Draft; problem?: Problem }): ReactNode {
  const index = spoiltIn(draft, problem);
  return (
    index >= 0 &&
    index < draft.steps.length && (
      <Refusal problem={problem}>
        <Button variant="default" size="xs" display="block" mt={6} onClick={() => draft.remove(index)}>
          Take that step out
        </Button>
      </Refusal>
    )
  );
}

/** The steps so far. Taking one out can spoil a later one, which then shows why. */
export function Chosen({ draft, problem }: { draft: Draft; problem?: Problem }): ReactNode {
  const spoilt = spoiltIn(draft, problem);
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
