// Sends each write until it has an answer, always under the same idempotency key, and tells its form.
import { store, stored } from '../storage.js';
import { actorIn, type Acting } from './actor.js';
import { cache, CALLER, catchUp } from './cache.js';
import { answerTo, api, Problem } from './client.js';
import {
  addPending,
  allPending,
  changePending,
  dropPending,
  pendingOf,
  pendingOnDevice,
  type Pending,
} from './pending.js';
import { write, type Answer, type Input } from './writes.js';

/** After this long, the user no longer expects a write to happen by itself. */
const RESEND_FOR_MS = 10 * 60_000;
const TIMEOUT_MS = 20_000;
const EACH_MS = 500;
/** These turn a request away before its key is looked up, so they say nothing of an earlier try. */
const TURNED_AWAY = [401, 403, 429];

/** The open form that a write came from. */
export interface Listener {
  saved(answer: Answer): void;
  refused(problem: Problem): void;
}

const listeners = new Map<string, Listener>();
const underWay = new Map<string, AbortController>();

export function listen(form: string, listener: Listener): () => void {
  listeners.set(form, listener);
  return () => listeners.delete(form);
}

/** `crypto.randomUUID` is missing on plain HTTP, which a table's phones use. */
const freshKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export const isEditedSince = ({ form, draft }: Pending): boolean =>
  stored(form) !== undefined && JSON.stringify(stored(form)) !== draft;

/** Another tab can sign in as someone else, whose name the write would bear and whose keys are their own. */
async function checkActor({ actor, campaign }: Acting, signal: AbortSignal): Promise<void> {
  if (actorIn(await answerTo(api.GET('/api/session', { signal })), campaign) === actor) return;
  void cache.invalidateQueries({ queryKey: CALLER });
  throw new Problem({ status: 403, code: 'other-actor', detail: 'This browser is now signed in as someone else.' });
}

async function exchange(pending: Pending, input: Input, controller: AbortController): Promise<Answer> {
  const { signal } = controller;
  // An upload takes as long as its file needs, and a list of invitations is a request for each.
  const patience = TIMEOUT_MS + ('people' in input ? input.people.length * EACH_MS : 0);
  const timer = 'file' in input ? undefined : setTimeout(() => controller.abort(), patience);
  try {
    await checkActor(pending, signal);
    return await write(pending.kind, input, { headers: { 'Idempotency-Key': pending.key }, signal });
  } finally {
    clearTimeout(timer);
  }
}

/** Whatever comes next may open what has just been made. */
const refresh = ({ kind, campaign }: Pending): Promise<void> =>
  kind === 'record' || kind === 'import' ? catchUp(campaign!) : cache.invalidateQueries();

function onSaved(pending: Pending, answer: Answer, listener: Listener | undefined): void {
  if (isEditedSince(pending)) return changePending(pending, { state: 'saved', answer, problem: undefined });
  listener?.saved(answer);
  store(pending.form, undefined);
  if (listener) dropPending(pending);
  else changePending(pending, { state: 'saved', answer, problem: undefined });
}

const SAVED_EARLIER = new Problem({
  status: 409,
  code: 'idempotency-key-reused',
  detail:
    'An earlier try, with other values, had been saved after all, so this one was not. Look before you send it again.',
});

function onProblem(pending: Pending, problem: Problem, listener: Listener | undefined): void {
  const { status, code } = problem;
  if (problem.passing && !TURNED_AWAY.includes(status)) return changePending(pending, { problem, unsure: true });
  if (status >= 500 || (pending.unsure && TURNED_AWAY.includes(status)))
    return changePending(pending, { problem, unsure: true, state: 'stopped' });
  const refusal = code === SAVED_EARLIER.code ? SAVED_EARLIER : problem;
  if (refusal === SAVED_EARLIER) void refresh(pending);
  if (!listener) return changePending(pending, { problem: refusal, state: 'unsaved' });
  listener.refused(refusal);
  dropPending(pending);
}

/** No campaign is ever at entry 0, so this records nothing: it gets the first answer if there was one, or else a 412. */
const asLookUp = (input: Input): Input => ({ ...input, after: 0 });

async function attempt(pending: Pending, onlyLookUp = false): Promise<void> {
  const { form, input } = pending;
  // A form can be gone by the time of its answer, as New character is once the character exists.
  const listener = listeners.get(form);
  const controller = new AbortController();
  underWay.get(form)?.abort();
  underWay.set(form, controller);
  const outcome = await exchange(pending, onlyLookUp ? asLookUp(input!) : input!, controller).then(
    (answer) => refresh(pending).then(() => ({ answer })),
    (problem: Problem) => ({ problem }),
  );
  if (underWay.get(form) !== controller) return;
  underWay.delete(form);
  if ('answer' in outcome) onSaved(pending, outcome.answer, listener);
  else if (onlyLookUp && outcome.problem.status === 412)
    changePending(pending, { state: 'unsaved', problem: undefined });
  else onProblem(pending, outcome.problem, listener);
}

type Write = Acting & Pick<Pending, 'form' | 'title' | 'kind' | 'input'> & { readonly draft?: string };

export function send({ form, title, kind, input, actor, campaign, draft }: Write): void {
  const earlier = [pendingOf(form), pendingOnDevice(form)].find((each) => each && each.state !== 'saved');
  // A form works out ids from what exists, so the same draft may now give another request.
  const isSame = earlier?.state === 'sending' && stored(form) !== undefined && !isEditedSince(earlier);
  const pending: Pending = {
    ...{ form, title, kind, actor, campaign },
    input: isSame ? earlier.input : input,
    key: earlier?.key ?? freshKey(),
    draft: draft ?? JSON.stringify(stored(form) ?? null),
    sentAt: Date.now(),
    state: 'sending',
    unsure: earlier !== undefined && earlier.state !== 'unsaved',
  };
  addPending(pending);
  void attempt(pending);
}

/** What has already reached the server cannot be called back, so its fate is still to be learned. */
export function stop(form: string): void {
  const pending = pendingOf(form);
  if (pending?.state !== 'sending') return;
  changePending(pending, { state: 'stopped' });
  underWay.get(form)?.abort();
}

/** Not once it is old, its form has been edited, or another tab has stopped or settled it. */
const mayResend = (pending: Pending): boolean =>
  pending.input !== undefined &&
  Math.abs(Date.now() - pending.sentAt) < RESEND_FOR_MS &&
  !isEditedSince(pending) &&
  pendingOnDevice(pending.form)?.state === 'sending';

export const isOf = (acting: Acting, { actor, campaign }: Acting): boolean =>
  actor === acting.actor && campaign === acting.campaign;

/** Tries again for each of an actor's writes that has no answer, or else asks the server what became of it. */
export function settle(acting: Acting): void {
  for (const each of allPending().filter((pending) => isOf(acting, pending) && !underWay.has(pending.form))) {
    if (each.state === 'sending' && !mayResend(each)) stop(each.form);
    const pending = pendingOf(each.form)!;
    if (pending.state === 'sending') void attempt(pending);
    else if (pending.state === 'stopped' && pending.kind === 'record') void attempt(pending, true);
  }
}
