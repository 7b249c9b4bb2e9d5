import {
  ArrayMaxSize,
  ArrayMinSize,
  ArrayUnique,
  IsArray,
  IsBoolean,
  IsIn,
  IsInstance,
  IsInt,
  IsISO8601,
  IsObject,
  IsString,
  Matches,
  Max,
  MaxLength,
  Min,
  ValidateBy,
  ValidateNested,
  type ValidationOptions,
} from 'class-validator';
import { fitsDecimals } from '../amounts.js';
import { LIMITS } from '../limits.js';
import { counted, figure, listed } from '../words.js';
import { schemaOf, type Kind, type Shape } from './field.js';
import type { Schema } from './schema.js';

const ID = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const AN_ID = `lower-case words joined by hyphens, at most ${LIMITS.idLength} characters`;

export const isId = (value: unknown): value is string =>
  typeof value === 'string' && value.length <= LIMITS.idLength && ID.test(value);

const Satisfies = (
  name: string,
  validate: (value: unknown) => boolean,
  options: ValidationOptions,
): PropertyDecorator => ValidateBy({ name, validator: { validate } }, options);

/** For the rare field that no other kind describes. */
export const satisfying = (wanted: string, schema: Schema, test: (value: unknown) => boolean): Kind => ({
  schema,
  wanted,
  constraints: (options) => [Satisfies('satisfies', test, options)],
});

export const whole = (minimum = 0, maximum: number = LIMITS.amount): Kind => ({
  schema: { type: 'integer', minimum, maximum },
  wanted: `a whole number from ${figure(minimum)} to ${figure(maximum)}`,
  constraints: (options) => [IsInt(options), Min(minimum, options), Max(maximum, options)],
});

export const decimal = (minimum = 0, maximum: number = LIMITS.amount, places = 2): Kind => ({
  schema: { type: 'number', minimum, maximum, 'x-decimals': places },
  wanted: `a number from ${figure(minimum)} to ${figure(maximum)} with at most ${counted(places, 'decimal')}`,
  constraints: (options) => [
    Satisfies('decimals', (value) => typeof value === 'number' && fitsDecimals(value, places), options),
    Min(minimum, options),
    Max(maximum, options),
  ],
});

export const nonZero = (kind: Kind): Kind => ({
  ...kind,
  wanted: `${kind.wanted}, and not 0`,
  constraints: (options) => [...kind.constraints(options), Satisfies('nonZero', (value) => value !== 0, options)],
});

export const flag = (): Kind => ({
  schema: { type: 'boolean' },
  wanted: 'true or false',
  constraints: (options) => [IsBoolean(options)],
});

/** Any text, or none. */
export const prose = (maxLength: number = LIMITS.noteLength): Kind => ({
  schema: { type: 'string', maxLength },
  wanted: `text of at most ${figure(maxLength)} characters`,
  // Half of a surrogate pair has no RFC 8785 form, so it could not be hashed.
  constraints: (options) => [IsString(options), MaxLength(maxLength, options), Matches(/^\P{Cs}*$/u, options)],
});

/** A name or a label: never blank. */
export const text = (maxLength: number = LIMITS.nameLength): Kind => ({
  schema: { type: 'string', minLength: 1, maxLength },
  wanted: `text of 1 to ${figure(maxLength)} characters`,
  constraints: (options) => [
    ...prose(maxLength).constraints(options),
    Satisfies('notBlank', (value) => /\S/.test(String(value)), options),
  ],
});

const isNumberIn = (
  { minimum = -Infinity, maximum = Infinity, 'x-decimals': places = 0 }: Schema,
  value: unknown,
): boolean => typeof value === 'number' && value >= minimum && value <= maximum && fitsDecimals(value, places);

const isFormula = (value: unknown): boolean =>
  typeof value === 'string' && value.length <= LIMITS.formulaLength && /^\P{Cs}+$/u.test(value);

/** The rule system reads its text. YAML gives a formula that is one number as a number. */
export const formula = (): Kind => ({
  ...satisfying(
    `a formula of at most ${figure(LIMITS.formulaLength)} characters`,
    { type: 'string', minLength: 1, maxLength: LIMITS.formulaLength, 'x-formula': true },
    isFormula,
  ),
  longhand: (value) => (typeof value === 'number' ? String(value) : value),
  shortForms: [{ type: 'number' }],
});

export const orFormula = (number: Kind): Kind =>
  satisfying(
    `${number.wanted}, or ${formula().wanted}`,
    { oneOf: [number.schema, formula().schema], 'x-formula': true },
    (value) => isNumberIn(number.schema, value) || isFormula(value),
  );

/** Unlike `listOf`, it can be the member of a map. */
export function numberList(number: Kind): Kind {
  const { wanted, schema } = listOf(number, { min: 1 });
  const fits = (list: unknown[]): boolean =>
    list.length > 0 && list.length <= schema.maxItems! && list.every((item) => isNumberIn(number.schema, item));
  return satisfying(wanted, schema, (value) => Array.isArray(value) && fits(value));
}

/** With a catalogue, the ledger sees to it that the rules have that id. */
export const id = (catalogue?: string): Kind =>
  satisfying(
    `an id: ${AN_ID}`,
    { type: 'string', pattern: ID.source, maxLength: LIMITS.idLength, ...(catalogue && { 'x-catalogue': catalogue }) },
    isId,
  );

const naming = (what: Schema['x-names'], kind: Kind): Kind => ({
  ...kind,
  schema: { ...kind.schema, 'x-names': what },
});

export const characterId = (): Kind => naming('character', id());

export const entrySeq = (): Kind => naming('entry', whole(1, LIMITS.entriesWithCorrections));

export const gameDay = (): Kind => naming('day', whole(0, LIMITS.day));

export const realDate = (): Kind => ({
  schema: { type: 'string', format: 'date' },
  wanted: 'a date such as 2026-01-31',
  constraints: (options) => [Matches(/^\d{4}-\d\d-\d\d$/, options), IsISO8601({ strict: true }, options)],
});

export const oneOf = (values: readonly string[] | readonly number[]): Kind => ({
  schema: { type: typeof values[0] === 'number' ? 'integer' : 'string', enum: [...values] },
  wanted: listed(values.map(String), 'or'),
  constraints: (options) => [IsIn(values, options)],
});

/** An object that something else checks, such as a merge patch. */
export const anyObject = (): Kind => ({
  schema: { type: 'object', additionalProperties: true },
  wanted: 'an object',
  constraints: (options) => [IsObject(options)],
});

export const nested = (shape: Shape): Kind => ({
  schema: schemaOf(shape),
  wanted: 'an object',
  shape,
  constraints: (options) => [IsInstance(shape, options), ValidateNested(options)],
});

/** An object with exactly one of the shape's fields. */
export const eitherOf = (shape: Shape): Kind => ({
  schema: { ...schemaOf(shape), minProperties: 1, maxProperties: 1 },
  wanted: `an object with just one of ${listed(Object.keys(schemaOf(shape).properties ?? {}), 'or')} (a patch drops the old one with null)`,
  shape,
  constraints: (options) => [
    ...nested(shape).constraints(options),
    Satisfies('either', (value) => Object.keys(value ?? {}).length === 1, options),
  ],
});

/** A list of values or shapes. For a list of lists, wrap the inner one in a shape. */
export const listOf = (item: Kind, { min = 0, max = 1_000, unique = false } = {}): Kind => ({
  schema: { type: 'array', items: item.schema, minItems: min, maxItems: max, ...(unique && { uniqueItems: true }) },
  wanted: `a list of ${min === max ? min : `${min} to ${figure(max)}`}${unique ? ' different' : ''} items, each ${item.wanted}`,
  shape: item.shape,
  collection: 'list',
  constraints: (options) => [
    IsArray(options),
    ArrayMinSize(min, options),
    ArrayMaxSize(max, options),
    ...(unique ? [ArrayUnique(options)] : []),
    ...item.constraints({ ...options, each: true }),
  ],
});

/** An object from ids to values or shapes. With a catalogue, the ledger sees to it that the rules have each id. */
export const mapOf = (item: Kind, catalogue?: string): Kind => ({
  schema: { type: 'object', additionalProperties: item.schema, ...(catalogue && { 'x-catalogue': catalogue }) },
  wanted: `an object that maps ids (${AN_ID}) to values, each ${item.wanted}`,
  shape: item.shape,
  collection: 'map',
  constraints: (options) => [
    Satisfies('keys', (value) => value instanceof Map && [...value.keys()].every(isId), options),
    ...item.constraints({ ...options, each: true }),
  ],
});
