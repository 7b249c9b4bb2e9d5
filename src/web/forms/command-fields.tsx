import type { ReactNode } from 'react';
import { rankNamesOf } from '../../common/guided.js';
import { shownRows } from '../../common/sheet-rows.js';
import type { Problem } from '../api/client.js';
import type { Api, Command, Schema, Sheet } from '../api/types.js';
import { tablesIn } from '../parts/readings.js';
import { useCampaign, type Campaign } from '../shell/campaign.js';
import { isRecord, membersIn, numberAt } from '../values.js';
import { FormScope, named, type Choice, type Scope } from './choices.js';
import { Fields } from './field.js';
import { GuidedFields, guidedIn } from './guided-fields.js';
import { labelsIn, type Labels } from './labels.js';
import { blankOf, faultIn, isFilledIn, isRequired, isTypeable, propertiesOf } from './schema.js';

const COMMON = ['note', 'gmNote', 'day', 'session'];
const FEW = 3;
/** What an award asks only when it is for more than one character. */
const SHARING = ['mode', 'present', 'absent', 'absentShare', 'remainderTo'];

function schemaOf(campaign: Campaign, { type, gmNote }: Command): Schema {
  const schema = campaign.command(type)?.schema ?? {};
  if (!campaign.guide.forms?.[type]?.needsReason || gmNote) return schema;
  const { properties = {}, required = [] } = schema;
  const note = { ...properties.note, description: 'The reason' };
  return { ...schema, properties: { ...properties, note }, required: [...required, 'note'] };
}

export function isComplete(campaign: Campaign, command: Command): boolean {
  const needsNote = command.override === true || (command.type === 'note' && !command.gmNote);
  const schema = schemaOf(campaign, command);
  return isFilledIn(schema, command) && !faultIn(schema, command) && !(needsNote && !command.note);
}

/** The labels of a command's form. An amendment's are those of its new command, and a rule change has the rules' too. */
export function labelsOf(campaign: Campaign, command: Command): Labels {
  const shown = command.type === 'amend' ? (command.with as Command) : command;
  const own = labelsIn(schemaOf(campaign, shown), shown);
  const ofRules = labelsIn(campaign.system.rules.schema, campaign.rules);
  return (path) => own(path) ?? (shown.type === 'change-rules' ? ofRules(path) : undefined);
}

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

/** What a paper sheet can be checked against. */
function placesOn(sheet: Sheet, layout: Api['Layout']): Choice[] {
  const places = layout.sections.flatMap((section) =>
    'rows' in section
      ? shownRows(sheet, section).flatMap((row) =>
          section.columns.map(({ path, label }) => ({ value: `${row.path}.${path}`, label: `${row.name}: ${label}` })),
        )
      : section.figures.map(({ path, label }) => ({ value: path, label: `${section.title}: ${label}` })),
  );
  return [...new Map(places.map((place) => [place.value, place])).values()].filter(
    ({ value }) => numberAt(sheet, value) !== undefined,
  );
}

/** What the character has that this command acts on: the pools, and some rows of the sheet. */
function heldFor(campaign: Campaign, command: Command): Scope['held'] {
  const { type, character } = command;
  const { layout, pools } = campaign.overview;
  const sheet = campaign.sheetOf(character);
  const held: Record<string, Choice[]> = {
    pool: Object.entries(pools).map(([value, { name }]) => ({ value, label: name })),
  };
  if (type === 'transfer') held.to = named(campaign.holders.filter(({ id }) => id !== character));
  if (sheet && type === 'assert-balance') held.path = placesOn(sheet, layout);
  const tables = tablesIn(layout).filter(({ commands }) => sheet && commands?.types.includes(type));
  for (const { rows, commands } of tables.toReversed()) {
    const sharing = tables.filter((table) => table.rows === rows);
    held[commands!.field] = named(sharing.flatMap((table) => shownRows(sheet, { ...table, within: undefined })));
  }
  const { ranks } = campaign.guide;
  const names = ranks ? rankNamesOf(ranks, command[ranks.field]) : [];
  if (names.length > 0) held[ranks!.to] = names.map((label, index) => ({ value: String(index + 1), label }));
  return held;
}

/** The fields of a shared command that this game, or this use of it, has no place for. */
function unfitting({ system, isGm }: Campaign, { type, character }: Command): string[] {
  const { xp, money } = system.purse;
  if (type === 'start-session') return ['session'];
  if (type === 'transfer') return isGm && 'pools' in system.rules.catalogues ? [] : ['pool'];
  return type === 'award'
    ? [...(character ? SHARING : ['character']), ...(xp ? [] : ['xp']), ...(money ? [] : ['gold'])]
    : [];
}

/** What a change of one field makes void: its alternatives, and the fields that depend on it. */
function outdatedBy({ guide }: Campaign, was: Command, is: Command): string[] {
  const { picks, ranks, forms } = guide;
  const moved = (field: string): boolean => was[field] !== is[field];
  const either = forms?.[is.type]?.either ?? [];
  return [
    ...(either.some((field) => moved(field) && field in is) ? either.filter((field) => !moved(field)) : []),
    ...(picks && moved(picks.which) ? [picks.option] : []),
    ...(ranks && moved(ranks.field) ? [ranks.subject] : []),
  ];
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
  // An override asks for the note itself.
  const hidden = [
    'type',
    'override',
    ...(command.override ? ['note'] : []),
    ...without,
    ...others,
    ...unfitting(campaign, command),
    ...(campaign.isGm ? [] : ['gmNote', 'day', 'session', ...(campaign.guide.forms?.[command.type]?.forGm ?? [])]),
  ];
  const offered = propertiesOf(schema).flatMap(([name, field]) =>
    isTypeable(field) && !hidden.includes(name) ? name : [],
  );
  const guided = guidedIn(campaign.guide, command, schema).filter((name) => offered.includes(name));
  const own = offered.filter((name) => !COMMON.includes(name) && !guided.includes(name));
  // Where a character is optional it only makes sure of the entry, but a rule change may be for one.
  const isSafeguard = (name: string): boolean => name === 'character' && command.type !== 'change-rules';
  const required = own.filter((name) => schema.required?.includes(name));
  const optional = own.filter((name) => !required.includes(name) && !chosen.includes(name) && !isSafeguard(name));
  const usual =
    command.type === 'award'
      ? ['xp', 'gold', 'mode']
      : (campaign.guide.forms?.[command.type]?.usual ?? (optional.length <= FEW ? optional : []));
  // What a command cannot do without comes first: a grant's amount before the trait that it may go into.
  const leading =
    guided.length > 0 && !isRequired(schema, guidedIn(campaign.guide, command, schema)[0]!) ? required : [];
  const only = [
    ...required.filter((name) => !leading.includes(name)),
    ...chosen.filter((name) => own.includes(name)),
    ...optional,
    ...COMMON.filter((name) => offered.includes(name)),
  ];

  function change(changed: unknown): void {
    if (!isRecord(changed)) return;
    const stale = [
      ...casesOf(campaign, changed as Command).others,
      ...outdatedBy(campaign, command, changed as Command),
    ];
    onChange(Object.fromEntries(Object.entries(changed).filter(([name]) => !stale.includes(name))) as Command);
  }

  const refusal = problem ? { path: problem.facts.path, message: problem.message } : undefined;
  const notes = required.length + optional.length + guided.length === 0 ? ['note'] : [];
  return (
    <FormScope value={{ refusal, rules: campaign.rulesOf(command.character), held: heldFor(campaign, command) }}>
      <GuidedFields names={[...leading, ...guided]} {...{ schema, command }} onChange={change} />
      <Fields
        name=""
        path=""
        required
        schema={schema}
        only={only}
        usual={[...usual, ...chosen, ...notes]}
        value={command}
        onChange={change}
      />
    </FormScope>
  );
}
