import { Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api, Preview } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { numberAt } from '../values.js';
import { counted, figure, spelled } from '../words.js';
import { Notice } from './notice.js';
import { Some } from './some.js';

const MOST_FINDINGS = 3;

export const inUnits = (pools: Api['Overview']['pools'], pool: string, amount: number): string =>
  `${figure(amount)} ${(Math.abs(amount) === 1 && pools[pool]?.one) || (pools[pool]?.unit ?? pool)}`;

/** What leaves the pools: "100 xp and 20 gp". */
export const priceOf = (pools: Api['Overview']['pools'], moved: Api['Amounts']): string =>
  Object.entries(moved)
    .flatMap(([pool, amount]) => (amount < 0 ? inUnits(pools, pool, -amount) : []))
    .join(' and ');

/** "100 xp", "20 gp". */
export const amountsIn = (pools: Api['Overview']['pools'], amounts: Api['Amounts']): string[] =>
  Object.entries(amounts).map(([pool, amount]) => inUnits(pools, pool, amount));

export function totalOf(rows: readonly { moved: Api['Amounts'] }[]): Api['Amounts'] {
  const total = new Map<string, number>();
  for (const { moved } of rows)
    for (const [pool, amount] of Object.entries(moved)) total.set(pool, (total.get(pool) ?? 0) + amount);
  return Object.fromEntries(total);
}

/** The day that an award waits for: today, unless someone at the table is ahead. */
export const dayOfAward = ({ entries }: Preview, today: number): number =>
  entries.reduce((day, { data }) => Math.max(day, numberAt(data, 'today') ?? 0), today);

export const todayMoves = (today: number, day: number): string =>
  `This award moves today on by ${counted(day - today, 'day')}, to day ${figure(day)}, for everyone.`;

export const Alarms = ({ outcomes }: { outcomes: readonly Api['Outcome'][] }): ReactNode =>
  outcomes.some(({ alarms }) => alarms.length > 0) && (
    <Notice tone="harm">
      {outcomes.flatMap(({ character, alarms }) =>
        alarms.map(({ path, sentence }) => (
          <b key={character + path} style={{ display: 'block' }}>
            {sentence}
          </b>
        )),
      )}
    </Notice>
  );

export const Raised = ({
  findings,
  count = findings.length,
}: {
  findings: readonly Api['Finding'][];
  count?: number;
}): ReactNode =>
  findings.length > 0 && (
    <Notice tone="warn">
      Earlier entries would break a rule:
      {findings.slice(0, MOST_FINDINGS).map(({ message }, index) => (
        <div key={index}>{message}</div>
      ))}
      {count > MOST_FINDINGS && `And ${figure(count - MOST_FINDINGS)} more.`}
    </Notice>
  );

/** For each character, the values that move. */
export const Changes = ({ outcomes, named }: { outcomes: readonly Api['Outcome'][]; named: boolean }): ReactNode =>
  outcomes.map(({ character, name, changes, alarms }) => (
    <div key={character} className="changes">
      {named && (
        <Text ff="var(--serif)" fw={600}>
          {name}
        </Text>
      )}
      <Some items={changes} first={4}>
        {({ path, label, before, after, beforeName, afterName }) => (
          <Group
            justify="space-between"
            wrap="nowrap"
            fz="sm"
            data-tone={alarms.some((alarm) => alarm.path === path) ? 'harm' : undefined}
          >
            <span>{label}</span>
            <span style={{ textAlign: 'right' }}>
              <Text span inherit c="dimmed">
                {spelled(beforeName ?? before) || 'none'} →{' '}
              </Text>
              <b>{spelled(afterName ?? after) || 'none'}</b>
            </span>
          </Group>
        )}
      </Some>
    </div>
  ));

/** What a request would cost and do. With `onlyLast`, the rest of the batch has been seen already. */
export function Forecast({ preview, onlyLast }: { preview: Preview; onlyLast?: boolean }): ReactNode {
  const { pools, today } = useCampaign().overview;
  const { outcome, raised, remarks, rolled } = preview;
  const day = dayOfAward(preview, today);
  const rows = onlyLast ? preview.rows.slice(-1) : preview.rows;
  const isOnesOwn = new Set(rows.map(({ character }) => character)).size === 1 && rows[0]?.character !== undefined;
  const price = isOnesOwn && priceOf(pools, totalOf(rows));
  return (
    <Stack gap="xs" className="forecast" role="status">
      {price && <div className="numeral">Costs {price}</div>}
      {rolled ? (
        <Text size="sm">The ledger rolls the dice when this is {preview.needsApproval ? 'approved' : 'recorded'}.</Text>
      ) : (
        <>
          {rows.length === 1 && <Text size="sm">{rows[0]!.sentence}</Text>}
          <Alarms outcomes={outcome} />
          <Raised findings={raised} />
          {[...remarks, ...(day > today && !onlyLast ? [todayMoves(today, day)] : [])].map((remark) => (
            <Notice key={remark} tone="warn">
              {remark}
            </Notice>
          ))}
          {!onlyLast && <Changes outcomes={outcome} named={!isOnesOwn || outcome.length > 1} />}
        </>
      )}
    </Stack>
  );
}
