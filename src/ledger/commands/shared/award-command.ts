// An award as the GM gives it, and how it is read back from its lines.
import { MOST_DECIMALS, sum } from '../../../common/amounts.js';
import { LIMITS } from '../../../common/limits.js';
import { characterId, decimal, listOf, mapOf, nonZero, oneOf, Optional, whole } from '../../../common/shape/index.js';
import type { GameEvent } from '../../entry/entry.js';
import type { Awarded } from '../../entry/types.js';
import { DatedCommand } from '../../system/command.js';
import type { Directed } from '../../system/directing.js';

const amount = nonZero(decimal(0, LIMITS.amount, MOST_DECIMALS));

export class Award extends DatedCommand {
  @Optional(amount, 'The xp') xp?: number;
  @Optional(amount, 'The money') gold?: number;
  @Optional(oneOf(['each', 'split']), 'Whether each gets the amounts, or they share them (default: each)') mode?:
    'each' | 'split';
  @Optional(
    listOf(characterId(), { min: 1, unique: true }),
    'Who was there (default: those at the game session, or else everyone active)',
  )
  present?: string[];
  @Optional(listOf(characterId(), { unique: true }), 'Who was not, but gets a share') absent?: string[];
  @Optional(whole(0, 100), "An absentee's share in percent (default: 50)") absentShare?: number;
  @Optional(characterId(), 'The character or fund that gets what a split leaves over') remainderTo?: string;
  @Optional(characterId(), 'The only one present, for an award to one character') character?: string;
}

/** Where the GM declares the pools. */
export class AwardOfPools extends Award {
  @Optional(mapOf(amount, 'pools'), 'The amount for each of any pools') pools?: Record<string, number>;
}

export interface Directs {
  direct?: Record<string, Directed>;
}

type Line = GameEvent<Awarded>;

export const charactersIn = (lines: readonly GameEvent[], absent: boolean): string[] =>
  (lines as Line[]).flatMap(({ character, data }) =>
    !data.remainder && (data.absent ?? false) === absent ? character! : [],
  );

/** An entry of format 1 has only its own share, so the terms are told from all the lines. An even split reads as `each`. */
function termsOf(lines: readonly Line[]): Partial<Award> {
  const fields = (['xp', 'gold'] as const).filter((field) => lines[0]!.data[field] !== undefined);
  const shareOf = ({ data }: Line): number => sum(fields.map((field) => Number(data[field])));
  const [present, absent] = [lines.filter(({ data }) => !data.absent), lines.filter(({ data }) => data.absent)];
  const least = (some: readonly Line[]): number => Math.min(...some.map(shareOf));
  const favoured = lines.find((line) => shareOf(line) > least(line.data.absent ? absent : present));
  const counted = favoured ? lines : [present[0] ?? lines[0]!];
  const percent = Math.min(100, Math.ceil((100 * least(absent)) / least(present)) || 0);
  return {
    ...Object.fromEntries(fields.map((field) => [field, sum(counted.map(({ data }) => Number(data[field])))])),
    ...(favoured && { mode: 'split', remainderTo: favoured.character }),
    ...(absent.length > 0 && { absentShare: percent }),
  };
}

/** Each line has its own part of `direct`. */
function directedIn(lines: readonly Line[]): Directs {
  const own = lines.flatMap(({ character, data: { direct } }) => (direct ? [[character!, direct] as const] : []));
  return { direct: own.length > 0 ? Object.fromEntries(own) : undefined };
}

export function recallAward(lines: readonly Line[], given?: Partial<Award>): Partial<Award & Directs> {
  const shares = lines.filter(({ data }) => !data.remainder);
  const terms = { ...(given ?? termsOf(shares.length > 0 ? shares : lines)), ...directedIn(lines) };
  if (terms.character !== undefined) return terms;
  const [present, absent] = [charactersIn(lines, false), charactersIn(lines, true)];
  const remainderTo = lines.find(({ character }) => character === terms.remainderTo)?.character;
  return { ...terms, character: undefined, present, absent: absent.length > 0 ? absent : undefined, remainderTo };
}

/** Whoever is now named as present or absent leaves the other list, and has the remainder or directed xp only while in one. */
export function keepOfAward(recorded: Partial<Award & Directs>, changes: Partial<Award>): Partial<Award & Directs> {
  const named = changes.present ?? (changes.character ? [changes.character] : undefined);
  const present = named ?? recorded.present?.filter((character) => !changes.absent?.includes(character));
  const absent = changes.absent ?? recorded.absent?.filter((character) => !named?.includes(character));
  const isAmong = (...lists: (string[] | undefined)[]): boolean => lists.flat().includes(recorded.remainderTo);
  const isFund = recorded.present !== undefined && !isAmong(recorded.present, recorded.absent);
  const shares = isFund || !present || isAmong(present, absent);
  const people = named ? { character: undefined, present: undefined } : { present };
  const directed = Object.entries(recorded.direct ?? {}).filter(
    ([id]) => !present || [present, absent].flat().includes(id),
  );
  const direct = directed.length > 0 ? Object.fromEntries(directed) : undefined;
  return { ...recorded, ...people, direct, absent, remainderTo: shares ? recorded.remainderTo : undefined };
}
