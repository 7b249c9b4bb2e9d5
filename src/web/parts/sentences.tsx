import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { figure } from '../words.js';

const MOST_TOLD = 3;

interface Props {
  /** Whom they are about, if that is not plain. */
  name?: string;
  sentences: readonly string[];
  note?: string;
  children?: ReactNode;
}

/** What a request does, in a few lines, and what was said of it. */
export const Sentences = ({ name, sentences, note, children }: Props): ReactNode => (
  <div style={{ minWidth: 0 }}>
    <Text size="sm">
      {name && <b>{name}: </b>}
      {sentences.slice(0, MOST_TOLD).join('; ')}
      {sentences.length > MOST_TOLD && `; and ${figure(sentences.length - MOST_TOLD)} more`}
    </Text>
    {note && (
      <Text component="q" ff="var(--serif)" fs="italic">
        {note}
      </Text>
    )}
    {children}
  </div>
);
