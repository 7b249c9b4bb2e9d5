import { useIntersection } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { CampaignContext, useCampaign } from '../shell/campaign.js';

/** What is scrolled out of sight keeps the campaign as it last saw it, and so asks for no report after each write. */
export function WhileInSight({ children }: { children: ReactNode }): ReactNode {
  const campaign = useCampaign();
  const [seen, see] = useState(campaign);
  const { ref, entry } = useIntersection({ rootMargin: '100px' });
  if (seen !== campaign && entry?.isIntersecting !== false) see(campaign);
  return (
    <div ref={ref} className="in-sight">
      <CampaignContext value={seen}>{children}</CampaignContext>
    </div>
  );
}
