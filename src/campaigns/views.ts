// What the fronts show of a campaign, short of a report.
import { dateOf, type Calendar } from '../common/calendar.js';
import { LIMITS } from '../common/limits.js';
import { characterId, Optional, schemaOf, text, whole, type Schema } from '../common/shape/index.js';
import { isDecider } from '../ledger/commands/campaign-command.js';
import { handlersOf } from '../ledger/commands/handlers.js';
import { undoableBy, type Actor } from '../ledger/commands/request/permissions.js';
import { commandOf, type Entry, type Notes } from '../ledger/entry/entry.js';
import type { Settings } from '../ledger/entry/types.js';
import { asStored } from '../ledger/entry/upcast.js';
import type { Ledger } from '../ledger/ledger.js';
import { ledgerAt, type Point } from '../ledger/point.js';
import type { RuleSystem } from '../ledger/system.js';
import type { Sheet } from '../ledger/system/character.js';
import type { Role } from '../ledger/system/command.js';
import type { FormHints } from '../ledger/system/editing.js';
import type { Layout } from '../ledger/system/layout.js';
import type { Pool } from '../ledger/system/rules.js';
import { isShown } from '../ledger/table/privacy.js';
import { isBy, openProposals } from '../ledger/table/proposals.js';

export interface Overview {
  readonly name: string;
  readonly settings: Settings;
  /** How many proposals are open: for anyone but a GM, of their own. */
  readonly proposals: number;
  /** For a player: the first entry of the last request, if they may undo it. */
  readonly undoable?: number;
  readonly system: string;
  readonly seq: number;
  readonly hash: string;
  readonly today: number;
  /** Today by the campaign's calendar, if it has one. */
  readonly date?: string;
  readonly calendar?: Calendar;
  /** How many game sessions have been started. */
  readonly sessions: number;
  readonly nextSession: number;
  readonly layout: Layout;
  readonly pools: Readonly<Record<string, Pool>>;
}

export const proposalsFor = (ledger: Ledger, actor: Actor): Entry[] =>
  openProposals(ledger).filter((proposal) => actor.role === 'gm' || isBy(proposal, actor));

export function overviewOf(ledger: Ledger, actor: Actor): Overview {
  const { system, sessions } = ledger;
  const { today, calendar } = ledger.campaign;
  const rules = ledger.rules();
  return {
    name: ledger.settings.name,
    settings: ledger.settings,
    proposals: proposalsFor(ledger, actor).length,
    undoable: undoableBy(ledger, actor),
    system: system.id,
    seq: ledger.head,
    hash: ledger.hash,
    today,
    ...(calendar && { calendar, date: dateOf(calendar, today) }),
    sessions: ledger.campaignTimeline.sessionStarts.length,
    nextSession: sessions.highest + 1,
    layout: system.layout(rules),
    pools: system.pools(rules),
  };
}

export function partyAt(ledger: Ledger, point: Point = {}): Sheet[] {
  const then = ledgerAt(ledger, point);
  return then.characterIds().flatMap((character) => then.sheet(character, point.day) ?? []);
}

/** An entry as it was stored, without its secrets and without what has been redacted. */
export function withoutSecrets(ledger: Ledger, entry: Entry): Entry {
  const { note, gmNote, withNotes, commandNotes, salt, idempotency, ...open } = asStored(entry);
  const readable = (notes: Notes): Notes => ({ note: ledger.redactions.notesOf(entry, notes).note });
  return { ...open, ...readable({ note }), withNotes: withNotes && readable(withNotes) };
}

/** Those of a ledger's entries that its reader may see, as they may see them. */
export function shownTo(ledger: Ledger, role: Role, entries: readonly Entry[]): readonly Entry[] {
  if (role === 'gm') return entries.map(asStored);
  return entries.filter((entry) => isShown(entry, ledger.log.shows)).map((entry) => withoutSecrets(ledger, entry));
}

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
  if (character !== undefined) ledger.mustShow(character);
  const found: Entry[] = [];
  for (let seq = after + 1; seq <= ledger.head && found.length < limit; seq++) {
    const entry = ledger.entry(seq)!;
    if (!isShown(entry, ledger.log.shows) || entry.character !== (character ?? entry.character)) continue;
    if (
      type === undefined ||
      asStored(entry).type === type ||
      (entry.type.startsWith(type) && commandOf(entry.type) === type)
    )
      found.push(entry);
  }
  return shownTo(ledger, role, found);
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
  readonly rules: {
    readonly schema: Schema;
    readonly catalogues: Readonly<Record<string, string>>;
    readonly formHints?: FormHints;
  };
}

/** A rule system as data, so that no front has to know one by name. */
export function describe(system: RuleSystem): SystemDescription {
  const commands = [...handlersOf(system).values()].map((handler) => {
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
  return {
    id,
    name,
    summary,
    purse,
    commands,
    rules: { schema: schemaOf(rules.shape), catalogues: rules.catalogues, formHints: rules.formHints },
  };
}
