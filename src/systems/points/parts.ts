import type Fraction from 'fraction.js';
import type { Part } from '../common/advice.js';
import { exactly, roundedDown } from './fractions.js';
import { baseAttack, baseSave, innateLevels, spelledHitDice } from './hit-dice.js';
import type { Rules } from './rules/shape.js';
import { SAVES } from './rules/terms.js';
import { modifier, type Adventurer } from './state.js';

/** The terms are whole, so that they add up to the sheet's rounded value; the labels carry the fractions. */
function roundedParts({ hitDice }: Adventurer, total: Fraction, bought: Fraction): Part[] {
  const fromHitDice = total.sub(bought);
  const parts = [
    { label: `${spelledHitDice(hitDice)} (${exactly(fromHitDice)})`, value: roundedDown(fromHitDice) },
    { label: `Bought (${exactly(bought)})`, value: roundedDown(bought) },
  ];
  return fromHitDice.mod(1).add(bought.mod(1)).gte(1)
    ? [...parts, { label: 'Their fractions together', value: 1 }]
    : parts;
}

export function parts(path: string, character: Adventurer, rules: Rules): Part[] | undefined {
  const { hitDice, bought } = character;
  const save = SAVES.find((each) => path === `saves.${each}`);
  if (save) return roundedParts(character, baseSave(character, save, rules), bought.saves[save]);
  switch (path) {
    case 'baseAttack':
      return roundedParts(character, baseAttack(character, rules), bought.baseAttack);
    case 'vitality':
      return [
        { label: `Constitution for ${spelledHitDice(hitDice)}`, value: modifier(character, 'con') * hitDice || 0 },
        { label: 'Hit points bought', value: bought.vitality },
      ];
    case 'effectiveLevel':
      return [
        { label: 'Hit dice', value: hitDice },
        { label: 'Level adjustment', value: character.levelAdjustment },
        { label: 'Innate points', value: innateLevels(character, rules) },
      ];
    default:
      return undefined;
  }
}
