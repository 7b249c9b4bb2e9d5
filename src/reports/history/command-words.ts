import { valueAt } from '../../common/paths.js';
import { fieldsOf } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ownFields, type AnyCommand } from '../../ledger/system/command.js';

const spaced = (name: string): string => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** A command's own fields: "Oration, days 5". */
export function fieldsInWords(ledger: Ledger, command: AnyCommand): string {
  const { shape } = handlersOf(ledger.system).get(command.type)!;
  const rules = ledger.rules(command.character as string | undefined);
  const details = Object.entries(ownFields(command)).flatMap(([field, value]): string | [] => {
    const catalogue = fieldsOf(shape).get(field)?.kind.schema['x-catalogue'];
    if (typeof value === 'number') return `${spaced(field)} ${figure(value)}`;
    if (typeof value !== 'string') return value === true ? spaced(field) : [];
    return catalogue
      ? ((valueAt(rules, `${catalogue}.${value}.name`) as string) ?? value)
      : `${spaced(field)} ${value}`;
  });
  return details.join(', ');
}

/** A command that has not been decided, and so has no sentence of its own: "Buy a new skill: Oration, days 5". */
export function commandInWords(ledger: Ledger, command: AnyCommand): string {
  const { summary } = handlersOf(ledger.system).get(command.type)!;
  return [summary, fieldsInWords(ledger, command)].filter(Boolean).join(': ');
}

const MOST_TOLD = 3;

export function commandsInWords(ledger: Ledger, commands: readonly AnyCommand[]): string {
  const told = commands.slice(0, MOST_TOLD).map((command) => commandInWords(ledger, command));
  return [...told, ...(commands.length > MOST_TOLD ? [`and ${commands.length - MOST_TOLD} more`] : [])].join('; ');
}
