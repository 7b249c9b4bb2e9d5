import type { Character } from '../../ledger/system/character.js';
import { decidersOf } from '../../ledger/system/decider.js';
import type { Band, CharacterClass, Item, Rules, SpecialAbility } from './rules.js';

export interface EquipmentScores {
  regular: number;
  magical: number;
}

/** The rules by which a character was made. */
export interface Making {
  readonly classId: string;
  readonly class: CharacterClass;
  readonly modifiers: readonly Band[];
  readonly baseDefense: number;
}

/** Each thing is held as the rules described it when it was gained, so a from-now change alters no sheet. */
export interface Hero extends Character {
  making: Making;
  /** The ledger's rolls, until they are placed. */
  rolls: readonly number[];
  equipmentScores: EquipmentScores | undefined;
  lifeLost: number;
  /** Since the latest damage. */
  hadFirstAid: boolean;
  /** By id or, for a thing that is in no catalogue, by name. */
  readonly equipment: Map<string, { readonly item: Item; count: number }>;
  readonly specialAbilities: Map<string, SpecialAbility>;
}

export const blank = (): Omit<Hero, keyof Character> => ({
  making: {
    classId: '',
    class: { name: '', life: 0, attack: 0, resistance: 0, firstAidDie: 0 },
    modifiers: [],
    baseDefense: 0,
  },
  rolls: [],
  equipmentScores: undefined,
  lifeLost: 0,
  hadFirstAid: false,
  equipment: new Map(),
  specialAbilities: new Map(),
});

export const decider = decidersOf<Rules, Hero>();
