import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import { inUnits } from '../../parts/forecast.js';
import { useCampaign, type Campaign } from '../../shell/campaign.js';

export const balanceOf = ({ overview, system }: Campaign, { balance }: Api['Fund']): string =>
  inUnits(overview.pools, system.purse.money!, balance);

/** A player with one character is not asked whose money it is. */
export function Transfers({ fund: { id, name } }: { fund: Api['Fund'] }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  if (!campaign.sheets.some((sheet) => campaign.may('transfer', sheet))) return null;
  const own = campaign.ownSheet?.id;
  const payIn = {
    title: `Pay into ${name}`,
    command: { type: 'transfer', character: own, to: id },
    without: ['to', 'pool'],
  };
  const takeOut = {
    title: `Take from ${name}`,
    command: { type: 'transfer', character: id, to: own },
    without: own ? ['to', 'pool'] : ['pool'],
  };
  return (
    <>
      <Button variant="default" aria-label={`Pay in: ${name}`} onClick={() => ask(payIn)}>
        Pay in
      </Button>
      <Button variant="default" aria-label={`Take out: ${name}`} onClick={() => ask(takeOut)}>
        Take out
      </Button>
    </>
  );
}
