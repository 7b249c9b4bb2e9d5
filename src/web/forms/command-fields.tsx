import type { ReactNode } from 'react';
import type { Problem } from '../api/client.js';
import type { Command, Schema } from '../api/types.js';
import { membersOf, tablesIn } from '../parts/readings.js';
import { useCampaign, type Campaign } from '../shell/campaign.js';
import { isRecord, membersIn } from '../values.js';
import { FormScope, type Scope } from './choices.js';
import { Fields } from './field.js';
import { blankOf, isFilledIn, isTypeable, propertiesOf } from './schema.js';

const COMMON = ['note', 'gmNote', 'day'];
const FEW = 3;
/** What an award asks only when it is for more than one character. */
const SHARING = ['mode', 'present', 'absent', 'absentShare', 'remainderTo'];

const schemaOf = (campaign: Campaign, { type }: Command): Schema => campaign.command(type)?.schema ?? {};

export const isComplete = (campaign: Campaign, command: Command): boolean =>
  isFilledIn(schemaOf(campaign, command), command);

/** A command with what its form starts from. */
export const begun = (campaign: Campaign, command: Command): Command => ({
  ...membersIn(blankOf(schemaOf(campaign, command))),
  ...command,
});

/** Some fields belong to one choice in another, as a skill does to buying a rank. */
function casesOf(campaign: Campaign, command: Command): { chosen: string[]; others: string[] } {
  const { field = '', cases = {} } = campaign.guide.forms?.[command.type]?.by ?? {};
  const chosen = cases[String(command[field])] ?? [];
  return {
    chosen,
    others: Object.values(cases)
      .flat()
      .filter((name) => !chosen.includes(name)),
  };
}

/** The rows of the character's sheet that this command acts on. */
function heldFor(campaign: Campaign, { type, character }: Command): Scope['held'] {
  const sheet = campaign.sheetOf(character);
  const tables = tablesIn(campaign.overview.layout).filter(({ commands }) => sheet && commands?.types.includes(type));
  return Object.fromEntries(
    tables
      .toReversed()
      .map((table) => [
        table.commands!.field,
        membersOf(sheet, table).map(({ id, name }) => ({ value: id, label: name })),
      ]),
  );
}

interface Props {
  command: Command;
  onChange: (command: Command) => void;
  /** Fields that are settled already, or do not apply here. */
  without?: readonly string[];
  problem?: Problem | null;
}

export function CommandFields({ command, onChange, without = [], problem }: Props): ReactNode {
  const campaign = useCampaign();
  const schema = schemaOf(campaign, command);
  const { chosen, others } = casesOf(campaign, command);
  const isAward = command.type === 'award';
  const { xp, money } = campaign.system.purse;
  const unfitting = isAward
    ? [...(command.character ? SHARING : ['character']), xp ? '' : 'xp', money ? '' : 'gold']
    : others;
  const hidden = ['type', 'override', ...without, ...unfitting, ...(campaign.isGm ? [] : ['gmNote', 'day'])];
  const offered = propertiesOf(schema).flatMap(([name, field]) =>
    isTypeable(field) && !hidden.includes(name) ? name : [],
  );
  const own = offered.filter((name) => !COMMON.includes(name));
  const required = own.filter((name) => schema.required?.includes(name));
  const optional = own.filter((name) => !required.includes(name) && !chosen.includes(name) && name !== 'character');
  const usual = isAward
    ? ['xp', 'gold', 'mode']
    : (campaign.guide.forms?.[command.type]?.usual ?? (optional.length <= FEW ? optional : []));
  const only = [
    ...required,
    ...chosen.filter((name) => own.includes(name)),
    ...optional,
    ...COMMON.filter((name) => offered.includes(name)),
  ];

  function change(changed: unknown): void {
    if (!isRecord(changed)) return;
    const { others: stale } = casesOf(campaign, changed as Command);
    onChange(Object.fromEntries(Object.entries(changed).filter(([name]) => !stale.includes(name))) as Command);
  }

  const faulted = problem?.facts.path?.split('.')[0] ?? '';
  const notes = required.length + optional.length === 0 ? ['note'] : [];
  return (
    <FormScope value={{ fault: problem?.facts.path, held: heldFor(campaign, command) }}>
      <Fields
        name=""
        path=""
        required
        schema={schema}
        only={only}
        usual={[...usual, ...chosen, ...notes, faulted]}
        value={command}
        onChange={change}
      />
    </FormScope>
  );
}
