import type { Random } from 'random-js';
import type { Schema } from '../../../src/common/shape/index.js';

const TEXTS = ['self', 'Master Oull', 'Light', 'Limp', 'rations', 'hide', 'base-attack', 'xp', 'gold', 'day'];

/** What random values are drawn from. */
export interface Choices {
  random: Random;
  rules: object;
  /** The ids of characters and funds. */
  holders: string[];
  /** The last entry. */
  head: number;
}

/** Mostly small, since a large price or count is only refused. */
function randomNumber({ minimum = 0, maximum = 1_000, type }: Schema, random: Random) {
  const reach = random.pick([2, 6, 20, 100]);
  const least = Math.max(minimum, random.bool(0.8) ? 0 : -reach);
  const whole = random.integer(Math.ceil(least), Math.min(maximum, Math.ceil(least) + reach));
  return type === 'number' && random.bool(0.2) ? Math.max(minimum, whole / 100) : whole;
}

function randomValue(schema: Schema, choices: Choices) {
  const { random, rules, holders, head } = choices;
  const someId = () => random.pick(Object.keys(rules[schema['x-catalogue']] ?? { none: {} }));
  if (schema.enum) return random.pick(schema.enum);
  if (schema.oneOf) return randomValue(random.pick(schema.oneOf), choices);
  if (schema['x-names'] === 'character') return random.pick(holders);
  if (schema['x-names'] === 'entry') return random.integer(Math.max(1, head - 5), head);
  switch (schema.type) {
    case 'object':
      return withRandomFields({}, schema, choices);
    case 'array':
      return Array.from({ length: schema.minItems || 1 }, () => randomValue(schema.items, choices));
    case 'string':
      return schema['x-catalogue'] ? someId() : random.pick(TEXTS);
    case 'boolean':
      return random.bool(0.8);
    default:
      return randomNumber(schema, random);
  }
}

/** An object with each required field that it lacks filled in, and about one of the optional ones. */
export function withRandomFields(given: object, { properties = {}, required = [] }: Schema, choices: Choices) {
  const chance = 1 / (Object.keys(properties).length - required.length + 1);
  const added = Object.keys(properties).filter((field) =>
    required.includes(field) ? !(field in given) : choices.random.bool(chance),
  );
  return { ...given, ...Object.fromEntries(added.map((field) => [field, randomValue(properties[field], choices)])) };
}

export const only = (object, isKept: (field: string) => boolean) =>
  Object.fromEntries(Object.entries(object).filter(([field]) => isKept(field)));
