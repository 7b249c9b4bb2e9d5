import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Navigate, useParams } from 'react-router';
import { useAsk } from '../../forms/ask.js';
import { Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { HistoryPages } from '../history/history-pages.js';
import { balanceOf, Transfers } from './transfers.js';

export default function Fund(): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const { fund: id } = useParams();
  const fund = campaign.party.funds.find((each) => each.id === id);
  if (!fund) return <Navigate to={campaign.page()} replace />;
  const adjusting = {
    title: `Add to or spend from ${fund.name}`,
    command: { type: 'adjust-gold', character: fund.id },
  };
  const actions = (
    <>
      <Transfers fund={fund} />
      {campaign.actsAsGm && (
        <Button variant="default" onClick={() => ask(adjusting)}>
          Add or spend
        </Button>
      )}
    </>
  );
  return (
    <Page title={fund.name} lead={<span className="numeral">Holds {balanceOf(campaign, fund)}</span>} actions={actions}>
      <Panel title="History">
        <HistoryPages key={fund.id} filter={{ character: fund.id }} />
      </Panel>
    </Page>
  );
}
