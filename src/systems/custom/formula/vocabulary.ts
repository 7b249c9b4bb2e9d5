// What the editor completes in a formula.
import type { Vocabulary } from '../../../ledger/system/editing.js';
import { compiled } from '../rules/compiled.js';
import { optionsOf } from '../rules/options.js';
import { groupsOf, tagsOf, withDefaults, type Rules } from '../rules/shape.js';
import { usageOf } from './compiler.js';
import { fieldAt } from './field-at.js';
import { DEFINITIONS } from './names.js';

type Ids = Vocabulary['ids'][string];

const idsIn = (items: Readonly<Record<string, object>> = {}): Ids =>
  Object.entries(items).map(([id, item]) => ({ id, name: (item as { name?: string }).name ?? id }));

export function vocabulary(rules: Rules, path: string): Vocabulary {
  const { owner } = fieldAt(path, '0');
  const [traits, derived] = [idsIn(rules.traits), idsIn(rules.derived)];
  const groups = [...new Set([...groupsOf(rules), ...tagsOf(rules)])].map((id) => ({
    id,
    name: rules.groups?.[id]?.name ?? id,
  }));
  const options = Object.keys(rules.choices ?? {}).map(
    (id) => [`choice('${id}')`, idsIn(Object.fromEntries(optionsOf(rules, id)))] as const,
  );
  return {
    names: [...DEFINITIONS.values()]
      .filter(({ name, parameters }) => parameters ?? !compiled(rules).formulas.of(name, owner).error)
      .map((each) => ({ name: each.name, parameters: each.parameters, usage: usageOf(each), about: each.about })),
    ids: {
      "'trait'": traits,
      "'group'": [...groups, ...traits.filter(({ id }) => withDefaults(rules, id).subjects)],
      "'trait or group'": [...groups, ...traits],
      "'pool'": idsIn(rules.pools),
      "'choice'": idsIn(rules.choices),
      "'table'": idsIn(rules.tables),
      "'derived'": derived,
      period: derived,
      ...Object.fromEntries(options),
    },
  };
}
