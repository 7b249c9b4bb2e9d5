import type { FieldError } from '../../../common/shape/index.js';
import { listed } from '../../../common/words.js';
import { dependencyErrors, type Need } from '../../common/prerequisites.js';
import type { Feat, Requirement, Skill } from './catalogue-shapes.js';
import type { Rules } from './shape.js';

/** What a requirement can be about, each with the fields that may go with it. */
const FORMS: Readonly<Record<string, readonly string[]>> = {
  feat: ['choice'],
  skill: ['ranks'],
  group: ['ranks'],
  ability: ['score'],
  baseAttack: [],
  tradition: ['casterLevel', 'natureFaith'],
};

function formErrors(requirement: Requirement, path: string): FieldError[] {
  const fields = Object.keys(requirement);
  const form = fields.find((field) => field in FORMS);
  if (form === undefined) return [{ path, message: `must have one of ${listed(Object.keys(FORMS))}.` }];
  if (form === 'ability' && requirement.score === undefined) return [{ path: `${path}.score`, message: 'is missing.' }];
  return fields
    .filter((field) => field !== form && !FORMS[form]?.includes(field))
    .map((field) => ({ path: `${path}.${field}`, message: `does not go with ${form}.` }));
}

/** Skills and feats need each other, so both are known here by their paths. */
function meansOf({ feat, skill, group }: Requirement, rules: Rules): string[] | undefined {
  if (feat !== undefined) return [`feats.${feat}`];
  if (skill !== undefined) return [`skills.${skill}`];
  if (group === undefined) return undefined;
  return Object.entries(rules.skills).flatMap(([id, member]) => (member.group === group ? [`skills.${id}`] : []));
}

export function errors(rules: Rules): FieldError[] {
  const found: FieldError[] = [];
  const needs = new Map<string, Need[]>();
  const named: Need[] = [];

  const needsOf = (requirements: readonly Requirement[], at: string): Need[] =>
    requirements.flatMap((requirement, index) => {
      const path = `${at}.${index}`;
      found.push(...formErrors(requirement, path));
      const anyOf = meansOf(requirement, rules);
      return anyOf ? [{ path, anyOf }] : [];
    });

  for (const catalogue of ['skills', 'feats'] as const) {
    for (const [id, item] of Object.entries<Skill | Feat>(rules[catalogue])) {
      needs.set(`${catalogue}.${id}`, needsOf(item.requires ?? [], `${catalogue}.${id}.requires`));
    }
  }
  for (const [id, { requiresOneOf = [], discipline }] of Object.entries(rules.feats)) {
    const path = `feats.${id}.requiresOneOf`;
    const ways = needsOf(requiresOneOf, path);
    named.push(...ways);
    // A way in that asks for no skill or feat is always open.
    if (ways.length > 0 && ways.length === requiresOneOf.length) {
      needs.get(`feats.${id}`)?.push({ path, anyOf: ways.flatMap(({ anyOf }) => anyOf) });
    }
    if (discipline !== undefined && rules.disciplines) {
      needs.get(`feats.${id}`)?.push({ path: `feats.${id}.discipline`, anyOf: [`skills.${discipline}`] });
    }
  }
  // Nothing needs this entry, so it only has each alternative checked for a name that the rules lack.
  needs.set('alternatives', named);
  return found.length > 0 ? found : dependencyErrors(needs);
}
