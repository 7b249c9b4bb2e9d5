import { Button, Checkbox, Code, Group, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { answerTo, api, within } from '../../api/client.js';
import type { Api } from '../../api/types.js';
import { Form } from '../../forms/form.js';
import { ManyPicker } from '../../forms/inputs.js';
import { Notice, Refusal } from '../../parts/notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { humanised, idFor } from '../../words.js';

const ROLES: Record<Api['Role'], string> = {
  player: 'Reads everything, and spends, trains and rolls for their own characters',
  gm: 'Does everything',
  viewer: 'Only reads',
};

interface Props {
  /** With one, only its characters are changed. */
  existing?: Api['Invitation'];
  others: readonly Api['Invitation'][];
  onDone: (issued?: Api['IssuedInvitation']) => void;
}

export function InvitationForm({ existing, others, onDone }: Props): ReactNode {
  const campaign = useCampaign();
  const unmade = existing?.characters.filter((id) => !campaign.sheetOf(id)) ?? [];
  const [name, setName] = useState(existing?.name ?? '');
  const [role, setRole] = useState<Api['Role']>('player');
  const [made, setMade] = useState(existing?.characters.filter((id) => campaign.sheetOf(id)));
  const [makesOne, setMakesOne] = useState(unmade.length > 0 || campaign.sheets.length === 0);

  const save = useMutation({
    async mutationFn() {
      // A character's id is settled with the invitation, before the character has a name. It is not the player's own
      // name, which is also the id that an import or a GM would give to a namesake.
      const taken = [...campaign.sheets.map(({ id }) => id), ...others.flatMap(({ characters }) => characters)];
      const toMake = unmade.length > 0 ? unmade : [idFor(`played by ${name}`, taken, 'character')];
      const characters = role === 'player' ? [...(made ?? []), ...(makesOne ? toMake : [])] : [];
      if (!existing)
        return answerTo(
          api.POST('/api/campaigns/{campaign}/invitations', {
            ...within(campaign.id),
            body: { name: name.trim(), role, characters },
          }),
        );
      const params = { path: { campaign: campaign.id, invitation: existing.id } };
      await answerTo(api.PATCH('/api/campaigns/{campaign}/invitations/{invitation}', { params, body: { characters } }));
    },
    onSuccess: (issued) => onDone(issued),
  });

  return (
    <Form onSubmit={() => save.mutate()}>
      {!existing && (
        <>
          <TextInput
            label="Name"
            description="It signs their entries."
            required
            data-autofocus
            maxLength={200}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <Radio.Group label="Role" value={role} onChange={(value) => setRole(value)}>
            <Stack gap="xs" mt={4}>
              {Object.entries(ROLES).map(([value, description]) => (
                <Radio key={value} value={value} label={humanised(value)} description={description} />
              ))}
            </Stack>
          </Radio.Group>
        </>
      )}
      {role === 'player' && (
        <>
          <ManyPicker
            label="Their characters"
            choices={campaign.sheets.map(({ id, name: label }) => ({ value: id, label }))}
            value={made}
            onChange={setMade}
          />
          <Checkbox
            label="They will make a new character"
            checked={makesOne}
            onChange={(event) => setMakesOne(event.target.checked)}
          />
        </>
      )}
      <Refusal problem={save.error} />
      <Button type="submit" loading={save.isPending}>
        {existing ? 'Save' : 'Make the link'}
      </Button>
    </Form>
  );
}

export function Issued({ url }: { url: string }): ReactNode {
  const clipboard = useClipboard();
  return (
    <Stack>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`}
        alt="The link as a QR code"
        width={240}
        height={240}
        style={{ alignSelf: 'center', borderRadius: 8 }}
      />
      <Group gap="xs" wrap="nowrap" align="flex-end">
        <TextInput flex={1} label="Link" readOnly value={url} onFocus={(event) => event.target.select()} />
        {/* A page on plain HTTP has no clipboard. */}
        {isSecureContext && (
          <Button variant="default" onClick={() => clipboard.copy(url)}>
            {clipboard.copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </Group>
      <Text size="sm" c="dimmed">
        It is shown this once. Whoever has it can sign in, until you revoke it.
      </Text>
      {/^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname) && (
        <Notice tone="warn">
          This link works on this computer only. For the table’s phones, start Daybook with{' '}
          <Code>daybook serve --lan</Code> and invite again.
        </Notice>
      )}
    </Stack>
  );
}
