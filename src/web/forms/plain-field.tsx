import { Checkbox, TagsInput, Textarea, TextInput } from '@mantine/core';
import { use, type ReactNode } from 'react';
import type { Schema } from '../api/types.js';
import { hyphenated } from '../words.js';
import { FormScope } from './choices.js';
import { DayField } from './day-field.js';
import { FormulaField } from './formula-field.js';
import { ManyPicker, Picker, type FieldLabels } from './inputs.js';
import { NumberField, ParsedInput } from './number-field.js';
import { NumberListField } from './number-list-field.js';
import { numberIn } from './numbers.js';
import { useOffered } from './rules-scope.js';
import { isId, isNumeric, wordingOf } from './schema.js';

export interface FieldProps {
  name: string;
  /** From the root of the command or the rules, as a refusal gives it. */
  path: string;
  schema: Schema;
  required?: boolean;
  value: unknown;
  onChange: (value: unknown) => void;
  /** In place of the wording that the schema gives. */
  labels?: FieldLabels;
}

const [LONG_HINT, LONG_PLACEHOLDER] = [34, 18];

/** "Must be a whole number.", out of a refusal that says so of a path. */
function demandOn(path: string, message: string): string | undefined {
  const demand = message.split(`${path} must `)[1]?.split(/(?<=\.) /)[0];
  return demand && `Must ${demand}`;
}

function useLabels({ name, path, schema, required, labels }: FieldProps): FieldLabels {
  const { refusal } = use(FormScope);
  const wording = labels ?? wordingOf(name, schema);
  const isWide =
    (wording.description?.length ?? 0) > LONG_HINT || (wording.placeholder?.length ?? 0) > LONG_PLACEHOLDER;
  const error = refusal?.path === path && (demandOn(path, refusal.message) ?? true);
  return { className: isWide ? 'wide' : undefined, required, error, 'data-path': path, ...wording };
}

/** For a field that takes a number, or else a flag or a word. */
function guessed(text: string, kinds: readonly Schema[]): unknown {
  const number = numberIn(text);
  if (typeof number !== 'string') return number;
  return kinds.some(({ type }) => type === 'boolean') && /^(true|false)$/.test(text) ? text === 'true' : text;
}

/** What one box holds: a number, flag, word, choice, formula or long list of numbers. */
export function PlainField(props: FieldProps): ReactNode {
  const { name, path, schema, required, value, onChange } = props;
  const labels = useLabels(props);
  const choices = useOffered(name, schema);
  const text = (value as string | number | boolean | undefined)?.toString();

  if (schema['x-formula']) return <FormulaField {...labels} {...{ path, schema, value, onChange }} />;
  if (schema.items) return <NumberListField {...labels} {...{ schema, value, onChange }} />;
  if (choices) {
    const pick = (picked?: string): void =>
      onChange(picked !== undefined && isNumeric(schema) ? Number(picked) : picked);
    const className = choices.some(({ label }) => label.length > 18) ? 'wide' : labels.className;
    return <Picker {...labels} className={className} choices={choices} value={text} onChange={pick} />;
  }
  if (schema.type === 'boolean') {
    const { label, description } = labels;
    const tick = (checked: boolean): void => onChange(checked || (required ? false : undefined));
    return (
      <Checkbox
        className="wide"
        data-path={path}
        {...{ label, description }}
        checked={value === true}
        onChange={(event) => tick(event.target.checked)}
      />
    );
  }
  const editing = { ...labels, value, onChange };
  if (schema['x-names'] === 'day') return <DayField {...editing} schema={schema} />;
  if (isNumeric(schema)) return <NumberField {...editing} schema={schema} />;
  if (schema.oneOf) return <ParsedInput {...editing} parse={(typed) => guessed(typed, schema.oneOf!)} />;
  const isProse = schema.maxLength !== undefined && schema.maxLength >= 1000;
  const writing = {
    ...labels,
    className: schema.pattern || schema.format ? labels.className : 'wide',
    value: text ?? '',
    onChange({ target: { value: typed } }: { target: { value: string } }): void {
      onChange(typed === '' ? undefined : isId(schema) ? hyphenated(typed) : typed);
    },
  };
  return isProse ? (
    <Textarea autosize {...writing} />
  ) : (
    <TextInput type={schema.format ?? 'text'} autoComplete="off" {...writing} />
  );
}

/** A list of words or choices, in one box. */
export function WordsField(props: FieldProps): ReactNode {
  const { name, schema, required, value, onChange } = props;
  const item = schema.items!;
  const labels = { ...useLabels(props), className: 'wide', required: false };
  const choices = useOffered(name, item);
  const words = (value ?? []) as string[];
  const keep = (kept: string[] = []): void => onChange(kept.length > 0 || required ? kept : undefined);
  if (choices) return <ManyPicker {...labels} choices={choices} value={words} onChange={keep} />;
  return (
    <TagsInput
      {...labels}
      placeholder="Type, then Enter"
      value={words}
      onChange={(typed) => keep(isId(item) ? typed.map(hyphenated) : typed)}
    />
  );
}
