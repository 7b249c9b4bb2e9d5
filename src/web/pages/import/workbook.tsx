import { Group, Stack, Tabs, Text } from '@mantine/core';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Tag } from '../../parts/notice.js';
import { Some } from '../../parts/some.js';
import type { Answers } from './answers.js';
import { Grid } from './grid.js';
import { Rest } from './outcome.js';
import { placed, placeOf, type Tab } from './places.js';
import { Question } from './question.js';
import { TabRole } from './role.js';
import type { Summary } from './sending.js';

interface Props {
  summary: Summary;
  answers: Answers;
  tab: Tab | undefined;
  onTab: (sheet: string) => void;
}

/** The file by tab, with each fault at its cell or column, and above the grid those that have no place in it. */
export function Workbook({ summary: { tabs, faults, meanings, counts, form }, answers, tab, onTab }: Props): ReactNode {
  const { at, rest } = useMemo(() => placed(tab, faults), [tab, faults]);
  const above = rest.filter(({ sheet }) => sheet === tab?.sheet || !tabs.some((each) => each.sheet === sheet));
  const list = useRef<HTMLDivElement>(null);
  // Of many tabs, the open one may be below those in sight.
  useEffect(() => {
    const open = list.current?.querySelector<HTMLElement>('[aria-selected=true]');
    if (open) list.current!.scrollTop = open.offsetTop - 1.5 * open.offsetHeight;
  }, [tab?.sheet]);
  const content = (
    <Stack key={tab?.sheet} gap="xs">
      {tab && (
        <Group justify="space-between" gap="xs">
          <Text size="sm">{tab.reading}</Text>
          {tabs.length > 1 && form !== 'league' && <TabRole sheet={tab.sheet!} answers={answers} />}
        </Group>
      )}
      {above.length > 0 && (
        <Some items={above} first={5}>
          {(fault) => (
            <Question
              fault={fault}
              answers={answers}
              place={placeOf(fault)}
              sheet={tabs.length > 1 ? fault.sheet : undefined}
            />
          )}
        </Some>
      )}
      <Rest count={counts.faults} shown={faults.length} />
      {tab && tab.rows.length > 0 && <Grid tab={tab} faults={at} meanings={meanings} answers={answers} />}
    </Stack>
  );
  if (!tab || tabs.length < 2) return content;
  const open = String(tabs.indexOf(tab));
  return (
    <Tabs value={open} onChange={(index) => onTab(tabs[Number(index)]!.sheet!)}>
      <Tabs.List ref={list} className="import-tabs" aria-label="Tabs of the file">
        {tabs.map(({ sheet }, index) => {
          const count = faults.filter((fault) => fault.sheet === sheet).length;
          return (
            <Tabs.Tab key={sheet} value={String(index)}>
              {sheet} {count > 0 && <Tag tone="harm">{count}</Tag>}
            </Tabs.Tab>
          );
        })}
      </Tabs.List>
      <Tabs.Panel value={open} pt="sm">
        {content}
      </Tabs.Panel>
    </Tabs>
  );
}
