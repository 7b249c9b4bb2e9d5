import { useFormKey } from '../forms/draft.js';
import { useCampaign } from '../shell/campaign.js';
import type { Problem } from './client.js';
import { useReport } from './reading.js';
import type { Api, Command } from './types.js';
import { useRecord } from './writing.js';

export interface Planning {
  readonly plan?: Api['Plan'];
  readonly commands: readonly Command[];
  /** A change replaces the whole plan, so none is offered until the last one has been read back. */
  readonly busy: boolean;
  readonly refusal?: Problem;
  readonly replace: (commands: readonly Command[]) => void;
  readonly add: (command: Command) => void;
}

/** A character's plan, and the ways to change it. Two that are in use at once need a `place` each. */
export function usePlanning(character: string, place: 'page' | 'form', onSaved?: () => void): Planning {
  const campaign = useCampaign();
  const { data: plan } = useReport('plan', { character });
  const record = useRecord(useFormKey()('plan', character, place), onSaved);
  const commands = plan?.steps.map(({ command }) => command) ?? [];
  const replace = (steps: readonly Command[]): void =>
    record.send(`${campaign.nameOf(character)}’s plan`, { commands: [{ type: 'plan', character, commands: steps }] });
  return {
    plan,
    commands,
    busy: record.pending?.state === 'sending' || (plan?.stamp.seq ?? 0) < campaign.overview.seq,
    refusal: record.refusal,
    replace,
    add: (command) => replace([...commands, command]),
  };
}
