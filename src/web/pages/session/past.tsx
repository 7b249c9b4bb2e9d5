import { Anchor, Button, Group, Text, type ButtonProps } from '@mantine/core';
import { IconArrowBackUp, IconCopy } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { answerTo, api, within } from '../../api/client.js';
import { reportUrl, useReading } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useAsk } from '../../forms/ask.js';
import type { Question } from '../../forms/question.js';
import { CopyButton } from '../../parts/copy-button.js';
import { amending, undoing } from '../../parts/corrections.js';
import { Page, Panel } from '../../parts/page.js';
import { useRowsOf } from '../../parts/receipt.js';
import { Some } from '../../parts/some.js';
import { Story } from '../../parts/story.js';
import { useCampaign } from '../../shell/campaign.js';
import { realDate } from '../../words.js';

const undoingSession = (seq: number): Question =>
  undoing(seq, 'Undo the session', 'Everything that was recorded with it is taken back: awards, checks and time.');

function useSessions(): Api['StartedSession'][] {
  const { id } = useCampaign();
  const listing = useReading(['sessions'], () => answerTo(api.GET('/api/campaigns/{campaign}/sessions', within(id))));
  return listing.data?.sessions ?? [];
}

function CopyRecap({ session, ...rest }: ButtonProps & { session: number }): ReactNode {
  const { id } = useCampaign();
  const { data, isPlaceholderData } = useReading(['chat recap', session], (signal) => {
    const params = { path: { campaign: id }, query: { session, format: 'chat' as const } };
    return answerTo(api.GET('/api/campaigns/{campaign}/reports/recap', { params, parseAs: 'text', signal }));
  });
  return (
    <CopyButton text={isPlaceholderData ? undefined : data} leftSection={<IconCopy size={16} />} {...rest}>
      Copy recap {session} for chat
    </CopyButton>
  );
}

/** What a session did, with the dice as they fell. */
export function Recorded({
  recorded,
  onClose,
}: {
  recorded: Api['Recorded'];
  onClose: (again: boolean) => void;
}): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const rows = useRowsOf(recorded) ?? [];
  const isUndone = rows.length > 0 && rows.every(({ standing }) => standing === 'voided');
  const session = useSessions().find(({ seq }) => seq === recorded.entries[0]?.seq)?.number;
  const actions = (
    <>
      {!isUndone && session !== undefined && <CopyRecap session={session} />}
      {!isUndone && (
        <Button
          variant="default"
          leftSection={<IconArrowBackUp size={16} />}
          onClick={() => ask(undoingSession(recorded.seq))}
        >
          Undo the session
        </Button>
      )}
      <Button variant="default" onClick={() => onClose(isUndone)}>
        {isUndone ? 'Correct it and record again' : 'Start another'}
      </Button>
      <Button component={Link} to={campaign.page()}>
        See the party
      </Button>
    </>
  );
  return (
    <Page title={isUndone ? 'The session is undone' : 'The session is recorded'} actions={actions}>
      <div className="panel">
        <Story rows={rows} named />
      </div>
    </Page>
  );
}

export function PastSessions(): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const sessions = useSessions();
  if (sessions.length === 0) return null;
  return (
    <Panel title="Earlier sessions">
      <Some items={sessions.toReversed()} first={3} keyOf={({ seq }) => seq}>
        {({ number, title, date, seq }, index) => (
          <Group justify="space-between" wrap="nowrap" gap="sm">
            <Text size="sm" flex={1} miw={0}>
              <Anchor inherit c="inherit" component={Link} to={campaign.page(`history?session=${number}`)}>
                <b>{number}.&nbsp;</b>
                {title ?? 'Untitled'}
              </Anchor>
              <Text span size="xs" c="dimmed" display="block">
                {realDate(date)}
              </Text>
            </Text>
            <Anchor
              component="button"
              size="sm"
              aria-label={`Amend session ${number}`}
              onClick={() => ask(amending({ type: 'start-session' }, { seq }, `Game session ${number}`))}
            >
              Amend
            </Anchor>
            {index === 0 && (
              <Anchor
                component="button"
                size="sm"
                aria-label={`Undo session ${number}`}
                onClick={() => ask(undoingSession(seq))}
              >
                Undo
              </Anchor>
            )}
            <Anchor
              size="sm"
              download
              aria-label={`Recap of session ${number}`}
              href={reportUrl(campaign.id, 'recap', { session: number, format: 'html' })}
            >
              Recap
            </Anchor>
          </Group>
        )}
      </Some>
      <CopyRecap session={sessions.at(-1)!.number} fullWidth mt="xs" />
    </Panel>
  );
}
