import { MultiSelect, NativeSelect, Select, type OptionsFilter } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { capitalised, matches } from '../words.js';
import { worded, type Choice } from './choices.js';
import type { Wording } from './schema.js';

type Editing<Value> = { value: Value | undefined; onChange: (value: Value | undefined) => void };

export type FieldLabels = Partial<Wording> & {
  required?: boolean;
  error?: boolean | string;
  'aria-label'?: string;
  className?: string;
  'data-path'?: string;
};

const FEW = 8;

const byWords: OptionsFilter = ({ options, search }) =>
  options.filter((option) => 'label' in option && matches(option.label, search));

const SEARCHING = {
  searchable: true,
  openOnFocus: false,
  selectFirstOptionOnChange: true,
  filter: byWords,
  limit: 300,
  nothingFoundMessage: 'Nothing matches',
  // The list itself scrolls, which is what assistive technology expects of it.
  withScrollArea: false,
  styles: { options: { maxHeight: '15rem', overflowY: 'auto' } },
} as const;

type Picking = FieldLabels & { choices: readonly Choice[] };

/** A recorded value may no longer be on offer, as an item that was used up is not. */
const including = (choices: readonly Choice[], values: readonly string[]): Choice[] => [
  ...values.filter((value) => !choices.some((choice) => choice.value === value)).map(worded),
  ...choices,
];

/** A few choices get the device's own picker, and many get a search. */
export function Picker({
  choices: offered,
  value,
  onChange,
  placeholder,
  ...rest
}: Editing<string> & Picking): ReactNode {
  const choices = including(offered, value ? [value] : []);
  if (choices.length <= FEW) {
    const none = { value: '', label: placeholder ? capitalised(placeholder) : rest.required ? 'Choose…' : '—' };
    // A default that is one of the choices is listed once: as no value, unless it has been chosen.
    const isNone = ({ label }: Choice): boolean => label === none.label;
    const needsNone = value === undefined || !(rest.required || choices.some(isNone));
    const data = needsNone ? [none, ...choices.filter((choice) => !isNone(choice))] : choices;
    return (
      <NativeSelect
        data={data}
        value={value ?? ''}
        onChange={(event) => onChange(event.target.value || undefined)}
        {...rest}
      />
    );
  }
  return (
    <Select
      {...SEARCHING}
      allowDeselect={!rest.required}
      clearable={!rest.required}
      clearButtonProps={{ bg: 'transparent' }}
      placeholder={placeholder ?? 'Search'}
      data={choices}
      value={value ?? null}
      onChange={(picked) => onChange(picked ?? undefined)}
      {...rest}
    />
  );
}

/** The list closes after each pick, so that it never hides the rest of the form. */
export function ManyPicker({
  choices,
  value = [],
  onChange,
  placeholder,
  ...rest
}: Editing<string[]> & Picking): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <MultiSelect
      {...SEARCHING}
      hidePickedOptions
      dropdownOpened={opened}
      onDropdownOpen={open}
      onDropdownClose={close}
      onOptionSubmit={close}
      placeholder={value.length === 0 ? placeholder : undefined}
      data={including(choices, value)}
      value={value}
      onChange={onChange}
      {...rest}
    />
  );
}
