import { Button, Stack, Text } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import type { Api } from '../../api/types.js';
import { usePreview, useRecord } from '../../api/writing.js';
import { Alarms, Changes } from '../../parts/forecast.js';
import { Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure } from '../../words.js';
import { Awards, Events, Occasion, Roll } from './parts.js';
import { PastSessions, Recorded } from './past.js';
import { BLANK, commandsOf, mayAttend, type Plan } from './plan.js';

function Planner({ onRecorded }: { onRecorded: (recorded: Api['Recorded']) => void }): ReactNode {
  const campaign = useCampaign();
  const [plan, setPlan] = useLocalStorage<Plan>({
    key: `session ${campaign.id}`,
    defaultValue: BLANK,
    getInitialValueInEffect: false,
  });
  const commands = commandsOf(plan, campaign.sheets);
  const foresight = usePreview(commands);
  const record = useRecord((recorded) => {
    setPlan(BLANK);
    onRecorded(recorded);
  });
  const { preview, current } = foresight;
  const problem = foresight.problem ?? record.error;
  const editing = { plan, change: (changes: Partial<Plan>): void => setPlan({ ...plan, ...changes }) };
  // Everyone's day moves with the party's, and dice are rolled anew when they are recorded.
  const isPool = ({ path }: Api['Change']): boolean =>
    Object.values(campaign.overview.pools).some((pool) => pool.path === path);
  const isWorthShowing = (change: Api['Change']): boolean =>
    isPool(change) || (!preview?.rolled && change.path !== 'day');
  const outcomes = (preview?.outcome ?? [])
    .map((outcome) => ({ ...outcome, changes: outcome.changes.filter(isWorthShowing) }))
    .filter(({ changes }) => changes.length > 0);

  return (
    <div className="beside">
      <Stack>
        <Occasion {...editing} />
        <Roll {...editing} />

        <Awards {...editing} hasRemainder={problem?.code === 'remainder'} />
        <Events {...editing} start={commands[0]!} />
      </Stack>
      <Stack pos="sticky" top={16}>
        <Panel title="What this will do">
          <Stack gap="sm">
            <Stack gap="xs" aria-busy={!current}>
              <Refusal problem={problem} />
              <Alarms outcomes={preview?.outcome ?? []} />
              <Changes outcomes={outcomes} named first={2} />
              {preview && outcomes.length === 0 && (
                <Text size="sm" c="dimmed">
                  No pool moves yet.
                </Text>
              )}
              {Boolean(plan.days) && <Text size="sm">Then {counted(plan.days!, 'day passes', 'days pass')}.</Text>}
              {preview?.rolled && <Text size="sm">The ledger rolls the dice when this is recorded.</Text>}
            </Stack>
            <Button
              size="md"
              disabled={!preview && !record.error?.passing}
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
  const [recorded, setRecorded] = useState<Api['Recorded']>();
  if (!campaign.isGm) return <Navigate to={campaign.page()} replace />;
  if (recorded) return <Recorded recorded={recorded} onClose={() => setRecorded(undefined)} />;
  const toMake = (
    <Button component={Link} to={campaign.page('new')}>
      New character
    </Button>
  );
  return (
    <Page
      title={`Game session ${figure(campaign.overview.sessions + 1)}`}
      lead="Fill it in as you play. It is kept on this device until you record it, all at once."
    >
      {campaign.sheets.some(mayAttend) ? (
        <Planner onRecorded={setRecorded} />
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
