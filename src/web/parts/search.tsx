import { TextInput, type TextInputProps } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import type { ReactNode } from 'react';

/** A list of more names than this gets a search. */
export const WORTH_A_SEARCH = 8;

type Props = Omit<TextInputProps, 'onChange'> & { label: string; onChange: (words: string) => void };

export const Search = ({ label, onChange, ...rest }: Props): ReactNode => (
  <TextInput
    type="search"
    aria-label={label}
    placeholder={label}
    maxLength={200}
    leftSection={<IconSearch size={16} aria-hidden />}
    onChange={(event) => onChange(event.target.value)}
    {...rest}
  />
);
