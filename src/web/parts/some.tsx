import { Button } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { figure } from '../words.js';

const STEP = 100;

interface Props<Item> {
  items: readonly Item[];
  first: number;
  label?: string;
  keyOf?: (item: Item) => string | number;
  children: (item: Item, index: number) => ReactNode;
}

/** A ruled list of the first few items, with the rest a tap away. */
export function Some<Item>({ items, first, label, keyOf, children }: Props<Item>): ReactNode {
  const [more, setMore] = useState(0);
  const shown = items.length === first + 1 ? items : items.slice(0, first + more);
  const hidden = items.length - shown.length;
  return (
    <div>
      <ul className="ruled" aria-label={label}>
        {shown.map((item, index) => (
          <li key={keyOf?.(item) ?? index}>{children(item, index)}</li>
        ))}
      </ul>
      {hidden > 0 && (
        <Button variant="subtle" size="compact-sm" ml={-8} onClick={() => setMore(more + STEP)}>
          Show {figure(Math.min(hidden, STEP))} more
        </Button>
      )}
    </div>
  );
}
