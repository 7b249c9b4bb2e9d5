import { notifications } from '@mantine/notifications';
import { useEffect, useEffectEvent, useState } from 'react';
import { useCampaign } from '../shell/campaign.js';
import { stored, useStored } from '../storage.js';
import { useActing } from './actor.js';
import type { Problem } from './client.js';
import { isConnected, useConnected } from './connection.js';
import { pendingOf, useAllPending, type Pending } from './pending.js';
import { listen, send, stop } from './sending.js';
import type { Api } from './types.js';
import type { Answer, Input, Kind } from './writes.js';

interface Writing<Given> {
  /** The title is what a notice calls it, should its answer be lost. */
  readonly send: (title: string, input: Given) => void;
  readonly stop: () => void;
  /** Its first answer is awaited, from a server that is not known to be gone. */
  readonly busy: boolean;
  readonly pending?: Pending;
  /** Why the server turned down what the form holds. */
  readonly refusal?: Problem;
}

/** Saves what a form holds once, whatever becomes of the connection or the page, and then discards its draft. */
export function useWrite<Of extends Kind>(
  kind: Of,
  form: string,
  onSaved?: (answer: Answer<Of>) => void,
): Writing<Input<Of>> {
  const acting = useActing();
  const connected = useConnected();
  const pending = useAllPending().find((each) => each.form === form);
  const draft = useStored(form);
  const [refused, setRefused] = useState<{ problem: Problem; form: string; draft: unknown }>();
  const saved = useEffectEvent((answer: Answer) => onSaved?.(answer as Answer<Of>));

  useEffect(() => {
    const unlisten = listen(form, {
      saved: (answer) => saved(answer),
      refused: (problem) => setRefused({ problem, form, draft: stored(form) }),
    });
    return () => {
      unlisten();
      // To close a form that is failing is to give up on it.
      if (pendingOf(form)?.problem || !isConnected()) stop(form);
    };
  }, [form]);

  return {
    send(title, input) {
      setRefused(undefined);
      send({ ...acting, form, title, kind, input });
    },
    stop: () => stop(form),
    busy: pending?.state === 'sending' && !pending.problem && connected,
    pending,
    refusal: refused?.form === form && refused.draft === draft ? refused.problem : undefined,
  };
}

type Recording = Writing<Omit<Input<'record'>, 'campaign'>>;

/** Records commands in the open campaign. */
export function useRecord(form: string, onRecorded?: (recorded: Api['Recorded']) => void): Recording {
  const { id: campaign } = useCampaign();
  const writing = useWrite('record', form, (recorded) => {
    // An earlier write's notice offers an undo that would now be refused.
    notifications.clean();
    onRecorded?.(recorded);
  });
  return { ...writing, send: (title, request) => writing.send(title, { campaign, ...request }) };
}
