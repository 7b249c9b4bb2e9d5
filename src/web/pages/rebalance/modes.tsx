import { Button, Title } from '@mantine/core';
import { IconAlertTriangle, IconBan, IconCircleCheck, IconSkull } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { counted } from '../../words.js';
import { alarmsIn, MODES, tallyOf, type Result } from './harms.js';

const MOST_TOLD = 4;

function Verdict({ result }: { result: Result }): ReactNode {
  const { refusal, outcomes, raised } = result;
  const alarms = alarmsIn(result);
  const isDeadly = alarms[0]?.kind === 'death';
  const findings =
    raised.length > 0 && `${counted(raised.length, 'earlier entry', 'earlier entries')} would break a rule.`;
  const [tone, Icon, headline] = refusal
    ? (['plain', IconBan, 'Not possible'] as const)
    : alarms.length > 0
      ? (['harm', isDeadly ? IconSkull : IconAlertTriangle, tallyOf(alarms).join('\n')] as const)
      : findings
        ? (['warn', IconAlertTriangle, counted(raised.length, 'finding')] as const)
        : (['good', IconCircleCheck, 'No one is harmed'] as const);
  return (
    <div className="verdict" data-tone={tone} data-deadly={isDeadly} role="status">
      <strong>
        <Icon size={20} aria-hidden />
        {headline}
      </strong>
      {refusal && <p>{refusal.message}</p>}
      {alarms.slice(0, MOST_TOLD).map(({ sentence }, index) => (
        <p key={index}>{sentence}</p>
      ))}
      {alarms.length > MOST_TOLD && <p>And {alarms.length - MOST_TOLD} more, marked below.</p>}
      {findings && <p>{findings}</p>}
      {tone === 'good' && (
        <p>
          {outcomes.length === 0
            ? 'No sheet changes.'
            : `${counted(outcomes.length, 'sheet changes', 'sheets change')}.`}
        </p>
      )}
    </div>
  );
}

interface Props {
  /** Without them, the modes are only introduced. */
  results?: readonly Result[];
  disabled: boolean;
  onApply: (result: Result) => void;
}

export const Modes = ({ results, disabled, onApply }: Props): ReactNode => (
  <div className="modes">
    {(Object.keys(MODES) as Api['Mode'][]).map((mode) => {
      const { title, meaning } = MODES[mode];
      const result = results?.find((each) => each.mode === mode);
      return (
        <section key={mode} className="panel mode" aria-label={title}>
          <div>
            <Title order={2}>{title}</Title>
            <p data-tone="plain">{meaning}</p>
          </div>
          {result && <Verdict result={result} />}
          {result && (
            <Button
              variant="default"
              aria-label={`Apply: ${title}`}
              disabled={disabled || result.refusal !== undefined}
              onClick={() => onApply(result)}
            >
              Apply…
            </Button>
          )}
        </section>
      );
    })}
  </div>
);
