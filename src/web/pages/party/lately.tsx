import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useReport } from '../../api/reading.js';
import { Loaded } from '../../parts/loaded.js';
import { Panel } from '../../parts/page.js';
import { Story } from '../../parts/story.js';
import { useCampaign } from '../../shell/campaign.js';

/** The end of the history, of the campaign or of one character. */
export function Lately({ character }: { character?: string }): ReactNode {
  const campaign = useCampaign();
  const history = useReport('history', { character, order: 'newest', limit: 5 });
  const whole = (
    <Anchor component={Link} to={campaign.page(character ? `history?character=${character}` : 'history')} size="sm">
      Whole history
    </Anchor>
  );
  return (
    <Panel title="Lately" actions={whole} className="unprinted">
      <Loaded query={history}>{({ rows }) => <Story rows={rows} named={!character} />}</Loaded>
    </Panel>
  );
}
