import { Button, Checkbox, Group, SimpleGrid, TextInput } from '@mantine/core';
import { useId, useState, type ReactNode } from 'react';
import { Picker } from '../../forms/inputs.js';
import { NumberField } from '../../forms/number-field.js';
import { faultInNumber, type Typed } from '../../forms/numbers.js';
import { useCampaign } from '../../shell/campaign.js';
import type { Answers } from './answers.js';
import type { Options, Summary } from './sending.js';

type Wording = readonly [label: string, choices: Readonly<Record<string, string>>];

const PICKED: Readonly<Record<string, Wording>> = {
  trust: ['Where a total differs', { rows: 'Trust the rows', totals: 'Trust the totals' }],
  dates: [
    'Dates are written',
    { dmy: 'Day first: 31/1/2026', mdy: 'Month first: 1/31/2026', ymd: 'Year first: 26-01-31' },
  ],
  decimal: ['Amounts are written', { point: 'With a decimal point: 1,250.5', comma: 'With a decimal comma: 1.250,5' }],
  encoding: [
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
  edited: [
    'Rows that were edited',
    { amend: 'Amend the entries', skip: 'Leave the entries as they are', add: 'They are new rows: add them' },
  ],
};

const YEAR = { type: 'integer', minimum: 1_000, maximum: 9_999 } as const;

/** What is typed counts once it is whole, so the file is not read again for each letter. */
const Typing = ({ onUse, children }: { onUse: () => void; children: ReactNode }): ReactNode => (
  <form
    onSubmit={(event) => {
      event.preventDefault();
      onUse();
    }}
  >
    <Group gap="xs" wrap="nowrap" align="flex-end">
      {children}
      <Button type="submit" variant="default" flex="none">
        Use
      </Button>
    </Group>
  </form>
);

function Year({ options, give }: Answers): ReactNode {
  const [year, setYear] = useState<Typed>(options.year);
  return (
    <Typing onUse={() => faultInNumber(YEAR, year) ?? give('year', year)}>
      <NumberField label="The first row's year" flex={1} schema={YEAR} value={year} onChange={setYear} />
    </Typing>
  );
}

/** Whose log the file is, or one of its tabs. */
function Owner({ options, give, sheet }: Answers & { sheet?: string }): ReactNode {
  const { sheets } = useCampaign();
  const [name, setName] = useState((sheet === undefined && options.character) || '');
  const list = useId();
  return (
    <Typing
      onUse={() =>
        sheet === undefined
          ? give('character', name.trim() || undefined)
          : name.trim() && give('map', `${sheet}!=of:${name.trim()}`)
      }
    >
      <TextInput
        label={sheet === undefined ? 'The whole log is of' : 'This tab is the log of'}
        placeholder="A character's name"
        autoComplete="off"
        flex={1}
        list={list}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <datalist id={list}>
        {sheets.map((each) => (
          <option key={each.id} value={each.name} />
        ))}
      </datalist>
    </Typing>
  );
}

interface SettingProps {
  option: string;
  answers: Answers;
  tabs?: readonly string[];
  /** The tab that it is asked of, if the file has several. */
  sheet?: string;
}

/** The control for an option, or nothing if it has none of its own. */
export function Setting({ option, answers, tabs = [], sheet }: SettingProps): ReactNode {
  const { pools } = useCampaign().overview;
  if (option === 'year') return <Year {...answers} />;
  if (option === 'character') return <Owner {...answers} sheet={sheet} />;
  const wordings: Readonly<Record<string, Wording>> = {
    ...PICKED,
    pool: ['Amounts with no pool are', Object.fromEntries(Object.entries(pools).map(([id, { name }]) => [id, name]))],
    ...(tabs.length > 1 && { sheet: ['Import only the tab', Object.fromEntries(tabs.map((name) => [name, name]))] }),
  };
  const [label, choices] = wordings[option] ?? [];
  if (!choices) return null;
  return (
    <Picker
      label={label}
      placeholder={option === 'edited' ? choices.amend : undefined}
      choices={Object.entries(choices).map(([value, text]) => ({ value, label: text }))}
      value={answers.options[option as keyof Options] as string | undefined}
      onChange={(value) => answers.give(option, value)}
    />
  );
}

const OPTIONS = ['trust', 'dates', 'year', 'decimal', 'character', 'pool', 'sheet', 'encoding'] as const;

/** The answers that were given, so that they can be changed, and the other options a tap away. */
export function Settings({ summary, answers }: { summary: Summary; answers: Answers }): ReactNode {
  const { options, give } = answers;
  const { counts, sheets } = summary;
  const [isOpen, setOpen] = useState(false);
  const shown = [
    ...(counts.edited > 0 || options.edited ? ['edited'] : []),
    ...OPTIONS.filter((option) => isOpen || options[option] !== undefined),
  ];
  return (
    <>
      {shown.length > 0 && (
        <SimpleGrid cols={{ base: 1, xs: 2, md: 3 }} spacing="sm">
          {shown.map((option) => (
            <Setting key={option} option={option} answers={answers} tabs={sheets} />
          ))}
        </SimpleGrid>
      )}
      {(counts.known + counts.edited > 0 || options.allNew) && (
        <Checkbox
          label="This is another log: record every row, even one that looks like an earlier one"
          checked={options.allNew ?? false}
          onChange={({ target }) => give('allNew', target.checked || undefined)}
        />
      )}
      <Button variant="subtle" size="compact-sm" w="fit-content" ml={-8} onClick={() => setOpen(!isOpen)}>
        {isOpen ? 'Fewer options' : 'More options'}
      </Button>
    </>
  );
}
