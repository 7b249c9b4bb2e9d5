import { Group, Table, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice, Tag } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { capitalised, counted, figure } from '../../words.js';
import type { Summary } from './sending.js';

const FIRST = 8;

const Rest = ({ count, shown }: { count: number; shown: number }): ReactNode =>
  count > shown && (
    <Text size="sm" c="dimmed" mt="xs">
      And {figure(count - shown)} more.
    </Text>
  );

const Line = ({ place, children }: { place: string; children: ReactNode }): ReactNode => (
  <Group gap="sm" wrap="nowrap" align="baseline" py={4}>
    <Text size="sm" c="dimmed" miw="4rem">
      {place}
    </Text>
    <Text component="div" size="sm" miw={0} style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  </Group>
);

const rowNamed = (row: number | undefined): string => (row ? `Row ${figure(row)}` : '');

/** A last sentence may name an option of the command line, for which this page has a control. */
const withoutFlags = (cause: string): string =>
  cause.replace(/(?<=\. )[A-Z][^.]* --[a-z][^.]*\.$/, 'You can settle it above.');

export const Faults = ({ summary: { faults, counts } }: { summary: Summary }): ReactNode => (
  <Panel
    title={`${counted(counts.faults, 'thing')} to set right`}
    lead="Nothing is recorded until the whole file can be read."
  >
    <Some items={faults} first={20}>
      {({ row, column, cause }) => (
        <Line place={rowNamed(row)}>
          {column && <b>{column}: </b>}
          {withoutFlags(cause)}
        </Line>
      )}
    </Some>
    <Rest count={counts.faults} shown={faults.length} />
  </Panel>
);

export const Balances = ({ summary: { pools, balances } }: { summary: Summary }): ReactNode => (
  <Table.ScrollContainer minWidth={0} type="native" tabIndex={0}>
    <Table>
      <Table.Thead>
        <Table.Tr>
          <Table.Th>Character</Table.Th>
          {pools.map(({ id, name }) => (
            <Table.Th key={id} ta="right">
              {capitalised(name)}
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {balances.map(({ character, name, created, before, pools: closing }) => (
          <Table.Tr key={character}>
            <Table.Td>
              {name} {created && <Tag tone="good">New</Tag>}
            </Table.Td>
            {pools.map(({ id }) => (
              <Table.Td key={id} ta="right" style={{ whiteSpace: 'nowrap' }}>
                {!created && before[id] !== closing[id] && (
                  <Text span size="sm" c="dimmed">
                    {figure(before[id] ?? 0)} →{' '}
                  </Text>
                )}
                <b data-tone={(closing[id] ?? 0) < 0 ? 'harm' : undefined}>{figure(closing[id] ?? 0)}</b>
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  </Table.ScrollContainer>
);

export const Details = ({ summary: { remarks, edits, findings, rows, counts } }: { summary: Summary }): ReactNode => (
  <>
    {remarks.map((remark) => (
      <Notice key={remark} tone="warn">
        {withoutFlags(remark)}
      </Notice>
    ))}
    {edits.length > 0 && (
      <Panel title="Edited since the last import">
        <Some items={edits} first={FIRST}>
          {({ row, was, is }) => (
            <Line place={rowNamed(row)}>
              <del>{was}</del>
              <div>{is}</div>
            </Line>
          )}
        </Some>
        <Rest count={counts.edited} shown={edits.length} />
      </Panel>
    )}
    {findings.length > 0 && (
      <Panel title="Findings" lead="History is taken as it was. You can correct or waive these afterwards.">
        <Some items={findings} first={FIRST}>
          {({ row, message }) => <Line place={rowNamed(row)}>{message}</Line>}
        </Some>
        <Rest count={counts.findings} shown={findings.length} />
      </Panel>
    )}
    {rows.length > 0 && (
      <Panel title="What would be recorded">
        <Some items={rows} first={rows.length}>
          {({ origin, name, sentence, recorded }) => (
            <Line place={rowNamed(origin?.row)}>
              {name && <b>{name}: </b>}
              {sentence}{' '}
              {recorded?.note && (
                <Text component="q" inherit c="dimmed">
                  {recorded.note}
                </Text>
              )}
            </Line>
          )}
        </Some>
        <Rest count={counts.entries} shown={rows.length} />
      </Panel>
    )}
  </>
);
