import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Tag } from '../../parts/notice.js';
import { capitalised, figure } from '../../words.js';
import type { Summary } from './sending.js';

function Balance({ of, pool }: { of: Summary['balances'][number]; pool: string }): ReactNode {
  const [before = 0, closing = 0, stated] = [of.before[pool], of.pools[pool], of.stated[pool]];
  return (
    <Table.Td ta="right" style={{ whiteSpace: 'nowrap' }}>
      {!of.created && before !== closing && (
        <Text span size="sm" c="dimmed">
          {figure(before)} →{' '}
        </Text>
      )}
      <b data-tone={closing < 0 ? 'harm' : undefined}>{figure(closing)}</b>
      {stated !== undefined && (
        <div>
          <Tag tone={stated === closing ? 'good' : 'warn'}>
            {stated === closing ? '✓' : '≠'} File: {figure(stated)}
          </Tag>
        </div>
      )}
    </Table.Td>
  );
}

/** Each character's closing balances, beside those that the file itself gives. */
export function Balances({ summary: { pools, balances } }: { summary: Summary }): ReactNode {
  const used = pools.filter(({ id }) => balances.some((of) => of.before[id] || of.pools[id] || id in of.stated));
  const shown = used.length > 0 ? used : pools;
  return (
    <Table.ScrollContainer minWidth={0} type="native" tabIndex={0}>
      <Table>
        <Table.Thead>
          <Table.Tr>
            <Table.Th>Character</Table.Th>
            {shown.map(({ id, name }) => (
              <Table.Th key={id} ta="right">
                {capitalised(name)}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {balances.map((of) => (
            <Table.Tr key={of.character}>
              <Table.Td>
                {of.name} {of.created && <Tag tone="good">New</Tag>}
              </Table.Td>
              {shown.map(({ id }) => (
                <Balance key={id} of={of} pool={id} />
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </Table.ScrollContainer>
  );
}
