import { useSessionStorage } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router';
import type { Problem } from '../../api/client.js';
import type { Command, Preview, Sheet } from '../../api/types.js';
import { previewOf, useRecord } from '../../api/writing.js';
import { begun, isComplete } from '../../forms/command-fields.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { idFor } from '../../words.js';

export interface Step {
  readonly command: Command;
  readonly sentence: string;
}

/** A character in the making: the commands that are not recorded yet. */
export interface Draft {
  readonly character: string;
  /** Nothing, once the creation has been recorded. */
  readonly creation?: Command;
  readonly steps: readonly Step[];
  /** Nothing, until the creation is filled in. */
  readonly commands?: readonly Command[];
  readonly busy: boolean;
  readonly problem: Problem | null;
  readonly describe: (creation: Command) => void;
  readonly add: (command: Command, preview?: Preview) => void;
  readonly remove: (index: number) => void;
  /** Records the draft and some more commands, as one request. */
  readonly record: (more: readonly Command[], then: 'go-on' | 'open-sheet') => void;
}

export function useDraft(recorded: Sheet | undefined, taken: readonly string[]): Draft {
  const campaign = useCampaign();
  const navigate = useNavigate();
  const blank = { creation: begun(campaign, { type: 'create-character' }), steps: [] as Step[] };
  const [kept, keep] = useSessionStorage({
    key: `making ${campaign.id} ${recorded?.id ?? ''}`,
    defaultValue: blank,
    getInitialValueInEffect: false,
  });
  const character =
    recorded?.id ?? campaign.unmade[0] ?? idFor((kept.creation.name as string | undefined) ?? '', taken, 'character');
  const creation = recorded ? undefined : { ...kept.creation, character };
  const all = [...(creation ? [creation] : []), ...kept.steps.map(({ command }) => ({ ...command, character }))];

  const recording = useRecord();
  function record(more: readonly Command[], then: 'go-on' | 'open-sheet'): void {
    // Once the character exists this page may be gone, so what follows hangs on the promise.
    recording.mutateAsync({ commands: [...all, ...more] }).then(
      (answer) => {
        keep(blank);
        if (recorded && then === 'go-on') announce(campaign, answer);
        else void navigate(campaign.page(`${then === 'go-on' ? 'new' : 'characters'}/${character}`), { replace: true });
      },
      () => {},
    );
  }

  const adding = useMutation({
    async mutationFn({ command, preview }: { command: Command; preview?: Preview }) {
      const { rolled, rows } = preview ?? (await previewOf(campaign.id, [...all, command]));
      // A preview's dice are not the record's, so a roll cannot wait in the draft.
      if (rolled) record([command], 'go-on');
      else keep({ ...kept, steps: [...kept.steps, { command, sentence: rows.at(-1)?.sentence ?? command.type }] });
    },
  });

  return {
    character,
    creation,
    steps: kept.steps,
    commands: !creation || isComplete(campaign, creation) ? all : undefined,
    busy: recording.isPending || adding.isPending,
    problem: recording.error ?? adding.error,
    describe: (changed) => keep({ ...kept, creation: changed }),
    add: (command, preview) => adding.mutate({ command, preview }),
    remove: (index) => keep({ ...kept, steps: kept.steps.toSpliced(index, 1) }),
    record,
  };
}
