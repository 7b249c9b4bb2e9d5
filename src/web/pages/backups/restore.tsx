import { Button, FileInput, Modal, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUpload } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useMemberships } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { useWrite } from '../../api/writing.js';
import { useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { counted, hyphenated, idFor } from '../../words.js';

function RestoreForm({ onDone }: { onDone: () => void }): ReactNode {
  const navigate = useNavigate();
  const taken = useMemberships().data?.map(({ id }) => id) ?? [];
  const [file, setFile] = useState<File | null>(null);
  const [typed, setAs] = useState<string>();
  const [restored, setRestored] = useState<Api['Restored']>();
  const restoring = useWrite('restore', useFormKey()('restore', file?.name, file?.size), (answer) =>
    answer.warning ? setRestored(answer) : enter(answer.id),
  );
  const { refusal: error } = restoring;
  const isTaken = error?.code === 'campaign-exists';
  const as = typed ?? (isTaken ? idFor(`${file?.name.split(/[_. ]/)[0]}-restored`, taken, '') : undefined);

  function enter(id: string): void {
    onDone();
    void navigate(`/c/${id}`);
  }

  function choose(chosen: File | null): void {
    setFile(chosen);
    setAs(undefined);
  }

  function submit(): void {
    setAs(as);
    if (file) restoring.send(`The restore of ${file.name}`, { file, as });
  }

  if (restored) {
    return (
      <Form onSubmit={() => enter(restored.id)}>
        <Notice tone="warn">
          Restored {counted(restored.seq, 'entry', 'entries')}. {restored.warning}
        </Notice>
        <Button type="submit">Open the campaign</Button>
      </Form>
    );
  }
  return (
    <Form onSubmit={submit}>
      <Text size="sm">Every entry is checked first. A restore makes a new campaign, and never replaces one.</Text>
      <FileInput label="Backup or export" placeholder="Choose a .jsonl file" value={file} onChange={choose} />
      {isTaken ? (
        <Notice tone="warn">{error.message} It stays as it is, so give this one another id.</Notice>
      ) : (
        <Refusal problem={error} />
      )}
      {as !== undefined && (
        <TextInput label="New id" required value={as} onChange={(event) => setAs(hyphenated(event.target.value))} />
      )}
      <PendingNotice pending={restoring.pending} />
      <Button type="submit" loading={restoring.busy} disabled={!file}>
        Restore
      </Button>
    </Form>
  );
}

/** For the owner. */
export function RestoreButton(): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button variant="default" leftSection={<IconUpload size={16} />} onClick={open}>
        Restore a backup
      </Button>
      <Modal opened={opened} onClose={close} title="Restore a backup" xOffset={8}>
        <RestoreForm onDone={close} />
      </Modal>
    </>
  );
}
