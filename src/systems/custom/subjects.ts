// A trait with subjects is held once for each: "Lore: rivers" beside "Lore: old kings".

/** "Old Kings" and "old kings" are one subject. Letters of any script are kept, and so is what parts C++ from C#. */
export const subjectId = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(?<=[a-z])\p{M}+|['’]/gu, '')
    .replaceAll('+', ' plus ')
    .replaceAll('#', ' sharp ')
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .normalize() ?? '';

/** The key of a holding in a character's `traits`. */
export const keyOf = (trait: string, subject?: string): string =>
  subject === undefined ? trait : `${trait}:${subjectId(subject)}`;
