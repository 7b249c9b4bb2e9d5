import { Button, Checkbox, Group, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { answerTo, api, within } from '../../api/client.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Notice, reasonFor, Refusal } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure } from '../../words.js';
import { PAST, useAnswering, type Answer, type Verdict } from './answering.js';
import { ReasonForm } from './reason-form.js';

interface Props {
  /** Every proposal that the search finds, shown or not. */
  all: readonly number[];
  selected: readonly number[];
  onSelect: (selected: readonly number[]) => void;
  onAnswered: (answer: Answer) => void;
}

/** Answers the selection at once, or with none selected approves everything. */
export function Together({ all, selected, onSelect, onAnswered }: Props): ReactNode {
  const campaign = useCampaign();
  const form = useFormKey()('answer', 'together');
  const [declining, setDeclining] = useDraft<Verdict | undefined>(form, undefined);
  const { send, busy, refusal } = useAnswering(form, onAnswered);
  const meant = selected.length > 0 ? selected : all;

  function answer(verdict: Verdict, proposals: readonly number[], asked = proposals.length): void {
    const left = asked - proposals.length;
    const staying = left > 0 ? ` ${figure(left)} did not fit, and ${left > 1 ? 'were' : 'was'} left open.` : '';
    send(verdict, proposals, `${PAST[verdict.type]} ${counted(proposals.length, 'proposal')}.${staying}`);
  }

  // A request is all or none, so it holds only those that fit after each other.
  const trial = useMutation({
    mutationFn: (proposals: number[]) =>
      answerTo(
        api.POST('/api/campaigns/{campaign}/proposals/preview', { ...within(campaign.id), body: { proposals } }),
      ),
    onSuccess({ passing }, asked) {
      if (passing.length > 0) answer({ type: 'approve' }, passing, asked.length);
    },
  });
  const isHopeless = trial.data?.passing.length === 0 && trial.variables?.join() === meant.join();
  const firstRefusal = isHopeless && trial.data?.refused[0]?.refusal;
  const isBusy = busy || trial.isPending;

  return (
    <Stack gap="xs" className="together">
      <Group gap="xs" wrap="nowrap">
        <Checkbox
          flex={1}
          label={selected.length > 0 ? `${figure(selected.length)} selected` : 'Select all'}
          checked={selected.length === all.length}
          indeterminate={selected.length > 0 && selected.length < all.length}
          onChange={() => onSelect(selected.length > 0 ? [] : all)}
        />
        {selected.length > 0 && !declining && (
          <Button variant="default" disabled={isBusy} onClick={() => setDeclining({ type: 'decline' })}>
            Decline {figure(selected.length)}
          </Button>
        )}
        {!(declining && selected.length > 0) && (
          <Button loading={isBusy} onClick={() => trial.mutate([...meant])}>
            Approve {selected.length === 0 && 'all '}
            {figure(meant.length)}
          </Button>
        )}
      </Group>
      {declining && selected.length > 0 && (
        <ReasonForm
          verdict={declining}
          verb={`Decline ${figure(selected.length)}`}
          busy={busy}
          onChange={setDeclining}
          onSubmit={(verdict) => answer(verdict, selected)}
        />
      )}
      {firstRefusal && (
        <Notice tone="harm">None of these can be approved. {reasonFor({ message: firstRefusal.detail })}</Notice>
      )}
      <Refusal problem={trial.error ?? refusal} />
    </Stack>
  );
}
