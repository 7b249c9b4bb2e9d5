import type { ReactNode } from 'react';
import type { Api } from '../../api/types.js';
import { OneOf, type Options } from '../../forms/one-of.js';

export type Trust = Pick<Api['Settings'], 'approval' | 'sheets'>;

const APPROVALS: Options<Trust['approval']> = {
  claims: ['What the rules cannot check', 'A typed die, a teacher’s rating, free gear, a long stretch of training'],
  all: ['Everything', 'Every purchase and every day of training. Notes and plans never wait.'],
  none: ['Nothing', 'For a table that trusts itself. The rules still apply.'],
};

const SHEETS: Options<Trust['sheets']> = {
  open: ['Everyone', 'The players read each other’s sheets and histories.'],
  private: ['Only its player and the GM', 'The others see a name, and whether they are in play.'],
};

/** The two things that a new campaign is asked, and that its settings can change. */
export const TableChoices = ({
  value,
  onChange,
}: {
  value: Trust;
  onChange: (changes: Partial<Trust>) => void;
}): ReactNode => (
  <>
    <OneOf
      label="Who can read a sheet?"
      options={SHEETS}
      value={value.sheets}
      onChange={(sheets) => onChange({ sheets })}
    />
    <OneOf
      label="What waits for your approval?"
      options={APPROVALS}
      value={value.approval}
      onChange={(approval) => onChange({ approval })}
    />
  </>
);
