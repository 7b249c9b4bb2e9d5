import { Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import type { Api } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { counted, matches } from '../words.js';
import { priceOf } from './forecast.js';
import { Search } from './search.js';
import { Some } from './some.js';

type Prospect = Api['Prospect'];

interface Props {
  prospects: readonly Prospect[];
  first: number;
  /** Without it, the list is only to be read. */
  onPick?: (prospect: Prospect) => void;
  /** What follows a line's words, and what stands at its end. */
  tagOf?: (prospect: Prospect) => ReactNode;
  actionOf?: (prospect: Prospect) => ReactNode;
}

/** The parts of a price, and the days, that a label does not give itself. */
export const priceBeside = (label: string, amounts: readonly string[], days: number): string =>
  [...amounts, days > 0 && counted(days, 'day')].filter((part) => part && !label.includes(part)).join(' · ');

function Line({
  prospect,
  onPick,
  tagOf,
  actionOf,
}: Omit<Props, 'prospects' | 'first'> & { prospect: Prospect }): ReactNode {
  const { pools } = useCampaign().overview;
  const { label, moved, days, missing } = prospect;
  const price = priceBeside(label, [priceOf(pools, moved)], days);
  const words = (
    <>
      <span className="label">
        {label} {tagOf?.(prospect)}
        {missing.length > 0 && <small data-tone="warn">{missing.map(({ message }) => message).join(' ')}</small>}
      </span>
      <span className="price">{price}</span>
    </>
  );
  if (!onPick) return <div className="prospect">{words}</div>;
  return (
    <div className="with-action">
      <UnstyledButton className="prospect" data-ready={missing.length === 0} onClick={() => onPick(prospect)}>
        {words}
        <IconChevronRight size={16} aria-hidden />
      </UnstyledButton>
      {actionOf?.(prospect)}
    </div>
  );
}

/** What a character could do next: first what is affordable, then the rest with what it lacks. */
export function Prospects({ prospects, first, onPick, ...extras }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const found = prospects.filter(({ label }) => matches(label, search));
  const pick =
    onPick &&
    ((prospect: Prospect): void => {
      setSearch('');
      onPick(prospect);
    });
  return (
    <Stack gap={4}>
      {prospects.length > first && <Search label="Search the choices" value={search} onChange={setSearch} />}
      {!search && !prospects.some(({ missing }) => missing.length === 0) && (
        <Text size="sm" c="dimmed" mt={4}>
          Nothing is affordable just now.
        </Text>
      )}
      {search && found.length === 0 && (
        <Text size="sm" c="dimmed" mt={4}>
          Nothing matches.
        </Text>
      )}
      <Some items={found} first={first} keyOf={({ command }) => JSON.stringify(command)}>
        {(prospect) => <Line prospect={prospect} onPick={pick} {...extras} />}
      </Some>
    </Stack>
  );
}
