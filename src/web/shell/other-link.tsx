import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../parts/notice.js';
import { signOut, useSignIns } from './caller.js';
import { useCampaign } from './campaign.js';

/** Tells someone who has opened another person's link whose it is, and leads back to their own sign-in. */
export function OtherLink(): ReactNode {
  const campaign = useCampaign();
  const { invitation, own } = useSignIns(campaign.id);
  if (!invitation || !own || (own.name === invitation.name && own.role === invitation.role)) return null;
  return (
    <div className="unprinted" style={{ marginBottom: 'var(--mantine-spacing-md)' }}>
      <Notice tone="warn">
        You opened {invitation.name}’s link, so you see and record as {invitation.name}.{' '}
        <Button variant="default" size="compact-sm" onClick={() => void signOut(invitation, campaign.page())}>
          Go back to being {own.name}
        </Button>
      </Notice>
    </div>
  );
}
