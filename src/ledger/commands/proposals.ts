// A proposal's own entries. The recorder tries its commands when it is made, and carries them out when it is approved.
import { refused } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { anyObject, entrySeq, Field, listOf } from '../../common/shape/index.js';
import { PROPOSE, type CommandList, type Decision } from '../entry/types.js';
import { Command, type AnyCommand, type Role } from '../system/command.js';
import { commandListOf, commandsIn } from '../table/command-list.js';
import { decisionsOn } from '../table/proposals.js';
import { campaignCommand, type CampaignCommand } from './campaign-command.js';

export class Propose extends Command {
  @Field(listOf(anyObject(), { min: 1, max: LIMITS.commandsInList }), 'What is asked for') commands!: AnyCommand[];
}

const propose = campaignCommand<Propose, CommandList>({
  type: 'propose',
  summary: 'Ask the GM to approve some commands',
  role: 'player',
  shape: Propose,
  recall: ([event]) => ({ commands: commandsIn(event!) }),
  decide({ commands }) {
    const notes = commands.map(({ note }) => (note as string | undefined) ?? null);
    const commandNotes = notes.some(Boolean) ? notes : undefined;
    return { character: commands[0]!.character as string, data: commandListOf(commands), commandNotes };
  },
  describe: (data, { inWords }) => `Asked the GM: ${inWords(commandsIn({ data }))}`,
});

export class Decide extends Command {
  @Field(entrySeq(), "The proposal's entry") seq!: number;
}

const decision = (type: string, past: string, role: Exclude<Role, 'viewer'>, summary: string): CampaignCommand =>
  campaignCommand<Decide, Decision>({
    type,
    summary,
    role,
    shape: Decide,
    decide({ seq }, { ledger }) {
      const proposal = ledger.campaignTimeline.eventAt(seq);
      if (proposal?.type !== PROPOSE) throw refused('not-open', `Entry ${seq} is no open proposal.`);
      const [earlier] = decisionsOn(ledger, seq);
      if (earlier) throw refused('not-open', `The proposal at entry ${seq} was settled at entry ${earlier.seq}.`);
      return { character: proposal.character, data: { seq } };
    },
    describe: ({ seq }, { ledger, inWords }) => `${past}: ${inWords(commandsIn(ledger.entry(seq)!))}`,
  });

export const proposalCommands = [
  propose,
  decision('approve', 'Approved', 'gm', "Carry out a proposal, at today's prices"),
  decision('decline', 'Declined', 'gm', 'Turn a proposal down, with the reason in the note'),
  decision('withdraw', 'Withdrawn', 'player', "Take back one's own proposal"),
];
