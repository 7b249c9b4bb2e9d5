import { Button, Group, SegmentedControl, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { MemberTags } from '../../parts/member-status.js';
import { Panel } from '../../parts/page.js';
import { Search, WORTH_A_SEARCH } from '../../parts/search.js';
import { Some } from '../../parts/some.js';
import { useCampaign } from '../../shell/campaign.js';
import { counted, figure, matches } from '../../words.js';
import { attendanceOf, mayAttend, type Attendance, type Editing } from './plan.js';

const ATTENDANCES: { value: Attendance; label: string }[] = [
  { value: 'present', label: 'Here' },
  { value: 'absent', label: 'Absent' },
  { value: 'out', label: 'Out' },
];

/** Who is at the table. A crowd is marked all at once, and the exceptions are then found by name. */
export function Roll({ plan, change }: Editing): ReactNode {
  const [search, setSearch] = useState('');
  const all = useCampaign().members.filter(({ sheet }) => mayAttend(sheet));
  const found = all.filter(({ sheet }) => matches(sheet.name, search));
  const mark = (ids: readonly string[], value: Attendance): void =>
    change({ attendance: { ...plan.attendance, ...Object.fromEntries(ids.map((id) => [id, value])) } });
  const isCrowd = all.length > WORTH_A_SEARCH;
  const tally = ATTENDANCES.map(
    ({ value, label }) =>
      `${figure(all.filter(({ sheet }) => attendanceOf(plan, sheet) === value).length)} ${label.toLowerCase()}`,
  );
  return (
    <Panel
      title="At the table"
      lead="An absent character gets part of a share. One who is out gets nothing."
      actions={isCrowd && <Text size="sm">{tally.join(', ')}</Text>}
    >
      {isCrowd && (
        <Group gap="xs" mb="xs">
          <Search
            label={`Search ${counted(all.length, 'character')}`}
            flex="1 1 12rem"
            value={search}
            onChange={setSearch}
          />
          <Group gap={6}>
            {ATTENDANCES.map(({ value, label }) => (
              <Button
                key={value}
                variant="default"
                size="xs"
                disabled={found.length === 0}
                onClick={() =>
                  mark(
                    found.map(({ sheet }) => sheet.id),
                    value,
                  )
                }
              >
                {found.length < all.length ? 'These' : 'All'} {label.toLowerCase()}
              </Button>
            ))}
          </Group>
        </Group>
      )}
      {found.length === 0 && (
        <Text size="sm" c="dimmed">
          Nobody of that name is in play.
        </Text>
      )}
      <Some items={found} first={12} keyOf={({ sheet }) => sheet.id}>
        {(member) => (
          <Group justify="space-between" wrap="nowrap" gap="xs" my={-3}>
            <Text component="div" fw={550} size="sm" miw={0}>
              {member.sheet.name} <MemberTags member={member} />
            </Text>
            <SegmentedControl
              size="xs"
              flex="none"
              aria-label={member.sheet.name}
              data={ATTENDANCES}
              value={attendanceOf(plan, member.sheet)}
              onChange={(value) => mark([member.sheet.id], value)}
            />
          </Group>
        )}
      </Some>
    </Panel>
  );
}
