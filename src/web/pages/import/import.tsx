import { Button, FileButton } from '@mantine/core';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { Refusal } from '../../parts/notice.js';
import { Empty, Page } from '../../parts/page.js';
import { useCampaign } from '../../shell/campaign.js';
import { Review } from './review.js';
import type { Chosen, Options } from './sending.js';
import './import.css';

const MOST_MIB = 20;

export default function Import(): ReactNode {
  const { isGm } = useCampaign();
  const reset = useRef<() => void>(null);
  const [options, setOptions] = useState<Options>({});
  const choosing = useMutation({
    async mutationFn(file: File): Promise<Chosen> {
      if (file.size > MOST_MIB * 2 ** 20) throw new Error(`${file.name} is past the limit of ${MOST_MIB} MiB.`);
      return { name: file.name, bytes: new Blob([await file.arrayBuffer()]), at: Date.now() };
    },
    // So that the same file can be chosen again once it is corrected.
    onSettled: () => reset.current?.(),
  });
  const file = choosing.data;
  function choose(chosen: File | null | undefined): void {
    if (!chosen) return;
    // A corrected file keeps its answers, except those that turn off a check.
    setOptions(chosen.name === file?.name ? { ...options, trust: undefined, allNew: undefined } : {});
    choosing.mutate(chosen);
  }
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
          <Review key={file.at} file={file} options={options} setOptions={setOptions} />
        ) : (
          <div className="panel">
            <Empty title="Bring in the log that you already keep" actions={button}>
              Drop your spreadsheet here as it is, with all of its tabs and totals: xlsx, ods, xls or CSV. In Google
              Sheets, choose File, Download, Microsoft Excel. Markdown notes, an Adventurers League Log export, a
              Chummer 5 or GCS character and a list of commands work too. Bring the same file again later, and only its
              new rows are recorded.
            </Empty>
          </div>
        )}
      </Page>
    </div>
  );
}
