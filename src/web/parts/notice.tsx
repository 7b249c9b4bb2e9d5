import { IconAlertTriangle, IconCircleCheck, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Problem } from '../api/client.js';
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
export const reasonFor = ({ message }: Problem): string =>
  capitalised(message.replace(/^(Command \d+ of \d+: )?([a-z-]+: )?/, ''));

export function Refusal({ problem, children }: { problem?: Problem | null; children?: ReactNode }): ReactNode {
  if (!problem) return null;
  return (
    <Notice tone="harm">
      {reasonFor(problem)}
      {problem.passing && ' It is safe to try again: nothing is recorded twice.'}
      {children}
    </Notice>
  );
}
