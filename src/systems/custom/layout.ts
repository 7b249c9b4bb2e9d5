import { grouped } from '../../common/grouped.js';
import { capitalised } from '../../common/words.js';
import type { Figure } from '../../ledger/system/figure.js';
import type { Guide } from '../../ledger/system/guide.js';
import type { Layout, TableSection } from '../../ledger/system/layout.js';
import { hasCreation } from './creation.js';
import { groupsOf, withDefaults, type Rules } from './rules/shape.js';

const FIGURES_IN_HEADLINE = 4;

const RANK = { label: 'Rank', path: 'rank', namedBy: 'rankName' };

const balanceOf = ({ pools }: Rules, pool: string): Figure => ({
  label: pools[pool]!.name,
  path: `pools.${pool}.balance`,
});

/** The pools that pay while a character is made, and never after. */
function creationPools(rules: Rules): string[] {
  const traits = Object.keys(rules.traits).map((id) => withDefaults(rules, id));
  const inPlay = new Set(traits.flatMap(({ pool = 'xp', alsoCosts = {} }) => [pool, ...Object.keys(alsoCosts)]));
  const atCreation = new Set(traits.map(({ creation }) => creation?.pool));
  return Object.keys(rules.pools).filter((pool) => atCreation.has(pool) && !inPlay.has(pool));
}

function traitSection(
  rules: Rules,
  group: string | undefined,
  members: readonly string[],
  title: string,
): TableSection {
  const traits = members.map((id) => withDefaults(rules, id));
  const others = new Set(traits.flatMap(({ alsoCosts = {} }) => Object.keys(alsoCosts)));
  return {
    title,
    rows: 'traits',
    members,
    shownBy: ['rank', 'spent', 'alsoSpent', 'course'],
    ...(traits.some(({ subjects }) => subjects) && { within: { rows: 'subjects', field: 'subject' } }),
    ...(group !== undefined && { total: { label: 'Spent', path: `groups.${group}.spent` } }),
    columns: [
      RANK,
      ...(traits.some(({ level }) => level) ? [{ label: 'Level', path: 'level' }] : []),
      { label: 'Spent', path: 'spent' },
      ...Array.from(others, (pool) => ({ label: capitalised(rules.pools[pool]!.name), path: `alsoSpent.${pool}` })),
      { label: 'Next rank costs', path: 'nextCost' },
    ],
    progress: [{ label: 'Days trained', path: 'course.done', outOf: 'course.length' }],
    commands: { field: 'trait', types: ['raise', 'train', 'invest', 'lower'] },
  };
}

function traitSections(rules: Rules): TableSection[] {
  const members = grouped(Object.keys(rules.traits), (id) => rules.traits[id]!.group);
  const titleOf = (group: string | undefined): string => {
    if (group === undefined) return members.size > 1 ? 'Other traits' : 'Traits';
    return rules.groups?.[group]?.name ?? capitalised(group.replaceAll('-', ' '));
  };
  return [...groupsOf(rules), undefined]
    .filter((group) => members.has(group))
    .map((group) => traitSection(rules, group, members.get(group)!, titleOf(group)));
}

function guideOf(rules: Rules, atCreation: readonly string[], balances: readonly Figure[]): Guide {
  const limited = [...groupsOf(rules)].filter((group) => Object.hasOwn(rules.limits, group));
  const limits = limited.flatMap((group) => {
    const { traits, points } = rules.limits[group]!;
    const [name, at] = [rules.groups?.[group]?.name ?? capitalised(group), `groups.${group}`];
    return [
      ...(traits === undefined ? [] : [{ label: `${name} taken`, path: `${at}.count`, outOf: `${at}.mostTraits` }]),
      ...(points === undefined ? [] : [{ label: `${name} points`, path: `${at}.spent`, outOf: `${at}.mostPoints` }]),
    ];
  });
  const exchanging = rules.exchanges ? ['exchange'] : [];
  return {
    budget: [...atCreation.map((pool) => balanceOf(rules, pool)), ...balances, ...limits],
    making: [...(rules.choices && hasCreation(rules) ? ['choose'] : []), 'raise', 'lower', ...exchanging],
    atTable: ['grant', 'spend', 'lower'],
    forms: { raise: { usual: ['ranks'] }, grant: { usual: ['refund'] }, 'create-character': { usual: ['choices'] } },
  };
}

export function layout(rules: Rules): Layout {
  const atCreation = creationPools(rules);
  const balances = Object.keys(rules.pools)
    .filter((pool) => !atCreation.includes(pool))
    .slice(0, FIGURES_IN_HEADLINE)
    .map((pool) => balanceOf(rules, pool));
  const derived = Object.entries(rules.derived ?? {}).map(([id, { name }]) => ({
    label: name,
    path: `derived.${id}.value`,
  }));
  const choices = Object.entries(rules.choices ?? {}).map(([id, { name }]) => ({
    label: name,
    path: `choices.${id}`,
    namedBy: `choiceNames.${id}`,
  }));
  const figures = [...choices, ...derived];
  return {
    headline: [...derived.slice(0, 1), ...balances],
    sections: [
      ...(figures.length > 0 ? [{ title: 'Character', figures }] : []),
      {
        title: 'Pools',
        rows: 'pools',
        columns: [
          { label: 'Balance', path: 'balance' },
          { label: 'Earned', path: 'earned' },
          { label: 'Used up', path: 'consumed' },
        ],
        commands: { field: 'pool', types: ['grant', 'spend', 'take-back'] },
      },
      ...traitSections(rules),
    ],
    levels: [
      { label: 'rank', path: 'traits.*.rank', namedBy: 'rankName' },
      { label: 'rank', path: 'traits.*.subjects.*.rank', namedBy: 'rankName' },
      ...derived,
    ],
    guide: guideOf(rules, atCreation, balances),
  };
}
