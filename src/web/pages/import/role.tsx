import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { capitalised } from '../../words.js';
import { meaningGiven, type Answers } from './answers.js';

interface Props {
  column: Api['ShownColumn'];
  /** Those that any column can have. */
  meanings: readonly Api['Choice'][];
  answers: Answers;
}

/** What a column holds, and the other things that it could. */
export function Role({ column, meanings, answers }: Props): ReactNode {
  const { key, header, meaning, label } = column;
  if (key === undefined) return <div className="import-role">{capitalised(label)}</div>;
  const choices = new Map([...column.meanings, ...meanings].map((choice) => [choice.value, choice.label]));
  const given = meaningGiven(answers.options, key);
  return (
    <NativeSelect
      size="xs"
      aria-label={`What ${header} holds`}
      data={[...(choices.has(meaning) ? [] : [[meaning, label] as const]), ...choices].map(([value, text]) => ({
        value,
        label: capitalised(text),
      }))}
      value={given !== undefined && choices.has(given) ? given : meaning}
      onChange={({ target }) => answers.give('map', `${key}=${target.value}`)}
    />
  );
}

const TAB_ROLES = {
  '': 'As Daybook reads it',
  log: 'A log: record it',
  summary: 'A summary: only check it',
  ignore: 'Leave this tab out',
};

export function TabRole({ sheet, answers }: { sheet: string; answers: Answers }): ReactNode {
  const given = meaningGiven(answers.options, `${sheet}!`) ?? '';
  const roles = given in TAB_ROLES ? TAB_ROLES : { ...TAB_ROLES, [given]: given.replace('of:', 'The log of ') };
  return (
    <NativeSelect
      size="xs"
      aria-label="What this tab is"
      data={Object.entries(roles).map(([value, label]) => ({ value, label }))}
      value={given}
      onChange={({ target }) => answers.give('map', `${sheet}!=${target.value}`)}
    />
  );
}
