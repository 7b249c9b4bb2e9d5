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
import { Search, WORTH_A_SEARCH } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, humanised, matches } from '../../words.js';
import { InvitationForm } from './invitation-form.js';
import { InvitationList } from './invitation-list.js';
import { Issued, titleOfIssued } from './issued.js';
import { playedIn } from './places.js';

type Dialog =
  | { kind: 'invite' | 'list'; invitation?: undefined }
  | { kind: 'assign' | 'revoke'; invitation: Api['Invitation'] }
  | { kind: 'issued'; cards: readonly Api['IssuedInvitation'][] };

function titleOf(dialog: Dialog): string {
  if (dialog.kind === 'issued') return titleOfIssued(dialog.cards);
  const name = dialog.invitation?.name;
  return {
    invite: 'Invite someone',
    list: 'Invite a list',
    assign: `${name}’s characters`,
    revoke: `Revoke ${name}’s link`,
  }[dialog.kind];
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
  const [search, setSearch] = useState('');
  const listing = useInvitations();

  function done(issued?: Api['IssuedInvitation']): void {
    show(issued && { kind: 'issued', cards: [issued] });
  }

  const invite = (
    <Group gap="xs">
      <Button variant="default" onClick={() => show({ kind: 'list' })}>
        Invite a list
      </Button>
      <Button leftSection={<IconPlus size={16} />} onClick={() => show({ kind: 'invite' })}>
        Invite
      </Button>
    </Group>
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
            {invitations.length > WORTH_A_SEARCH && (
              <Search
                label={`Search ${counted(invitations.length, 'invitation')}`}
                mb="xs"
                value={search}
                onChange={setSearch}
              />
            )}
            <Some
              items={invitations.filter((each) => matches(`${each.name} ${playedIn(campaign, each)}`, search))}
              first={WORTH_A_SEARCH}
              keyOf={({ id }) => id}
            >
              {(invitation) => (
                <Group gap="xs" wrap="nowrap">
                  <Text component="div" flex={1} miw={0}>
                    {invitation.name} <Tag>{humanised(invitation.role)}</Tag>
                    <Text size="sm" c="dimmed">
                      {playedIn(campaign, invitation)}{' '}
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
            <Issued cards={dialog.cards} />
          ) : dialog.kind === 'list' ? (
            <InvitationList others={listing.data ?? []} onDone={(cards) => show({ kind: 'issued', cards })} />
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
