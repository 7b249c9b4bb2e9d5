import { createContext, use } from 'react';
import type { Schema } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { membersIn, nameIn, type Values } from '../values.js';
import { humanised } from '../words.js';
import { isId } from './schema.js';

export interface Choice {
  readonly value: string;
  readonly label: string;
}

/** What the fields of one form share. */
export interface Scope {
  /** The rules whose items are offered, if not the campaign's as they stand. */
  readonly rules?: Values;
  /** The server's refusal, whose path may be that of one of the fields. */
  readonly refusal?: { readonly path?: string; readonly message: string };
  /** By a field's name: what the character has, which is offered first. */
  readonly held?: Readonly<Record<string, readonly Choice[]>>;
}

export const FormScope = createContext<Scope>({});

export const itemsIn = (rules: Values, catalogue: string): Choice[] =>
  Object.entries(membersIn(rules[catalogue]))
    .map(([value, item]) => ({ value, label: nameIn(item, humanised(value)) }))
    .sort((a, b) => a.label.localeCompare(b.label));

export const worded = (value: string | number): Choice => ({ value: String(value), label: humanised(String(value)) });

export const named = (things: readonly { id: string; name: string }[]): Choice[] =>
  things.map(({ id, name }) => ({ value: id, label: name }));

/** The fields that name who gets money. */
const RECEIVERS = ['to', 'remainderTo'];

/** The values that a field can take, by their names; nothing if it is free. */
export function useChoices(name: string, schema: Schema): readonly Choice[] | undefined {
  const campaign = useCampaign();
  const { rules = campaign.rules, held } = use(FormScope);
  const { catalogues } = campaign.system.rules;
  if (schema.enum) return schema.enum.map(worded);
  if (schema['x-names'] === 'character')
    return held?.[name] ?? named(RECEIVERS.includes(name) ? campaign.holders : campaign.sheets);

  // An id in a field named `skill` is a skill's, even where it is not the ledger that checks it.
  const byNoun = isId(schema) ? Object.keys(catalogues).find((each) => catalogues[each] === name) : undefined;
  const catalogue = schema['x-catalogue'] ?? byNoun;
  const listed = catalogue ? { catalogues: [catalogue], others: [] } : campaign.guide.choices?.[name];
  const own = held?.[name];
  if (!listed) return own;
  const all = [...listed.catalogues.flatMap((each) => itemsIn(rules, each)), ...listed.others.map(worded)];
  const isOwn = ({ value }: Choice): number => Number(own?.some((choice) => choice.value === value) ?? false);
  return all.sort((a, b) => isOwn(b) - isOwn(a));
}
