import type { Calendar } from '../../common/calendar.js';
import { newerVersion } from '../../common/errors.js';
import { anyObject, Field, id, nested, Optional, schemaOf, text } from '../../common/shape/index.js';
import { GENESIS, sealed } from '../entry/chain.js';
import type { Entry } from '../entry/entry.js';
import { CREATE_CAMPAIGN, type CampaignCreated, type Settings } from '../entry/types.js';
import { Ledger } from '../ledger.js';
import { merged } from '../rules/merge-patch.js';
import { RuleHistory } from '../rules/rule-history.js';
import { Rulebook } from '../rules/rulebook.js';
import { toStored } from '../rules/stored.js';
import { checkedPatch, checkNewNames, checkRules } from '../rules/validity.js';
import type { RuleSystem } from '../system.js';
import { defined } from './amend/recall.js';
import { CalendarShape, checkCalendar } from './calendar.js';
import { ApprovalField, SheetsField } from './configure.js';
import { Deciders } from './deciders.js';
import type { RequestContext } from './request/entry-writer.js';

const FORMAT = 1;

export class NewCampaign {
  @Field(id(), "The campaign's id") id!: string;
  @Optional(text(), 'Its name (default: the id)') name?: string;
  @Optional(id(), 'The rule system. It is needed unless a template is given.') system?: string;
  @Optional(text(), 'A game whose rules ship with Daybook') template?: string;
  @Optional(anyObject(), "A JSON Merge Patch on the template's rules, or the system's default ones") rules?: object;
  @Optional(nested(CalendarShape), 'The date of day 0, and the months') calendar?: Calendar;
  @ApprovalField approval?: Settings['approval'];
  @SheetsField sheets?: Settings['sheets'];
}

/** The rules are stored in full, so that a campaign is safe from the defaults and templates of later releases. */
export function firstEntry(
  system: RuleSystem,
  campaign: NewCampaign,
  requestContext: RequestContext,
  templateRules: object = {},
): Entry {
  const { id, name = id, rules: patch = {}, calendar, approval, sheets } = campaign;
  checkCalendar(calendar);
  const defaults = JSON.parse(JSON.stringify(system.rules.defaults)) as object;
  const rules = merged(merged(defaults, checkedPatch(system, templateRules)), checkedPatch(system, patch));
  checkRules(system, rules);
  checkNewNames(system, rules, system.rules.defaults);
  const stored = toStored(schemaOf(system.rules.shape), rules);
  const data: CampaignCreated = {
    format: FORMAT,
    id,
    name,
    system: system.id,
    rules: stored,
    ...(calendar && { calendar }),
    ...((approval ?? sheets) && { settings: defined({ approval, sheets }) }),
  };
  const { recordedAt, actor } = requestContext;
  return sealed(GENESIS, {
    seq: 1,
    type: CREATE_CAMPAIGN,
    day: 0,
    data,
    recordedAt,
    actor: actor.name,
    request: requestContext.newId(),
  });
}

export function ledgerFrom(systems: readonly RuleSystem[], first: Entry): Ledger {
  if (first.type !== CREATE_CAMPAIGN) throw newerVersion(`The campaign starts with an entry of the type ${first.type}`);
  const created = first.data as CampaignCreated;
  if (created.format !== FORMAT) throw newerVersion(`The campaign is in format ${created.format}`);
  const system = systems.find((each) => each.id === created.system);
  if (!system) throw newerVersion(`The campaign uses the rule system "${created.system}"`);
  const ledger = new Ledger(Deciders.of(system), new Rulebook(RuleHistory.initial(system, created), []));
  ledger.append(first);
  return ledger;
}
