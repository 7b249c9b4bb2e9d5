// The writes whose fate the user has yet to learn, one at most for each form. The device keeps them across a reload.
// A tab follows those that it made or found when it loaded, so it learns of its own even if another tab settles them.
import { useSyncExternalStore } from 'react';
import { store, stored, storedKeys } from '../storage.js';
import type { Acting } from './actor.js';
import type { Problem } from './client.js';
import type { Answer, Input, Kind } from './writes.js';

export interface Pending extends Acting {
  readonly form: string;
  /** What the user knows it as. */
  readonly title: string;
  /** The idempotency key. It stays with the form until an answer comes, whatever is typed meanwhile. */
  readonly key: string;
  readonly kind: Kind;
  /** Nothing after a reload, if it had a file. */
  readonly input?: Input;
  /** The form's draft as it was sent, in JSON. */
  readonly draft: string;
  readonly sentAt: number;
  /** Once it is `stopped`, it is not sent again unasked, and may or may not have been saved. */
  readonly state: 'sending' | 'stopped' | 'unsaved' | 'saved';
  /** Whether some try may have got through. */
  readonly unsure: boolean;
  readonly problem?: Problem;
  readonly answer?: Answer;
}

const PREFIX = 'pending ';

export const pendingOnDevice = (form: string): Pending | undefined => stored(PREFIX + form);

let all = storedKeys(PREFIX).flatMap((key) => stored<Pending>(key) ?? []);
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const allPending = (): readonly Pending[] => all;

export const pendingOf = (form: string): Pending | undefined => all.find((each) => each.form === form);

export const useAllPending = (): readonly Pending[] => useSyncExternalStore(subscribe, allPending);

function setInTab(form: string, pending?: Pending): void {
  all = [...all.filter((each) => each.form !== form), ...(pending ? [pending] : [])];
  listeners.forEach((listener) => listener());
}

/** Whoever finds it there cannot know how far it got. A file is too big to keep, and an answer may hold a secret. */
function putOnDevice(pending: Pending): void {
  const input = pending.input && 'file' in pending.input ? undefined : pending.input;
  const kept = pending.state === 'saved' ? undefined : { ...pending, input, unsure: true, problem: undefined };
  store(PREFIX + pending.form, kept);
}

export function addPending(pending: Pending): void {
  putOnDevice(pending);
  setInTab(pending.form, pending);
}

/** It never brings back what has been settled, stopped or replaced since. */
export function changePending({ form, key }: Pending, changes: Partial<Pending>): void {
  const current = pendingOf(form);
  if (current?.key !== key) return;
  const changed = { ...current, ...changes };
  if (changes.state && pendingOnDevice(form)?.key === key) putOnDevice(changed);
  setInTab(form, changed);
}

export function dropPending({ form, key }: Pending): void {
  if (pendingOnDevice(form)?.key === key) store(PREFIX + form, undefined);
  if (pendingOf(form)?.key === key) setInTab(form);
}
