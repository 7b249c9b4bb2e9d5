// The fields whose values depend on another field, which a schema cannot say.
import { Autocomplete, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { optionsOf } from '../../common/guided.js';
import { membersOf, rowsWithin } from '../../common/sheet-rows.js';
import type { Api, Command, Schema } from '../api/types.js';
import { foundAmong } from '../parts/found.js';
import { tablesIn } from '../parts/readings.js';
import { useCampaign, type Campaign } from '../shell/campaign.js';
import { membersIn, valueAt, withMember, type Values } from '../values.js';
import { humanised } from '../words.js';
import { Field } from './field.js';
import { isRequired } from './schema.js';

const FEW = 8;

interface OptionProps {
  label: string;
  options: readonly Api['PickOption'][];
  value: unknown;
  required?: boolean;
  onChange: (option: string | undefined) => void;
}

/** Each option has its description in the list, and the chosen one has it under the field. */
function OptionPicker({ label, options, value, required, onChange }: OptionProps): ReactNode {
  const about = (option: unknown): string | undefined => options.find(({ id }) => id === option)?.description;
  const data = options.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Select
      {...{ label, required, data }}
      className="wide"
      placeholder="Choose…"
      description={about(value)}
      inputWrapperOrder={['label', 'input', 'description']}
      searchable={options.length > FEW}
      filter={({ search }) => [...foundAmong(data, search, (each) => [each.label, about(each.value)])]}
      nothingFoundMessage="Nothing matches"
      openOnFocus={false}
      allowDeselect={false}
      clearable={!required}
      clearButtonProps={{ 'aria-label': `Clear ${label}` }}
      withScrollArea={false}
      styles={{ options: { maxHeight: '19rem', overflowY: 'auto' } }}
      renderOption={({ option }) => (
        <span>
          <b>{option.label}</b>{' '}
          <small data-tone="plain" style={{ display: 'block' }}>
            {about(option.value)}
          </small>
        </span>
      )}
      value={(value as string | undefined) ?? null}
      onChange={(picked) => onChange(picked ?? undefined)}
    />
  );
}

interface PicksProps {
  picks: Api['Picks'];
  chosen: Values;
  /** What has been chosen can be changed, and not taken away. */
  required?: boolean;
  onPick: (pick: string, option: string | undefined) => void;
}

export const PickFields = ({ picks, chosen, required, onPick }: PicksProps): ReactNode =>
  Object.entries(picks.all).map(([pick, { name, options }]) => (
    <OptionPicker
      key={pick}
      {...{ label: name, options, required }}
      value={valueAt(chosen, pick)}
      onChange={(option) => onPick(pick, option)}
    />
  ));

/** The subjects that the character has in the command's row. Nothing, if the row is not taken by subject. */
function subjectsFor(campaign: Campaign, command: Command): string[] | undefined {
  const { field, subject, withSubjects } = campaign.guide.ranks!;
  const id = command[field] as string;
  const sheet = campaign.sheetOf(command.character);
  const held = tablesIn(campaign.overview.layout)
    .filter(({ members, within }) => within && members?.includes(id))
    .flatMap((table) => membersOf(sheet, { ...table, members: [id] }).flatMap((row) => rowsWithin(row, table)))
    .map(({ fields }) => fields![subject]!);
  const ownRule = campaign.members
    .find((member) => member.sheet === sheet)
    ?.ownRules.some(({ path }) => path.split('.')[1] === id);
  return withSubjects.includes(id) || held.length > 0 || ownRule || subject in command ? held : undefined;
}

/** The fields of a command that these draw, in order. Those that others depend on are among them. */
export function guidedIn({ picks, ranks }: Api['Guide'], { type }: Command, { properties = {} }: Schema): string[] {
  if (picks && type === 'create-character') return [picks.field];
  if (picks?.command === type) return [picks.which, picks.option];
  return ranks && ranks.subject in properties ? [ranks.field, ranks.subject] : [];
}

interface Props {
  names: readonly string[];
  schema: Schema;
  command: Command;
  onChange: (command: Command) => void;
}

export function GuidedFields({ names, schema, command, onChange }: Props): ReactNode {
  const campaign = useCampaign();
  const { picks, ranks } = campaign.guide;

  function fieldFor(name: string): ReactNode {
    const value = command[name];
    const set = (changed: unknown): void => onChange(withMember(command, name, changed));
    if (name === picks?.field) {
      const pick = (which: string, option?: string): void => {
        const chosen = withMember(membersIn(value), which, option);
        set(Object.keys(chosen).length > 0 ? chosen : undefined);
      };
      return <PickFields key={name} picks={picks} chosen={membersIn(value)} onPick={pick} />;
    }
    if (name === picks?.option) {
      const options = optionsOf(picks, command[picks.which]);
      const key = `${name} ${String(command[picks.which])}`;
      return (
        options.length > 0 && (
          <OptionPicker key={key} required {...{ label: humanised(name), options, value }} onChange={set} />
        )
      );
    }
    if (name === ranks?.subject) {
      const held = subjectsFor(campaign, command);
      return (
        held && (
          <Autocomplete
            key={name}
            className="wide"
            label={humanised(name)}
            placeholder={held.length > 0 ? 'Pick one, or name a new one' : 'Name one'}
            maxLength={200}
            openOnFocus={false}
            withScrollArea={false}
            data={held}
            value={(value as string | undefined) ?? ''}
            onChange={(typed) => set(typed || undefined)}
          />
        )
      );
    }
    const [field, required] = [schema.properties![name]!, isRequired(schema, name)];
    return <Field key={name} path={name} schema={field} {...{ name, required, value }} onChange={set} />;
  }

  const fields = names.map(fieldFor).filter(Boolean);
  return fields.length > 0 && <div className="fields">{fields}</div>;
}
