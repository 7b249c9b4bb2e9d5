import { Button, Group, Modal, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { Form } from '../../forms/form.js';
import { Alarms, Raised } from '../../parts/forecast.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import type { Values } from '../../values.js';
import { alarmsIn, MODES, tallyOf, type Result } from './harms.js';
import { Setbacks } from './setbacks.js';
import { Settings } from './settings.js';

/** A preview as the GM saw it when they chose a mode. It does not follow the campaign. */
export interface Proposal extends Pick<Api['Rebalance'], 'stamp' | 'settings' | 'character'> {
  readonly patch: Values;
  readonly result: Result;
}

interface Props {
  /** The key of the edit, of which the reason is a part. */
  form: string;
  proposal: Proposal;
  note: string;
  onNote: (note: string) => void;
  onClose: () => void;
}

export function Applying({ form, proposal, note, onNote, onClose }: Props): ReactNode {
  const { stamp, settings, character, patch, result } = proposal;
  const campaign = useCampaign();
  const record = useRecord(form, (recorded) => {
    announce(campaign, recorded);
    onClose();
  });
  const harms = tallyOf(alarmsIn(result));
  const hasMoved = record.refusal?.status === 412;

  function cancel(): void {
    record.stop();
    onClose();
  }

  function submit(): void {
    record.send('The change of rules', {
      commands: [{ type: 'change-rules', patch, mode: result.mode, character, note }],
      after: stamp.seq,
    });
  }

  return (
    <Modal opened onClose={onClose} title={`Apply: ${MODES[result.mode].title}`} size="32rem" xOffset={8}>
      <Form onSubmit={submit}>
        <Settings settings={settings} />
        <Text size="sm" c="dimmed">
          {result.meaning} {character && `It is for ${campaign.nameOf(character)} alone.`} You can take it back later.
        </Text>
        <Alarms outcomes={result.outcomes} />
        <Raised findings={result.raised} count={result.raises} />
        <Setbacks plans={result.plans} />
        <TextInput
          label="Reason"
          description="The players will read it in their histories."
          required
          data-autofocus
          value={note}
          onChange={(event) => onNote(event.target.value)}
        />
        {hasMoved ? (
          <Notice tone="harm">
            The campaign has moved since this preview, so nothing was applied. Look at the new preview first.
          </Notice>
        ) : (
          <Refusal problem={record.refusal} />
        )}
        <PendingNotice pending={record.pending} />
        <Group justify="flex-end" gap="xs">
          <Button variant={hasMoved ? 'filled' : 'default'} onClick={cancel}>
            {hasMoved ? 'Look again' : 'Cancel'}
          </Button>
          {!hasMoved && (
            <Button
              type="submit"
              color={harms.length > 0 ? 'red' : undefined}
              loading={record.busy}
              disabled={!note.trim()}
            >
              {harms.length > 0 ? 'Apply all the same' : 'Apply'}
            </Button>
          )}
        </Group>
      </Form>
    </Modal>
  );
}
