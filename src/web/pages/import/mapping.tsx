import { NativeSelect, SimpleGrid, Text, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { useCampaign } from '../../shell/campaign.js';
import { capitalised } from '../../words.js';

const ROLES = {
  ignore: 'Leave out',
  character: 'Character',
  note: 'Note',
  date: 'Date',
  'real-date': 'Real date, whatever the calendar',
  day: 'Game day',
  session: 'Game session',
  skill: 'Skill',
  level: "Skill's level",
  pool: "The amount's pool",
  amount: "Amount, in the row's pool",
};

function meaningsFor(
  { header, meaning }: Api['ImportColumn'],
  pools: Api['Overview']['pools'],
): NativeSelectProps['data'] {
  const named = Object.entries(pools).map(([id, { name }]) => ({ id, name: capitalised(name) }));
  const groups = {
    'About the row': Object.entries(ROLES),
    Amounts: [
      ...named.map(({ id, name }) => [id, name]),
      ...named.map(({ id, name }) => [`${id}-spent`, `${name} spent`]),
      ...(header ? [[`new:${header}`, `A new pool, ${header}`]] : []),
    ],
    "One character's amounts": header
      ? named.map(({ id, name }) => [`${id}-of:${header}`, `${name} of ${header}`])
      : [],
  };
  const isListed = Object.values(groups).some((items) => items.some(([value]) => value === meaning));
  return [
    ...(isListed ? [] : [{ value: meaning, label: capitalised(meaning.replace('-of:', ' of ').replace('-', ' ')) }]),
    ...Object.entries(groups)
      .filter(([, items]) => items.length > 0)
      .map(([group, items]) => ({ group, items: items.map(([value = '', label = '']) => ({ value, label })) })),
  ];
}

interface Props {
  columns: readonly Api['ImportColumn'][];
  /** The meanings set by hand, by the column's number. */
  chosen: Readonly<Record<number, string>>;
  onChoose: (column: number, meaning: string) => void;
}

export function Mapping({ columns, chosen, onChoose }: Props): ReactNode {
  const { pools } = useCampaign().overview;
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, md: 3, lg: 5 }} spacing="sm">
      {columns.map(
        (column, index) =>
          (column.header || column.samples.length > 0) && (
            <div key={index}>
              <NativeSelect
                label={column.header || `Column ${index + 1}`}
                data={meaningsFor(column, pools)}
                value={chosen[index + 1] ?? column.meaning}
                onChange={(event) => onChoose(index + 1, event.target.value)}
              />
              <Text size="xs" c="dimmed" mt={4} truncate>
                {column.samples.join(' · ') || 'Empty'}
              </Text>
            </div>
          ),
      )}
    </SimpleGrid>
  );
}
