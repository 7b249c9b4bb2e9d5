import { listed, signed } from '../../common/words.js';
import { attained } from './requirements.js';
import type { DailyUse, Feat, FeatKind, RisingBonus } from './rules/catalogue-shapes.js';
import type { Rules } from './rules/shape.js';
import { modifier, performRanks, type Adventurer } from './state.js';

export interface FeatLine {
  readonly name: string;
  readonly kind: FeatKind;
  readonly count: number;
  readonly choices?: string[];
  readonly perDay?: number;
  readonly bonus?: number;
  readonly power?: number;
  /** All of the above that applies, in words. */
  readonly effect: string;
}

const dailyUses = (character: Adventurer, { base = 0, ability, times = 1 }: DailyUse): number =>
  Math.max(0, base + (ability ? times * modifier(character, ability) : 0));

const bonusAt = (ranks: number, { atRanks, everyRanks }: RisingBonus): number =>
  ranks < atRanks ? 1 : 2 + Math.floor((ranks - atRanks) / everyRanks);

/** A feat on the sheet, with what it does for this character. */
export function featLine(character: Adventurer, feat: Feat, taken: readonly string[], rules: Rules): FeatLine {
  const { name, kind = 'standard', requiresOneOf = [] } = feat;
  const choices = taken.filter(Boolean);
  const perDay = feat.perDay && taken.length * dailyUses(character, feat.perDay);
  const bonus = feat.bonus && bonusAt(performRanks(character, rules), feat.bonus);
  const power = feat.grows
    ? Math.floor(Math.max(0, ...requiresOneOf.map((way) => attained(character, way, rules))))
    : undefined;
  const effects = [
    listed(choices),
    feat.perDay && `${perDay} ${feat.perDay.unit} a day`,
    bonus !== undefined && signed(bonus),
    power !== undefined && `as at level ${power}`,
  ];
  return {
    name,
    kind,
    count: taken.length,
    ...(choices.length > 0 && { choices }),
    ...(perDay !== undefined && { perDay }),
    ...(bonus !== undefined && { bonus }),
    ...(power !== undefined && { power }),
    effect: effects.filter(Boolean).join('; '),
  };
}

export function musicPerDay(character: Adventurer, rules: Rules): number {
  const effects = [...character.feats.keys()].filter((feat) => rules.feats[feat]?.music).length;
  if (effects === 0) return 0;
  return rules.bards.music === 'feats' ? effects * rules.bards.usesPerMusicFeat : performRanks(character, rules);
}
