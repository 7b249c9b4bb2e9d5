import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useConnected } from '../api/connection.js';
import type { Pending } from '../api/pending.js';
import { isEditedSince } from '../api/sending.js';
import { stored } from '../storage.js';
import { Notice, reasonFor } from './notice.js';

const HOUR_MS = 3_600_000;

function wordsFor(pending: Pending): string {
  const { title, sentAt, state, kind, input, form, problem, answer } = pending;
  const sent = new Date(sentAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  const it = Date.now() - sentAt > HOUR_MS ? `“${title}” (${sent})` : `“${title}”`;
  const reason = problem?.status ? ` ${reasonFor(problem)}` : '';
  if (state === 'saved')
    return `${it} was ${answer instanceof Object && 'proposal' in answer ? 'sent to the GM' : 'saved'}.${isEditedSince(pending) ? ' What you have changed in its form since then was not.' : ''}`;
  if (state === 'unsaved')
    return `${it} was not saved.${reason}${stored(form) === undefined ? '' : ' Its form still holds what you typed.'}`;
  if (state === 'sending') return `${it} has no answer yet.${reason} Daybook keeps trying, and saves it only once.`;
  const next =
    kind === 'record'
      ? 'Daybook will find out which, and will not record it unasked.'
      : `${input ? 'Sending it again' : 'Choosing the same file again'} cannot save it twice.`;
  return `${it} may or may not have been saved.${reason} ${next}`;
}

/** What is known of a write that was not simply answered. A first try that is on its way needs no words. */
export function PendingNotice({ pending, children }: { pending?: Pending; children?: ReactNode }): ReactNode {
  const connected = useConnected();
  if (!pending || (pending.state === 'sending' && !pending.unsure && connected)) return null;
  return (
    <Notice tone={pending.state === 'saved' ? 'good' : 'warn'}>
      {wordsFor(pending)}
      {children && (
        <Group gap="xs" mt={6}>
          {children}
        </Group>
      )}
    </Notice>
  );
}
