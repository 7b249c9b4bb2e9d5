export const DIFFICULTIES = ['simple', 'standard', 'challenging', 'elite'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const QUALITIES = ['innovative', 'independent', 'few', 'fair', 'quality', 'tutor'] as const;
export type Quality = (typeof QUALITIES)[number];

export const INTENSITIES = ['full', 'half', 'spare'] as const;
export type Intensity = (typeof INTENSITIES)[number];

export const SAVES = ['fort', 'ref', 'will'] as const;
export type Save = (typeof SAVES)[number];
export const SAVE_NAMES: Record<Save, string> = { fort: 'Fortitude', ref: 'Reflex', will: 'Will' };

export const TRADITIONS = ['arcane', 'divine'] as const;
export type Tradition = (typeof TRADITIONS)[number];

export const DURATIONS = ['instantaneous', 'simultaneous', 'rounds', 'minutes', 'tens-of-minutes', 'hours'] as const;
export type Duration = (typeof DURATIONS)[number];

export const CASTING_TIMES = ['free', 'standard', 'rounds', 'minutes'] as const;
export type CastingTime = (typeof CASTING_TIMES)[number];

export const HIGHEST_SPELL_LEVEL = 9;

/** What can be bought, beside the ranks and feats of the catalogues. Each is also a subject of training. */
export const BUILT_IN_ITEMS = [
  'hit-points',
  'base-attack',
  'save',
  'caster-level',
  'spell-slot',
  'known-spell',
  'spell-like-ability',
  'invocation',
  'domain-access',
  'domain-spell-slot',
  'domain-spontaneity',
  'bardic-magic',
] as const;
export type BuiltInItem = (typeof BUILT_IN_ITEMS)[number];

export const isBuiltInItem = (id: string): id is BuiltInItem => BUILT_IN_ITEMS.some((item) => item === id);
