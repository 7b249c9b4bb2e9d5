import { Button, Loader, Progress, Stack, Text } from '@mantine/core';
import { useCallback, useRef, useState, type Dispatch, type ReactNode, type SetStateAction } from 'react';
import { flushSync } from 'react-dom';
import { useWrite } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure, listed } from '../../words.js';
import { withAnswer, type Answers } from './answers.js';
import { Balances } from './balances.js';
import { Done } from './done.js';
import { Missing } from './missing.js';
import { Details, Edits, Remarks } from './outcome.js';
import { useImportPreview } from './previewing.js';
import type { Chosen, Options, Summary } from './sending.js';
import { Settings } from './settings.js';
import { Workbook } from './workbook.js';

/** Those that have no grid. */
const FORMS: Readonly<Record<string, string>> = {
  chummer: 'A Chummer 5 character.',
  gcs: 'A GCS character.',
  commands: 'A list of commands.',
};

function verdictOf({ faults, counts }: Summary): string {
  const questions = faults.filter(({ option }) => option).length;
  const mistakes = counts.faults - questions;
  if (counts.faults === 0) return counts.entries > 0 ? 'Nothing is recorded yet.' : 'Nothing new to record.';
  const parts = [
    ...(questions > 0 ? [`${counted(questions, 'question')} to answer`] : []),
    ...(mistakes > 0 ? [`${counted(mistakes, 'thing')} to set right`] : []),
  ];
  return `${listed(parts)}.${mistakes > 0 ? ' Change what a column holds, or correct the file and choose it again.' : ''}`;
}

const tallyOf = ({ counts: { added, known, edited } }: Summary): string =>
  `Amounts and notes: ${figure(added)} new, ${figure(known)} already imported and ${figure(edited)} edited.`;

interface Props {
  file: Chosen;
  options: Options;
  setOptions: Dispatch<SetStateAction<Options>>;
}

export function Review({ file, options, setOptions }: Props): ReactNode {
  const { id } = useCampaign();
  const [sheet, setSheet] = useState<string>();
  const [recorded, setRecorded] = useState<Summary>();
  const page = useRef<HTMLDivElement>(null);
  const give = useCallback<Answers['give']>(
    (option, value) => setOptions((was) => withAnswer(was, option, value)),
    [setOptions],
  );
  const recording = useWrite('import', useFormKey()('import', file.name, file.bytes.size), setRecorded);
  const isSending = recording.pending?.state === 'sending';
  const isOpen = !isSending && !recorded;
  const preview = useImportPreview(file, options, isOpen);
  const forget = Object.values(options).some((value) => value !== undefined) && (
    <Button variant="subtle" size="compact-sm" onClick={() => setOptions({})}>
      Clear my answers
    </Button>
  );
  if (recorded) return <Done summary={recorded} />;
  if (isSending) return recording.busy && <Progress value={100} animated aria-label={`Importing ${file.name}`} />;
  if (preview.error) return <Refusal problem={preview.error}>{forget}</Refusal>;
  if (!preview.data) return <Progress value={100} animated aria-label={`Reading ${file.name}`} />;

  const summary = preview.data;
  const { tabs, faults, counts, balances, sameLog, seq } = summary;
  const answers = { options, give };
  const tabNamed = (name: string | undefined): Summary['tabs'][number] | undefined =>
    tabs.find((each) => each.sheet === name);
  const tab = tabNamed(sheet) ?? tabNamed(faults[0]?.sheet) ?? tabs.find(({ rows }) => rows.length > 0);
  // The open tab stays open when its last question is answered.
  if (sheet === undefined && tab?.sheet !== undefined) setSheet(tab.sheet);

  function showQuestion(): void {
    const next = faults.find((fault) => fault.sheet === tab?.sheet) ?? faults[0];
    flushSync(() => setSheet(next?.sheet ?? sheet));
    const question = page.current!.querySelector<HTMLElement>('.import-question');
    question?.focus({ preventScroll: true });
    question?.scrollIntoView({ block: 'center', inline: 'nearest' });
  }
  const record = (): void =>
    recording.send(`The import of ${file.name}`, {
      campaign: id,
      file: file.bytes,
      query: { ...options, file: file.name },
      after: seq,
    });

  return (
    <Stack ref={page} gap="md">
      {sameLog && <Notice tone="warn">{sameLog}</Notice>}
      <Edits summary={summary} />
      <Missing names={summary.missing} />
      <Panel title={file.name} lead={FORMS[summary.form ?? '']} actions={forget}>
        <Stack gap="sm">
          <Workbook summary={summary} answers={answers} tab={tab} onTab={setSheet} />
          <Settings key={String(Boolean(forget))} summary={summary} answers={answers} />
        </Stack>
      </Panel>
      <Remarks summary={summary} />
      {balances.length > 0 && (
        <Panel title="Closing balances" lead={tallyOf(summary)}>
          <div aria-busy={preview.isFetching}>
            <Balances summary={summary} />
          </div>
        </Panel>
      )}
      {counts.faults === 0 && <Details summary={summary} />}
      <Refusal problem={recording.refusal} />
      <div className="panel import-bar">
        <Text size="sm" role="status">
          {preview.isPartial && counts.faults === 0 ? 'Working out the closing balances…' : verdictOf(summary)}
        </Text>
        {preview.isFetching && <Loader size="xs" aria-label="Reading" data-waiting />}
        {counts.faults > 0 && <Button onClick={showQuestion}>Show me</Button>}
        {counts.faults === 0 && counts.entries > 0 && (
          <Button disabled={preview.isFetching} onClick={record}>
            Record {counted(counts.entries, 'entry', 'entries')}
          </Button>
        )}
      </div>
    </Stack>
  );
}
