import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import { usePreview } from '../api/previewing.js';
import type { Command } from '../api/types.js';
import { useRecord } from '../api/writing.js';
import { Forecast } from '../parts/forecast.js';
import { Notice, reasonFor, Refusal } from '../parts/notice.js';
import { PendingNotice } from '../parts/pending-notice.js';
import { announce } from '../parts/receipt.js';
import { useCampaign } from '../shell/campaign.js';
import { store, useStored } from '../storage.js';
import { labelsOf } from './command-fields.js';
import { Form } from './form.js';
import { Override } from './override.js';
import type { Question } from './question.js';

interface Props {
  /** The key of the draft that `request` is. */
  form: string;
  question: Question;
  request: Command;
  /** Whether there is enough of it to ask the server. */
  complete: boolean;
  /** Hears of an override and its reason. */
  onChange: (request: Command) => void;
  onDone: () => void;
  /** The fields, which point at the one that a problem names. */
  children: (problem: Problem | null | undefined) => ReactNode;
}

/** Some fields, then what their request would cost and do or why it is refused, then the button. */
export function RequestForm({ form, question, request, complete, onChange, onDone, children }: Props): ReactNode {
  const { lead, batch, verb = batch ? 'Add' : 'Record' } = question;
  const campaign = useCampaign();
  const isDraft = useStored(form) !== undefined;
  const [isResumed] = useState(isDraft);
  const record = useRecord(form, (recorded) => {
    announce(campaign, recorded);
    onDone();
  });
  const livePreview = usePreview(complete ? [...(batch?.commands ?? []), request] : undefined);
  const { preview, current, ready } = livePreview;
  // While a request may have got through, the preview would be of doing it a second time.
  const isSending = record.pending?.state === 'sending';
  const isUnsure = isSending && record.pending.unsure;
  const problem = isSending ? undefined : (livePreview.problem ?? record.refusal);
  // What an untouched form lacks is nobody's mistake.
  const isPrompt = !isDraft && problem?.status === 400;
  const labels = labelsOf(campaign, request);

  function discard(): void {
    record.stop();
    store(form, undefined);
    onDone();
  }

  function submit(): void {
    if (!batch) return record.send(question.title, { commands: [request] });
    batch.add(request, preview!);
    discard();
  }

  return (
    <Form onSubmit={submit}>
      {lead && (
        <Text size="sm" c="dimmed">
          {lead}
        </Text>
      )}
      {isResumed && !record.pending && (
        <Notice tone="plain">This is what you typed here before. Cancel discards it.</Notice>
      )}
      {children(isPrompt ? undefined : problem)}
      <div aria-busy={!current} hidden={!problem && (!preview || isUnsure)}>
        {isPrompt ? (
          <Notice tone="plain">{reasonFor(problem, labels)}</Notice>
        ) : (
          <Refusal problem={problem} labels={labels} />
        )}
        {preview && !problem && <Forecast preview={preview} onlyLast={batch && batch.commands.length > 0} />}
      </div>
      <PendingNotice pending={record.pending} />
      <Override command={request} problem={problem} onChange={onChange} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={discard}>
          Cancel
        </Button>
        <Button type="submit" loading={record.busy} disabled={isSending || !ready}>
          {preview?.rolled && !batch ? 'Roll and record' : verb}
        </Button>
      </Group>
    </Form>
  );
}
