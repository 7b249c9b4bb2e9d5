// What each route answers. `npm run generate:api` turns these types into the schemas in answers.json.
import type { Caller } from '../../access/caller.js';
import type { Invitation } from '../../access/invitation.js';
import type { Head, Verdict } from '../../campaigns/archive.js';
import type { Recorded } from '../../campaigns/campaigns.js';
import type { CampaignListing } from '../../campaigns/directory.js';
import type { Overview, SystemDescription } from '../../campaigns/views.js';
import type { Role } from '../../ledger/action.js';
import type { Sheet } from '../../ledger/character.js';
import type { Entry } from '../../ledger/entry.js';
import type { Session } from '../../ledger/point.js';
import type { Preview } from '../../ledger/preview.js';
import type { Finding } from '../../ledger/replay/finding-list.js';

/** An RFC 9457 document. */
export interface ProblemDocument {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  /** The field at fault. */
  readonly path?: string;
  /** Which command of a batch, from 0. */
  readonly index?: number;
  /** The entry at fault, or after a 412 the campaign's last. */
  readonly seq?: number;
  readonly [fact: string]: unknown;
}

/** A campaign, and the caller's place in it. */
export interface Seat extends CampaignListing {
  readonly role: Role;
  readonly characters: readonly string[];
}

export interface IssuedInvitation extends Invitation {
  /** Shown this once. */
  readonly key: string;
  /** The sign-in link. */
  readonly url: string;
}

export interface Answers {
  problem: ProblemDocument;
  health: { status: 'ok' };
  caller: Caller;
  systems: { systems: Pick<SystemDescription, 'id' | 'name' | 'summary'>[] };
  system: SystemDescription;
  rules: object;
  campaigns: { campaigns: Seat[] };
  created: { id: string };
  demo: { id: string; entries: number };
  recorded: Recorded;
  preview: Preview;
  overview: Overview;
  party: { characters: Sheet[] };
  sheet: Sheet;
  entries: { entries: readonly Entry[] };
  entry: Entry;
  sessions: { sessions: Session[] };
  findings: { findings: Finding[] };
  invitations: { invitations: Invitation[] };
  invitation: Invitation;
  issued: IssuedInvitation;
  verdict: Verdict;
  restored: { id: string } & Head;
}
