import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useOwnProposals } from '../../api/own-proposals.js';
import { usePlanning } from '../../api/planning.js';
import type { Api, Command } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { propertiesOf } from '../../forms/schema.js';
import { Refusal, Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Prospects } from '../../parts/prospects.js';
import { tablesIn } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { includes } from '../../values.js';
import { Plan } from './plan.js';

type Prospect = Api['Prospect'];

interface Props {
  character: string;
  prospects?: readonly Prospect[];
  /** Those that could not be paid for at the last visit. */
  fresh?: readonly Prospect[];
  /** The sheet beside it is of an earlier day. */
  isPast?: boolean;
}

/** One that `asks` for a field is a new command each time. */
const isAmong = (commands: readonly Command[], { command, asks }: Prospect): boolean =>
  !asks && commands.some((each) => includes(each, command));

/** Training that can go ahead, and a rise in something already held, come before new purchases. */
const urgency = ({ missing, days, levels }: Prospect): number =>
  Number(missing.length === 0 && (days > 0 || levels.some(({ of, before }) => of && before !== null)));

/** A character's plan, and what they could do now or add to it. */
export function WhatNext({ character, prospects = [], fresh = [], isPast }: Props): ReactNode {
  const campaign = useCampaign();
  const mayAct = campaign.actsFor(character) && !isPast;
  const ask = useAsk();
  const planning = usePlanning(character, 'page');
  const asked = useOwnProposals(character).flatMap(({ commands }) => commands);
  const affordable = fresh.map(({ command }) => command);
  const rank = (prospect: Prospect): number => 2 * Number(isAmong(affordable, prospect)) + urgency(prospect);
  const inOrder = prospects
    .map((prospect) => ({ prospect, place: rank(prospect) }))
    .sort((a, b) => b.place - a.place)
    .map(({ prospect }) => prospect);

  /** The title names the skill or item, so the form has no field for it. */
  function pick({ label, command }: Prospect): void {
    const fields = propertiesOf(campaign.command(command.type)!.schema);
    const inner = tablesIn(campaign.overview.layout).map(({ within }) => within?.field);
    const without = fields.flatMap(([name, field]) =>
      (field['x-catalogue'] || inner.includes(name)) && name in command ? name : [],
    );
    ask({ title: label, command, without, plannable: true });
  }

  function tagOf(prospect: Prospect): ReactNode {
    if (isAmong(asked, prospect)) return <Tag tone="warn">Asked</Tag>;
    return isAmong(affordable, prospect) && <Tag tone="good">Now affordable</Tag>;
  }

  function actionOf(prospect: Prospect): ReactNode {
    const isPlanned = isAmong(planning.commands, prospect);
    const verb = isPlanned ? 'Planned' : 'Plan';
    return (
      <Button
        variant="subtle"
        color="gray"
        bg={isPlanned || planning.busy ? 'none' : undefined}
        size="compact-xs"
        w="3.25rem"
        px={0}
        aria-label={`${verb}: ${prospect.label}`}
        disabled={isPlanned || planning.busy}
        onClick={() => (prospect.asks ? pick(prospect) : planning.add(prospect.command))}
      >
        {verb}
      </Button>
    );
  }

  return (
    <>
      {planning.plan && planning.commands.length > 0 && (
        <Plan plan={planning.plan} planning={mayAct ? planning : undefined} />
      )}
      <Refusal problem={planning.refusal} />
      {prospects.length > 0 && (
        <Panel title={isPast ? 'What next, today' : 'What next'}>
          <Prospects
            prospects={inOrder}
            leading={inOrder.filter((each) => isAmong(affordable, each) || (each.days > 0 && urgency(each)))}
            first={5}
            onPick={mayAct ? pick : undefined}
            {...{ tagOf, actionOf }}
          />
        </Panel>
      )}
    </>
  );
}
