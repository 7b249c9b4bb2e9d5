import { malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { flag, oneOf, Optional, text, whole } from '../../common/shape/index.js';
import { capitalised, counted, listed } from '../../common/words.js';
import { APPROVALS, SHEETS, type Settings } from '../entry/types.js';
import { Command, ownFields } from '../system/command.js';
import { defined } from './amend/recall.js';
import { campaignCommand } from './campaign-command.js';

export const ApprovalField = Optional(
  oneOf(APPROVALS),
  "Which of a player's requests wait for the GM (at first: claims)",
);
export const SheetsField = Optional(oneOf(SHEETS), "Whether players read each other's sheets (at first: open)");

class Configure extends Command {
  @Optional(text(), "The campaign's name") name?: string;
  @Optional(flag(), 'List it apart, and take no other command') archived?: boolean;
  @ApprovalField approval?: Settings['approval'];
  @Optional(whole(0, LIMITS.day), 'How many days past today a player may go unasked (at first: 30)') downtime?: number;
  @SheetsField sheets?: Settings['sheets'];
}

const WAITING = { claims: "players' claims wait", all: "all of the players' requests wait", none: 'nothing waits' };

function inWords({ name, archived, approval, downtime, sheets }: Partial<Settings>): string[] {
  return [
    name !== undefined && `the campaign is called ${name}`,
    archived !== undefined && `the campaign is ${archived ? 'archived' : 'in play again'}`,
    approval !== undefined && `${WAITING[approval]} for the GM`,
    downtime !== undefined && `players may go ${counted(downtime, 'day')} ahead`,
    sheets !== undefined && `sheets are ${sheets}`,
  ].filter((words) => words !== false);
}

export const configure = campaignCommand<Configure, Partial<Settings>>({
  type: 'configure',
  summary: "Change the campaign's name or settings",
  role: 'gm',
  shape: Configure,
  decide(command) {
    const data = defined(ownFields(command));
    if (Object.keys(data).length === 0) throw malformed('configure: name a setting to change.', 'name');
    return { data };
  },
  describe: (settings) => capitalised(listed(inWords(settings))),
});
