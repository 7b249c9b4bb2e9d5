import generated from './generated/answers.json' with { type: 'json' };

/** What the OpenAPI document lists under `components`: the answers' types, and each request's shape. */
export const components = new Map<string, object>(Object.entries(generated.components));

/** `buy-skill` gives `BuySkill`. */
export const pascalCase = (id: string): string => id.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

/** Lists a schema, and gives a reference to it. */
export function named(name: string, schema: object): object {
  components.set(name, schema);
  return { $ref: `#/components/schemas/${name}` };
}

export const schemaOfAnswer = (name: string): object | undefined => (generated.answers as Record<string, object>)[name];
