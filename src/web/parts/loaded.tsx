import { Button, Center, Loader } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useConnected } from '../api/connection.js';
import { Notice } from './notice.js';

export function Waiting(): ReactNode {
  if (!useConnected()) return <Notice tone="warn">The server does not answer. This will load when it is back.</Notice>;
  return (
    <Center p="xl" role="status" aria-label="Loading" data-waiting>
      <Loader type="dots" color="gray" />
    </Center>
  );
}

interface Props<Data> {
  query: Pick<UseQueryResult<Data>, 'data' | 'error'> & { refetch(): Promise<unknown> };
  children: (data: Data) => ReactNode;
}

export function Loaded<Data>({ query, children }: Props<Data>): ReactNode {
  const { data, error } = query;
  if (data !== undefined) return children(data);
  if (!error) return <Waiting />;
  return (
    <Notice tone="harm">
      {error.message}
      {error.passing && (
        <Button variant="default" size="compact-sm" ml="sm" onClick={() => void query.refetch()}>
          Try again
        </Button>
      )}
    </Notice>
  );
}
