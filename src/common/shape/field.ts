import { IsDefined, ValidateIf, type ValidationOptions } from 'class-validator';
import type { Schema } from './schema.js';

/** A class whose fields are declared with `@Field` and `@Optional`. Its values are plain objects. */
export type Shape<Value extends object = object> = new () => Value;

/** What a field may hold, said once for class-validator, for people and for JSON Schema. */
export interface Kind {
  readonly schema: Schema;
  /** Ends the sentence "amount must be ...". */
  readonly wanted: string;
  constraints(options: ValidationOptions): PropertyDecorator[];
  /** The shape of the value, or of each of its members. */
  readonly shape?: Shape;
  readonly collection?: 'list' | 'map';
  /** In a rules patch, writes out a short form of the value. Any other value comes back as it is. */
  longhand?(value: unknown): unknown;
  /** The short forms, for the JSON Schema of a rules file. */
  readonly shortForms?: readonly object[];
}

export interface Declared {
  readonly kind: Kind;
  readonly about: string;
  readonly required: boolean;
}

const declarations = new Map<object, Map<string, Declared>>();

const declare =
  (field: Declared): PropertyDecorator =>
  (prototype, name) => {
    const fields = declarations.get(prototype) ?? new Map<string, Declared>();
    declarations.set(prototype, fields.set(String(name), field));
    const message = `must be ${field.kind.wanted}`;
    // `IsOptional` would let null through.
    const presence = field.required ? IsDefined({ message }) : ValidateIf((_, value) => value !== undefined);
    for (const constraint of [presence, ...field.kind.constraints({ message })]) constraint(prototype, name);
  };

export const Field = (kind: Kind, about: string): PropertyDecorator => declare({ kind, about, required: true });

export const Optional = (kind: Kind, about: string): PropertyDecorator => declare({ kind, about, required: false });

const resolved = new Map<Shape, ReadonlyMap<string, Declared>>();

/** A shape's fields, inherited ones first. */
export function fieldsOf(shape: Shape): ReadonlyMap<string, Declared> {
  let fields = resolved.get(shape);
  if (!fields) {
    const parent = Object.getPrototypeOf(shape) as Shape;
    const own = declarations.get(shape.prototype as object) ?? [];
    fields = new Map([...(parent.prototype ? fieldsOf(parent) : []), ...own]);
    resolved.set(shape, fields);
  }
  return fields;
}

export function schemaOf(shape: Shape): Schema {
  const fields = [...fieldsOf(shape)];
  const required = fields.filter(([, field]) => field.required).map(([name]) => name);
  return {
    type: 'object',
    properties: Object.fromEntries(
      fields.map(([name, { kind, about }]) => [name, { ...kind.schema, description: about }]),
    ),
    ...(required.length > 0 && { required }),
    additionalProperties: false,
  };
}
