import { Button, Modal } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { useEffect, type ReactNode } from 'react';
import { useActing } from '../api/actor.js';
import { useConnected } from '../api/connection.js';
import { dropPending, useAllPending, type Pending } from '../api/pending.js';
import { isOf, send, settle, stop } from '../api/sending.js';
import type { Answer } from '../api/writes.js';
import { Issued, titleOfIssued } from '../pages/settings/issued.js';
import { Notice } from '../parts/notice.js';
import { PendingNotice } from '../parts/pending-notice.js';

const SETTLE_MS = 2_000;

const Action = ({ onClick, children }: { onClick: () => void; children: string }): ReactNode => (
  <Button variant="default" size="xs" onClick={onClick}>
    {children}
  </Button>
);

function ShowLink({ cards }: { cards: Answer<'inviteMany'> }): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Action onClick={open}>{cards.length > 1 ? 'Show the links' : 'Show the link'}</Action>
      <Modal opened={opened} onClose={close} title={titleOfIssued(cards)} xOffset={8}>
        <Issued cards={cards} />
      </Modal>
    </>
  );
}

function actionsFor(pending: Pending, connected: boolean): ReactNode {
  const { form, state, kind, input, answer, problem } = pending;
  if (state === 'sending') return <Action onClick={() => stop(form)}>Stop trying</Action>;
  // Its key is kept for as long as the server may yet say what became of it.
  if (state === 'stopped' && (!connected || (kind === 'record' && !problem?.status))) return null;
  return (
    <>
      {state === 'stopped' && kind !== 'record' && input && (
        <Action onClick={() => send(pending)}>Send it again</Action>
      )}
      {state === 'saved' && (kind === 'invite' || kind === 'inviteMany') && (
        <ShowLink cards={[answer as Answer<'invite' | 'inviteMany'>].flat()} />
      )}
      <Action onClick={() => dropPending(pending)}>Dismiss</Action>
    </>
  );
}

/** Says when the server is gone, and settles the writes of this user here that have had no answer. */
export function ConnectionNotices({ following = true }: { following?: boolean }): ReactNode {
  const { actor, campaign } = useActing();
  const connected = useConnected();
  const own = useAllPending().filter((pending) => isOf({ actor, campaign }, pending));

  useEffect(() => {
    if (!connected) return undefined;
    settle({ actor, campaign });
    const timer = setInterval(() => settle({ actor, campaign }), SETTLE_MS);
    return () => clearInterval(timer);
  }, [actor, campaign, connected]);

  return (
    <div className="connection unprinted">
      {!(connected && following) && (
        <Notice tone="warn">The connection is lost. This page will catch up when it is back.</Notice>
      )}
      {own.map((pending) => (
        <PendingNotice key={pending.form} pending={pending}>
          {actionsFor(pending, connected)}
        </PendingNotice>
      ))}
    </div>
  );
}
