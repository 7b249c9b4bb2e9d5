import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { withoutFlags, type Answers, type Fault } from './answers.js';
import { Setting } from './settings.js';

interface Props {
  fault: Fault;
  answers: Answers;
  /** Where it is in the file, if it is not shown there. */
  place?: string;
  /** Its tab, if the file has several. */
  sheet?: string;
}

/** A fault, with the means to settle it if an answer can. */
export function Question({ fault: { cause, option, choices = [] }, answers, place, sheet }: Props): ReactNode {
  return (
    <div className="import-question" data-tone={option ? 'warn' : 'harm'} tabIndex={-1}>
      <p>
        {place && <b>{place}: </b>}
        {withoutFlags(cause)}
      </p>
      {option && choices.length > 0 && option !== 'year' && (
        <Group gap={6}>
          {choices.map(({ value, label }) => (
            <Button key={value} variant="default" size="xs" onClick={() => answers.give(option, value)}>
              {label}
            </Button>
          ))}
        </Group>
      )}
      {option && (choices.length === 0 || option === 'year' || option === 'character') && (
        <Setting option={option} answers={answers} sheet={sheet} />
      )}
    </div>
  );
}
