import { Button, CloseButton, Group, Stack } from '@mantine/core';
import { IconPlus, IconPrinter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Navigate, useNavigate } from 'react-router';
import { usePreview } from '../../api/previewing.js';
import { reportUrl, useReport } from '../../api/reading.js';
import type { Command } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { begun, CommandFields, isComplete, labelsOf } from '../../forms/command-fields.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Refusal } from '../../parts/notice.js';
import { Page, Panel } from '../../parts/page.js';
import { printReport } from '../../parts/print.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, idFor } from '../../words.js';
import { WithTakenIds } from './taken-ids.js';

const MEMBERSHIPS = 3;

/** One creation for each seat that has a name, each with an id of its own. */
function creationsOf(memberships: readonly Command[], taken: readonly string[]): Command[] {
  const ids = [...taken];
  return memberships
    .filter(({ name }) => name)
    .map((membership) => {
      ids.push(idFor(membership.name as string, ids, 'character'));
      return { ...membership, character: ids.at(-1) };
    });
}

function Seats({ taken }: { taken: readonly string[] }): ReactNode {
  const campaign = useCampaign();
  const navigate = useNavigate();
  const blank = begun(campaign, { type: 'create-character' });
  const form = useFormKey()('table');
  const [memberships, setSeats] = useDraft<Command[]>(
    form,
    Array.from({ length: MEMBERSHIPS }, () => blank),
  );
  const commands = creationsOf(memberships, taken);
  const { preview, problem, ready } = usePreview(
    commands.every((command) => isComplete(campaign, command)) ? commands : undefined,
  );
  const hasError = memberships.filter(({ name }) => name)[problem?.facts.index ?? 0];
  const hasBlanks = useReport('blanks', {}).isSuccess;
  const record = useRecord(form, (recorded) => {
    announce(campaign, recorded);
    void navigate(campaign.page());
  });

  const blanks = hasBlanks && (
    <Button
      variant="default"
      leftSection={<IconPrinter size={16} />}
      onClick={() => void printReport(reportUrl(campaign.id, 'blanks', { format: 'html' }))}
    >
      Print blank sheets
    </Button>
  );
  return (
    <Page
      title="A whole table"
      lead="Make everyone in one go. Whatever is left to choose, each player finishes from the party page."
      actions={blanks}
    >
      <div className="cards">
        {memberships.map((membership, index) => (
          <Panel
            key={index}
            title={`Seat ${index + 1}`}
            actions={
              <CloseButton
                aria-label={`Remove seat ${index + 1}`}
                onClick={() => setSeats(memberships.toSpliced(index, 1))}
              />
            }
          >
            <Stack gap="sm">
              <CommandFields
                command={membership}
                without={['character']}
                problem={membership === hasError ? problem : undefined}
                onChange={(changed) => setSeats(memberships.with(index, changed))}
              />
              {membership === hasError && <Refusal problem={problem} labels={labelsOf(campaign, membership)} />}
            </Stack>
          </Panel>
        ))}
      </div>
      <Refusal problem={record.refusal} />
      <Group>
        <Button
          variant="default"
          leftSection={<IconPlus size={16} />}
          onClick={() => setSeats([...memberships, blank])}
        >
          Add a seat
        </Button>
        <Button disabled={!ready} loading={record.busy} onClick={() => record.send('A whole table', { commands })}>
          {preview?.rolled ? 'Roll and record' : 'Record'} {counted(commands.length, 'character')}
        </Button>
      </Group>
    </Page>
  );
}

export default function WholeTable(): ReactNode {
  const campaign = useCampaign();
  if (!campaign.actsAsGm) return <Navigate to={campaign.page('new')} replace />;
  return <WithTakenIds>{(taken) => <Seats taken={taken} />}</WithTakenIds>;
}
