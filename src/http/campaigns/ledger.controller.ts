import { Controller, Param, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { additionsTo, type Additions } from '../../campaigns/additions.js';
import { recordedCommand, RecordedQuery, type RecordedCommand } from '../../campaigns/recorded-command.js';
import { entriesOf, EntryQuery, overviewOf, partyAt, shownTo, type Overview } from '../../campaigns/views.js';
import { DaybookError, forbidden } from '../../common/errors.js';
import { entrySeq, Field, text } from '../../common/shape/index.js';
import type { Actor } from '../../ledger/commands/request/permissions.js';
import type { Entry } from '../../ledger/entry/entry.js';
import type { Ledger } from '../../ledger/ledger.js';
import { Point, sheetAt } from '../../ledger/point.js';
import type { Sheet } from '../../ledger/system/character.js';
import type { Role } from '../../ledger/system/command.js';
import { fundsIn } from '../../ledger/table/funds.js';
import { paced } from '../../pacing/pacing.js';
import { groupsOf } from '../../reports/findings/findings.js';
import { Acting, CampaignLedger } from '../parameters.js';
import { Route, type Answer } from '../route.js';

class EntryPath {
  @Field(text(), 'The campaign') campaign!: string;
  @Field(entrySeq(), 'The entry') seq!: number;
}

function entryOf(ledger: Ledger, role: Role, seq: number): Entry {
  const entry = ledger.entry(seq);
  if (!entry)
    throw new DaybookError('not-found', 'unknown-entry', `There is no entry ${seq}: the last is ${ledger.head}.`);
  const [shown] = shownTo(ledger, role, [entry]);
  if (!shown) throw forbidden(`Sheets are private in this campaign, and entry ${seq} is another character's.`);
  return shown;
}

@ApiTags('Ledger')
@Controller()
export class LedgerController {
  @Route('GET /api/campaigns/:campaign', 'viewer', { summary: "Read a campaign's overview", answer: 'overview' })
  overview(@CampaignLedger() ledger: Ledger, @Acting() actor: Actor): Overview {
    return overviewOf(ledger, actor);
  }

  @Route('GET /api/campaigns/:campaign/characters', 'viewer', {
    summary: "Read everyone's sheet, now or at a point",
    query: Point,
    answer: 'party',
  })
  party(@CampaignLedger() ledger: Ledger, @Query() point: Point): Answer<'party'> {
    return { characters: partyAt(ledger, point), others: ledger.hiddenCharacters() };
  }

  @Route('GET /api/campaigns/:campaign/characters/:character', 'viewer', {
    summary: 'Read a sheet, now or at a point',
    query: Point,
    answer: 'sheet',
  })
  sheet(@CampaignLedger() ledger: Ledger, @Param('character') character: string, @Query() point: Point): Sheet {
    return sheetAt(ledger, character, point);
  }

  @Route('GET /api/campaigns/:campaign/entries', 'viewer', {
    summary: 'Read a page of entries',
    query: EntryQuery,
    answer: 'entries',
  })
  entries(@CampaignLedger() ledger: Ledger, @Acting() { role }: Actor, @Query() query: EntryQuery): Answer<'entries'> {
    return { entries: entriesOf(ledger, role, query) };
  }

  @Route('GET /api/campaigns/:campaign/entries/:seq', 'viewer', {
    summary: 'Read one entry',
    params: EntryPath,
    answer: 'entry',
  })
  entry(@CampaignLedger() ledger: Ledger, @Acting() { role }: Actor, @Param() { seq }: EntryPath): Entry {
    return entryOf(ledger, role, seq);
  }

  @Route('GET /api/campaigns/:campaign/entries/:seq/command', 'gm', {
    summary: "Read the command that stands in an entry's place, to amend it",
    params: EntryPath,
    query: RecordedQuery,
    answer: 'recorded-command',
  })
  command(
    @CampaignLedger() ledger: Ledger,
    @Param() { seq }: EntryPath,
    @Query() query: RecordedQuery,
  ): RecordedCommand {
    return recordedCommand(ledger, entryOf(ledger, 'gm', seq).seq, query);
  }

  @Route('GET /api/campaigns/:campaign/rules/additions', 'gm', {
    summary: "List what this release's catalogues have that the campaign's lack, with a patch that adds it",
    answer: 'additions',
  })
  additions(@CampaignLedger() ledger: Ledger): Additions {
    return additionsTo(ledger);
  }

  @Route('GET /api/campaigns/:campaign/sessions', 'viewer', {
    summary: 'List the game sessions',
    answer: 'sessions',
  })
  sessions(@CampaignLedger() ledger: Ledger): Answer<'sessions'> {
    return { sessions: ledger.sessions.started() };
  }

  @Route('GET /api/campaigns/:campaign/funds', 'viewer', { summary: 'List the funds', answer: 'funds' })
  funds(@CampaignLedger() ledger: Ledger): Answer<'funds'> {
    return { funds: fundsIn(ledger) };
  }

  @Route('GET /api/campaigns/:campaign/findings', 'viewer', {
    summary: 'List the findings, and group them by cause',
    answer: 'findings',
  })
  async findings(@CampaignLedger() ledger: Ledger, @Acting() { role }: Actor): Promise<Answer<'findings'>> {
    const findings = ledger.findings();
    return { findings, groups: await paced(groupsOf(ledger.branch(), findings, role)) };
  }
}
