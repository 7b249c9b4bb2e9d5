import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

/** A dialog's form can arrive after the dialog has placed the focus. On a phone, the keyboard would hide the cost. */
function focusFirstField(form: HTMLFormElement | null): void {
  if (form?.closest('[role=dialog]') && matchMedia('(pointer: fine)').matches) {
    const first = form.querySelector<HTMLElement>('input:not([type=hidden]), select, textarea');
    first?.setAttribute('data-autofocus', '');
    first?.focus();
  }
}

export const Form = ({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode => (
  <form
    ref={focusFirstField}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    <Stack>{children}</Stack>
  </form>
);
