import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Preview } from '../../api/types.js';
import { Alarms, dayOfAward, inUnits, totalOf } from '../../parts/forecast.js';
import { Notice } from '../../parts/notice.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { membersIn } from '../../values.js';
import { figure } from '../../words.js';

/** It passes through the pool, so the rows do not show it. */
const directedIn = ({ entries }: Preview, id: string): number =>
  entries
    .flatMap(({ character, data }) => (character === id ? Object.values(membersIn(membersIn(data).direct)) : []))
    .reduce((sum: number, xp) => sum + Number(xp), 0);

/** What each character gains or loses, and where the party's day ends up. */
export function Summary({ preview, days }: { preview: Preview; days: number }): ReactNode {
  const { overview, sheets, party } = useCampaign();
  const { rows, outcome, rolled } = preview;
  const shares = [...party.funds, ...sheets].flatMap(({ id, name }) => {
    const moved = Object.entries(totalOf(rows.filter(({ character }) => character === id)));
    const sums = moved.map(([pool, amount]) => `${amount > 0 ? '+' : ''}${inUnits(overview.pools, pool, amount)}`);
    const directed = directedIn(preview, id);
    if (directed > 0) sums.push(`${figure(directed)} xp directed`);
    return sums.length > 0 ? { name, sums } : [];
  });
  const caughtUp = dayOfAward(preview, overview.today);
  const remarks = [
    shares.length === 0 && 'Nobody gains or loses anything yet.',
    caughtUp + days > overview.today && `Today becomes day ${figure(caughtUp + days)}.`,
    rolled && 'The ledger rolls the dice when this is recorded.',
  ];
  return (
    <>
      <Alarms outcomes={outcome} />
      {preview.remarks.map((remark) => (
        <Notice key={remark} tone="warn">
          {remark}
        </Notice>
      ))}
      <div className="changes">
        <Some items={shares} first={12}>
          {({ name, sums }) => (
            <Group justify="space-between" wrap="nowrap" fz="sm">
              {name}
              <b style={{ textAlign: 'right' }}>{sums.join(', ')}</b>
            </Group>
          )}
        </Some>
      </div>
      <Text size="sm" c="dimmed">
        {remarks.filter(Boolean).join(' ')}
      </Text>
    </>
  );
}
