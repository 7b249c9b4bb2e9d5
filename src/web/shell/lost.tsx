import { Button, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { SignInPage } from './sign-in-page.js';

/** A wrong address, or a page that failed, as one does whose files an upgrade has replaced. */
export function Lost(): ReactNode {
  const unknown = isRouteErrorResponse(useRouteError());
  return (
    <SignInPage title={unknown ? 'There is no such page' : 'This page could not be shown'}>
      <Text>{unknown ? 'The address may be mistyped.' : 'Nothing that was recorded is lost.'}</Text>
      <Button component="a" href={unknown ? '/' : location.pathname}>
        {unknown ? 'Go to your campaigns' : 'Load it again'}
      </Button>
    </SignInPage>
  );
}
