import { Button, Stack } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import { usePreview } from '../../api/previewing.js';
import type { Api } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { store, stored } from '../../storage.js';
import { figure } from '../../words.js';
import { Ahead } from './ahead.js';
import { Awards, Events, SessionDetails } from './parts.js';
import { PastSessions, Recorded } from './past.js';
import { BLANK, commandsOf, labelsOf, mayAttend, mistakeIn, type Plan } from './plan.js';
import { Roll } from './roll.js';
import { Summary } from './summary.js';

interface Props {
  form: string;
  plan: Plan;
  setPlan: (plan: Plan) => void;
  onRecorded: (recorded: Api['Recorded']) => void;
}

function Planner({ form, plan, setPlan, onRecorded }: Props): ReactNode {
  const campaign = useCampaign();
  const commands = commandsOf(plan, campaign);
  const mistake = mistakeIn(plan, campaign);
  const livePreview = usePreview(mistake ? undefined : commands);
  const record = useRecord(form, onRecorded);
  const { preview, current, ready } = livePreview;
  const isSending = record.pending?.state === 'sending';
  const problem = isSending ? undefined : (livePreview.problem ?? record.refusal);
  const editing = { plan, change: (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes }) };

  return (
    <div className="beside">
      <Stack>
        <SessionDetails {...editing} />
        <Roll {...editing} />

        <Awards {...editing} hasRemainder={problem?.code === 'remainder'} />
        <Events {...editing} />
      </Stack>
      <Stack pos="sticky" top={16}>
        <Panel title="What this will do">
          <Stack gap="sm">
            <Stack gap="xs" aria-busy={!current}>
              {mistake && <Notice tone="plain">{mistake}</Notice>}
              <Refusal problem={problem} labels={labelsOf(plan, campaign)} />
              {preview && <Summary preview={preview} days={Number(plan.days ?? 0)} />}
              <Ahead {...editing} preview={preview} />
            </Stack>
            <Button
              size="md"
              disabled={isSending || !ready}
              loading={record.busy}
              onClick={() => record.send(`Game session ${figure(campaign.overview.nextSession)}`, { commands })}
            >
              Record the session
            </Button>
          </Stack>
        </Panel>
        <PastSessions />
      </Stack>
    </div>
  );
}

export default function Session(): ReactNode {
  const campaign = useCampaign();
  const form = useFormKey()('session');
  const [plan, setPlan] = useDraft(form, BLANK);
  const [last, setLast] = useState<{ recorded: Api['Recorded']; plan: Plan }>();

  useEffect(() => {
    // Release 0.1.0 kept one plan for the whole device.
    const key = `session ${campaign.id}`;
    if (!campaign.isGm || !stored(key)) return;
    store(form, stored(form) ?? stored(key));
    store(key, undefined);
  }, [campaign, form]);

  function reopen(again: boolean): void {
    if (again) setPlan(last!.plan);
    setLast(undefined);
  }
  if (!campaign.actsAsGm) return <Navigate to={campaign.page()} replace />;
  if (last) return <Recorded recorded={last.recorded} onClose={reopen} />;
  const toMake = (
    <Button component={Link} to={campaign.page('new')}>
      New character
    </Button>
  );
  return (
    <Page
      title={`Game session ${figure(campaign.overview.nextSession)}`}
      lead="Fill it in as you play. It is kept on this device until you record it, all at once."
    >
      {campaign.sheets.some(mayAttend) ? (
        <Planner {...{ form, plan, setPlan }} onRecorded={(recorded) => setLast({ recorded, plan })} />
      ) : (
        <div className="panel">
          <Empty title="Nobody is ready to play" actions={toMake}>
            A session needs a character who has been made and has begun play.
          </Empty>
        </div>
      )}
    </Page>
  );
}
