import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';

export const Form = ({ onSubmit, children }: { onSubmit: () => void; children: ReactNode }): ReactNode => (
  <form
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    <Stack>{children}</Stack>
  </form>
);
