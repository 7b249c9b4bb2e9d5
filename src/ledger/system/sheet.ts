import { valueAt } from '../../common/paths.js';
import type { Character, Sheet } from './character.js';
import type { CharacterViews } from './views.js';

export function sheetOf(system: CharacterViews<object, Character>, character: Character, rules: object): Sheet {
  const { id, name, status, day } = character;
  return { id, name, status, day, ...system.sheet(character, rules) };
}

export function valueOnSheet(
  system: CharacterViews<object, Character>,
  character: Character,
  rules: object,
  path: string,
): unknown {
  const value = system.valueOnSheet?.(path, character, rules);
  return value === undefined ? valueAt(sheetOf(system, character, rules), path) : value;
}
