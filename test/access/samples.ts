import type { Schema } from '../../src/common/shape/index.js';

const TEXTS = ['ada', '2026-01-31', 'xp.unspent', '1d6', '1'];

/** The plainest value that a schema allows. Any id is `ada`. */
export function sampleOf(schema: Schema) {
  if (schema.enum) return schema.enum[0];
  if (schema.oneOf) return sampleOf(schema.oneOf[0]);
  switch (schema.type) {
    case 'object': {
      const fields = schema.required ?? Object.keys(schema.properties ?? {}).slice(0, schema.minProperties ?? 0);
      return Object.fromEntries(fields.map((name) => [name, sampleOf(schema.properties[name])]));
    }
    case 'array':
      return Array.from({ length: schema.minItems ?? 0 }, (_, index) => {
        const item = sampleOf(schema.items);
        return schema.uniqueItems ? (schema.items.enum?.[index] ?? item + index) : item;
      });
    case 'string':
      return schema.format === 'date' ? TEXTS[1] : TEXTS.find((text) => new RegExp(schema.pattern ?? '').test(text));
    case 'boolean':
      return false;
    default:
      return Math.min(Math.max(schema.minimum ?? 2, 2), schema.maximum ?? Infinity);
  }
}
