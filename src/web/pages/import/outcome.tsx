import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Notice } from '../../parts/notice.js';
import { Panel } from '../../parts/page.js';
import { Some } from '../../parts/some.js';
import { figure } from '../../words.js';
import { withoutFlags } from './answers.js';
import { placeOf } from './places.js';
import type { Summary } from './sending.js';

const FIRST = 8;

export const Rest = ({ count, shown }: { count: number; shown: number }): ReactNode =>
  count > shown && (
    <Text size="sm" c="dimmed" mt="xs">
      And {figure(count - shown)} more.
    </Text>
  );

const Line = ({ place, children }: { place: string; children: ReactNode }): ReactNode => (
  <Group gap="sm" wrap="nowrap" align="baseline" py={4}>
    {place && (
      <Text size="sm" c="dimmed" miw="4rem">
        {place}
      </Text>
    )}
    <Text component="div" size="sm" miw={0} style={{ overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  </Group>
);

export const Remarks = ({ summary: { remarks } }: { summary: Summary }): ReactNode =>
  remarks.map((remark) => (
    <Notice key={remark} tone="warn">
      {withoutFlags(remark)}
    </Notice>
  ));

export const Edits = ({ summary: { edits, counts } }: { summary: Summary }): ReactNode =>
  edits.length > 0 && (
    <Panel title="Edited since the last import">
      <Some items={edits} first={3}>
        {({ sheet, row, action, was, is }) => (
          <Line place={placeOf({ sheet, row })}>
            <del>{was}</del>
            <div>{action === 'void' ? 'Its entry is voided.' : is}</div>
          </Line>
        )}
      </Some>
      <Rest count={counts.edited} shown={edits.length} />
    </Panel>
  );

export const Details = ({ summary: { findings, rows, counts, form } }: { summary: Summary }): ReactNode => (
  <>
    {findings.length > 0 && (
      <Panel title="Findings" lead="History is taken as it was. You can correct or waive these afterwards.">
        <Some items={findings} first={FIRST}>
          {({ row, message }) => <Line place={placeOf({ row })}>{message}</Line>}
        </Some>
        <Rest count={counts.findings} shown={findings.length} />
      </Panel>
    )}
    {rows.length > 0 && (
      <Panel title="What would be recorded">
        <Some items={rows} first={FIRST}>
          {({ origin, name, sentence, recorded, date }) => (
            <Line place={form === 'gcs' ? '' : placeOf({ row: origin?.row })}>
              {date && (
                <Text span inherit c="dimmed">
                  {date} ·{' '}
                </Text>
              )}
              {name && <b>{name}: </b>}
              {sentence}{' '}
              {recorded?.note && (
                <Text component="q" inherit c="dimmed" style={{ whiteSpace: 'pre-line' }}>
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
