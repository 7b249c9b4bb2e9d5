import { fieldsOf, isRecord, type Shape } from '../../common/shape/index.js';
import { noSuch } from '../../common/words.js';
import type { RuleSystem } from '../system.js';
import type { Character } from '../system/character.js';
import type { BrokenRule, Decider } from '../system/decider.js';

/** A field whose value, items or keys are ids in a catalogue of the rules. */
export interface Reference {
  readonly field: string;
  readonly catalogue: string;
}

/** A decider, with what replay looks up for each of its events. */
export interface EventType {
  readonly type: string;
  readonly decider: Decider<object, Character>;
  readonly references: readonly Reference[];
}

type Catalogues = Record<string, Record<string, unknown> | undefined>;

export const referencesOf = (shape: Shape): Reference[] =>
  [...fieldsOf(shape)].flatMap(([field, { kind }]) => {
    const catalogue = kind.schema['x-catalogue'] ?? kind.schema.items?.['x-catalogue'];
    return catalogue ? [{ field, catalogue }] : [];
  });

function idsIn(value: unknown): readonly string[] {
  if (typeof value === 'string') return [value];
  return isRecord(value) ? Object.keys(value) : ((value as string[] | undefined) ?? []);
}

/** The rule that is broken by the first id in a command, or in an entry's data, that the rules lack. */
export function unknownIn(
  system: RuleSystem,
  references: readonly Reference[],
  data: unknown,
  rules: object,
): BrokenRule | undefined {
  for (const { field, catalogue } of references) {
    const value = (data as Record<string, unknown>)[field];
    const items = (rules as Catalogues)[catalogue];
    if (value === undefined || (typeof value === 'string' && items?.[value] !== undefined)) continue;
    const id = idsIn(value).find((each) => items?.[each] === undefined);
    if (id === undefined) continue;
    const noun = system.rules.catalogues[catalogue] ?? catalogue;
    return {
      severity: 'impossible',
      code: `unknown-${noun.replaceAll(' ', '-')}`,
      message: noSuch(noun, id, Object.keys(items ?? {})),
    };
  }
  return undefined;
}

export const pathsUsedBy = ({ decider, references }: EventType, data: unknown): string[] => [
  ...references.flatMap(({ field, catalogue }) =>
    idsIn((data as Record<string, unknown>)[field]).map((id) => `${catalogue}.${id}`),
  ),
  ...(decider.uses?.(data) ?? []),
];
