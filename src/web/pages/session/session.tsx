import { Button, Stack } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { Api } from '../../api/types.js';
import { usePreview, useRecord } from '../../api/writing.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { figure } from '../../words.js';
import { Awards, Events, Roll, SessionDetails } from './parts.js';
import { PastSessions, Recorded } from './past.js';
import { BLANK, commandsOf, labelsOf, mayAttend, mistakeIn, type Plan } from './plan.js';
import { Summary } from './summary.js';

interface Props {
  plan: Plan;
  setPlan: (plan: Plan) => void;
  onRecorded: (recorded: Api['Recorded']) => void;
}

function Planner({ plan, setPlan, onRecorded }: Props): ReactNode {
  const campaign = useCampaign();
  const commands = commandsOf(plan, campaign);
  const mistake = mistakeIn(plan, campaign);
  const livePreview = usePreview(mistake ? undefined : commands);
  const record = useRecord(onRecorded);
  const { preview, current, ready } = livePreview;
  const problem = livePreview.problem ?? record.error;
  const editing = { plan, change: (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes }) };

  return (
    <div className="beside">
      <Stack>
        <SessionDetails {...editing} />
        <Roll {...editing} />

        <Awards {...editing} hasRemainder={problem?.code === 'remainder'} />
        <Events {...editing} start={commands[0]!} />
      </Stack>
      <Stack pos="sticky" top={16}>
        <Panel title="What this will do">
          <Stack gap="sm">
            <Stack gap="xs" aria-busy={!current}>
              {mistake && <Notice tone="plain">{mistake}</Notice>}
              <Refusal problem={problem} labels={labelsOf(plan, campaign)} />
              {preview && <Summary preview={preview} days={Number(plan.days ?? 0)} />}
            </Stack>
            <Button
              size="md"
              disabled={!ready && !record.error?.passing}
              loading={record.isPending}
              onClick={() => record.mutate({ commands })}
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
  const [plan, setPlan] = useLocalStorage<Plan>({
    key: `session ${campaign.id}`,
    defaultValue: BLANK,
    getInitialValueInEffect: false,
  });
  const [last, setLast] = useState<{ recorded: Api['Recorded']; plan: Plan }>();

  function finish(recorded: Api['Recorded']): void {
    setLast({ recorded, plan });
    setPlan(BLANK);
  }

  function reopen(again: boolean): void {
    if (again) setPlan(last!.plan);
    setLast(undefined);
  }
  if (!campaign.isGm) return <Navigate to={campaign.page()} replace />;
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
        <Planner plan={plan} setPlan={setPlan} onRecorded={finish} />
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
