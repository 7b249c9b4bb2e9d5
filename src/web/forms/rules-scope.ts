import { createContext, use } from 'react';
import { pathsMatching } from '../../common/paths.js';
import type { Api, Schema } from '../api/types.js';
import { useCampaign } from '../shell/campaign.js';
import { valueAt, type Values } from '../values.js';
import { itemsIn, useChoices, worded, type Choice } from './choices.js';

/** What the fields of a form of the rules share. */
export interface Drafting {
  /** The rules in force, for everyone or for the `character`. */
  readonly base: Values;
  readonly draft: Values;
  readonly character?: string;
}

export const RulesScope = createContext<Drafting | undefined>(undefined);

/** A command's form has none. */
export function useHints(): Api['FormHints'] {
  const { formHints = {} } = useCampaign().system.rules;
  return use(RulesScope) ? formHints : {};
}

/** @param sources each a catalogue, or a pattern for the fields that hold ids */
export function offeredBy(sources: readonly string[], rules: Values): Choice[] {
  const all = sources.flatMap((source) =>
    source.includes('*')
      ? [...new Set(pathsMatching(rules, source).flatMap((path) => valueAt(rules, path)))]
          .filter((id) => typeof id === 'string')
          .map(worded)
      : itemsIn(rules, source),
  );
  const seen = new Set<string>();
  return all.filter(({ value }) => !seen.has(value) && seen.add(value));
}

/** The values that a field can take; nothing if it is free. */
export function useOffered(name: string, schema: Schema): readonly Choice[] | undefined {
  const [{ offers = {} }, scope, choices] = [useHints(), use(RulesScope), useChoices(name, schema)];
  const takesIds = schema.pattern !== undefined || typeof schema.additionalProperties === 'object';
  return takesIds && Object.hasOwn(offers, name) ? offeredBy(offers[name]!, scope!.draft) : choices;
}
