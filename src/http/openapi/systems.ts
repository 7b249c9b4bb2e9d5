// The schemas of the rule systems and of their commands.
import { isDeepStrictEqual } from 'node:util';
import { describe, type CommandDescription, type SystemDescription } from '../../campaigns/views.js';
import { LIMITS } from '../../ledger/limits.js';
import type { Schema } from '../../ledger/shape/index.js';
import { systems } from '../../systems/index.js';
import { among, boolean, either, integer, list, map, named, object, string, type JsonSchema } from './json.js';
import { role } from './ledger.js';

const number: Schema = { type: 'number' };
const schema = { $ref: '#/components/schemas/Schema' };

named(
  'Schema',
  object<Schema>(
    {},
    {
      type: among(['object', 'array', 'string', 'integer', 'number', 'boolean']),
      description: string,
      properties: map(schema),
      required: list(string),
      additionalProperties: either(schema, boolean),
      minProperties: integer,
      maxProperties: integer,
      items: schema,
      minItems: integer,
      maxItems: integer,
      uniqueItems: boolean,
      enum: list(either(string, number)),
      oneOf: list(schema),
      minimum: number,
      maximum: number,
      minLength: integer,
      maxLength: integer,
      pattern: string,
      format: string,
      'x-decimals': integer,
      'x-catalogue': string,
      'x-names': string,
    },
  ),
);

const commandDescription = named(
  'CommandDescription',
  object<CommandDescription>(
    { type: string, summary: string, role, shared: boolean, training: boolean, schema },
    { statuses: list(string) },
  ),
);

export const systemDescription = named(
  'SystemDescription',
  object<SystemDescription>({
    id: string,
    name: string,
    summary: string,
    purse: object<SystemDescription['purse']>({}, { xp: string, money: string }),
    commands: list(commandDescription),
    rules: object<SystemDescription['rules']>({ schema, catalogues: map(string) }),
  }),
);

const described = systems.map(describe);

/** `bxp-buy-skill` gives `BxpBuySkillCommand`. */
const nameOf = (id: string): string =>
  `${id}-command`.replace(/(?:^|-)(.)/g, (_, first: string) => first.toUpperCase());

const isEverywhere = (command: CommandDescription): boolean =>
  described.every(({ commands }) => commands.some((each) => isDeepStrictEqual(each, command)));

function commandsOf({ id, commands }: SystemDescription): JsonSchema {
  const each = commands.map((command) =>
    named(nameOf(isEverywhere(command) ? command.type : `${id}-${command.type}`), {
      ...command.schema,
      description: command.summary,
      'x-role': command.role,
    }),
  );
  return named(nameOf(id), { oneOf: each });
}

const command = named('Command', either(...described.map(commandsOf)));

export const commands = named(
  'Commands',
  either(command, { ...list(command), minItems: 1, maxItems: LIMITS.entriesPerRequest }),
);
