import { SimpleGrid } from '@mantine/core';
import type { ReactNode } from 'react';
import { Picker } from '../../forms/inputs.js';
import { useCampaign } from '../../shell/campaign.js';
import type { Options, Summary } from './sending.js';

type Question = readonly [option: keyof Options, label: string, choices: Readonly<Record<string, string>>];

const QUESTIONS: readonly Question[] = [
  [
    'dates',
    'Dates are written',
    { dmy: 'Day first: 31/1/2026', mdy: 'Month first: 1/31/2026', ymd: 'Year first: 26-01-31' },
  ],
  [
    'decimal',
    'Amounts are written',
    { point: 'With a decimal point: 1,250.5', comma: 'With a decimal comma: 1.250,5' },
  ],
  [
    'encoding',
    'The text is in',
    {
      'windows-1252': 'Western (Windows)',
      macintosh: 'Western (old Mac)',
      'windows-1250': 'Central European (Windows)',
      'windows-1251': 'Cyrillic (Windows)',
      'utf-16le': 'UTF-16',
      shift_jis: 'Japanese (Shift JIS)',
      gbk: 'Simplified Chinese (GBK)',
      big5: 'Traditional Chinese (Big5)',
      'euc-kr': 'Korean (EUC-KR)',
    },
  ],
];

const EDITED = {
  amend: 'Amend the entries',
  skip: 'Leave the entries as they are',
  add: 'They are new rows: add them',
};

interface Props {
  summary: Summary;
  options: Options;
  onChange: (options: Options) => void;
}

/** Asks only what the file has left open, or what has been answered already. */
export function Doubts({ summary: { faults, sheets, sheet, counts }, options, onChange }: Props): ReactNode {
  const { sheets: party } = useCampaign();
  const isOpen = (option: keyof Options): boolean =>
    option in options || faults.some((fault) => fault.option === option);
  const when = (asked: boolean, question: Question): Question[] => (asked ? [question] : []);
  const questions = [
    ...when(sheets.length > 1, ['sheet', 'Sheet', Object.fromEntries(sheets.map((name) => [name, name]))]),
    ...QUESTIONS.filter(([option]) => isOpen(option)),
    ...when(isOpen('character') && party.length > 0, [
      'character',
      'Or the whole log is of',
      Object.fromEntries(party.map(({ id, name }) => [id, name])),
    ]),
    ...when(counts.edited > 0 || isOpen('edited'), ['edited', 'Rows that were edited', EDITED]),
  ];
  const values: Options = { sheet, edited: 'amend', ...options };
  if (questions.length === 0) return null;
  return (
    <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="sm">
      {questions.map(([option, label, choices]) => (
        <Picker
          key={option}
          label={label}
          placeholder="Choose…"
          choices={Object.entries(choices).map(([value, text]) => ({ value, label: text }))}
          value={values[option] as string | undefined}
          onChange={(value) => onChange({ ...options, [option]: value })}
        />
      ))}
    </SimpleGrid>
  );
}
