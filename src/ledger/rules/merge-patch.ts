import mergePatch from 'json-merge-patch';
import { isRecord } from '../../common/shape/index.js';

/** The library patches in place, so it gets copies of the objects that the patch reaches. */
function copiedAlong(target: unknown, patch: unknown): unknown {
  if (!isRecord(target) || !isRecord(patch)) return target;
  const reached = Object.keys(patch).filter((key) => Object.hasOwn(target, key));
  return { ...target, ...Object.fromEntries(reached.map((key) => [key, copiedAlong(target[key], patch[key])])) };
}

/** A new document, which shares with the old one all that the patch leaves alone. */
export const merged = (document: object, patch: object): Record<string, unknown> =>
  mergePatch.apply(copiedAlong(document, patch), patch) as Record<string, unknown>;
