import { Button, Group, Text, TextInput, Title } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { answerTo, api } from '../../api/client.js';
import { useWrite } from '../../api/writing.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { Form } from '../../forms/form.js';
import { Loaded } from '../../parts/loaded.js';
import { Refusal } from '../../parts/notice.js';
import { PendingNotice } from '../../parts/pending-notice.js';
import { idFor } from '../../words.js';
import { TableChoices, type Trust } from '../settings/table-choices.js';
import { Gallery, gamesOf, type Game, type Listing } from './gallery.js';

function Founding({ games, taken }: { games: readonly Game[]; taken: readonly string[] }): ReactNode {
  const navigate = useNavigate();
  const form = useFormKey()('new campaign');
  const [draft, keep] = useDraft<{ name: string; game?: string } & Partial<Trust>>(form, { name: '' });
  const { name, approval = 'claims', sheets = 'open' } = draft;
  // A draft that has got as far as a name opens where it was left.
  const [isPicking, setPicking] = useState(name === '');
  const game = games.find(({ key }) => key === draft.game);
  const found = useWrite('createCampaign', form, ({ id }) => void navigate(`/c/${id}${game?.isBlank ? '/rules' : ''}`));

  function pick({ key }: Game): void {
    keep({ ...draft, game: key });
    setPicking(false);
  }

  if (isPicking || !game) return <Gallery games={games} onPick={pick} />;
  const { system, template } = game;
  const submit = (): void =>
    found.send(`New campaign: ${name.trim()}`, {
      id: idFor(name, taken, 'campaign'),
      name: name.trim(),
      system,
      template,
      approval,
      sheets,
    });

  return (
    <Form onSubmit={submit}>
      <div>
        <Group justify="space-between" wrap="nowrap" align="flex-start">
          <Title order={3}>{game.name}</Title>
          <Button variant="subtle" size="compact-sm" flex="none" onClick={() => setPicking(true)}>
            Another game
          </Button>
        </Group>
        <Text size="sm">{game.summary}</Text>
        <Text size="xs" c="dimmed">
          {game.credit}
        </Text>
      </div>
      <TextInput
        label="Name"
        required
        data-autofocus
        maxLength={200}
        value={name}
        onChange={(event) => keep({ ...draft, name: event.target.value })}
      />
      <TableChoices value={{ approval, sheets }} onChange={(changes) => keep({ ...draft, ...changes })} />
      <Refusal problem={found.refusal} />
      <PendingNotice pending={found.pending} />
      <Button type="submit" loading={found.busy} disabled={!name.trim()}>
        Start the campaign
      </Button>
    </Form>
  );
}

export function NewCampaign({ systems, taken }: { systems: readonly Listing[]; taken: readonly string[] }): ReactNode {
  const query = useQuery({ queryKey: ['templates'], queryFn: () => answerTo(api.GET('/api/templates')) });
  return (
    <Loaded query={query}>{({ templates }) => <Founding games={gamesOf(templates, systems)} taken={taken} />}</Loaded>
  );
}
