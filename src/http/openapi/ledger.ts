// The schemas of what a campaign holds.
import { ROLES } from '../../access/invitation.js';
import type { Verdict } from '../../campaigns/archive.js';
import type { Recorded } from '../../campaigns/campaigns.js';
import type { Overview } from '../../campaigns/views.js';
import { Calendar } from '../../ledger/calendar.js';
import { STATUSES } from '../../ledger/character.js';
import type { Entry, Origin } from '../../ledger/entry.js';
import type { Figure, FigureSection, Layout, TableSection } from '../../ledger/layout.js';
import type { Session } from '../../ledger/point.js';
import type { Preview, SheetChange } from '../../ledger/preview.js';
import type { Finding } from '../../ledger/replay/finding-list.js';
import { schemaOf } from '../../ledger/shape/index.js';
import type { Pool } from '../../ledger/system.js';
import { among, anyObject, boolean, either, integer, list, map, named, object, orNull, string } from './json.js';

export const role = named('Role', among(ROLES));

export const entry = named(
  'Entry',
  object<Entry>(
    {
      seq: integer,
      type: string,
      day: integer,
      data: anyObject,
      recordedAt: string,
      actor: string,
      request: string,
      hash: string,
    },
    {
      character: string,
      charged: map(string),
      overridden: list(string),
      amendedBy: integer,
      actorId: string,
      note: string,
      gmNote: string,
      salt: string,
      origin: object<Origin>({ file: string, row: integer }, { date: string, session: integer, marks: map(string) }),
      idempotency: object<Required<Entry>['idempotency']>({ key: string, bodyHash: string }),
    },
  ),
);

export const sheet = named('Sheet', {
  ...anyObject,
  description: "The other fields are the rule system's. The campaign's layout says how to read them.",
  properties: { id: string, name: string, status: among(STATUSES), day: integer },
  required: ['id', 'name', 'status', 'day'],
});

export const finding = named(
  'Finding',
  object<Finding>({ seq: integer, character: string, code: string, message: string }),
);

export const recorded = named(
  'Recorded',
  object<Recorded>({ seq: integer, entries: list(entry), remarks: list(string) }),
);

export const preview = named(
  'Preview',
  object<Preview>({
    seq: integer,
    changes: list(object<SheetChange>({ character: string, before: orNull(sheet), after: orNull(sheet) })),
    findings: list(finding),
    raised: list(finding),
    cleared: list(finding),
    entries: list(entry),
    remarks: list(string),
  }),
);

export const session = named(
  'GameSession',
  object<Session>(
    { number: integer, seq: integer, day: integer, date: string },
    { title: string, present: list(string) },
  ),
);

const figures = list(
  named('Figure', object<Figure>({ label: string, path: string }, { outOf: string, signed: boolean })),
);

const figureSection = named('FigureSection', object<FigureSection>({ title: string, figures }));

const tableSection = named(
  'TableSection',
  object<TableSection>(
    { title: string, rows: string, columns: figures },
    { progress: figures, commands: object<Required<TableSection>['commands']>({ field: string, types: list(string) }) },
  ),
);

const layout = named(
  'Layout',
  object<Layout>({ headline: figures, sections: list(either(figureSection, tableSection)), levels: figures }),
);

const pool = named('Pool', object<Pool>({ name: string, unit: string, decimals: integer, path: string, code: string }));

export const overview = named(
  'Overview',
  object<Overview>(
    {
      name: string,
      system: string,
      seq: integer,
      hash: string,
      today: integer,
      sessions: integer,
      layout,
      pools: map(pool),
    },
    { date: string, calendar: named('Calendar', schemaOf(Calendar)) },
  ),
);

export const verdict = named(
  'Verdict',
  either(
    object<Extract<Verdict, { sound: true }>>({ sound: { ...boolean, const: true }, seq: integer, hash: string }),
    object<Extract<Verdict, { sound: false }>>({ sound: { ...boolean, const: false }, seq: integer, reason: string }),
  ),
);
