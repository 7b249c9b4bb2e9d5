import './making.css';
import { Button, Stack, Text } from '@mantine/core';
import { IconDice5 } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, useParams } from 'react-router';
import { useOwnProposals } from '../../api/own-proposals.js';
import { usePreview } from '../../api/previewing.js';
import { useReport } from '../../api/reading.js';
import type { Preview, Sheet } from '../../api/types.js';
import { CommandFields, labelsOf } from '../../forms/command-fields.js';
import { Override } from '../../forms/override.js';
import { ASK_THE_GM, NeedsApproval } from '../../parts/approval.js';
import { Fold } from '../../parts/fold.js';
import { Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { valueAt } from '../../values.js';
import { counted } from '../../words.js';
import { Sections } from '../sheet/sections.js';
import { Budget } from './budget.js';
import { Choices, Chosen, Spoilt } from './choices.js';
import { useCharacterDraft, type Taps } from './draft.js';
import { Finish } from './finish.js';
import { LateJoiner } from './late-joiner.js';
import { RecordedPicks } from './picks.js';
import { Placing } from './placing.js';
import { WithTakenIds } from './taken-ids.js';

function Maker({ recorded, taps, taken }: { recorded?: Sheet; taps: Taps; taken: readonly string[] }): ReactNode {
  const campaign = useCampaign();
  const { layout } = campaign.overview;
  const { making = [], picks, ranks, rolls: rolling } = campaign.guide;
  const draft = useCharacterDraft(recorded, taps, taken);
  const { character, creation, commands, steps } = draft;
  const asItStands = usePreview(commands, making.length > 0 ? character : undefined);
  const { preview, problem, ready } = asItStands;
  const untouched = recorded !== undefined && steps.length === 0;
  const asRecorded = useReport('next', untouched ? { character } : undefined).data?.prospects;
  // While one step is refused, the rest stay in sight as they last were.
  const [last, setLast] = useState<Preview>();
  if (preview && preview !== last) setLast(preview);
  const isOfCreation = creation !== undefined && !problem?.facts.index;
  const known = preview ?? (ranks && commands && !(problem && isOfCreation) ? last : undefined);
  const latest = (!ready && ranks && draft.tapped) || known;
  const sheet = untouched ? recorded : latest?.rolled ? undefined : (latest?.changes[0]?.after ?? undefined);
  const prospects = untouched ? asRecorded : known?.prospects;

  const rolls = (rolling && (valueAt(recorded, rolling.path) as number[] | undefined)) ?? [];
  if (recorded && rolls.length > 0) return <Placing sheet={recorded} rolls={rolls} type={rolling!.command} />;

  const ofSteps = isOfCreation ? undefined : problem;
  const isRanking = ranks !== undefined && sheet !== undefined;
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
          {recorded && picks && <RecordedPicks {...{ draft, recorded, picks }} />}
          <LateJoiner draft={draft} toCome={creation ? sheet && known?.rows.slice(0, 1) : []} />
          {sheet && (
            <Budget {...{ sheet, prospects }}>
              {isRanking &&
                (ofSteps ? <Spoilt draft={draft} problem={ofSteps} /> : <Refusal problem={draft.problem} />)}
            </Budget>
          )}
          {sheet && making.length > 0 && <Choices draft={draft} sheet={sheet} prospects={prospects} />}
        </Stack>
        <Panel title="So far" className="so-far">
          <Stack gap="sm">
            {creation && sheet && <Text size="sm">{known?.rows[0]?.deed}</Text>}
            {!preview && steps.length === 0 && !recorded && (
              <Text size="sm" c="dimmed">
                {problem
                  ? 'The sheet takes shape here once the rules allow it.'
                  : 'Fill in the fields marked *, and the sheet takes shape here.'}
              </Text>
            )}
            {isRanking ? (
              steps.length > 0 && (
                <Fold title={counted(steps.length, 'step')}>
                  <Chosen draft={draft} problem={ofSteps} />
                </Fold>
              )
            ) : (
              <>
                <Chosen draft={draft} problem={ofSteps} />
                <Refusal problem={draft.problem} />
              </>
            )}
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
