import { Button, Text } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { checkConnection, isConnected, useConnected } from '../api/connection.js';
import { SignInPage } from './sign-in-page.js';

/** A wrong address, or a page that failed, as one does whose files an upgrade has replaced. */
export function Lost(): ReactNode {
  const unknown = isRouteErrorResponse(useRouteError());
  const connected = useConnected();
  useEffect(() => void checkConnection(), []);
  // A browser never asks twice for a script that it failed to get, so only a new page can recover.
  useEffect(() => (connected ? undefined : () => void (isConnected() && location.reload())), [connected]);
  if (!connected && !unknown)
    return (
      <SignInPage title="The server does not answer">
        <Text>This page will load when it is back. What you had typed is kept.</Text>
      </SignInPage>
    );
  return (
    <SignInPage title={unknown ? 'There is no such page' : 'This page could not be shown'}>
      <Text>{unknown ? 'The address may be mistyped.' : 'Nothing that was recorded is lost.'}</Text>
      <Button component="a" href={unknown ? '/' : location.pathname}>
        {unknown ? 'Go to your campaigns' : 'Load it again'}
      </Button>
    </SignInPage>
  );
}
