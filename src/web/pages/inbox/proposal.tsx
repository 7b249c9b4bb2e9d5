import { Button, Checkbox, Group, Text } from '@mantine/core';
import { memo, type ReactNode } from 'react';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { inUnits, priceOf } from '../../parts/forecast.js';
import { Notice, reasonFor, Refusal, Tag } from '../../parts/notice.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { capitalised, counted, realDate } from '../../words.js';
import { PAST, useAnswering, type Answer, type Proposal, type Verdict } from './answering.js';
import { ReasonForm } from './reason-form.js';

/** What a sentence does not say: a price that comes with dice, what is left, and how far it takes their clock. */
function Consequences({
  proposal: { moved, left, rolled, changes = [], sentences },
}: {
  proposal: Proposal;
}): ReactNode {
  const { pools, today } = useCampaign().overview;
  const price = (rolled === true || sentences.length > 1) && priceOf(pools, moved);
  const balances = Object.entries(left).map(([pool, amount]) => inUnits(pools, pool, amount));
  const reached = changes.flatMap(({ before, after }) =>
    after && after.day > (before?.day ?? today) ? after.day : [],
  );
  const ahead = Math.max(today, ...reached) - today;
  const remarks = [
    price && `Costs ${price}.`,
    balances.length > 0 && `Leaves ${balances.join(' and ')}.`,
    ahead > 0 && `Ends ${counted(ahead, 'day')} past today.`,
    rolled && 'The ledger rolls when you approve.',
  ].filter(Boolean);
  return (
    remarks.length > 0 && (
      <Text size="sm" c="dimmed">
        {remarks.join(' ')}
      </Text>
    )
  );
}

function Request({ proposal }: { proposal: Proposal }): ReactNode {
  const { sentences, claims, note, commands, refusal } = proposal;
  const notes = new Set([note, ...commands.map((command) => command.note as string | undefined)].filter(Boolean));
  return (
    <div className="request">
      <div className="changes">
        <Some items={sentences} first={10}>
          {(sentence) => sentence}
        </Some>
      </div>
      {claims.map(({ what, given }, index) => (
        <Text key={index} size="sm">
          <Tag tone="warn">{capitalised(what)}</Tag>{' '}
          {!sentences.some((sentence) => sentence.includes(given)) && capitalised(given)}
        </Text>
      ))}
      {[...notes].map((each) => (
        <q key={each}>{each}</q>
      ))}
      <Consequences proposal={proposal} />
      {refusal && <Notice tone="warn">{reasonFor({ message: refusal.detail })}</Notice>}
    </div>
  );
}

interface Props {
  proposal: Proposal;
  selected: boolean;
  onSelect: (seq: number, selected: boolean) => void;
  onAnswered: (answer: Answer) => void;
}

export const ProposalLine = memo(function ProposalLine({ proposal, selected, onSelect, onAnswered }: Props): ReactNode {
  const { isArchived } = useCampaign();
  const { seq, name, actor, recordedAt, sentences, refusal } = proposal;
  const form = useFormKey()('answer', seq);
  const [reasoned, setReasoned] = useDraft<Verdict | undefined>(form, undefined);
  const { send, busy, refusal: problem } = useAnswering(form, onAnswered);
  const subject = `${name}: ${sentences[0] ?? ''}`;
  const answer = (verdict: Verdict): void => send(verdict, [seq], `${PAST[verdict.type]} for ${subject}`);
  const heading = (
    <>
      <b className="whose">{name}</b>
      <Text span size="sm" c="dimmed">
        asked by {actor}, {realDate(recordedAt)}
      </Text>
    </>
  );
  return (
    <article className="proposal" aria-label={subject}>
      <Checkbox
        label={heading}
        checked={selected}
        disabled={isArchived}
        onChange={(event) => onSelect(seq, event.target.checked)}
      />
      <Request proposal={proposal} />
      {!reasoned && !isArchived && (
        <Group gap="xs" className="verdicts" wrap="nowrap" justify="flex-end">
          <Button
            variant="default"
            disabled={busy}
            onClick={() => setReasoned({ type: 'decline', note: refusal && reasonFor({ message: refusal.detail }) })}
          >
            Decline
          </Button>
          {!refusal && (
            <Button variant="light" loading={busy} onClick={() => answer({ type: 'approve' })}>
              Approve
            </Button>
          )}
          {refusal?.overridable && (
            <Button variant="default" onClick={() => setReasoned({ type: 'approve', override: true })}>
              Approve anyway
            </Button>
          )}
        </Group>
      )}
      {reasoned && (
        <ReasonForm
          verdict={reasoned}
          verb={reasoned.override ? 'Approve anyway' : 'Decline'}
          busy={busy}
          onChange={setReasoned}
          onSubmit={answer}
        />
      )}
      <Refusal problem={problem} />
    </article>
  );
});
