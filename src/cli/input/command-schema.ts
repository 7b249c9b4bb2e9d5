import type { CommandDescription, SystemDescription } from '../../campaigns/views.js';
import type { Schema } from '../../common/shape/index.js';
import type { Guide } from '../../ledger/system/guide.js';

/** The command's fields. A patch is read by the rules' own schema, so that each value gets its type. */
export function schemaFor({ schema }: CommandDescription, system: SystemDescription, { ranks }: Guide = {}): Schema {
  const { type, ...fields } = schema.properties!;
  const { note, gmNote, override, day, session, ...own } = fields;
  const inOrder = Object.entries({ ...own, day, session, note, gmNote, override }).filter(([, field]) => field);
  const properties = Object.fromEntries(inOrder) as Record<string, Schema>;
  if (own.patch) properties.patch = { ...system.rules.schema, description: own.patch.description };
  if (ranks && own[ranks.field] && own[ranks.to])
    properties[ranks.to] = { type: 'string', description: `${own[ranks.to]!.description}: its number or its name` };
  return { ...schema, properties };
}
