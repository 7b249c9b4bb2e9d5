import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { usePlanning } from '../api/planning.js';
import type { Command } from '../api/types.js';
import { Refusal } from '../parts/notice.js';

interface Props {
  command: Command;
  disabled: boolean;
  onPlanned: () => void;
}

/** Puts what a form holds at the end of its character's plan. */
export function PlanInstead({ command, disabled, onPlanned }: Props): ReactNode {
  const planning = usePlanning(command.character as string, 'form', onPlanned);
  return (
    <>
      {planning.refusal && (
        <div style={{ flexBasis: '100%' }}>
          <Refusal problem={planning.refusal} />
        </div>
      )}
      <Button
        variant="subtle"
        px="xs"
        mr="auto"
        disabled={disabled || planning.busy}
        onClick={() => planning.add(command)}
      >
        Add to plan
      </Button>
    </>
  );
}
