// What the fronts show of a campaign, short of a report.
import type { Role } from '../ledger/system/decider.js';
import { dateOf, type Calendar } from '../common/calendar.js';
import type { Sheet } from '../ledger/system/character.js';
import { commandOf, withoutSecrets, type Entry } from '../ledger/entry/entry.js';
import type { Layout } from '../ledger/system/layout.js';
import type { Ledger } from '../ledger/ledger.js';
import { LIMITS } from '../common/limits.js';
import { ledgerAt, type Point } from '../ledger/point.js';
import { isDecider, Deciders } from '../ledger/commands/deciders.js';
import { characterId, Optional, schemaOf, text, whole, type Schema } from '../common/shape/index.js';
import type { Pool, RuleSystem } from '../ledger/system.js';

export interface Overview {
  readonly name: string;
  readonly system: string;
  readonly seq: number;
  readonly hash: string;
  readonly today: number;
  /** Today by the campaign's calendar, if it has one. */
  readonly date?: string;
  readonly calendar?: Calendar;
  readonly sessions: number;
  readonly layout: Layout;
  readonly pools: Readonly<Record<string, Pool>>;
}

export function overviewOf(ledger: Ledger): Overview {
  const { system, almanac } = ledger;
  const { today, calendar, sessions } = almanac;
  const rules = ledger.rules();
  return {
    name: ledger.founding.name,
    system: system.id,
    seq: ledger.head,
    hash: ledger.hash,
    today,
    ...(calendar && { calendar, date: dateOf(calendar, today) }),
    sessions,
    layout: system.layout(rules),
    pools: system.pools(rules),
  };
}

export function partyAt(ledger: Ledger, point: Point = {}): Sheet[] {
  const then = ledgerAt(ledger, point);
  return then.characterIds().flatMap((character) => then.sheet(character, point.day) ?? []);
}

export const shownTo = (role: Role, entries: readonly Entry[]): readonly Entry[] =>
  role === 'gm' ? entries : entries.map(withoutSecrets);

export class EntryQuery {
  @Optional(whole(0, Number.MAX_SAFE_INTEGER), 'Only entries after this one') after?: number;
  @Optional(whole(1, LIMITS.page), 'At most this many (default: 100)') limit?: number;
  @Optional(characterId(), "Only this character's") character?: string;
  @Optional(text(), 'Only this type, with or without its version') type?: string;
}

export function entriesOf(
  ledger: Ledger,
  role: Role,
  { after = 0, limit = 100, character, type }: EntryQuery,
): readonly Entry[] {
  const found: Entry[] = [];
  for (let seq = after + 1; seq <= ledger.head && found.length < limit; seq++) {
    const entry = ledger.entry(seq)!;
    if (character !== undefined && entry.character !== character) continue;
    if (type === undefined || entry.type === type || (entry.type.startsWith(type) && commandOf(entry.type) === type))
      found.push(entry);
  }
  return shownTo(role, found);
}

export interface CommandDescription {
  readonly type: string;
  readonly summary: string;
  readonly role: Role;
  /** Whether every rule system has it. */
  readonly shared: boolean;
  readonly training: boolean;
  readonly statuses?: readonly string[];
  readonly schema: Schema;
}

export interface SystemDescription extends Pick<RuleSystem, 'id' | 'name' | 'summary' | 'purse'> {
  readonly commands: readonly CommandDescription[];
  readonly rules: { readonly schema: Schema; readonly catalogues: Readonly<Record<string, string>> };
}

/** A rule system as data, so that no front has to know one by name. */
export function describe(system: RuleSystem): SystemDescription {
  const commands = [...Deciders.of(system).commands.values()].map((handler) => {
    const { type, summary, role, shape } = handler;
    const decider = isDecider(handler) ? handler : undefined;
    const schema = schemaOf(shape);
    return {
      type,
      summary,
      role,
      shared: !decider || !system.deciders.includes(decider),
      training: decider?.training ?? false,
      statuses: decider?.statuses,
      schema: { ...schema, properties: { ...schema.properties, type: { type: 'string' as const, enum: [type] } } },
    };
  });
  const { id, name, summary, purse, rules } = system;
  return { id, name, summary, purse, commands, rules: { schema: schemaOf(rules.shape), catalogues: rules.catalogues } };
}
