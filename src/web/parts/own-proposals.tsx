import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOwnProposals } from '../api/own-proposals.js';
import type { Api } from '../api/types.js';
import { useRecord } from '../api/writing.js';
import { useFormKey } from '../forms/draft.js';
import { useCampaign, type Campaign } from '../shell/campaign.js';
import { numberAt } from '../values.js';
import { listed } from '../words.js';
import { amountsIn } from './forecast.js';
import { Notice, reasonFor, Refusal } from './notice.js';
import { Panel } from './page.js';
import { announce } from './receipt.js';
import { Sentences } from './sentences.js';
import { Some } from './some.js';

/** What it would leave in the pools of the player's characters, one of whom may only be the receiver. */
function outcomeOf(campaign: Campaign, { name, left, rolled, changes = [] }: Api['ToldProposal']): string {
  const { pools } = campaign.overview;
  const leaving = (whom: string, amounts: Api['Amounts']): string[] =>
    Object.keys(amounts).length > 0 ? [`It would leave ${whom} ${listed(amountsIn(pools, amounts))}.`] : [];
  if (rolled) return [...leaving(name, left), 'The ledger rolls when it is approved.'].join(' ');
  return changes
    .flatMap(({ before, after }) => {
      if (!after || !campaign.plays(after.id)) return [];
      const moved = Object.entries(pools).filter(
        ([, { path }]) => numberAt(after, path) !== (numberAt(before, path) ?? 0),
      );
      return leaving(
        after.name,
        Object.fromEntries(moved.map(([pool, { path }]) => [pool, numberAt(after, path) ?? 0])),
      );
    })
    .join(' ');
}

function OwnProposal({ proposal }: { proposal: Api['ToldProposal'] }): ReactNode {
  const campaign = useCampaign();
  const { seq, name, sentences, commands, refusal, note = commands[0]!.note as string | undefined } = proposal;
  const withdrawal = useRecord(useFormKey()('withdraw', seq), (recorded) => announce(campaign, recorded));
  return (
    <Stack gap={6}>
      <Group gap="xs" wrap="nowrap" justify="space-between" align="flex-start">
        <Sentences name={name === campaign.ownSheet?.name ? undefined : name} sentences={sentences} note={note}>
          <Text size="sm" c="dimmed">
            {outcomeOf(campaign, proposal)}
          </Text>
        </Sentences>
        {!campaign.isArchived && (
          <Button
            variant="default"
            size="xs"
            flex="none"
            aria-label={`Withdraw: ${sentences[0]}`}
            loading={withdrawal.busy}
            onClick={() => withdrawal.send('Withdraw', { commands: [{ type: 'withdraw', seq }] })}
          >
            Withdraw
          </Button>
        )}
      </Group>
      {refusal && <Notice tone="warn">The rules would refuse it now. {reasonFor({ message: refusal.detail })}</Notice>}
      <Refusal problem={withdrawal.refusal} />
    </Stack>
  );
}

/** What a player has asked for, about one character or any. */
export function OwnProposals({ character }: { character?: string }): ReactNode {
  const proposals = useOwnProposals(character);
  if (proposals.length === 0) return null;
  return (
    <Panel title="Waiting for the GM" className="unprinted">
      <Some items={proposals.toReversed()} first={3} keyOf={({ seq }) => seq}>
        {(proposal) => <OwnProposal proposal={proposal} />}
      </Some>
    </Panel>
  );
}
