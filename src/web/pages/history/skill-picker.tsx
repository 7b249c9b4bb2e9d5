import type { ReactNode } from 'react';
import { shownRows } from '../../../common/sheet-rows.js';
import { itemsIn } from '../../forms/choices.js';
import { Picker } from '../../forms/inputs.js';
import { levelledIn } from '../../parts/readings.js';
import { useCampaign } from '../../shell/campaign.js';
import { capitalised } from '../../words.js';

interface Props {
  character?: string;
  value?: string;
  onChange: (skill: string | undefined) => void;
}

/** Picks one of whatever has levels in this game: a skill, a trait, a power. What is on a sheet comes first. */
export function SkillPicker({ character, value, onChange }: Props): ReactNode {
  const { sheets, rules, overview, system } = useCampaign();
  const tables = levelledIn(overview.layout);
  if (tables.length === 0) return null;

  const held = sheets
    .filter(({ id }) => character === undefined || id === character)
    .flatMap((sheet) => tables.flatMap((table) => shownRows(sheet, { ...table, within: undefined })))
    .map(({ id, name }) => ({ value: id, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const all = [...held, ...[...new Set(tables.map(({ rows }) => rows))].flatMap((rows) => itemsIn(rules, rows))];
  const choices = [...new Map(all.map((choice) => [choice.value, choice])).values()];
  const noun = system.rules.catalogues[tables[0]!.rows] ?? 'skill';
  return (
    <div style={{ flex: '1 1 9rem' }}>
      <Picker
        aria-label={capitalised(noun)}
        placeholder={`Any ${noun}`}
        choices={choices}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}
