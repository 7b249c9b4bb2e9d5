import { Button, Text, Textarea } from '@mantine/core';
import type { ReactNode } from 'react';
import { inviteesIn, type Invitee } from '../../../common/invitees.js';
import type { Api } from '../../api/types.js';
import type { Input } from '../../api/writes.js';
import { useWrite } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { Notice, Refusal, Tag } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { Some } from '../../parts/some.js';
import { useCampaign, type Campaign } from '../../shell/campaign.js';
import { counted, folded } from '../../words.js';
import { idToMake, playedIn, takenIn } from './places.js';

const LONGEST_NAME = 200;
const MOST = 1_000;

type Person = Input<'inviteMany'>['people'][number];

/** Whoever is given no character gets a place to make one. Everything is checked here, as the links are made one by one. */
function peopleOf(
  invitees: readonly Invitee[],
  campaign: Campaign,
  others: readonly Api['Invitation'][],
): { people: Person[]; faults: string[] } {
  const faults = invitees.length > MOST ? [`A list has at most ${counted(MOST, 'name')}.`] : [];
  const taken = takenIn(campaign, others);
  const sheets = campaign.sheets.map(({ id, name }) => ({ id, name: folded(name) }));

  function idOf(typed: string): string[] {
    const wanted = folded(typed);
    const found = sheets.filter(({ name }) => name === wanted);
    const [only] = found.length === 1 ? found : sheets.filter(({ id }) => id === typed);
    if (only) return [only.id];
    faults.push(
      found.length > 1
        ? `Several characters are called “${typed}”. Invite their players one by one.`
        : `No character is called “${typed}”.`,
    );
    return [];
  }

  const people = invitees.map(({ name, characters }) => {
    if (!name) faults.push('A line has characters, and no name before them.');
    if (name.length > LONGEST_NAME)
      faults.push(`“${name.slice(0, 20)}…” is longer than a name can be. Put one on each line.`);
    if (characters) return { name, characters: [...new Set(characters.flatMap(idOf))] };
    taken.push(idToMake(name, taken));
    return { name, characters: taken.slice(-1) };
  });
  return { people, faults: [...new Set(faults)] };
}

interface Props {
  others: readonly Api['Invitation'][];
  onDone: (issued: readonly Api['IssuedInvitation'][]) => void;
}

export function InvitationList({ others, onDone }: Props): ReactNode {
  const campaign = useCampaign();
  const form = useFormKey()('invitations');
  const [typed, keep] = useDraft(form, '');
  const save = useWrite('inviteMany', form, onDone);
  const { people, faults } = peopleOf(inviteesIn(typed), campaign, others);
  const isRepeated = ({ name }: Person, index: number): boolean =>
    [...others, ...people.slice(0, index)].some((other) => other.name === name);
  return (
    <Form onSubmit={() => save.send(counted(people.length, 'invitation'), { campaign: campaign.id, people })}>
      <Textarea
        label="Players, one on each line"
        description="For characters that exist, write “Sam: Ada, Pip”, or paste two columns. The others make their own."
        autosize
        minRows={4}
        maxRows={10}
        value={typed}
        onChange={(event) => keep(event.target.value)}
      />
      {faults.length > 0 ? (
        <Notice tone="harm">{faults.slice(0, 5).join(' ')}</Notice>
      ) : (
        <div className="changes">
          <Some items={people} first={6}>
            {(person, index) => (
              <Text size="sm">
                <b>{person.name}</b>: {playedIn(campaign, person)}{' '}
                {isRepeated(person, index) && <Tag tone="warn">Invited twice</Tag>}
              </Text>
            )}
          </Some>
        </div>
      )}
      <Refusal problem={save.refusal} />
      <PendingNotice pending={save.pending} />
      <Button type="submit" loading={save.busy} disabled={people.length === 0 || faults.length > 0}>
        Make {people.length > 0 ? counted(people.length, 'link') : 'the links'}
      </Button>
    </Form>
  );
}
