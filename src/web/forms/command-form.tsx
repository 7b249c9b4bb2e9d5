import { Button, Group, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Command, Preview } from '../api/types.js';
import { usePreview, useRecord } from '../api/writing.js';
import { Forecast } from '../parts/forecast.js';
import { Notice, reasonFor, Refusal } from '../parts/notice.js';
import { announce } from '../parts/receipt.js';
import { useCampaign } from '../shell/campaign.js';
import { begun, CommandFields, isComplete } from './command-fields.js';
import { Form } from './form.js';
import { Override } from './override.js';

/** Commands that are being gathered, to be recorded together later. */
export interface Batch {
  readonly commands: readonly Command[];
  add(command: Command, preview: Preview): void;
}

export interface Question {
  readonly title: string;
  readonly lead?: string;
  /** As far as it is known. */
  readonly command: Command;
  /** Fields that the form does not show. */
  readonly without?: readonly string[];
  /** The entry whose place the command is to take. */
  readonly amending?: number;
  /** Where the command goes, if it is not to be recorded at once. */
  readonly batch?: Batch;
  /** The words on the button. */
  readonly verb?: string;
}

/** The notes and the override are the amendment's own. */
function amendment(seq: number, { note, gmNote, override, ...command }: Command): Command {
  return { type: 'amend', seq, with: command, note, gmNote, override };
}

/** One command: its fields, then what it would cost and do or why it is refused, then the button. */
export function CommandForm({ question, onDone }: { question: Question; onDone: () => void }): ReactNode {
  const { lead, amending, batch, verb = batch ? 'Add' : 'Record' } = question;
  const campaign = useCampaign();
  const [command, setCommand] = useState(() => begun(campaign, question.command));
  const [touched, setTouched] = useState(false);
  const record = useRecord((recorded) => {
    announce(campaign, recorded);
    onDone();
  });
  const request = amending === undefined ? command : amendment(amending, command);
  const complete = isComplete(campaign, command);
  const foresight = usePreview(complete ? [...(batch?.commands ?? []), request] : undefined);
  const { preview, current } = foresight;
  // While a request may have got through, the preview would be of doing it a second time.
  const unsure = record.isPending || record.error?.passing === true;
  const problem = unsure ? record.error : (foresight.problem ?? record.error);

  // What an untouched form lacks is nobody's mistake.
  const isPrompt = !touched && problem?.status === 400;

  function change(changed: Command): void {
    setCommand(changed);
    setTouched(true);
    if (!record.isPending) record.reset();
  }

  function submit(): void {
    if (!batch) return record.mutate({ commands: [request] });
    batch.add(command, preview!);
    onDone();
  }

  const without = [...(question.without ?? []), ...(question.command.character ? ['character'] : [])];
  return (
    <Form onSubmit={submit}>
      {lead && (
        <Text size="sm" c="dimmed">
          {lead}
        </Text>
      )}
      <CommandFields command={command} onChange={change} without={without} problem={isPrompt ? undefined : problem} />
      <div aria-busy={!current} hidden={!problem && !preview}>
        {isPrompt ? <Notice tone="plain">{reasonFor(problem)}</Notice> : <Refusal problem={problem} />}
        {preview && !problem && <Forecast preview={preview} onlyLast={batch && batch.commands.length > 0} />}
      </div>
      <Override command={command} problem={problem} onChange={change} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" onClick={onDone}>
          Cancel
        </Button>
        <Button
          type="submit"
          loading={record.isPending}
          disabled={!unsure && (!preview || (batch !== undefined && !current))}
        >
          {preview?.rolled && !batch ? 'Roll and record' : verb}
        </Button>
      </Group>
    </Form>
  );
}
