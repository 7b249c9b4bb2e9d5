import { isDeepStrictEqual } from 'node:util';
import { plus } from '../../../common/amounts.js';
import { DaybookError, malformed, refused } from '../../../common/errors.js';
import { figure, listed } from '../../../common/words.js';
import { caughtUpTo, type Awarded } from '../../entry/types.js';
import type { RuleSystem } from '../../system.js';
import type { Draft } from '../../system/decider.js';
import type { Pool } from '../../system/rules.js';
import { Award, AwardOfPools, charactersIn, keepOfAward, recallAward, type Directs } from './award-command.js';
import { checkDirected, directedFor, directedInWords, withDirect } from './award-direct.js';
import { sharedDecider, type AnyDecider, type Party, type SharedContext } from './context.js';
import { inUnits, poolFor } from './pools.js';
import { sharesOf, type Shares } from './shares.js';

/** One pool's part of an award. Without a field of its own, it is under `pools`. */
type Prize = { readonly field?: 'xp' | 'gold'; readonly pool: string };

function amountsOf<Given extends Prize>(prizes: readonly Given[], amountOf: (prize: Given) => number): Awarded {
  const pairs = (some: readonly Given[]): object =>
    Object.fromEntries(some.map((prize) => [prize.field ?? prize.pool, String(amountOf(prize))]));
  const others = prizes.filter(({ field }) => !field);
  return {
    ...pairs(prizes.filter(({ field }) => field)),
    ...(others.length > 0 && { pools: pairs(others) }),
  } as Awarded;
}

/** Those at the table who are still in play, or else everyone who is active. */
function usuallyPresent({ absent }: Award, party: Party): string[] {
  const atTable = absent ? undefined : party.attendance();
  const members = party.members().filter(({ id }) => !absent?.includes(id));
  const present = atTable?.length
    ? members.filter(({ id, status }) => atTable.includes(id) && status !== 'dead' && status !== 'retired')
    : members.filter(({ status }) => status === 'active');
  return present.map(({ id }) => id);
}

function recipientsOf(command: Award, party: Party): { present: string[]; absent: string[] } {
  const { absent = [], character, remainderTo } = command;
  const present = command.present ?? (character === undefined ? usuallyPresent(command, party) : [character]);
  party.mustExist([...present, ...absent]);
  const both = absent.find((id) => present.includes(id));
  if (both) throw malformed(`award: ${both} cannot be both present and absent.`, 'absent');
  if (present.length === 0) throw refused('no-party', 'No character is active, so name those who are present.');
  if (remainderTo !== undefined && !party.isFund(remainderTo) && ![...present, ...absent].includes(remainderTo)) {
    throw malformed('award: remainderTo must be a fund, or one of those who share it.', 'remainderTo');
  }
  return { present, absent };
}

function checkRemainder(pools: Readonly<Record<string, Pool>>, prizes: readonly (Prize & Shares)[]): void {
  const over = prizes.filter(({ remainder }) => remainder > 0);
  if (over.length === 0) return;
  const told = over.map(
    ({ pool, present, remainder }) => `${figure(present)} each and ${inUnits(pools, pool, remainder)} over`,
  );
  const remainder = Object.fromEntries(over.map((prize) => [prize.field ?? prize.pool, prize.remainder]));
  throw new DaybookError('refused', 'remainder', `The split gives ${listed(told)}. Say who gets the remainder.`, {
    remainder,
    path: 'remainderTo',
  });
}

/** An award waits for whoever present is furthest ahead. Amended for the same people, it keeps the days that it had. */
function timingOf(
  { day }: Award,
  present: readonly string[],
  context: SharedContext,
): { dayFor: (character: string) => number; today?: number } {
  const { party, replacing } = context;
  const keepsPeople = isDeepStrictEqual(new Set(present), new Set(charactersIn(replacing, false)));
  const clockOf = (id: string): number => (keepsPeople ? context.dayFor(id) : (day ?? party.clockOf(id)));
  const latest = Math.max(...present.map(clockOf));
  const caughtUp = replacing.some((line) => caughtUpTo(line) === latest);
  const catchesUp = caughtUp || (!keepsPeople && day === undefined && latest > party.today);
  return { dayFor: (id) => Math.max(latest, clockOf(id)), today: catchesUp ? latest : undefined };
}

export function award(system: RuleSystem): AnyDecider {
  const { xp, money } = system.purse;
  const { directing } = system;
  const hasPools = 'pools' in system.rules.catalogues;

  function prizesIn(amounts: AwardOfPools | Awarded): (Prize & { readonly total: number })[] {
    const prizes: (Prize & { total: number })[] = [];
    if (xp && amounts.xp !== undefined) prizes.push({ field: 'xp', pool: xp, total: Number(amounts.xp) });
    if (money && amounts.gold !== undefined) prizes.push({ field: 'gold', pool: money, total: Number(amounts.gold) });
    for (const pool in amounts.pools) prizes.push({ pool, total: Number(amounts.pools[pool]) });
    return prizes;
  }

  return sharedDecider<AwardOfPools & Directs, Awarded>({
    type: 'award',
    summary: 'Award xp and money to the party',
    role: 'gm',
    shape: withDirect(hasPools ? AwardOfPools : Award, system),
    party: true,
    recall: recallAward,
    keep: keepOfAward,

    *decide(command, context): Generator<Draft<Awarded>> {
      if (command.xp !== undefined && !xp) throw malformed(`award: ${system.name} has no xp.`, 'xp');
      if (command.gold !== undefined && !money) throw malformed(`award: ${system.name} has no money.`, 'gold');
      const asked = prizesIn(command);
      if (asked.length === 0)
        throw malformed(`award: give ${hasPools ? 'xp, gold or pools' : 'xp, gold or both'}.`, 'xp');
      const twice = asked.find(({ field, pool }) => field && command.pools?.[pool] !== undefined);
      if (twice) throw malformed(`award: give ${twice.field} by itself or in pools, not in both.`, 'pools');
      const pools = system.pools(context.rules);
      const { present, absent } = recipientsOf(command, context.party);
      checkDirected(command, [...present, ...absent]);
      const party = { present: present.length, absent: absent.length, absentShare: command.absentShare ?? 50 };
      const prizes = asked.map(({ field, pool, total }) => {
        const { decimals } = poolFor(pools, pool, total, field ?? `pools.${pool}`);
        return { field, pool, ...sharesOf(total, decimals, command.mode === 'split', party) };
      });
      const { remainderTo } = command;
      const toFund = remainderTo !== undefined && context.party.isFund(remainderTo);
      const unplaced = prizes.filter(({ pool }) => remainderTo === undefined || (toFund && pool !== money));
      checkRemainder(pools, unplaced);

      const { dayFor, today } = timingOf(command, present, context);
      for (const character of [...present, ...absent]) {
        const away = absent.includes(character);
        const share = (prize: Shares): number =>
          plus(away ? prize.absent : prize.present, character === remainderTo ? prize.remainder : 0);
        const amounts = amountsOf(prizes, share);
        const line = { character, day: dayFor(character) };
        const direct = directedFor(system, command, line, context);
        yield { ...line, data: { ...amounts, ...(direct && { direct }), absent: away || undefined, today } };
      }
      const over = prizes.find(({ pool }) => pool === money)?.remainder;
      if (toFund && over) yield { character: remainderTo, data: { gold: String(over), remainder: true } };
    },

    evolve(character, data, context) {
      for (const { pool, total } of prizesIn(data)) {
        if (data.remainder) context.adjust(pool, total);
        else if (system.receive) system.receive(character, pool, total, context);
        else context.grant(pool, total);
      }
      if (data.direct) directing!.evolve(character, Number(data.xp), data, context);
    },

    describe(data, { rules }) {
      const sums = prizesIn(data).map(({ pool, total }) => inUnits(system.pools(rules), pool, total));
      if (data.remainder) return `Took the ${listed(sums)} that a split left over`;
      const directed = data.direct ? directedInWords(directing!.catalogue, data.direct, rules) : '';
      return `Was awarded ${listed(sums)}${data.absent ? ', while absent' : ''}${directed}`;
    },

    uses: (data) => [
      ...prizesIn(data).map(({ pool }) => `pools.${pool}`),
      ...Object.keys(data.direct ?? {}).map((id) => `${directing!.catalogue}.${id}`),
    ],
  });
}
