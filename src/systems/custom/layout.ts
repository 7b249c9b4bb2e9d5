import { grouped } from '../../common/grouped.js';
import type { Layout, TableSection } from '../../ledger/system/layout.js';
import { balanceOf, creationPools, groupName, guideOf, RANK } from './guide.js';
import { groupsOf, withDefaults, type Rules } from './rules/shape.js';

const FIGURES_IN_HEADLINE = 4;

const poolSection = ({ exchanges }: Rules): TableSection => ({
  title: 'Pools',
  rows: 'pools',
  columns: [
    { label: 'Balance', path: 'balance' },
    { label: 'Earned', path: 'earned' },
    {
      label: exchanges ? 'Used up, less gained by exchange' : 'Used up',
      path: 'consumed',
      ...(exchanges && { usual: 0 }),
    },
  ],
  commands: { field: 'pool', types: ['grant', 'spend', 'take-back'] },
});

function traitSection(
  rules: Rules,
  group: string | undefined,
  members: readonly string[],
  title: string,
): TableSection {
  const traits = members.map((id) => withDefaults(rules, id));
  const others = new Set(
    traits.flatMap(({ pool = 'xp', creation, alsoCosts = {} }) => [
      ...(creation?.pool && creation.pool !== pool ? [creation.pool] : []),
      ...(creation?.otherwise ? [creation.otherwise.pool] : []),
      ...Object.keys(alsoCosts),
    ]),
  );
  const haveOneRank = traits.every(
    ({ max, cost, rankNames }) => !rankNames && (max === 1 || cost?.table?.length === 1),
  );
  return {
    title,
    rows: 'traits',
    members,
    shownBy: ['rank', 'spent', 'alsoSpent', 'course'],
    ...(traits.some(({ subjects }) => subjects) && { within: { rows: 'subjects', field: 'subject' } }),
    ...(group !== undefined && { total: { label: 'Spent', path: `groups.${group}.spent` } }),
    columns: [
      haveOneRank ? { ...RANK, usual: 1 } : RANK,
      ...(traits.some(({ level }) => level)
        ? [{ label: traits.find(({ levelName }) => levelName)?.levelName ?? 'Level', path: 'level' }]
        : []),
      { label: 'Spent', path: 'spent', usual: 0 },
      ...Array.from(others, (pool) => ({
        label: `Spent in ${rules.pools[pool]!.name}`,
        path: `alsoSpent.${pool}`,
        usual: 0,
      })),
      { label: 'Next rank costs', path: 'nextCost', namedBy: 'nextCosts', usual: 0 },
    ],
    progress: [{ label: 'Days trained', path: 'course.done', outOf: 'course.length' }],
    commands: {
      field: 'trait',
      types: ['raise', ...(traits.some(({ trainingDays }) => trainingDays) ? ['train'] : []), 'invest', 'lower'],
    },
  };
}

function traitSections(rules: Rules): TableSection[] {
  const members = grouped(Object.keys(rules.traits), (id) => rules.traits[id]!.group);
  const titleOf = (group: string | undefined): string => {
    if (group === undefined) return members.size > 1 ? 'Other traits' : 'Traits';
    return groupName(rules, group);
  };
  return [...groupsOf(rules), undefined]
    .filter((group) => members.has(group))
    .map((group) => traitSection(rules, group, members.get(group)!, titleOf(group)));
}

function layoutOf(rules: Rules): Layout {
  const atCreation = creationPools(rules);
  const pools = poolSection(rules);
  // The rules have `gold` by default, and so before the pools that a game adds.
  const inPlay = Object.keys(rules.pools)
    .filter((pool) => !atCreation.includes(pool))
    .sort((a, b) => Number(a === 'gold') - Number(b === 'gold'));
  const balances = inPlay
    .filter((pool, index) => index < FIGURES_IN_HEADLINE - Number(inPlay.includes('gold')) || pool === 'gold')
    .map((pool) => balanceOf(rules, pool));
  const derived = Object.entries(rules.derived ?? {}).map(([id, { name }]) => ({
    label: name,
    path: `derived.${id}.value`,
  }));
  const named = derived.map((figure) => ({ ...figure, namedBy: `${figure.path}Name` }));
  const choices = Object.entries(rules.choices ?? {}).map(([id, { name }]) => ({
    label: name,
    path: `choices.${id}`,
    namedBy: `choiceNames.${id}`,
  }));
  const figures = [...choices, ...named];
  return {
    headline: [...choices.slice(0, 1), ...named.slice(0, 1), ...balances],
    sections: [
      ...(figures.length > 0 ? [{ title: 'Character', figures }] : []),
      { ...pools, members: inPlay },
      ...(atCreation.length > 0
        ? [{ ...pools, title: 'Pools for making the character', members: atCreation, shownBy: ['balance'] }]
        : []),
      ...traitSections(rules),
    ],
    levels: [
      { label: 'rank', path: 'traits.*.rank', namedBy: 'rankName' },
      { label: 'rank', path: 'traits.*.subjects.*.rank', namedBy: 'rankName' },
      ...derived.map((figure) => ({ ...figure, namedBy: 'valueName' })),
    ],
    guide: guideOf(rules, atCreation),
  };
}

const layouts = new WeakMap<Rules, Layout>();

/** It reads every trait, and is asked for often, so it is made once for a version of the rules. */
export function layout(rules: Rules): Layout {
  if (!layouts.has(rules)) layouts.set(rules, layoutOf(rules));
  return layouts.get(rules)!;
}
