import { Button, Group, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';

/** It is no form of its own, since it can be inside one. */
export function AddByName({ label, onAdd }: { label: string; onAdd: (name: string) => void }): ReactNode {
  const [name, setName] = useState('');
  function add(event: { preventDefault(): void }): void {
    event.preventDefault();
    if (name.trim()) onAdd(name.trim());
    setName('');
  }
  return (
    <Group gap="xs" wrap="nowrap">
      <TextInput
        flex={1}
        aria-label={label}
        placeholder={label}
        maxLength={200}
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => event.key === 'Enter' && add(event)}
      />
      <Button variant="default" disabled={!name.trim()} onClick={add}>
        Add
      </Button>
    </Group>
  );
}
