/** The part of JSON Schema that shapes produce. OpenAPI, the CLI's flags and the web's forms all read it. */
export interface Schema {
  type?: 'object' | 'array' | 'string' | 'integer' | 'number' | 'boolean';
  description?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  minProperties?: number;
  maxProperties?: number;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;
  enum?: (string | number)[];
  oneOf?: Schema[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  /** The most decimal places of a number. */
  'x-decimals'?: number;
  /** The value, or each key of a map, is an id in this catalogue of the rules document. */
  'x-catalogue'?: string;
  /** The value is a formula or, with `oneOf`, a number or a formula. */
  'x-formula'?: true;
  /** The value is a character's id, an entry's `seq` or a game day. */
  'x-names'?: 'character' | 'entry' | 'day';
}

/** The schema of one member of an object or a map. */
export function memberOf(schema: Schema | undefined, key: string): Schema | undefined {
  if (schema?.properties) return Object.hasOwn(schema.properties, key) ? schema.properties[key] : undefined;
  return typeof schema?.additionalProperties === 'object' ? schema.additionalProperties : undefined;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
