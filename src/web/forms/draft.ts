import { useActing } from '../api/actor.js';
import { store, useStored } from '../storage.js';

/** Gives the key of each of this user's forms in the open campaign. Its draft and its unanswered write go by it. */
export function useFormKey(): (...name: readonly unknown[]) => string {
  const { actor, campaign } = useActing();
  return (...name) => `form ${JSON.stringify([actor, campaign, ...name])}`;
}

/** What is typed into a form. It stays on the device until it is saved, or discarded with `undefined`. */
export const useDraft = <Value>(form: string, blank: Value): [Value, (value: Value | undefined) => void] => [
  useStored<Value>(form) ?? blank,
  (value) => store(form, value),
];
