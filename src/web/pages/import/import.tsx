import { Button, Checkbox, FileButton, Group, Loader, Progress, Stack, Text } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useReading, useReport } from '../../api/reading.js';
import { useWrite } from '../../api/writing.js';
import { useAsk } from '../../forms/ask.js';
import { useFormKey } from '../../forms/draft.js';
import { undoing } from '../../parts/corrections.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Empty, Page, Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { numberAt } from '../../values.js';
import { counted, figure } from '../../words.js';
import { Doubts } from './doubts.js';
import { Mapping } from './mapping.js';
import { Balances, Details, Faults } from './outcome.js';
import { previewOf, type Chosen, type Options, type Summary } from './sending.js';

const MOST_MIB = 20;

function Done({ summary }: { summary: Summary }): ReactNode {
  const campaign = useCampaign();
  const ask = useAsk();
  const first = summary.seq + 1;
  const undos = useReport('history', { since: summary.seq, type: 'undo', live: true }).data?.rows;
  if (undos?.some(({ data }) => numberAt(data, 'from') === first))
    return <Notice tone="plain">The import is undone. You can import {summary.file} again.</Notice>;
  const actions = (
    <Group gap="xs">
      <Button
        variant="default"
        onClick={() => ask(undoing(first, 'Undo the import', `All that ${summary.file} brought in is taken back.`))}
      >
        Undo the import
      </Button>
      <Button component={Link} to={campaign.page()}>
        See the party
      </Button>
    </Group>
  );
  return (
    <Panel title={`Recorded ${counted(summary.counts.entries, 'entry', 'entries')}`} actions={actions}>
      <Balances summary={summary} />
    </Panel>
  );
}

function Review({ file }: { file: Chosen }): ReactNode {
  const { id } = useCampaign();
  const [answers, setAnswers] = useState<Options>({});
  const [meanings, setMeanings] = useState<Record<number, string>>({});
  const options = { ...answers, map: Object.entries(meanings).map(([column, meaning]) => `#${column}=${meaning}`) };
  const [recorded, setRecorded] = useState<Summary>();
  const recording = useWrite('import', useFormKey()('import', file.name, file.bytes.size), setRecorded);
  const isSending = recording.pending?.state === 'sending';
  const isOpen = !isSending && !recorded;
  const preview = useReading(
    ['import', file.at, options],
    isOpen ? (signal) => previewOf(id, file, options, signal) : undefined,
  );
  if (recorded) return <Done summary={recorded} />;
  if (isSending) return recording.busy && <Progress value={100} animated aria-label={`Importing ${file.name}`} />;
  if (preview.error) return <Refusal problem={preview.error} />;
  if (!preview.data) return <Progress value={100} animated aria-label={`Reading ${file.name}`} />;

  const summary = preview.data;
  const { columns, counts, seq } = summary;
  function answer(next: Options): void {
    if (next.sheet !== answers.sheet) setMeanings({});
    setAnswers(next);
  }
  const record = (): void =>
    recording.send(`The import of ${file.name}`, {
      campaign: id,
      file: file.bytes,
      query: { ...options, file: file.name },
      after: seq,
    });
  const action = counts.entries > 0 && (
    <Button disabled={preview.isFetching} onClick={record}>
      Record {counted(counts.entries, 'entry', 'entries')}
    </Button>
  );
  const tally = `${figure(counts.added)} new, ${figure(counts.known)} already imported and ${figure(counts.edited)} edited`;
  return (
    <>
      <Panel
        title={file.name}
        lead={columns.length > 0 && 'Check what each column holds.'}
        actions={preview.isFetching && <Loader size="xs" aria-label="Reading" />}
      >
        <Stack gap="sm">
          <Mapping
            columns={columns}
            chosen={meanings}
            onChoose={(column, meaning) => setMeanings({ ...meanings, [column]: meaning })}
          />
          <Doubts summary={summary} options={answers} onChange={answer} />
          {(counts.known > 0 || answers.allNew) && (
            <Checkbox
              label="This is another log: record every row, even one that looks like an earlier one"
              checked={answers.allNew ?? false}
              onChange={(event) => setAnswers({ ...answers, allNew: event.target.checked })}
            />
          )}
        </Stack>
      </Panel>
      <Refusal problem={recording.refusal} />
      {counts.faults > 0 ? (
        <Faults summary={summary} />
      ) : (
        <Panel
          title="Closing balances"
          lead={`Amounts and notes: ${tally}.`}
          actions={action || <Text size="sm">Nothing new to record</Text>}
        >
          <Balances summary={summary} />
        </Panel>
      )}
      <Details summary={summary} />
    </>
  );
}

export default function Import(): ReactNode {
  const { isGm } = useCampaign();
  const reset = useRef<() => void>(null);
  const choosing = useMutation({
    async mutationFn(file: File): Promise<Chosen> {
      if (file.size > MOST_MIB * 2 ** 20) throw new Error(`${file.name} is past the limit of ${MOST_MIB} MiB.`);
      return { name: file.name, bytes: new Blob([await file.arrayBuffer()]), at: Date.now() };
    },
    // So that the same file can be chosen again once it is corrected.
    onSettled: () => reset.current?.(),
  });
  const file = choosing.data;
  const choose = (chosen: File | null | undefined): void => void (chosen && choosing.mutate(chosen));
  function drop(event: DragEvent): void {
    event.preventDefault();
    choose(event.dataTransfer.files[0]);
  }
  const button = (
    <FileButton onChange={choose} resetRef={reset} inputProps={{ 'aria-label': 'The log to import' }}>
      {(props) => (
        <Button variant={file ? 'default' : 'filled'} leftSection={<IconUpload size={16} />} {...props}>
          {file ? 'Choose another file' : 'Choose a file'}
        </Button>
      )}
    </FileButton>
  );
  if (!isGm) return <Page title="Import" lead="Only a GM can import a log." />;
  return (
    <div onDragOver={(event) => event.preventDefault()} onDrop={drop}>
      <Page
        title="Import"
        lead="You see what would be recorded first, and one undo takes it all back."
        actions={file && button}
      >
        <Refusal problem={choosing.error} />
        {file ? (
          <Review key={file.at} file={file} />
        ) : (
          <div className="panel">
            <Empty title="Bring in the log that you already keep" actions={button}>
              Drop a spreadsheet here (xlsx, CSV or TSV), an Adventurers League Log export, a Chummer 5 character or a
              list of commands. Bring the same file again later, and only its new rows are recorded.
            </Empty>
          </div>
        )}
      </Page>
    </div>
  );
}
