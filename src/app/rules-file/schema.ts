// The JSON Schema of a rules file as people write it: a merge patch on the defaults, with short forms.
import { fieldsOf, id, isRecord, schemaOf, type Kind, type Schema, type Shape } from '../../common/shape/index.js';
import type { RuleSystem } from '../../ledger/system.js';

const NULL = { type: 'null' };

const orNull = (schema: object): object => ({ anyOf: [schema, NULL] });

/** Its default is merged with the object, so the fields that the default has can be left out. */
function ofObject(schema: Schema, shape: Shape, defaults: unknown): object {
  const { minProperties, maxProperties: _, required = [], ...rest } = schema;
  const given = isRecord(defaults) ? defaults : {};
  const fields = [...fieldsOf(shape)];
  const properties = fields.map(([name, { kind, about, required: isRequired }]) => {
    const forms = [ofKind(kind, given[name]), ...(kind.shortForms ?? []), ...(isRequired ? [] : [NULL])];
    return [name, { description: about, ...(forms.length > 1 ? { anyOf: forms } : forms[0]) }] as const;
  });
  const justOne = fields.map(([name]) => ({ required: [name], properties: { [name]: { not: NULL } } }));
  return {
    ...rest,
    properties: Object.fromEntries(properties),
    required: required.filter((name) => given[name] === undefined),
    ...(minProperties === 1 && !isRecord(defaults) && { oneOf: justOne }),
  };
}

function ofKind({ schema, shape, collection }: Kind, defaults: unknown): object {
  // A list is taken whole, with no default and no null in it.
  if (collection !== 'map') return shape && !collection ? ofObject(schema, shape, defaults) : schema;
  const member = schema.additionalProperties as Schema;
  const over = (item: unknown): object => orNull(shape ? ofObject(member, shape, item) : member);
  const items = Object.entries(isRecord(defaults) ? defaults : {});
  const { pattern, maxLength } = id().schema;
  return {
    type: 'object',
    propertyNames: { type: 'string', pattern, maxLength },
    ...(items.length > 0 && {
      patternProperties: { [`^(${items.map(([key]) => key).join('|')})$`]: over(items[0]![1]) },
    }),
    additionalProperties: over(undefined),
  };
}

/** It has only the standard's keywords, which a strict validator asks for. */
export function fileSchemaOf({ id: system, rules: { shape, defaults } }: RuleSystem): object {
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: `Daybook rules for the system "${system}"`,
    ...ofObject(schemaOf(shape), shape, defaults),
  };
  return JSON.parse(
    JSON.stringify(schema, (key, value: unknown) => (key.startsWith('x-') ? undefined : value)),
  ) as object;
}
