import { useDebouncedValue } from '@mantine/hooks';
import { hashKey } from '@tanstack/react-query';
import { useCampaign } from '../shell/campaign.js';
import { answerTo, api, type Problem } from './client.js';
import { useReading } from './reading.js';
import type { Command, Preview } from './types.js';
import { bodyOf } from './writes.js';

export const TYPING_MS = 200;

/** A value once the typing has paused, and whether it has. */
export function useSettled<Value>(value: Value): [Value, boolean] {
  const text = JSON.stringify([value ?? undefined]);
  const [settled] = useDebouncedValue(text, TYPING_MS);
  return [((JSON.parse(settled) as [Value | null])[0] ?? undefined) as Value, settled === text];
}

/** With `next`, the answer also says what that character could do afterwards. */
export const previewOf = (
  campaign: string,
  commands: readonly Command[],
  { next, signal }: { next?: string; signal?: AbortSignal } = {},
): Promise<Preview> =>
  answerTo(
    api.POST('/api/campaigns/{campaign}/preview', {
      params: { path: { campaign }, query: { next } },
      body: bodyOf(commands),
      signal,
    }),
  );

export interface LivePreview {
  readonly preview?: Preview;
  readonly problem?: Problem;
  /** False while the answer shown is for earlier commands. */
  readonly current: boolean;
  /** Whether the preview shown is of these very commands. Nothing is recorded until it is. */
  readonly ready: boolean;
}

/** What some commands would do, following the typing and the campaign. */
export function usePreview(commands: readonly Command[] | undefined, next?: string): LivePreview {
  const { id } = useCampaign();
  const wanted = commands?.length ? { commands, next } : undefined;
  const [asked, settled] = useSettled(wanted);
  const { data, error } = useReading(
    ['preview', asked],
    asked &&
      (async (signal) => ({
        of: hashKey([asked]),
        preview: await previewOf(id, asked.commands, { next: asked.next, signal }),
      })),
  );
  if (!wanted) return { current: true, ready: false };
  // The cache has one answer for the same fields in any order, so this must not tell them apart either.
  const ready = !error && data?.of === hashKey([wanted]);
  return { preview: data?.preview, problem: error ?? undefined, current: ready || (settled && error !== null), ready };
}
