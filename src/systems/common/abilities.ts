import { Field, whole, type Shape } from '../../common/shape/index.js';
import type { FigureSection } from '../../ledger/system/layout.js';

export const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const;
export type Ability = (typeof ABILITIES)[number];
export type Scores = Record<Ability, number>;

export const ABILITY_NAMES: Record<Ability, string> = {
  str: 'Strength',
  dex: 'Dexterity',
  con: 'Constitution',
  int: 'Intelligence',
  wis: 'Wisdom',
  cha: 'Charisma',
};

/** The six scores, each within a range. Pass `Optional` for a shape in which any may be left out. */
export function scoresShape(min: number, max: number, declare = Field): Shape {
  class AbilityScores {}
  for (const ability of ABILITIES) declare(whole(min, max), ABILITY_NAMES[ability])(AbilityScores.prototype, ability);
  return AbilityScores;
}

/** The d20 modifier: 10 and 11 give 0. */
export const d20Modifier = (score: number): number => Math.floor((score - 10) / 2);

export const abilitiesSection: FigureSection = {
  title: 'Abilities',
  figures: ABILITIES.map((ability) => ({ label: ABILITY_NAMES[ability], path: `abilities.${ability}` })),
};
