import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { grouped } from '../../common/grouped.js';

interface Described {
  readonly description?: string;
}

/** What the rules say of an item. */
export const About = ({ text }: { text?: string }): ReactNode =>
  text && (
    <Text span display="block" c="dimmed" fz="0.78rem" fw={400} style={{ whiteSpace: 'pre-line' }}>
      {text}
    </Text>
  );

/** What most items of a group say. It is the group's own description, and is shown once. */
export function commonTo(items: readonly Described[]): string | undefined {
  const [most] = [...grouped(items, ({ description }) => description)].sort(([, a], [, b]) => b.length - a.length);
  return most && most[1].length > Math.max(1, items.length / 2) ? most[0] : undefined;
}

export function withoutCommon<Item extends Described>(items: readonly Item[]): Item[] {
  const common = commonTo(items);
  return items.map((item) => (item.description === common ? { ...item, description: undefined } : item));
}
