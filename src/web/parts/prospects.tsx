import { Button, Stack, Text, UnstyledButton } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { grouped } from '../../common/grouped.js';
import type { Api } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { capitalised, counted, figure } from '../words.js';
import { About, commonTo, withoutCommon } from './about.js';
import { Fold } from './fold.js';
import { inUnits, priceOf } from './forecast.js';
import { foundAmong } from './found.js';
import { Search } from './search.js';
import { Some } from './some.js';

const [FIRST_GROUPS, FIRST_IN_GROUP] = [6, 30];

type Prospect = Api['Prospect'];

interface Props {
  prospects: readonly Prospect[];
  first: number;
  /** Without it, the list is only to be read. */
  onPick?: (prospect: Prospect) => void;
  /** What follows a line's words, and what stands at its end. */
  tagOf?: (prospect: Prospect) => ReactNode;
  actionOf?: (prospect: Prospect) => ReactNode;
  /** Those to show above the groups as well. */
  leading?: readonly Prospect[];
}

/** The parts of a price, and the days, that a label does not give itself. */
export const priceBeside = (label: string, amounts: readonly string[], days: number): string =>
  [...amounts, days > 0 && counted(days, 'day')].filter((part) => part && !label.includes(part)).join(' · ');

/** What leaves the pools or, for a flaw, what it pays. */
export function termsOf(pools: Api['Overview']['pools'], { moved }: Prospect): string {
  const gains = Object.entries(moved).flatMap(([pool, amount]) =>
    amount > 0 ? `+${inUnits(pools, pool, amount)}` : [],
  );
  return priceOf(pools, moved) || gains.join(' and ');
}

function Line({
  prospect,
  onPick,
  tagOf,
  actionOf,
}: Omit<Props, 'prospects' | 'first'> & { prospect: Prospect }): ReactNode {
  const { pools } = useCampaign().overview;
  const { label, description, days, missing } = prospect;
  const price = priceBeside(label, [termsOf(pools, prospect)], days);
  const words = (
    <>
      <span className="label">
        {label} {tagOf?.(prospect)}
        <About text={description} />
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

const isPossible = ({ missing }: Prospect): boolean => missing.length === 0;

/** The groups in the order of the sheet, but that those with nothing possible come last. */
function groupsOf(prospects: readonly Prospect[], { sections }: Api['Layout']): [string, Prospect[]][] {
  const place = (group: string): number => {
    const index = sections.findIndex(({ title }) => capitalised(title) === group);
    return index < 0 ? sections.length : index;
  };
  return [...grouped(prospects, ({ group = 'other' }) => capitalised(group))].sort(
    ([a, ofA], [b, ofB]) => Number(ofB.some(isPossible)) - Number(ofA.some(isPossible)) || place(a) - place(b),
  );
}

const possible = (prospects: readonly Prospect[]): string =>
  `${figure(prospects.filter(isPossible).length)} of ${figure(prospects.length)} possible`;

/** What a character could do next: first what is affordable, then the rest with what it lacks. Many go by group. */
export function Prospects({ prospects, first, onPick, leading = [], ...extras }: Props): ReactNode {
  const [search, setSearch] = useState('');
  const groups = groupsOf(prospects, useCampaign().overview.layout);
  const [hasAll, setAll] = useState(false);
  const listed = hasAll || groups.length <= FIRST_GROUPS + 1 ? groups : groups.slice(0, FIRST_GROUPS);
  const isGrouped = !search && groups.length > 1 && prospects.length > first;
  const found = foundAmong(prospects, search, ({ label, group, description }) => [label, group, description]);
  const pick =
    onPick &&
    ((prospect: Prospect): void => {
      setSearch('');
      onPick(prospect);
    });
  const list = (some: readonly Prospect[], most: number): ReactNode => (
    <Some items={some} first={most} keyOf={({ command }) => JSON.stringify(command)}>
      {(prospect) => <Line prospect={prospect} onPick={pick} {...extras} />}
    </Some>
  );
  return (
    <Stack gap={4}>
      {prospects.length > first && <Search label="Search the choices" value={search} onChange={setSearch} />}
      {!search && !prospects.some(isPossible) && (
        <Text size="sm" c="dimmed" mt={4}>
          Nothing is affordable just now.
        </Text>
      )}
      {search && found.length === 0 && (
        <Text size="sm" c="dimmed" mt={4}>
          Nothing matches.
        </Text>
      )}
      {list(isGrouped ? leading : found, first)}
      {isGrouped && (
        <div>
          {listed.map(([title, own]) => (
            <Fold key={title} title={title} aside={possible(own)}>
              <About text={commonTo(own)} />
              {list(withoutCommon(own), FIRST_IN_GROUP)}
            </Fold>
          ))}
          {listed.length < groups.length && (
            <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setAll(true)}>
              Show {figure(groups.length - listed.length)} more groups
            </Button>
          )}
        </div>
      )}
    </Stack>
  );
}
