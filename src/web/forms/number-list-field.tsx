import { Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import type { Schema } from '../api/types.js';
import { counted, figure } from '../words.js';
import type { FieldLabels } from './inputs.js';
import { numbersIn } from './number-list.js';
import { faultInNumber, type Typed } from './numbers.js';

type Props = FieldLabels & { schema: Schema; value: unknown; onChange: (value: Typed[] | undefined) => void };

function faultAmong(numbers: readonly Typed[], item: Schema): string | undefined {
  const wrong = numbers.find((each) => faultInNumber(item, each));
  if (wrong === undefined) return undefined;
  const isRunTogether = typeof wrong === 'string' && /^-?\d+(,\d+)+,?$/.test(wrong);
  return isRunTogether
    ? `"${wrong}" could be one number or more. Put a space after each comma that parts two, and a point before decimals.`
    : `"${wrong}" ${faultInNumber(item, wrong)}.`;
}

/** A long list of numbers in one box, so that it can be pasted. */
export function NumberListField({ schema, value = [], onChange, description, error, ...labels }: Props): ReactNode {
  const numbers = value as Typed[];
  const [typed, setTyped] = useState('');
  const fault = faultAmong(numbers, schema.items!);
  const last = numbers.at(-1);
  const read =
    typeof last === 'number' && !fault && `${counted(numbers.length, 'number')}, ending with ${figure(last)}`;
  return (
    <Textarea
      {...labels}
      className="wide"
      autosize
      maxRows={8}
      placeholder="10, 20, 40"
      description={[description, read].filter(Boolean).join('. ')}
      error={fault ?? error}
      value={JSON.stringify(numbersIn(typed)) === JSON.stringify(numbers) ? typed : numbers.join(', ')}
      onChange={({ target }) => {
        const list = numbersIn(target.value);
        setTyped(target.value);
        onChange(list.length > 0 || labels.required ? list : undefined);
      }}
    />
  );
}
