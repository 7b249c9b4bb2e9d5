import { validateSync, type ValidationError } from 'class-validator';
import { malformed } from '../errors.js';
import { LIMITS } from '../limits.js';
import { listed, suggestion } from '../words.js';
import { cacheConstraints } from './constraint-cache.js';
import { fieldsOf, type Kind, type Shape } from './field.js';
import { isRecord } from './schema.js';

cacheConstraints();

/** What is wrong with one field. Read as `${path} ${message}`. */
export interface FieldError {
  readonly path: string;
  readonly message: string;
  /** In a formula, the character at which the trouble is, from 1. */
  readonly place?: number;
}

const within = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** class-validator checks instances and Maps. Unknown fields are caught here, as its whitelist misses `constructor`. */
function instanceOf(shape: Shape, plain: unknown, path: string, errors: FieldError[]): unknown {
  if (!isRecord(plain)) return plain;
  const fields = fieldsOf(shape);
  const instance = Object.create(shape.prototype as object) as Record<string, unknown>;
  for (const [name, value] of Object.entries(plain)) {
    const field = fields.get(name);
    if (field) instance[name] = heldBy(field.kind, value, within(path, name), errors);
    else if (value !== undefined) {
      errors.push({
        path: within(path, name.slice(0, 100)),
        message: `is not a known field.${suggestion(name, fields.keys()) || (path && ` The fields are ${listed([...fields.keys()])}.`)}`,
      });
    }
  }
  return instance;
}

function heldBy({ shape, collection }: Kind, value: unknown, path: string, errors: FieldError[]): unknown {
  const member = (item: unknown, at: string): unknown => (shape ? instanceOf(shape, item, at, errors) : item);
  if (collection === 'list' && Array.isArray(value))
    return value.map((item, index) => member(item, within(path, index)));
  if (collection === 'map' && isRecord(value)) {
    return new Map(Object.entries(value).map(([key, item]) => [key, member(item, within(path, key))]));
  }
  return collection ? value : member(value, path);
}

function errorsFrom({ property, value, constraints, children = [] }: ValidationError, parent: string): FieldError[] {
  const path = within(parent, property);
  const [wanted] = Object.values(constraints ?? {});
  if (!wanted) return children.flatMap((child) => errorsFrom(child, path));
  if (value === undefined) return [{ path, message: `is missing: it ${wanted}.` }];
  const shown = typeof value === 'object' && value !== null ? '' : JSON.stringify(value);
  return [{ path, message: shown && shown.length <= 40 ? `${wanted}, not ${shown}.` : `${wanted}.` }];
}

/** The first place where a value is too deep to walk, has no JSON form, or would reach a prototype if merged. */
export function hazardIn(value: unknown, banned: readonly string[] = [], path = '', depth = 0): FieldError | undefined {
  if (typeof value === 'number' && !Number.isFinite(value)) return { path, message: 'must be a finite number.' };
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > LIMITS.nesting) return { path, message: `is nested more than ${LIMITS.nesting} deep.` };
  for (const [key, member] of Object.entries(value)) {
    if (key === '__proto__' || banned.includes(key)) return { path: within(path, key), message: 'is a reserved name.' };
    const hazard = hazardIn(member, banned, within(path, key), depth + 1);
    if (hazard) return hazard;
  }
  return undefined;
}

export function errorsIn(shape: Shape, plain: Record<string, unknown>): FieldError[] {
  const hazard = hazardIn(plain);
  if (hazard) return [hazard];
  const errors: FieldError[] = [];
  const invalid = validateSync(instanceOf(shape, plain, '', errors) as object, { forbidUnknownValues: false });
  return [...errors, ...invalid.flatMap((error) => errorsFrom(error, ''))];
}

export const spelledOut = (errors: readonly FieldError[]): string =>
  errors
    .slice(0, 5)
    .map(({ path, message }) => `${path} ${message}`)
    .join(' ');

/** The same plain value, now known to have the shape. */
export function checked<Value extends object>(shape: Shape<Value>, plain: unknown, what: string): Value {
  if (!isRecord(plain)) throw malformed(`${what} must be an object.`);
  const errors = errorsIn(shape, plain);
  if (errors.length > 0) throw malformed(`${what}: ${spelledOut(errors)}`, errors[0]?.path);
  return plain as Value;
}
