import { Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useId, type ReactNode } from 'react';

interface Props {
  title: string;
  /** A line under the title. */
  lead?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function Page({ title, lead, actions, children }: Props): ReactNode {
  useDocumentTitle(`${title} · Daybook`);
  return (
    <Stack gap="md">
      <Group justify="space-between" align="flex-end" gap="sm">
        <div style={{ minWidth: 0 }}>
          <Title>{title}</Title>
          <Text component="div" c="dimmed" size="sm" mt={4}>
            {lead}
          </Text>
        </div>
        {actions && (
          <Group gap="xs" className="unprinted">
            {actions}
          </Group>
        )}
      </Group>
      {children}
    </Stack>
  );
}

export function Panel({ title, lead, actions, children, className = '' }: Props & { className?: string }): ReactNode {
  const id = useId();
  return (
    <section className={`panel ${className}`} aria-labelledby={id}>
      <Group justify="space-between" gap="xs" mb={lead ? 2 : 'xs'}>
        <Title order={2} id={id} miw={0}>
          {title}
        </Title>
        {actions}
      </Group>
      {lead && (
        <Text size="sm" c="dimmed" mb="sm">
          {lead}
        </Text>
      )}
      {children}
    </section>
  );
}

/** Says why there is nothing here, and what would change that. */
export const Empty = ({ title, children, actions }: Omit<Props, 'lead'>): ReactNode => (
  <Stack align="center" gap={6} py="xl" px="md" ta="center">
    <Text ff="var(--serif)" fw={600} size="lg">
      {title}
    </Text>
    <Text size="sm" c="dimmed" maw="28rem">
      {children}
    </Text>
    {actions && (
      <Group gap="xs" mt="xs" justify="center">
        {actions}
      </Group>
    )}
  </Stack>
);
