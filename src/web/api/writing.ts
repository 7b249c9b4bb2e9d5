import { useDebouncedValue } from '@mantine/hooks';
import { notifications } from '@mantine/notifications';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { useCampaign } from '../shell/campaign.js';
import { catchUp } from './cache.js';
import { answerTo, api, type Problem } from './client.js';
import { useReading } from './reading.js';
import type { Api, Command, Preview } from './types.js';

const TYPING_MS = 200;
const RETRIES = 6;

/** Forms build commands from schemas as the app runs, so it is the server that checks them. */
const bodyOf = (commands: readonly Command[]): Api['Commands'] =>
  (commands.length === 1 ? commands[0] : commands) as Api['Commands'];

/** `crypto.randomUUID` is missing on plain HTTP, which a table's phones use. */
const freshKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export interface Request {
  readonly commands: readonly Command[];
  /** Refuse unless this entry is still the last. */
  readonly after?: number;
}

/** Records a request once: it keeps its idempotency key through every retry, the user's own included. */
export function useRecord(
  onRecorded?: (recorded: Api['Recorded']) => void,
): UseMutationResult<Api['Recorded'], Problem, Request> {
  const { id: campaign } = useCampaign();
  const unanswered = useRef(new Map<string, string>());
  return useMutation({
    async mutationFn({ commands, after }) {
      const text = JSON.stringify(commands);
      const key = unanswered.current.get(text) ?? freshKey();
      unanswered.current.set(text, key);
      const header = { 'Idempotency-Key': key, ...(after !== undefined && { 'If-Match': `"${after}"` }) };
      const params = { path: { campaign }, header };
      const recorded = await answerTo(
        api.POST('/api/campaigns/{campaign}/commands', { params, body: bodyOf(commands) }),
      );
      unanswered.current.delete(text);
      return recorded;
    },
    retry: (count, { passing }) => passing && count < RETRIES,
    retryDelay: (count) => 250 * 2 ** count,
    async onSuccess(recorded) {
      // Whatever comes next may open a character who has just been made.
      await catchUp(campaign);
      // An earlier write's notice offers an undo that would now be refused.
      notifications.clean();
      onRecorded?.(recorded);
    },
  });
}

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
        of: JSON.stringify(asked),
        preview: await previewOf(id, asked.commands, { next: asked.next, signal }),
      })),
  );
  if (!wanted) return { current: true, ready: false };
  const ready = !error && data?.of === JSON.stringify(wanted);
  return { preview: data?.preview, problem: error ?? undefined, current: ready || (settled && error !== null), ready };
}
