import { Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { figure } from '../../words.js';

const realTime = (iso: string): string =>
  new Date(iso).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export const Copies = ({ copies }: { copies: readonly Api['Copy'][] }): ReactNode => (
  <Table>
    <Table.Thead>
      <Table.Tr>
        <Table.Th>Made</Table.Th>
        <Table.Th ta="right">Entries</Table.Th>
        <Table.Th>File</Table.Th>
      </Table.Tr>
    </Table.Thead>
    <Table.Tbody>
      {copies.map(({ file, madeAt, seq }) => (
        <Table.Tr key={file}>
          <Table.Td>{realTime(madeAt)}</Table.Td>
          <Table.Td ta="right">{figure(seq)}</Table.Td>
          <Table.Td>
            <Text size="xs" ff="monospace" c="dimmed" style={{ overflowWrap: 'anywhere' }}>
              {file}
            </Text>
          </Table.Td>
        </Table.Tr>
      ))}
    </Table.Tbody>
  </Table>
);
