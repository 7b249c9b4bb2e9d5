import { Checkbox, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import type { Command } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { withMember } from '../values.js';

interface Props {
  command: Command;
  problem?: Problem | null;
  onChange: (command: Command) => void;
}

/** The GM's last word, offered where a refusal allows it. */
export function Override({ command, problem, onChange }: Props): ReactNode {
  const { isGm } = useCampaign();
  if (!isGm || (command.override !== true && problem?.facts.overridable !== true)) return null;
  return (
    <Stack gap="xs">
      <Checkbox
        label="Allow it anyway, as the GM"
        checked={command.override === true}
        onChange={(event) => onChange(withMember(command, 'override', event.target.checked || undefined))}
      />
      {command.override === true && (
        <TextInput
          label="Why it is allowed"
          required
          autoFocus
          value={(command.note as string | undefined) ?? ''}
          onChange={(event) => onChange(withMember(command, 'note', event.target.value || undefined))}
        />
      )}
    </Stack>
  );
}
