import { Button, Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useWrite } from '../../api/writing.js';
import { named } from '../../forms/choices.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { ManyPicker } from '../../forms/inputs.js';
import { OneOf, type Options } from '../../forms/one-of.js';
import { Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { useCampaign } from '../../shell/campaign.js';
import { idToMake, takenIn } from './places.js';

const ROLES: Options<Api['Role']> = {
  player: ['Player', 'Spends, trains and rolls for their own characters'],
  gm: ['GM', 'Does everything'],
  viewer: ['Viewer', 'Only reads'],
};

interface Invitee {
  readonly name: string;
  readonly role: Api['Role'];
  readonly made?: string[];
  readonly makesOne: boolean;
}

interface Props {
  /** With one, only its characters are changed. */
  existing?: Api['Invitation'];
  others: readonly Api['Invitation'][];
  onDone: (issued?: Api['IssuedInvitation']) => void;
}

export function InvitationForm({ existing, others, onDone }: Props): ReactNode {
  const campaign = useCampaign();
  const unmade = existing?.characters.filter((id) => !campaign.sheetOf(id)) ?? [];
  const form = useFormKey()('invitation', existing?.id, existing?.characters);
  const [draft, keep] = useDraft<Invitee>(form, {
    name: existing?.name ?? '',
    role: 'player',
    made: existing?.characters.filter((id) => campaign.sheetOf(id)),
    makesOne: unmade.length > 0 || campaign.sheets.length === 0,
  });
  const { name, role, made, makesOne } = draft;
  const save = useWrite(existing ? 'assign' : 'invite', form, (answer) => onDone('url' in answer ? answer : undefined));

  function submit(): void {
    const toMake = unmade.length > 0 ? unmade : [idToMake(name, takenIn(campaign, others))];
    const characters = role === 'player' ? [...(made ?? []), ...(makesOne ? toMake : [])] : [];
    if (existing) save.send(`${name}’s characters`, { campaign: campaign.id, invitation: existing.id, characters });
    else save.send(`The invitation for ${name.trim()}`, { campaign: campaign.id, name: name.trim(), role, characters });
  }

  return (
    <Form onSubmit={submit}>
      {!existing && (
        <>
          <TextInput
            label="Name"
            description="It signs their entries."
            required
            data-autofocus
            maxLength={200}
            value={name}
            onChange={(event) => keep({ ...draft, name: event.target.value })}
          />
          <OneOf label="Role" options={ROLES} value={role} onChange={(value) => keep({ ...draft, role: value })} />
        </>
      )}
      {role === 'player' && (
        <>
          <ManyPicker
            label="Their characters"
            choices={named(campaign.sheets)}
            value={made}
            onChange={(picked) => keep({ ...draft, made: picked })}
          />
          <Checkbox
            label="They will make a new character"
            checked={makesOne}
            onChange={(event) => keep({ ...draft, makesOne: event.target.checked })}
          />
        </>
      )}
      <Refusal problem={save.refusal} />
      <PendingNotice pending={save.pending} />
      <Button type="submit" loading={save.busy}>
        {existing ? 'Save' : 'Make the link'}
      </Button>
    </Form>
  );
}
