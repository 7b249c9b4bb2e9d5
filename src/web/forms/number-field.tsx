import { TextInput, type TextInputProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import type { Schema } from '../api/types.js';
import { capitalised } from '../words.js';
import { decimalsOf, faultInNumber, numberIn, type Typed } from './numbers.js';

/** "2,500" is "2," on the way, which is no mistake yet. */
const PAUSE_MS = 500;
const KEYPAD_HAS_POINT = (0.5).toLocaleString().includes('.');

type Props<Value> = Omit<TextInputProps, 'value' | 'onChange'> & { value: unknown; onChange: (value: Value) => void };

/** A box for a value that is read from text. It never changes or drops a character, and says what is wrong instead. */
export function ParsedInput<Value>({
  value,
  onChange,
  parse,
  fault,
  error,
  ...rest
}: Props<Value> & { parse: (text: string) => Value; fault?: string }): ReactNode {
  const [typed, setTyped] = useState('');
  const [lasting] = useDebouncedValue(fault, PAUSE_MS);
  return (
    <TextInput
      autoComplete="off"
      {...rest}
      error={fault && lasting ? `${capitalised(fault)}.` : error}
      value={parse(typed) === value ? typed : ((value as Typed)?.toString() ?? '')}
      onChange={({ target }) => {
        setTyped(target.value);
        if (parse(target.value) !== value) onChange(parse(target.value));
      }}
    />
  );
}

/** The field for every number in the app. */
export function NumberField({ schema, ...rest }: Props<Typed> & { schema: Schema }): ReactNode {
  // A phone's keypad has no minus, and its decimal mark is that of the phone's language.
  const fitsKeypad = (schema.minimum ?? -1) >= 0 && (decimalsOf(schema) === 0 || KEYPAD_HAS_POINT);
  return (
    <ParsedInput
      {...rest}
      inputMode={fitsKeypad ? 'decimal' : 'text'}
      parse={numberIn}
      fault={faultInNumber(schema, rest.value)}
    />
  );
}
