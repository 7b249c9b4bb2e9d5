import { valueAt } from '../../common/paths.js';
import { capitalised, figure, listed, signed } from '../../common/words.js';
import type { Figure } from '../../ledger/system/figure.js';
import type { Guide, Picks, Ranks } from '../../ledger/system/guide.js';
import { spelled } from './amounts.js';
import { optionsOf } from './rules/options.js';
import { groupsOf, withDefaults, type Option, type Rules } from './rules/shape.js';

export const RANK: Figure = { label: 'Rank', path: 'rank', namedBy: 'rankName' };

export const balanceOf = ({ pools }: Rules, pool: string): Figure => ({
  label: pools[pool]!.name,
  path: `pools.${pool}.balance`,
});

export const groupName = ({ groups }: Rules, group: string): string =>
  groups?.[group]?.name ?? capitalised(group.replaceAll('-', ' '));

/** The pools that pay while a character is made, and never after. */
export function creationPools(rules: Rules): string[] {
  const traits = Object.keys(rules.traits).map((id) => withDefaults(rules, id));
  const inPlay = new Set(traits.map(({ pool = 'xp' }) => pool));
  const atCreation = new Set(traits.flatMap(({ creation }) => [creation?.pool, creation?.otherwise?.pool]));
  // A second cost that does not ask whether the character is being made is paid in play too.
  for (const { alsoCosts = {} } of traits)
    for (const [pool, { formula = '' }] of Object.entries(alsoCosts))
      if (!/\bcreating\b/.test(formula)) inPlay.add(pool);
  return Object.keys(rules.pools).filter((pool) => atCreation.has(pool) && !inPlay.has(pool));
}

/** The GM's words, and then what the option does. */
function describedOption(
  { description, favours = [], start = {}, adds = {}, subjects = [], pools = {} }: Option,
  rules: Rules,
): string {
  const nameOf = (id: string): string =>
    (valueAt(rules, `traits.${id}.name`) as string | undefined) ?? groupName(rules, id);
  const gifts = [
    ...Object.entries(start)
      .filter(([trait]) => rules.traits[trait])
      .map(([trait, rank]) => `${nameOf(trait)} ${withDefaults(rules, trait).rankNames?.[rank - 1] ?? figure(rank)}`),
    ...Object.entries(adds).map(([trait, ranks]) => `${nameOf(trait)} ${signed(ranks)}`),
    ...subjects.flatMap(({ trait, subject, start: rank }) =>
      rank ? `${nameOf(trait)}: ${subject} ${figure(rank)}` : [],
    ),
    ...Object.entries(pools).map(([pool, amount]) => spelled(amount, pool, rules)),
  ];
  return [
    description?.trim().replace(/(?<=[\p{L}\p{N})])$/u, '.'),
    favours.length > 0 && `Favours ${listed(favours.map(nameOf))}.`,
    gifts.length > 0 && `Gives ${listed(gifts)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function picksOf(rules: Rules): Picks {
  const all = Object.entries(rules.choices ?? {}).map(([choice, { name }]) => {
    const offered = [...optionsOf(rules, choice)].map(([id, option]) => {
      const description = describedOption(option, rules);
      return { id, name: option.name, ...(description && { description }) };
    });
    return [choice, { name, options: offered }] as const;
  });
  return { field: 'choices', command: 'choose', which: 'choice', option: 'option', all: Object.fromEntries(all) };
}

function ranksOf(rules: Rules): Ranks {
  const traits = Object.keys(rules.traits).map((id) => ({ ...withDefaults(rules, id), id }));
  return {
    field: 'trait',
    subject: 'subject',
    to: 'to',
    more: { type: 'raise' },
    less: { type: 'lower', refund: true },
    rank: RANK,
    beside: ['level'],
    names: Object.fromEntries(traits.flatMap(({ id, rankNames }) => (rankNames?.length ? [[id, rankNames]] : []))),
    withSubjects: traits.filter(({ subjects }) => subjects).map(({ id }) => id),
  };
}

const limitsOf = (rules: Rules): Figure[] =>
  [...groupsOf(rules)]
    .filter((group) => Object.hasOwn(rules.limits, group))
    .flatMap((group) => {
      const { traits, points } = rules.limits[group]!;
      const [name, at] = [groupName(rules, group), `groups.${group}`];
      return [
        ...(traits === undefined ? [] : [{ label: `${name} taken`, path: `${at}.count`, outOf: `${at}.mostTraits` }]),
        ...(points === undefined ? [] : [{ label: `${name} points`, path: `${at}.spent`, outOf: `${at}.mostPoints` }]),
      ];
    });

export function guideOf(rules: Rules, atCreation: readonly string[]): Guide {
  const pools = [...new Set([...atCreation, ...Object.keys(rules.pools)])];
  return {
    budget: [...pools.map((pool) => balanceOf(rules, pool)), ...limitsOf(rules)],
    making: ['raise', 'invest', 'lower', ...(rules.exchanges ? ['exchange'] : [])],
    creationPools: atCreation,
    valueNames: Object.fromEntries(
      Object.entries(rules.derived ?? {}).flatMap(([id, { valueNames }]) =>
        valueNames ? [[`derived.${id}.value`, valueNames]] : [],
      ),
    ),
    picks: picksOf(rules),
    ranks: ranksOf(rules),
    atTable: ['grant', 'spend', 'lower'],
    forms: {
      raise: { usual: ['ranks', 'to', 'free'], either: ['ranks', 'to'], forGm: ['free'] },
      lower: { usual: ['ranks', 'refund'] },
      grant: { usual: ['refund'] },
      'take-back': { needsReason: true },
    },
  };
}
