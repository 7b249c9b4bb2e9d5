import type { Decider, Draft } from '../system/decider.js';
import { caughtUpTo } from '../almanac.js';
import { MOST_DECIMALS, plus } from '../../common/amounts.js';
import type { Character } from '../system/character.js';
import { DatedCommand } from '../system/command.js';
import type { Decimal } from '../entry/entry.js';
import { LIMITS } from '../../common/limits.js';
import { malformed, DaybookError, refused } from '../../common/errors.js';
import { characterId, decimal, listOf, nonZero, oneOf, Optional, whole } from '../../common/shape/index.js';
import type { RuleSystem } from '../system.js';
import { figure, listed } from '../../common/words.js';
import { inUnits, poolFor } from './pools.js';
import { mustExist, sharedAction, type Clerk } from './proceeding.js';
import { sharesOf, type Shares } from './shares.js';

const amount = nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS));

class Award extends DatedCommand {
  @Optional(amount, 'The xp') xp?: number;
  @Optional(amount, 'The money') gold?: number;
  @Optional(oneOf(['each', 'split']), 'Whether each gets the amounts, or they share them (default: each)') mode?:
    'each' | 'split';
  @Optional(listOf(characterId(), { min: 1, unique: true }), 'Who was there (default: every active character)')
  present?: string[];
  @Optional(listOf(characterId(), { unique: true }), 'Who was not, but gets a share') absent?: string[];
  @Optional(whole(0, 100), "An absentee's share in percent (default: 50)") absentShare?: number;
  @Optional(characterId(), 'Who gets what a split leaves over') remainderTo?: string;
  @Optional(characterId(), 'The only one present, for an award to one character') character?: string;
}

export interface Awarded {
  readonly xp?: Decimal;
  readonly gold?: Decimal;
  readonly absent?: true;
  /** The day to which the award brought the party. */
  readonly today?: number;
}

type Prize = { readonly field: 'xp' | 'gold'; readonly pool: string };

function partyOf(
  { present, absent = [], character, remainderTo }: Award,
  { ledger }: Clerk,
): { present: string[]; absent: string[] } {
  const isThere = (id: string): boolean =>
    !absent.includes(id) && ledger.timeline(id).end().character?.status === 'active';
  present ??= character === undefined ? ledger.characters().filter(isThere) : [character];
  mustExist(ledger, [...present, ...absent]);
  const both = absent.find((id) => present.includes(id));
  if (both) throw malformed(`award: ${both} cannot be both present and absent.`, 'absent');
  if (present.length === 0) throw refused('no-party', 'No character is active, so name those who are present.');
  if (remainderTo !== undefined && ![...present, ...absent].includes(remainderTo)) {
    throw malformed('award: remainderTo must be one of those who share it.', 'remainderTo');
  }
  return { present, absent };
}

function checkRemainder(system: RuleSystem, rules: object, prizes: readonly (Prize & Shares)[]): void {
  const over = prizes.filter(({ remainder }) => remainder > 0);
  if (over.length === 0) return;
  const told = over.map(
    ({ pool, present, remainder }) => `${figure(present)} each and ${inUnits(system, rules, pool, remainder)} over`,
  );
  const remainder = Object.fromEntries(over.map((prize) => [prize.field, prize.remainder]));
  throw new DaybookError('refused', 'remainder', `The split gives ${listed(told)}. Say who gets the remainder.`, {
    remainder,
    path: 'remainderTo',
  });
}

export function award(system: RuleSystem): Decider<object, Character> {
  const { xp, money } = system.purse;
  const offered: Prize[] = [
    ...(xp ? [{ field: 'xp', pool: xp } as const] : []),
    ...(money ? [{ field: 'gold', pool: money } as const] : []),
  ];

  return sharedAction<Award, Awarded>({
    type: 'award',
    summary: 'Award xp and money to the party',
    role: 'gm',
    shape: Award,

    *decide(command, context): Generator<Draft<Awarded>> {
      if (command.xp !== undefined && !xp) throw malformed(`award: ${system.name} has no xp.`, 'xp');
      if (command.gold !== undefined && !money) throw malformed(`award: ${system.name} has no money.`, 'gold');
      if (command.xp === undefined && command.gold === undefined)
        throw malformed('award: give xp, gold or both.', 'xp');
      const { present, absent } = partyOf(command, context);
      const party = { present: present.length, absent: absent.length, absentShare: command.absentShare ?? 50 };
      const prizes = offered.flatMap(({ field, pool }) => {
        const total = command[field];
        if (total === undefined) return [];
        return [
          {
            field,
            pool,
            ...sharesOf(total, poolFor(context, pool, total, field).decimals, command.mode === 'split', party),
          },
        ];
      });
      if (command.remainderTo === undefined) checkRemainder(system, context.rules, prizes);

      const latest = Math.max(...present.map((id) => context.clockOf(id)));
      const catchUp = command.day === undefined && latest > context.ledger.almanac.today ? latest : undefined;
      const today = context.replacing ? caughtUpTo(context.replacing) : catchUp;
      for (const character of [...present, ...absent]) {
        const away = absent.includes(character);
        const share = (prize: Shares): number =>
          plus(away ? prize.absent : prize.present, character === command.remainderTo ? prize.remainder : 0);
        const amounts = Object.fromEntries(prizes.map((prize) => [prize.field, String(share(prize))]));
        const day = command.day ?? Math.max(latest, context.clockOf(character));
        yield {
          character,
          day,
          data: { ...amounts, ...(away && { absent: true }), ...(today !== undefined && { today }) },
        };
      }
    },

    evolve(character, data, context) {
      for (const { field, pool } of offered) {
        if (data[field] === undefined) continue;
        if (system.receive) system.receive(character, pool, Number(data[field]), context);
        else context.grant(pool, Number(data[field]));
      }
    },

    describe(data, { rules }) {
      const sums = offered.flatMap(({ field, pool }) =>
        data[field] ? [inUnits(system, rules, pool, Number(data[field]))] : [],
      );
      return `Was awarded ${listed(sums)}${data.absent ? ', while absent' : ''}`;
    },

    uses: (data) => offered.flatMap(({ field, pool }) => (data[field] ? [`pools.${pool}`] : [])),
  });
}
