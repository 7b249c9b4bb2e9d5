import { isDeepStrictEqual } from 'node:util';
import { describe, type CommandDescription, type SystemDescription } from '../../campaigns/views.js';
import { LIMITS } from '../../common/limits.js';
import { systems } from '../../systems/index.js';
import { named, pascalCase } from './components.js';

const described = systems.map(describe);

const nameOf = (id: string): string => `${pascalCase(id)}Command`;

const isEverywhere = (command: CommandDescription): boolean =>
  described.every(({ commands }) => commands.some((each) => isDeepStrictEqual(each, command)));

function commandsOf({ id, commands }: SystemDescription): object {
  const oneOf = commands.map((command) =>
    named(nameOf(isEverywhere(command) ? command.type : `${id}-${command.type}`), {
      ...command.schema,
      description: command.summary,
      'x-role': command.role,
    }),
  );
  return named(nameOf(id), { oneOf });
}

const command = named('Command', { anyOf: described.map(commandsOf) });

/** The schema of a command of any rule system, or of a batch. */
export const commands = named('Commands', {
  anyOf: [command, { type: 'array', items: command, minItems: 1, maxItems: LIMITS.entriesPerRequest }],
});
