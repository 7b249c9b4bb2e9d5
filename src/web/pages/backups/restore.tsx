import { Button, FileInput, Modal, Text, TextInput } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconUpload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { cache, MEMBERSHIPS } from '../../api/cache.js';
import { answerTo, api } from '../../api/client.js';
import { useMemberships } from '../../api/reading.js';
import type { Api } from '../../api/types.js';
import { Form } from '../../forms/form.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { counted, hyphenated, idFor } from '../../words.js';
import { FAILURES } from './failing.js';

const upload = (file: File, as: string | undefined): Promise<Api['Restored']> =>
  answerTo(
    api.POST('/api/restore', {
      params: { query: { as } },
      headers: { 'content-type': 'application/x-ndjson' },
      // The browser streams the file, whatever its size.
      body: '',
      bodySerializer: () => file,
    }),
  );

function RestoreForm({ onDone }: { onDone: () => void }): ReactNode {
  const navigate = useNavigate();
  const taken = useMemberships().data?.map(({ id }) => id) ?? [];
  const [file, setFile] = useState<File | null>(null);
  const [as, setAs] = useState<string>();
  const restoring = useMutation({
    mutationFn: (chosen: File) => upload(chosen, as),
    onError({ code }, { name }) {
      if (code === 'campaign-exists') setAs((typed) => typed ?? idFor(`${name.split(/[_. ]/)[0]}-restored`, taken, ''));
    },
    async onSuccess({ id, warning }) {
      await Promise.all([MEMBERSHIPS, FAILURES].map((queryKey) => cache.invalidateQueries({ queryKey })));
      if (!warning) await enter(id);
    },
  });
  const { error, data: restored } = restoring;

  async function enter(id: string): Promise<void> {
    onDone();
    await navigate(`/c/${id}`);
  }

  function choose(chosen: File | null): void {
    setFile(chosen);
    setAs(undefined);
    restoring.reset();
  }

  if (restored?.warning) {
    return (
      <Form onSubmit={() => void enter(restored.id)}>
        <Notice tone="warn">
          Restored {counted(restored.seq, 'entry', 'entries')}. {restored.warning}
        </Notice>
        <Button type="submit">Open the campaign</Button>
      </Form>
    );
  }
  return (
    <Form onSubmit={() => file && restoring.mutate(file)}>
      <Text size="sm">Every entry is checked first. A restore makes a new campaign, and never replaces one.</Text>
      <FileInput label="Backup or export" placeholder="Choose a .jsonl file" value={file} onChange={choose} />
      {error?.code === 'campaign-exists' ? (
        <Notice tone="warn">{error.message} It stays as it is, so give this one another id.</Notice>
      ) : (
        <Refusal problem={error} />
      )}
      {as !== undefined && (
        <TextInput label="New id" required value={as} onChange={(event) => setAs(hyphenated(event.target.value))} />
      )}
      <Button type="submit" loading={restoring.isPending} disabled={!file}>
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
