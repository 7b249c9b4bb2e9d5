import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAsk } from '../../forms/ask.js';
import { Notice } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { idFor } from '../../words.js';

/** Characters whom an import cannot create. Each is made in a dialog, so that the file and its answers stay. */
export function Missing({ names }: { names: readonly string[] }): ReactNode {
  const { sheets } = useCampaign();
  const ask = useAsk();
  if (names.length === 0) return null;
  const taken = sheets.map(({ id }) => id);
  const create = (name: string): void =>
    ask({
      title: `Create ${name}`,
      lead: "The file's rows are added to what the character starts with.",
      command: { type: 'create-character', character: idFor(name, taken, 'character'), name },
      without: ['character'],
      verb: 'Create',
    });
  return (
    <Notice tone="warn">
      The file names characters whom this campaign lacks. Create them here, and the preview follows.
      <Group gap={6} mt={6}>
        {names.map((name) => (
          <Button key={name} variant="default" size="xs" onClick={() => create(name)}>
            Create {name}
          </Button>
        ))}
      </Group>
    </Notice>
  );
}
