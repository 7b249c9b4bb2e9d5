import type { Schema } from '../api/types.js';
import { isRecord, membersIn } from '../values.js';
import { capitalised, humanised } from '../words.js';
import { faultInNumber } from './numbers.js';

export type Property = readonly [name: string, schema: Schema];

export const propertiesOf = (schema: Schema): Property[] => Object.entries(schema.properties ?? {});

export const isRequired = (schema: Schema, name: string): boolean => schema.required?.includes(name) ?? false;

export const isNumeric = ({ type }: Schema): boolean => type === 'integer' || type === 'number';

export const isId = ({ pattern }: Schema): boolean => pattern === '^[a-z0-9]+(-[a-z0-9]+)*$';

/** The schema of each member, if this is a map. */
export const memberOf = ({ additionalProperties: member }: Schema): Schema | undefined =>
  typeof member === 'object' ? member : undefined;

/** The schema of a field, a list's item or a map's member. */
export const innerOf = (schema: Schema, key: string): Schema =>
  (Object.hasOwn(schema.properties ?? {}, key) ? schema.properties![key] : (schema.items ?? memberOf(schema))) ?? {};

/** Nobody types an entry's number or a bare document: the page that opens the form gives those. */
export function isTypeable(schema: Schema): boolean {
  const value = schema.items ?? schema;
  return value['x-names'] !== 'entry' && value.additionalProperties !== true;
}

/** Where the editing of a new value starts. */
export function blankOf(schema: Schema): unknown {
  if (schema.items) return Array.from({ length: schema.minItems ?? 0 }, () => blankOf(schema.items!));
  if (schema.type === 'boolean') return false;
  if (schema.type !== 'object') return undefined;
  const required = propertiesOf(schema).filter(([name]) => isRequired(schema, name));
  return Object.fromEntries(
    required.map(([name, field]) => [name, blankOf(field)]).filter(([, value]) => value !== undefined),
  ) as unknown;
}

/** A new member of a map. */
export const namedBlankOf = (schema: Schema, name?: string): unknown =>
  schema.properties?.name ? { ...membersIn(blankOf(schema)), name } : schema.items ? [] : blankOf(schema);

/** Why a field cannot take what it holds. */
export interface Fault {
  readonly path: string;
  /** The rest of a sentence that starts with the field's label. */
  readonly reason: string;
}

/** The first number that is mistyped, whether or not its field is in sight. */
export function faultIn(schema: Schema, value: unknown, path: readonly string[] = []): Fault | undefined {
  const number = typeof value === 'number' && schema['x-formula'] ? (schema.oneOf?.[0] ?? schema) : schema;
  const reason = isNumeric(number) && faultInNumber(number, value);
  if (reason) return { path: path.join('.'), reason };
  for (const [key, member] of Object.entries(membersIn(value))) {
    const fault = faultIn(innerOf(schema, key), member, [...path, key]);
    if (fault) return fault;
  }
  return undefined;
}

/** Whether there is enough to ask the server, so that a form does not scold before it is filled in. */
export function isFilledIn(schema: Schema, value: unknown): boolean {
  if (value === undefined) return false;
  if (Array.isArray(value))
    return (
      value.length >= (schema.minItems ?? 0) &&
      value.every((item) => isFilledIn({ minProperties: 1, ...schema.items }, item))
    );
  if (!isRecord(value)) return true;
  return (
    Object.keys(value).length >= (schema.minProperties ?? 0) &&
    (schema.required ?? []).every((name) => value[name] !== undefined) &&
    Object.entries(value).every(([name, member]) => isFilledIn(innerOf(schema, name), member))
  );
}

export interface Wording {
  readonly label: string;
  readonly description?: string;
  /** What an empty field stands for. */
  readonly placeholder?: string;
}

const DEFAULT = / \(default:? (.+)\)$/;
/** Names that say nothing by themselves. */
const PARTICLE = /^(on|as|to|with|item)$/;

/** A short description makes a better label than a field's name does: "Strength" for `str`. */
export function wordingOf(name: string, { description: whole = '' }: Schema): Wording {
  const placeholder = DEFAULT.exec(whole)?.[1]?.replace(/^the rules'$/, 'as the rules say');
  const description = whole.replace(DEFAULT, '').replace(/^For [^:]+: (.)/, (_, first: string) => first.toUpperCase());
  const bare = capitalised(description.replace(/^(The|Which|Its|An?)( |$)/, ''));
  const isShort = bare !== '' && bare.split(' ').length <= 3 && !/[,:]/.test(bare);
  if (isShort || (PARTICLE.test(name) && bare && bare.length < 26)) return { label: bare, placeholder };
  return { label: humanised(name), description: bare ? description : undefined, placeholder };
}
