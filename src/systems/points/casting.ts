import type { Rules } from './rules/shape.js';
import type { Tradition } from './rules/terms.js';
import type { Adventurer, Caster } from './state.js';

export const spellKey = (name: string): string => name.trim().toLowerCase();

export const countAt = (counts: readonly number[], level: number): number => counts[level] ?? 0;

export function addAt(counts: number[], level: number, amount = 1): void {
  counts[level] = countAt(counts, level) + amount;
}

/** The caster level of one who relies on known spells. */
export function levelFromSpells(known: readonly number[], { magic }: Rules): number {
  const highest = known.findLastIndex((count) => count > 0);
  if (highest < 0) return 0;
  return highest * magic.casterLevelsPerSpellLevel + (countAt(known, highest) > 1 ? magic.severalSpellsBonus : 0);
}

export function casterLevel(character: Adventurer, tradition: Tradition, rules: Rules): number {
  const { listLevel, known } = character.magic[tradition];
  return Math.max(listLevel, levelFromSpells(known, rules));
}

/** The level at which a caster with a spell list reaches a level of spells: 1, 1, 3, 5 and so on. */
export const levelReaching = (spellLevel: number, { magic }: Rules): number =>
  Math.max(1, (spellLevel - 1) * magic.casterLevelsPerSpellLevel + 1);

/** Slots as the pyramid counts them: with each use of a spell-like ability, and each invocation. */
export function slotPyramid({ slots, spellLike, invocations }: Caster): number[] {
  const counts = [...slots];
  for (const { level, uses } of spellLike.values()) addAt(counts, level, uses);
  for (const { level } of invocations.values()) addAt(counts, level);
  return counts;
}

/** Why one more cannot be set on a level of a pyramid, to follow the character's name. */
export function pyramidBreach(
  counts: readonly number[],
  level: number,
  what: string,
  rules: Rules,
): string | undefined {
  if (level === 0) return undefined;
  const below = countAt(counts, level - 1);
  const base = rules.magic.pyramidBase;
  if (below < base) return `needs ${base} ${what} of level ${level - 1} before one of level ${level}, and has ${below}`;
  const reached = countAt(counts, level) + 1;
  const narrow = counts.findIndex((count, lower) => lower < level && count < reached);
  if (narrow < 0) return undefined;
  return `would have more ${what} of level ${level} (${reached}) than of level ${narrow} (${counts[narrow]})`;
}
