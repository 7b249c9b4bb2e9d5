import type { FormHints } from '../../../ledger/system/editing.js';

/** A group need not be declared: a trait can just name it. */
const GROUPS = ['groups', 'traits.*.group'];
const LABELS = [...GROUPS, 'groups.*.tags', 'traits.*.tags', 'traits'];

export const formHints: FormHints = {
  offers: {
    group: GROUPS,
    limits: GROUPS,
    favours: LABELS,
    among: LABELS,
    skill: ['traits'],
  },
  usual: { traits: ['group', 'cost', 'max'], groups: ['name', 'pool', 'cost', 'max'] },
  kinds: {
    requires: [
      ['trait', 'level'],
      ['skill', 'level'],
      ['group', 'level'],
      ['formula', 'message'],
    ],
  },
  synonyms: ['skill'],
  inherits: { traits: { field: 'group', catalogue: 'groups' } },
};
