import { Button, Radio, Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { answerTo, api } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { Form } from '../../forms/form.js';
import { Refusal } from '../../parts/notice.js';
import { idFor } from '../../words.js';

interface Props {
  systems: readonly Pick<Api['SystemDescription'], 'id' | 'name' | 'summary'>[];
  taken: readonly string[];
  onMade: (made: { id: string }) => Promise<void>;
}

export function NewCampaign({ systems, taken, onMade }: Props): ReactNode {
  const [name, setName] = useState('');
  const [chosen, choose] = useState<string>();
  const system = chosen ?? systems[0]?.id ?? '';
  const found = useMutation({
    mutationFn: () =>
      answerTo(api.POST('/api/campaigns', { body: { id: idFor(name, taken, 'campaign'), name: name.trim(), system } })),
    onSuccess: onMade,
  });

  return (
    <Form onSubmit={() => found.mutate()}>
      <TextInput
        label="Name"
        required
        data-autofocus
        maxLength={200}
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
      <Radio.Group
        label="Rule system"
        description="Any of its rules can be changed later."
        value={system}
        onChange={choose}
      >
        <Stack gap="sm" my="xs">
          {systems.map(({ id, name: label, summary }) => (
            <Radio key={id} value={id} label={<b>{label}</b>} description={summary} />
          ))}
        </Stack>
      </Radio.Group>
      <Refusal problem={found.error} />
      <Button type="submit" loading={found.isPending} disabled={!name.trim()}>
        Start the campaign
      </Button>
    </Form>
  );
}
