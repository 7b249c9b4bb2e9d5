import { Button, Code, Text, TextInput } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useNavigate } from 'react-router';
import { cache, CALLER } from '../api/cache.js';
import { answerTo, api, type Problem } from '../api/client.js';
import { Form } from '../forms/form.js';
import { Loaded, Waiting } from '../parts/loaded.js';
import { Refusal } from '../parts/notice.js';
import { callerQuery } from './caller.js';
import { SignInPage } from './sign-in-page.js';

const keyIn = (link: string): string | null => new URLSearchParams(link.split('#')[1]).get('key');

function SignIn({ problem, onKey }: { problem: Problem | null; onKey: (key: string) => void }): ReactNode {
  const [link, setLink] = useState('');
  return (
    <SignInPage title="Sign in">
      <Text>Open the link that your GM gave you, or paste it here.</Text>
      <Form onSubmit={() => onKey(keyIn(link) ?? link.trim())}>
        <TextInput
          label="Link or key"
          required
          autoComplete="off"
          value={link}
          onChange={(event) => setLink(event.target.value)}
        />
        <Refusal problem={problem} />
        <Button type="submit">Sign in</Button>
      </Form>
      <Text size="sm" c="dimmed">
        Is this your own server? It printed a link when it first started, and <Code>daybook owner-key</Code> makes a new
        one.
      </Text>
    </SignInPage>
  );
}

/** A link that fails leaves the browser's own sign-in as it was. */
const BadLink = ({ problem, onDone }: { problem: Problem; onDone: () => void }): ReactNode => (
  <SignInPage title="That link does not work">
    <Refusal problem={problem} />
    <Text>You are still signed in as before.</Text>
    <Button onClick={onDone}>Go on</Button>
  </SignInPage>
);

/** Trades a link's key for the cookie, and shows the app to whoever has one. */
export function SignedIn(): ReactNode {
  const navigate = useNavigate();
  const [arrivedWith, setArrivedWith] = useState(keyIn(location.hash));
  const {
    mutate: signIn,
    status,
    error,
    reset,
  } = useMutation({
    mutationFn: (key: string) => answerTo(api.POST('/api/session', { headers: { authorization: `Bearer ${key}` } })),
    onMutate: () => navigate(location.pathname, { replace: true }),
    onSettled: () => setArrivedWith(null),
    async onSuccess({ invitations: [newest] }) {
      cache.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== CALLER[0] });
      await cache.resetQueries();
      if (newest && location.pathname === '/') await navigate(`/c/${newest.campaign}`, { replace: true });
    },
  });
  useEffect(() => void (arrivedWith && signIn(arrivedWith)), [arrivedWith, signIn]);
  useWindowEvent('hashchange', ({ newURL }) => void (keyIn(newURL) && signIn(keyIn(newURL)!)));

  const trading = status === 'pending' || (status === 'idle' && arrivedWith !== null);
  const caller = useQuery({ ...callerQuery, enabled: !trading });
  if (trading || (error && caller.isPending)) return <Waiting />;
  if (error && caller.data) return <BadLink problem={error} onDone={reset} />;
  if (error || caller.data === null) return <SignIn problem={error} onKey={signIn} />;
  return (
    <Loaded query={caller}>
      {() => (
        <Suspense fallback={<Waiting />}>
          <ScrollRestoration />
          <Outlet />
        </Suspense>
      )}
    </Loaded>
  );
}
