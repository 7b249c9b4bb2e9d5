import './inbox.css';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useCallback, useState, type ReactNode } from 'react';
import { Link, Navigate } from 'react-router';
import { answerTo, api } from '../../api/client.js';
import { useSettled } from '../../api/previewing.js';
import { useReading } from '../../api/reading.js';
import { useAsk } from '../../forms/ask.js';
import { undoing } from '../../parts/corrections.js';
import { Loaded } from '../../parts/loaded.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { announce } from '../../parts/receipt.js';
import { Search } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure } from '../../words.js';
import type { Answer } from './answering.js';
import { ProposalLine } from './proposal.js';
import { Together } from './together.js';

/** The server tries every proposal that it tells of, after each answer. */
const PAGE = 30;
const MANY = 20;

/** Unlike a receipt's, these stay, and work whatever has been recorded since. */
function Answered({ answers }: { answers: readonly Answer[] }): ReactNode {
  const ask = useAsk();
  if (answers.length === 0) return null;
  return (
    <Panel title="Just answered">
      <Some items={answers} first={5} keyOf={({ recorded }) => recorded.seq}>
        {({ recorded, words }) => (
          <Group justify="space-between" wrap="nowrap" gap="xs">
            <Text size="sm" miw={0}>
              {words}
            </Text>
            <Button
              variant="subtle"
              size="compact-sm"
              flex="none"
              aria-label={`Undo: ${words}`}
              onClick={() =>
                ask(undoing(recorded.seq, 'Undo the answer', 'What was answered waits in the inbox again.'))
              }
            >
              Undo
            </Button>
          </Group>
        )}
      </Some>
    </Panel>
  );
}

function NothingWaits(): ReactNode {
  const campaign = useCampaign();
  const toSession = !campaign.isArchived && (
    <Button variant="default" component={Link} to={campaign.page('session')}>
      Start the session
    </Button>
  );
  return (
    <Empty title="Nothing is waiting" actions={toSession}>
      What the players ask you for appears here.
    </Empty>
  );
}

function Proposals(): ReactNode {
  const campaign = useCampaign();
  const { seq: head, proposals: count } = campaign.overview;
  const [words, setWords] = useState('');
  const [search] = useSettled(words.trim() || undefined);
  const [limit, setLimit] = useState(PAGE);
  const [ticked, setTicked] = useState<readonly number[]>([]);
  const [answers, setAnswers] = useState<readonly Answer[]>([]);
  const listing = useReading(['inbox', search, limit], async (signal) => {
    const params = { path: { campaign: campaign.id }, query: { search, limit } };
    return { ...(await answerTo(api.GET('/api/campaigns/{campaign}/proposals', { params, signal }))), head };
  });

  // A list that was read before an answer still has its proposals. One read after it has them only if it was undone.
  const { proposals = [], later = [], head: readAt = 0 } = listing.data ?? {};
  const settled = new Set(answers.flatMap((answer) => (answer.recorded.seq > readAt ? answer.proposals : [])));
  const shown = proposals.filter(({ seq }) => !settled.has(seq));
  const all = [...shown.map(({ seq }) => seq), ...later.filter((seq) => !settled.has(seq))];
  const [open, selection] = [new Set(all), new Set(ticked)];
  const standing = answers.filter((answer) => !answer.proposals.some((seq) => open.has(seq)));
  if (standing.length < answers.length) setAnswers(standing);

  const onSelect = useCallback(
    (seq: number, selected: boolean) =>
      setTicked((others) => (selected ? [...others, seq] : others.filter((each) => each !== seq))),
    [],
  );
  const onAnswered = useCallback(
    (answer: Answer) => {
      announce(campaign, answer.recorded, answer.words);
      setAnswers((earlier) => [answer, ...earlier]);
      setTicked((others) => others.filter((seq) => !answer.proposals.includes(seq)));
    },
    [campaign],
  );

  return (
    <Stack maw="56rem">
      <div className="panel inbox">
        {(count > MANY || words !== '') && (
          <Search label="Search by player or character" mb="xs" value={words} onChange={setWords} />
        )}
        <Loaded query={listing}>
          {() => (
            <>
              {all.length > 1 && !campaign.isArchived && (
                <Together
                  all={all}
                  selected={all.filter((seq) => selection.has(seq))}
                  onSelect={setTicked}
                  onAnswered={onAnswered}
                />
              )}
              {count === 0 && shown.length === 0 && <NothingWaits />}
              {count > 0 && all.length === 0 && search && (
                <Empty title="Nothing matches">Nobody of that name is waiting.</Empty>
              )}
              <ul className="ruled" aria-label="Proposals">
                {shown.map((proposal) => (
                  <li key={proposal.seq}>
                    <ProposalLine {...{ proposal, onSelect, onAnswered }} selected={selection.has(proposal.seq)} />
                  </li>
                ))}
              </ul>
              {all.length > shown.length && (
                <Button
                  variant="default"
                  fullWidth
                  mt="xs"
                  loading={listing.isPlaceholderData}
                  onClick={() => setLimit(limit + PAGE)}
                >
                  Show {figure(Math.min(PAGE, all.length - shown.length))} more
                </Button>
              )}
            </>
          )}
        </Loaded>
      </div>
      <Answered answers={standing} />
    </Stack>
  );
}

export default function Inbox(): ReactNode {
  const campaign = useCampaign();
  const { proposals } = campaign.overview;
  if (!campaign.isGm) return <Navigate to={campaign.page()} replace />;
  return (
    <Page title="Inbox" lead={proposals > 0 && `${counted(proposals, 'proposal')} waiting for you, at today’s prices`}>
      <Proposals />
    </Page>
  );
}
