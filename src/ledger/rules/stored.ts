// Entries store decimals as strings; the rules document and its patches carry them as numbers.
import { DaybookError } from '../../common/errors.js';
import { isRecord, memberOf, spelledOut, type FieldError, type Schema } from '../../common/shape/index.js';

export const invalidRules = (errors: readonly FieldError[]): DaybookError =>
  new DaybookError('refused', 'invalid-rules', `The rules would be invalid: ${spelledOut(errors)}`, {
    path: errors[0]?.path,
    ...(errors[0]?.place !== undefined && { place: errors[0].place }),
  });

type Conversion = (value: unknown, path: string) => unknown;

function converted(schema: Schema | undefined, value: unknown, convert: Conversion, path: string[]): unknown {
  if (schema?.type === 'number') return convert(value, path.join('.'));
  // Where a formula may stand, text is one, unless it is a decimal as `write` leaves it.
  if (schema?.oneOf?.[0]?.type === 'number' && schema['x-formula']) {
    const isStoredDecimal = convert === read && /^\d{1,9}\.\d{1,4}$/.test(String(value));
    return typeof value === 'number' || isStoredDecimal ? convert(value, path.join('.')) : value;
  }
  const member = (of: Schema | undefined, item: unknown, key: string | number): unknown =>
    typeof item === 'object' || of?.type === 'number' || of?.oneOf
      ? converted(of, item, convert, [...path, String(key)])
      : item;
  if (Array.isArray(value)) return value.map((item, index) => member(schema?.items, item, index));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, member(memberOf(schema, key), item, key)]),
  );
}

const write: Conversion = (value, path) => {
  if (typeof value === 'string') throw invalidRules([{ path, message: 'must be a number, not text.' }]);
  return typeof value === 'number' && !Number.isInteger(value) ? String(value) : value;
};

const read: Conversion = (value) => (typeof value === 'string' ? Number(value) : value);

export const toStored = (schema: Schema, rules: object): object => converted(schema, rules, write, []) as object;

export const fromStored = (schema: Schema, rules: object): object => converted(schema, rules, read, []) as object;
