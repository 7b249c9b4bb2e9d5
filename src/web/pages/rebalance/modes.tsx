import { Button, Title } from '@mantine/core';
import { IconAlertTriangle, IconBan, IconCircleCheck, IconSkull, type Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import type { Tone } from '../../parts/notice.js';
import { counted } from '../../words.js';
import { alarmsIn, MODES, tallyOf, type Result } from './harms.js';
import { Setbacks } from './setbacks.js';

const MOST_TOLD = 4;

function verdictOn(result: Result): { tone: Tone; Icon: Icon; headline: string; isDeadly?: boolean } {
  const alarms = alarmsIn(result);
  const isDeadly = alarms[0]?.kind === 'death';
  if (result.refusal) return { tone: 'plain', Icon: IconBan, headline: 'Not possible' };
  if (alarms.length > 0)
    return {
      tone: 'harm',
      Icon: isDeadly ? IconSkull : IconAlertTriangle,
      headline: tallyOf(alarms).join('\n'),
      isDeadly,
    };
  if (result.raises > 0) return { tone: 'warn', Icon: IconAlertTriangle, headline: counted(result.raises, 'finding') };
  return { tone: 'good', Icon: IconCircleCheck, headline: 'No one is harmed' };
}

/** Where the modes are below the editor, their verdicts are repeated next to the number being typed. */
export const Glance = ({ results }: { results: readonly Result[] }): ReactNode => (
  <div className="glance" aria-hidden>
    {results.map((result) => {
      const { tone, headline, isDeadly } = verdictOn(result);
      return (
        <div key={result.mode} className="verdict" data-tone={tone} data-deadly={isDeadly}>
          {MODES[result.mode].title}
          <b>{headline}</b>
        </div>
      );
    })}
  </div>
);

function Verdict({ result }: { result: Result }): ReactNode {
  const { refusal, outcomes, raises } = result;
  const { tone, Icon, headline, isDeadly } = verdictOn(result);
  const alarms = alarmsIn(result);
  const findings = raises > 0 && `${counted(raises, 'earlier entry', 'earlier entries')} would break a rule.`;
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
          {result && (
            <div className="results">
              <Verdict result={result} />
              <Setbacks plans={result.plans} />
            </div>
          )}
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
