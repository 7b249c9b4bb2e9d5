import { Anchor, Box, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { balanceOf, Transfers } from './transfers.js';

export function Funds(): ReactNode {
  const campaign = useCampaign();
  const { funds } = campaign.party;
  if (funds.length === 0) return null;
  return (
    <Panel title="Funds">
      <Some items={funds} first={4} keyOf={({ id }) => id}>
        {(fund) => (
          <Group gap="xs">
            <Group flex="1 1 16rem" gap="sm" wrap="nowrap" justify="space-between" miw={0}>
              <Anchor
                component={Link}
                to={campaign.page(`funds/${fund.id}`)}
                fw={600}
                style={{ overflowWrap: 'anywhere' }}
              >
                {fund.name}
              </Anchor>
              <Box className="numeral" flex="none" mr="sm" data-tone={fund.balance < 0 ? 'harm' : undefined}>
                {balanceOf(campaign, fund)}
              </Box>
            </Group>
            <Transfers fund={fund} />
          </Group>
        )}
      </Some>
    </Panel>
  );
}
