import { Button, Group, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form } from '../../forms/form.js';
import type { Verdict } from './answering.js';

interface Props {
  verdict: Verdict;
  verb: string;
  busy: boolean;
  /** With nothing, the GM has thought better of it. */
  onChange: (verdict: Verdict | undefined) => void;
  onSubmit: (verdict: Verdict) => void;
}

/** The note on a verdict. To decline needs none, and to set a rule aside does. */
export function ReasonForm({ verdict, verb, busy, onChange, onSubmit }: Props): ReactNode {
  const note = verdict.note?.trim() || undefined;
  return (
    <Form onSubmit={() => onSubmit({ ...verdict, note })}>
      <Group gap="xs" align="flex-end" justify="flex-end">
        <TextInput
          flex="1 1 16rem"
          label={verdict.override ? 'Why it is allowed' : 'Reason, for the player to read'}
          autoFocus
          autoComplete="off"
          required={verdict.override}
          value={verdict.note ?? ''}
          onChange={(event) => onChange({ ...verdict, note: event.target.value })}
        />
        <Button variant="default" onClick={() => onChange(undefined)}>
          Cancel
        </Button>
        <Button
          type="submit"
          color={verdict.override ? undefined : 'red'}
          loading={busy}
          disabled={verdict.override && !note}
        >
          {verb}
        </Button>
      </Group>
    </Form>
  );
}
