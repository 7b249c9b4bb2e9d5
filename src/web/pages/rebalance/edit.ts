import { apply, generate } from 'json-merge-patch';
import type { Values } from '../../values.js';

/** A change of the rules that is not applied yet. */
export interface Edit {
  /** The rules that the draft was made from. */
  readonly base: Values;
  readonly draft: Values;
  readonly note?: string;
  /** The name of the file that the draft began as. */
  readonly file?: string;
}

export const patchOf = ({ base, draft }: Edit): Values | undefined =>
  generate(base, JSON.parse(JSON.stringify(draft)) as Values);

/** The same change to the rules as they are now, so that a draft never undoes or hides what was changed since. */
export function rebased(edit: Edit, rules: Values): Edit {
  if (JSON.stringify(edit.base) === JSON.stringify(rules)) return edit;
  return { ...edit, base: rules, draft: apply(structuredClone(rules), patchOf(edit) ?? {}) };
}
