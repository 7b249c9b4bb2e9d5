import { Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';

export const Wordmark = (): ReactNode => (
  <span className="wordmark">
    <img src="/favicon.svg" alt="" width={26} height={26} />
    Daybook
  </span>
);

/** A page with one thing to say, outside any campaign. */
export function SignInPage({ title, children }: { title: string; children: ReactNode }): ReactNode {
  useDocumentTitle(`${title} · Daybook`);
  return (
    <Stack component="main" className="panel" maw="min(28rem, 100% - 2rem)" mx="auto" mt="14vh" p="xl">
      <Wordmark />
      <Title>{title}</Title>
      {children}
    </Stack>
  );
}
