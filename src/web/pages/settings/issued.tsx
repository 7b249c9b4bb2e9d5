import { Button, Code, Group, Stack, Text, TextInput } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { renderSVG } from 'uqr';
import { Notice } from '../../parts/notice.js';

export function Issued({ url }: { url: string }): ReactNode {
  const clipboard = useClipboard();
  return (
    <Stack>
      <img
        src={`data:image/svg+xml,${encodeURIComponent(renderSVG(url, { border: 4 }))}`}
        alt="The link as a QR code"
        width={240}
        height={240}
        style={{ alignSelf: 'center', borderRadius: 8 }}
      />
      <Group gap="xs" wrap="nowrap" align="flex-end">
        <TextInput flex={1} label="Link" readOnly value={url} onFocus={(event) => event.target.select()} />
        {/* A page on plain HTTP has no clipboard. */}
        {isSecureContext && (
          <Button variant="default" onClick={() => clipboard.copy(url)}>
            {clipboard.copied ? 'Copied' : 'Copy'}
          </Button>
        )}
      </Group>
      <Text size="sm" c="dimmed">
        It is shown this once. Whoever has it can sign in, until you revoke it.
      </Text>
      {/^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname) && (
        <Notice tone="warn">
          This link works on this computer only. For the table’s phones, start Daybook with{' '}
          <Code>daybook serve --lan</Code> and invite again.
        </Notice>
      )}
    </Stack>
  );
}
