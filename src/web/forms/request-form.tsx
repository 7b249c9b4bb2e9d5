import { Button, Group, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import { usePreview } from '../api/previewing.js';
import type { Command } from '../api/types.js';
import { useRecord } from '../api/writing.js';
import { ASK_THE_GM, NeedsApproval, verbFor } from '../parts/approval.js';
import { Forecast } from '../parts/forecast.js';
import { Notice, reasonFor, Refusal } from '../parts/notice.js';
import { PendingNotice } from '../parts/pending-notice.js';
import { announce } from '../parts/receipt.js';
import { useCampaign } from '../shell/campaign.js';
import { store, useStored } from '../storage.js';
import { withMember } from '../values.js';
import { labelsOf } from './command-fields.js';
import { Form } from './form.js';
import { Override } from './override.js';
import { PlanInstead } from './plan-instead.js';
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
  /** The fields, which point at the one that a problem names. Where it `asks` the GM, the form has the note. */
  children: (problem: Problem | null | undefined, asks: boolean) => ReactNode;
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
  const [isProposed, setProposed] = useState(
    question.proposed === true || (!campaign.isGm && campaign.command(request.type)?.role === 'gm'),
  );
  const sent = isProposed ? { type: 'propose', commands: [request], note: request.note } : request;
  const livePreview = usePreview(complete ? [...(batch?.commands ?? []), sent] : undefined);
  const { preview, current, ready } = livePreview;
  // While a request may have got through, the preview would be of doing it a second time.
  const isSending = record.pending?.state === 'sending';
  const isUnsure = isSending && record.pending.unsure;
  const problem = isSending ? undefined : (livePreview.problem ?? record.refusal);
  // What an untouched form lacks is nobody's mistake.
  const isPrompt = !isDraft && problem?.status === 400;
  const labels = labelsOf(campaign, request);
  const asks = isProposed || (!batch && preview?.needsApproval !== undefined);
  const mayPropose = !isProposed && !batch && problem?.status === 403 && request.character !== undefined;

  function discard(): void {
    record.stop();
    store(form, undefined);
    onDone();
  }

  function submit(): void {
    if (!batch) return record.send(question.title, { commands: [sent] });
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
      {children(isPrompt ? undefined : problem, asks)}
      <div aria-busy={!current} hidden={!problem && (!preview || isUnsure || isProposed)}>
        {isPrompt ? (
          <Notice tone="plain">{reasonFor(problem, labels)}</Notice>
        ) : (
          <Refusal problem={problem} labels={labels}>
            {mayPropose && (
              <Button variant="default" size="xs" display="block" mt={6} onClick={() => setProposed(true)}>
                Ask the GM for it
              </Button>
            )}
          </Refusal>
        )}
        {preview && !problem && <Forecast preview={preview} onlyLast={batch && batch.commands.length > 0} />}
      </div>
      {asks && (
        <>
          {!isProposed && <NeedsApproval preview={preview} />}
          <TextInput
            label="Reason"
            placeholder="For the GM to read"
            autoComplete="off"
            required={isProposed}
            value={(request.note as string | undefined) ?? ''}
            onChange={(event) => onChange(withMember(request, 'note', event.target.value || undefined))}
          />
        </>
      )}
      <PendingNotice pending={record.pending} />
      <Override command={request} problem={problem} onChange={onChange} />
      <Group justify="flex-end" gap="xs" className="form-buttons">
        {question.plannable && <PlanInstead command={request} disabled={!complete || isSending} onPlanned={discard} />}
        <Button variant="default" onClick={discard}>
          Cancel
        </Button>
        <Button type="submit" loading={record.busy} disabled={isSending || !ready}>
          {isProposed ? ASK_THE_GM : verbFor(batch ? undefined : preview, verb)}
        </Button>
      </Group>
    </Form>
  );
}
