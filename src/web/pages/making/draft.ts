import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useNavigate } from 'react-router';
import { Problem } from '../../api/client.js';
import { previewOf } from '../../api/previewing.js';
import type { Command, Preview, Sheet } from '../../api/types.js';
import { useRecord } from '../../api/writing.js';
import { begun, isComplete } from '../../forms/command-fields.js';
import { useDraft, useFormKey } from '../../forms/draft.js';
import { announce } from '../../parts/receipt.js';
import { useCampaign } from '../../shell/campaign.js';
import { includes, type Values } from '../../values.js';
import { idFor } from '../../words.js';

export interface Step {
  readonly command: Command;
  readonly sentence: string;
}

export interface Tap {
  readonly command: Command;
  /** The fields that name its row. */
  readonly row?: Values;
  readonly opposite?: Command;
}

/** The place of the step that a tap takes out, or -1. */
export function undoneBy({ row, opposite }: Tap, steps: readonly Step[]): number {
  if (!row || !opposite) return -1;
  const last = steps.findLastIndex(({ command }) => includes(command, row));
  const { character, ...fields } = steps[last]?.command ?? { type: '' };
  return includes(fields, opposite) && includes(opposite, fields) ? last : -1;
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
  readonly problem?: Problem;
  readonly describe: (creation: Command) => void;
  /** Sets some of the creation's fields and all of the steps at once. */
  readonly revise: (fields: Values, steps: readonly Step[]) => void;
  readonly add: (command: Command, preview?: Preview) => void;
  /** Adds a command about a row or, if the row's last step is its opposite, takes that step out. */
  readonly tap: (tap: Tap) => void;
  /** What the last tap showed, while the draft is as that left it. */
  readonly tapped?: Preview;
  readonly remove: (index: number) => void;
  /** Records the draft and some more commands, as one request. */
  readonly record: (more: readonly Command[], then: 'go-on' | 'open-sheet') => void;
}

/** The choices that wait for their previews, oldest first. A roll records the character, so they outlast one draft. */
export type Taps = ReturnType<typeof useState<readonly Tap[]>>;

export function useCharacterDraft(
  recorded: Sheet | undefined,
  [taps = [], setTaps]: Taps,
  taken: readonly string[],
): Draft {
  const campaign = useCampaign();
  const navigate = useNavigate();
  const formKey = useFormKey();
  const form = formKey('making', recorded?.id);
  // What was sent to the GM is where the next try starts, should they decline it.
  const [proposed, keepProposed] = useDraft(
    formKey('proposed', recorded?.id ?? campaign.unmade[0], recorded !== undefined),
    {
      creation: begun(campaign, { type: 'create-character' }),
      steps: [] as Step[],
    },
  );
  const [kept, keep] = useDraft(form, proposed);
  const character =
    recorded?.id ?? campaign.unmade[0] ?? idFor((kept.creation.name as string | undefined) ?? '', taken, 'character');
  const creation = recorded ? undefined : { ...kept.creation, character };
  const requestOf = (steps: readonly Pick<Step, 'command'>[]): Command[] => [
    ...(creation ? [creation] : []),
    ...steps.map(({ command }) => ({ ...command, character })),
  ];
  const all = requestOf(kept.steps);

  const commands = !creation || isComplete(campaign, creation) ? all : undefined;

  const afterwards = useRef<'go-on' | 'open-sheet'>('go-on');
  const recording = useRecord(form, (answer) => {
    const goesOn = afterwards.current === 'go-on';
    // By now the id is taken, so `character` is another.
    const made = answer.entries[0]!.character!;
    keepProposed(answer.proposal && !goesOn ? kept : undefined);
    if (answer.proposal) void navigate(campaign.page(), { replace: true });
    else if (recorded && goesOn) announce(campaign, answer);
    else void navigate(campaign.page(`${goesOn ? 'new' : 'characters'}/${made}`), { replace: true });
  });
  function record(more: readonly Command[], then: 'go-on' | 'open-sheet'): void {
    afterwards.current = then;
    const name = recorded?.name ?? (kept.creation.name as string);
    recording.send(`Making ${name}`, { commands: [...all, ...more.map((command) => ({ ...command, character }))] });
  }

  function take(command: Command, { rolled, rows }: Preview): void {
    // A preview's dice are not the record's, so a roll cannot wait in the draft.
    if (rolled) record([command], 'go-on');
    else keep({ ...kept, steps: [...kept.steps, { command, sentence: rows.at(-1)?.sentence ?? command.type }] });
  }

  const [refusedTap, setRefusedTap] = useState<Problem>();
  function remove(index: number): void {
    setRefusedTap(undefined);
    keep({ ...kept, steps: kept.steps.toSpliced(index, 1) });
  }
  function tap(made: Tap): void {
    setRefusedTap(undefined);
    setTaps((waiting = []) => [...waiting, made]);
  }

  const isSending = recording.pending?.state === 'sending';
  const next = commands && !isSending ? taps[0] : undefined;
  const [tapped, setTapped] = useState<{ of: string; preview?: Preview }>();
  function requestAfter(tap: Tap): Command[] {
    const undone = undoneBy(tap, kept.steps);
    return requestOf(undone < 0 ? [...kept.steps, tap] : kept.steps.toSpliced(undone, 1));
  }
  const previewWith = useEffectEvent(async (tap: Tap) => {
    const request = requestAfter(tap);
    return request.length > 0 ? previewOf(campaign.id, request) : undefined;
  });
  const onPreview = useEffectEvent((tap: Tap, answer: Preview | Problem | undefined) => {
    const undone = undoneBy(tap, kept.steps);
    if (answer instanceof Problem) setRefusedTap(answer);
    else {
      setTapped({ of: JSON.stringify(requestAfter(tap)), preview: answer });
      if (undone < 0) take(tap.command, answer!);
      else remove(undone);
    }
    setTaps((waiting) => waiting?.slice(1));
  });
  useEffect(() => {
    let isWanted = true;
    if (next) {
      void previewWith(next)
        .catch((problem: Problem) => problem)
        .then((answer) => isWanted && onPreview(next, answer));
    }
    return () => void (isWanted = false);
  }, [next]);

  return {
    character,
    creation,
    steps: kept.steps,
    commands,
    busy: recording.busy || next !== undefined,
    problem: recording.refusal ?? refusedTap,
    describe: (changed) => keep({ ...kept, creation: changed }),
    revise: (fields, steps) => keep({ creation: { ...kept.creation, ...fields }, steps: [...steps] }),
    add(command, preview) {
      setRefusedTap(undefined);
      if (preview) take(command, preview);
      else tap({ command });
    },
    tap,
    tapped: tapped?.of === JSON.stringify(all) ? tapped.preview : undefined,
    remove,
    record,
  };
}
