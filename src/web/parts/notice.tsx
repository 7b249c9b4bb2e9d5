import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import { withLabels, type Labels } from '../forms/labels.js';
import { capitalised } from '../words.js';

export type Tone = 'plain' | 'good' | 'warn' | 'harm';

const ICONS = { plain: IconInfoCircle, good: IconCircleCheck, warn: IconInfoCircle, harm: IconAlertTriangle };

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'harm' ? 'alert' : 'status'}>
      <Icon size={18} aria-hidden />
      <div>{children}</div>
    </div>
  );
}

export const Tag = ({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }): ReactNode => (
  <span className="tag" data-tone={tone}>
    {children}
  </span>
);

/** Someone at a form knows which command it is, and sees no batch. */
export const reasonFor = ({ message }: { message: string }, labels: Labels = () => undefined): string =>
  capitalised(withLabels(message.replace(/^(Command \d+ of \d+: )?([a-z-]+: )?/, ''), labels));

interface RefusalProps {
  problem?: Problem | null;
  /** Of the form that it is about. */
  labels?: Labels;
  children?: ReactNode;
}

export function Refusal({ problem, labels, children }: RefusalProps): ReactNode {
  if (!problem) return null;
  return (
    <Notice tone="harm">
      {reasonFor(problem, labels)}
      {children}
    </Notice>
  );
}
