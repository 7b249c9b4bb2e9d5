import { Button, Group } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useReport } from '../../api/reading.js';
import type { ReportQuery } from '../../api/types.js';
import { Loaded } from '../../parts/loaded.js';
import { Empty } from '../../parts/page.js';
import { Story } from '../../parts/story.js';

const PAGE = 40;

export type Filter = ReportQuery<'history'>;

/** One page at a time, so that a new entry never makes a long history load again. */
export function HistoryPages({ filter }: { filter: Filter }): ReactNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const history = useReport('history', { ...filter, order: 'newest', limit: PAGE, cursor: cursors.at(-1) });

  function turn(to: string[]): void {
    setCursors(to);
    scrollTo(0, 0);
  }

  return (
    <Loaded query={history}>
      {({ rows, next }) => (
        <div aria-busy={history.isPlaceholderData}>
          {rows.length === 0 && <Empty title="Nothing matches">Try fewer words, or everyone’s history.</Empty>}
          <Story rows={rows} named={!filter.character} />
          {(next ?? cursors.length > 0) && (
            <Group justify="space-between" mt="sm">
              <Button variant="default" disabled={cursors.length === 0} onClick={() => turn(cursors.slice(0, -1))}>
                Newer
              </Button>
              <Button
                variant="default"
                disabled={!next || history.isPlaceholderData}
                onClick={() => turn([...cursors, next!])}
              >
                Older
              </Button>
            </Group>
          )}
        </div>
      )}
    </Loaded>
  );
}
