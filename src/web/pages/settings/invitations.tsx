import { Button, Group, Modal, Stack, Text } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useInvitations } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useWrite } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Loaded } from '../../parts/loaded.js';
import { Refusal, Tag } from '../../parts/notice.js';
import { Empty, Panel } from '../../parts/page.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised } from '../../words.js';
import { InvitationForm } from './invitation-form.js';
import { Issued } from './issued.js';

type Dialog =
  | { kind: 'invite' | 'assign'; invitation?: Api['Invitation'] }
  | { kind: 'revoke'; invitation: Api['Invitation'] }
  | { kind: 'issued'; invitation: Api['IssuedInvitation'] };

function titleOf({ kind, invitation }: Dialog): string {
  const name = invitation?.name;
  return {
    invite: 'Invite someone',
    assign: `${name}’s characters`,
    revoke: `Revoke ${name}’s link`,
    issued: `${name}’s link`,
  }[kind];
}

function Revoking({ invitation, onDone }: { invitation: Api['Invitation']; onDone: () => void }): ReactNode {
  const { campaign, id, name } = invitation;
  const revoke = useWrite('revoke', useFormKey()('revoke', id), onDone);
  return (
    <Stack>
      <Text size="sm">It stops working at once, on every device. Their characters and entries stay.</Text>
      <Refusal problem={revoke.refusal} />
      <PendingNotice pending={revoke.pending} />
      <Button
        color="red"
        loading={revoke.busy}
        onClick={() => revoke.send(`Revoking ${name}’s link`, { campaign, invitation: id })}
      >
        Revoke
      </Button>
    </Stack>
  );
}

export function Invitations(): ReactNode {
  const campaign = useCampaign();
  const [dialog, show] = useState<Dialog>();
  const listing = useInvitations();

  function done(issued?: Api['IssuedInvitation']): void {
    show(issued && { kind: 'issued', invitation: issued });
  }

  const invite = (
    <Button leftSection={<IconPlus size={16} />} onClick={() => show({ kind: 'invite' })}>
      Invite
    </Button>
  );
  return (
    <Panel title="Invitations" actions={invite}>
      <Loaded query={listing}>
        {(invitations) => (
          <>
            {invitations.length === 0 && (
              <Empty title="Nobody is invited yet">
                Each person gets a link and a QR code of their own. There are no passwords.
              </Empty>
            )}
            <Some items={invitations} first={50} keyOf={({ id }) => id}>
              {(invitation) => (
                <Group gap="xs" wrap="nowrap">
                  <Text component="div" flex={1} miw={0}>
                    {invitation.name} <Tag>{humanised(invitation.role)}</Tag>
                    <Text size="sm" c="dimmed">
                      {invitation.characters
                        .map((id) => campaign.sheetOf(id)?.name ?? 'a character yet to be made')
                        .join(', ')}
                    </Text>
                  </Text>
                  {invitation.role === 'player' && (
                    <Button
                      variant="subtle"
                      size="compact-sm"
                      aria-label={`Characters of ${invitation.name}`}
                      onClick={() => show({ kind: 'assign', invitation })}
                    >
                      Characters
                    </Button>
                  )}
                  <Button
                    variant="subtle"
                    color="red"
                    size="compact-sm"
                    aria-label={`Revoke ${invitation.name}`}
                    onClick={() => show({ kind: 'revoke', invitation })}
                  >
                    Revoke
                  </Button>
                </Group>
              )}
            </Some>
          </>
        )}
      </Loaded>
      {dialog && (
        <Modal
          opened
          onClose={() => show(undefined)}
          title={titleOf(dialog)}
          xOffset={8}
          closeOnClickOutside={dialog.kind !== 'issued'}
        >
          {dialog.kind === 'issued' ? (
            <Issued url={dialog.invitation.url} />
          ) : dialog.kind === 'revoke' ? (
            <Revoking invitation={dialog.invitation} onDone={() => done()} />
          ) : (
            <InvitationForm existing={dialog.invitation} others={listing.data ?? []} onDone={done} />
          )}
        </Modal>
      )}
    </Panel>
  );
}
