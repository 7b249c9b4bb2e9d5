import { Modal } from '@mantine/core';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Waiting } from '../parts/loaded.js';
import { AskContext } from './ask.js';
import type { Question } from './question.js';

const CommandForm = lazy(async () => ({ default: (await import('./command-form.js')).CommandForm }));

/** The one dialog in which any page asks for a command. It lies over drawers, and under pickers' lists. */
export function Asking({ children }: { children: ReactNode }): ReactNode {
  const [question, ask] = useState<Question>();
  // An answer can come after its dialog has given way to another.
  const close = (): void => ask((open) => (open === question ? undefined : open));
  return (
    <AskContext value={ask}>
      {children}
      <Modal
        opened={question !== undefined}
        onClose={close}
        title={question?.title}
        size="32rem"
        zIndex={250}
        xOffset={8}
        transitionProps={{ exitDuration: 0 }}
      >
        <Suspense fallback={<Waiting />}>{question && <CommandForm question={question} onDone={close} />}</Suspense>
      </Modal>
    </AskContext>
  );
}
