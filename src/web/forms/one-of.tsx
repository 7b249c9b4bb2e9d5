import { Radio, Stack } from '@mantine/core';
import type { ReactNode } from 'react';

export type Options<Value extends string> = Readonly<Record<Value, readonly [label: string, description: string]>>;

interface Props<Value extends string> {
  label: string;
  description?: string;
  options: Options<Value>;
  value: Value;
  onChange: (value: Value) => void;
}

/** A choice among a few, each with a line on what it means. */
export function OneOf<Value extends string>({ options, ...rest }: Props<Value>): ReactNode {
  return (
    <Radio.Group {...rest}>
      <Stack gap="xs" my={6}>
        {(Object.keys(options) as Value[]).map((value) => (
          <Radio key={value} value={value} label={options[value][0]} description={options[value][1]} />
        ))}
      </Stack>
    </Radio.Group>
  );
}
