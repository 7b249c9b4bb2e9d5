import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import type { Command } from '../api/types.js';
import { usePreview, useRecord } from '../api/writing.js';
import { Forecast } from '../parts/forecast.js';
import { Notice, reasonFor, Refusal } from '../parts/notice.js';
import { announce } from '../parts/receipt.js';
import { useCampaign } from '../shell/campaign.js';
import { labelsOf } from './command-fields.js';
import { Form } from './form.js';
import { Override } from './override.js';
import type { Question } from './question.js';

interface Props {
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
export function RequestForm({ question, request, complete, onChange, onDone, children }: Props): ReactNode {
  const { lead, batch, verb = batch ? 'Add' : 'Record' } = question;
  const campaign = useCampaign();
  const [opening] = useState(request);
  const record = useRecord((recorded) => {
    announce(campaign, recorded);
    onDone();
  });
  const livePreview = usePreview(complete ? [...(batch?.commands ?? []), request] : undefined);
  const { preview, current, ready } = livePreview;
  // A failure to record is about the request as it was sent.
  const failed = record.variables?.commands[0] === request ? record.error : null;
  // While a request may have got through, the preview would be of doing it a second time.
  const unsure = record.isPending || failed?.passing === true;
  const problem = unsure ? failed : (livePreview.problem ?? failed);
  // What an untouched form lacks is nobody's mistake.
  const isPrompt = request === opening && problem?.status === 400;
  const labels = labelsOf(campaign, request);

  function submit(): void {
    if (!batch) return record.mutate({ commands: [request] });
    batch.add(request, preview!);
    onDone();
  }

  return (
    <Form onSubmit={submit}>
      {lead && (
        <Text size="sm" c="dimmed">
          {lead}
        </Text>
      )}
      {children(isPrompt ? undefined : problem)}
      <div aria-busy={!current} hidden={!problem && !preview}>
        {isPrompt ? (
          <Notice tone="plain">{reasonFor(problem, labels)}</Notice>
        ) : (
          <Refusal problem={problem} labels={labels} />
        )}
        {preview && !problem && <Forecast preview={preview} onlyLast={batch && batch.commands.length > 0} />}
      </div>
      <Override command={request} problem={problem} onChange={onChange} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onDone}>
          Cancel
        </Button>
        <Button type="submit" loading={record.isPending} disabled={!unsure && !ready}>
          {preview?.rolled && !batch ? 'Roll and record' : verb}
        </Button>
      </Group>
    </Form>
  );
}
