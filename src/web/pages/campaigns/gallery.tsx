import './gallery.css';
import { Stack, Text, Title, UnstyledButton } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';

export type Listing = Pick<Api['SystemDescription'], 'id' | 'name' | 'summary'>;

/** What a campaign can start from. */
export interface Game {
  readonly key: string;
  readonly name: string;
  readonly summary: string;
  readonly credit?: string;
  readonly system: string;
  readonly template?: string;
  /** It has no rules until the GM declares them. */
  readonly isBlank?: boolean;
}

/** A system that templates fill in is, by itself, the blank one. */
export function gamesOf(templates: readonly Api['Template'][], systems: readonly Listing[]): Game[] {
  const ofSystem = ({ id, name, summary }: Listing): Game =>
    templates.some(({ system }) => system === id)
      ? { key: id, system: id, name: 'A game of your own', summary, isBlank: true }
      : { key: id, system: id, name, summary };
  return [
    ...templates.map(({ id, ...template }) => ({ ...template, key: `template ${id}`, template: id })),
    ...systems.map(ofSystem),
  ];
}

const SHELVES: readonly (readonly [title: string, has: (game: Game) => unknown])[] = [
  ['Ready to play', ({ template }) => template],
  ['House rules, built in', ({ template, isBlank }) => !template && !isBlank],
  ['Any other game', ({ isBlank }) => isBlank],
];

export const Gallery = ({ games, onPick }: { games: readonly Game[]; onPick: (game: Game) => void }): ReactNode => (
  <Stack>
    <Text size="sm" c="dimmed">
      What does your table play? Any rule can be changed later.
    </Text>
    {SHELVES.filter(([, has]) => games.some(has)).map(([title, has]) => (
      <section key={title} aria-label={title}>
        <Title order={3} mb={6}>
          {title}
        </Title>
        <div className="games">
          {games.filter(has).map((game) => (
            <UnstyledButton key={game.key} onClick={() => onPick(game)}>
              <b>{game.name}</b> <small>{game.summary}</small>
            </UnstyledButton>
          ))}
        </div>
      </section>
    ))}
  </Stack>
);
