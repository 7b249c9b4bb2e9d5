import { DaybookError, malformed } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import { anyObject, characterId, Field, listOf } from '../../common/shape/index.js';
import { entryType, type CommandList } from '../entry/types.js';
import { unknownIn } from '../rules/references.js';
import { Command, type AnyCommand } from '../system/command.js';
import { commandListOf, commandsIn } from '../table/command-list.js';
import { campaignCommand, type CampaignContext } from './campaign-command.js';
import { refusal } from './request/check.js';
import { read } from './request/read.js';

class Plan extends Command {
  @Field(characterId(), 'Whose plan it is') character!: string;
  @Field(listOf(anyObject(), { max: LIMITS.commandsInList }), 'Its steps, in order') commands!: AnyCommand[];
}

/** A step need not be possible yet, but it must be well formed, and name only what the rules have. */
function checkStep(step: AnyCommand, character: string, { ledger, scope, rules }: CampaignContext): void {
  const { command } = read(scope.handlers, step);
  const type = ledger.deciders.forType(entryType(command.type));
  if (!type || command.character !== character)
    throw malformed(`A plan holds only commands for its own character, "${character}".`, 'commands');
  if ((command.day ?? command.session ?? command.override ?? command.gmNote) !== undefined)
    throw malformed('A step has no day, session, override or gmNote.', 'commands');
  const unknown = unknownIn(ledger.system, type.references, command, rules);
  if (unknown) throw refusal([unknown]);
}

export const plan = campaignCommand<Plan, CommandList>({
  type: 'plan',
  summary: "Replace a character's list of what to do next",
  role: 'player',
  shape: Plan,
  recall: ([event]) => ({ commands: commandsIn(event!) }),
  decide({ character, commands }, context) {
    context.party.mustExist([character]);
    const steps = commands.map((step) => ({ character, ...step }));
    for (const [index, step] of steps.entries()) {
      try {
        checkStep(step, character, context);
      } catch (error) {
        if (!(error instanceof DaybookError)) throw error;
        throw new DaybookError(
          error.kind,
          error.code,
          `Step ${index + 1} of the plan: ${error.message}`,
          error.details,
        );
      }
    }
    return { character, data: commandListOf(steps) };
  },
  describe(data, { inWords }) {
    const steps = commandsIn({ data });
    return steps.length === 0 ? 'Cleared the plan' : `Planned: ${inWords(steps)}`;
  },
});
