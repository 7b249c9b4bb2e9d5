import './making.css';
import { Button, Stack, Text } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { useOwnProposals } from '../../api/own-proposals.js';
import { usePreview } from '../../api/previewing.js';
import { useReport } from '../../api/reading.js';
import type { Sheet } from '../../api/types.js';
import { CommandFields, labelsOf } from '../../forms/command-fields.js';
import { Override } from '../../forms/override.js';
import { ASK_THE_GM, NeedsApproval } from '../../parts/approval.js';
import { Figures } from '../../parts/member-status.js';
import { Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { valueAt } from '../../values.js';
import { Sections } from '../sheet/sections.js';
import { Choices, Chosen, Finish } from './choices.js';
import { useCharacterDraft, type Taps } from './draft.js';
import { LateJoiner } from './late-joiner.js';
import { Placing } from './placing.js';
import { WithTakenIds } from './taken-ids.js';

function Maker({ recorded, taps, taken }: { recorded?: Sheet; taps: Taps; taken: readonly string[] }): ReactNode {
  const campaign = useCampaign();
  const { layout } = campaign.overview;
  const { budget = [], making = [], rolls: rolling } = campaign.guide;
  const draft = useCharacterDraft(recorded, taps, taken);
  const { character, creation, commands, steps } = draft;
  const asItStands = usePreview(commands, making.length > 0 ? character : undefined);
  const { preview, problem, ready } = asItStands;
  const untouched = recorded !== undefined && steps.length === 0;
  const asRecorded = useReport('next', untouched ? { character } : undefined).data?.prospects;
  const sheet = untouched ? recorded : preview?.rolled ? undefined : (preview?.changes[0]?.after ?? undefined);

  const rolls = (rolling && (valueAt(recorded, rolling.path) as number[] | undefined)) ?? [];
  if (recorded && rolls.length > 0) return <Placing sheet={recorded} rolls={rolls} type={rolling!.command} />;

  const isOfCreation = creation !== undefined && !problem?.facts.index;
  const wholeTable = campaign.isGm && !recorded && (
    <Button variant="default" component={Link} to={campaign.page('table')}>
      Make a whole table
    </Button>
  );
  return (
    <Page
      title={recorded ? `Making ${recorded.name}` : 'New character'}
      lead="Choices are a draft until you finish. Only dice are recorded at once."
      actions={wholeTable}
    >
      <div className="beside">
        <Stack>
          {creation && (
            <Panel title="Who they are">
              <Stack gap="sm">
                <CommandFields
                  command={creation}
                  onChange={draft.describe}
                  without={['character']}
                  problem={isOfCreation ? problem : undefined}
                />
                {isOfCreation && <Refusal problem={problem} labels={labelsOf(campaign, creation)} />}
                <Override command={creation} problem={isOfCreation ? problem : undefined} onChange={draft.describe} />
              </Stack>
            </Panel>
          )}
          <LateJoiner draft={draft} toCome={creation ? sheet && preview?.rows.slice(0, 1) : []} />
          {sheet && budget.length > 0 && (
            <section className="panel budget" aria-label="Budget">
              <Figures root={sheet} figures={budget} />
            </section>
          )}
          {sheet && making.length > 0 && (
            <Choices draft={draft} sheet={sheet} prospects={untouched ? asRecorded : preview?.prospects} />
          )}
        </Stack>
        <Panel title="So far" className="so-far">
          <Stack gap="sm">
            {creation && sheet && <Text size="sm">{preview?.rows[0]?.deed}</Text>}
            {!preview && steps.length === 0 && !recorded && (
              <Text size="sm" c="dimmed">
                {problem
                  ? 'The sheet takes shape here once the rules allow it.'
                  : 'Fill in the fields marked *, and the sheet takes shape here.'}
              </Text>
            )}
            <Chosen draft={draft} problem={isOfCreation ? undefined : problem} />
            <Refusal problem={draft.problem} />
            {preview?.rolled && (
              <>
                <Text size="sm">
                  The ledger rolls the scores, and you then place them. The roll is recorded, so there is no second try.
                </Text>
                <NeedsApproval preview={preview} />
                <Button
                  leftSection={<IconDice5 size={18} />}
                  loading={draft.busy}
                  disabled={!ready}
                  onClick={() => draft.record([], 'go-on')}
                >
                  {preview.needsApproval ? ASK_THE_GM : 'Roll the scores'}
                </Button>
              </>
            )}
            {sheet && <Finish draft={draft} sheet={sheet} asItStands={asItStands} />}
          </Stack>
        </Panel>
      </div>
      {sheet && <Sections sheet={sheet} layout={layout} />}
    </Page>
  );
}

export default function Making(): ReactNode {
  const campaign = useCampaign();
  const taps: Taps = useState();
  const recorded = campaign.sheetOf(useParams().character);
  const character = recorded?.id ?? campaign.unmade[0];
  const isWaiting = useOwnProposals(character).length > 0 && character !== undefined;
  if (recorded && (recorded.status !== 'creating' || !campaign.actsFor(recorded.id)))
    return <Navigate to={campaign.page(`characters/${recorded.id}`)} replace />;
  if (isWaiting || campaign.isArchived) return <Navigate to={campaign.page()} replace />;
  if (recorded ?? campaign.mayCreate)
    return (
      <WithTakenIds>
        {(taken) => <Maker key={recorded?.id} recorded={recorded} taps={taps} taken={taken} />}
      </WithTakenIds>
    );
  return (
    <Page title="New character">
      <Empty title="Your invitation has no place for another character">Ask your GM to add one to it.</Empty>
    </Page>
  );
}
