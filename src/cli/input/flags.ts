// A schema's fields as a command's flags.
import { Option, type Command } from 'commander';
import type { Calendar } from '../../common/calendar.js';
import { malformed } from '../../common/errors.js';
import type { Schema } from '../../common/shape/index.js';
import { isNumeric, joined, valueFrom } from './values.js';

export const flagFor = (field: string): string =>
  `--${field.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

const choicesOf = (schema: Schema): string | undefined => schema.enum?.join('|');

/** What stands for a value in the help. */
function placeholder(schema: Schema = {}): string {
  const { type, items, properties, additionalProperties } = schema;
  if (type === 'array') return items?.type === 'object' ? placeholder(items) : `${placeholder(items)},...`;
  if (properties) return 'field=value,...';
  if (typeof additionalProperties === 'object') {
    const member = placeholder(additionalProperties);
    return schema['x-names'] ? `${schema['x-names']}.${member}` : `id=${member},...`;
  }
  if (type === 'object') return 'path=value,...';
  if (schema.enum) return 'choice';
  if (isNumeric(schema)) return schema['x-names'] ?? 'number';
  return schema['x-names'] ?? schema.format ?? (schema.pattern ? 'id' : type === 'string' ? 'text' : 'value');
}

function helpOn(schema: Schema, required: boolean): string {
  const member = schema.items ?? schema;
  const fields = Object.keys(member.properties ?? {});
  const choices = choicesOf(member);
  return [
    `${schema.description ?? ''}${required ? ' (required)' : ''}`,
    choices && `One of ${choices}`,
    fields.length > 0 && `Fields: ${fields.join(', ')}`,
    schema.items?.type === 'object' && 'Give the flag once for each',
  ]
    .filter(Boolean)
    .join('. ');
}

/** Adds a flag for each field but the hidden ones, which are taken without being shown. */
export function addFlags(
  command: Command,
  { properties = {}, required = [] }: Schema,
  hidden: readonly string[] = [],
): Command {
  for (const [field, schema] of Object.entries(properties)) {
    const [flag, help] = [flagFor(field), helpOn(schema, required.includes(field))];
    if (schema.type === 'boolean') {
      command.option(flag, help).addOption(new Option(flag.replace('--', '--no-')).hideHelp());
      continue;
    }
    const option = new Option(`${flag} <${placeholder(schema)}>`, help).hideHelp(hidden.includes(field));
    command.addOption(
      option.argParser((text, earlier: string[] = []) => {
        // Or `--note --preview` would record a note.
        if (command.options.some(({ long }) => long === text)) throw malformed(`${flag} needs a value before ${text}.`);
        return [...earlier, text];
      }),
    );
  }
  return command;
}

/** The flags, with each argument as if it were given by its field's flag. */
export function flagsWith(command: Command, fields: readonly string[]): object {
  const flags = command.opts<Record<string, string[] | undefined>>();
  const given = command.args.slice(command.registeredArguments.length - fields.length);
  const named = given.map((text, index) => [fields[index]!, [text, ...(flags[fields[index]!] ?? [])]] as const);
  return { ...flags, ...Object.fromEntries(named) };
}

/** The fields that the flags gave. */
export async function fieldsFrom(schema: Schema, flags: object, calendar?: Calendar): Promise<Record<string, unknown>> {
  const fields: Record<string, unknown> = {};
  for (const [field, member] of Object.entries(schema.properties ?? {})) {
    const given = (flags as Record<string, string | string[] | boolean | undefined>)[field];
    const label = flagFor(field);
    if (typeof given === 'boolean') fields[field] = given;
    else {
      for (const text of [given ?? []].flat())
        fields[field] = joined(fields[field], await valueFrom(member, text, { label, calendar }), label);
    }
  }
  return fields;
}
