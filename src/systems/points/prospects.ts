import { capitalised } from '../../common/words.js';
import { ABILITIES, ABILITY_NAMES } from '../common/abilities.js';
import type { Prospect } from '../common/advice.js';
import { quote } from './buy.js';
import { slotPyramid } from './casting.js';
import { raisesLeft } from './hit-dice.js';
import type { Order } from './items/item.js';
import type { Rules } from './rules/shape.js';
import { HIGHEST_SPELL_LEVEL, SAVES, TRADITIONS } from './rules/terms.js';
import type { Adventurer } from './state.js';

type Want = Omit<Order, 'with'>;

/** Every level of a pyramid that has been begun, and the next one up. */
function levelsInReach(counts: readonly number[]): number[] {
  const next = Math.min(counts.findLastIndex((count) => count > 0) + 1, HIGHEST_SPELL_LEVEL);
  return Array.from({ length: next + 1 }, (_, level) => level);
}

function* wants(character: Adventurer, rules: Rules): Generator<Want> {
  const studied = [...character.studies.keys()];
  for (const skill of new Set([...character.ranks.keys(), ...studied]))
    if (rules.skills[skill]) yield { item: 'rank', skill };
  for (const feat of new Set([...character.feats.keys(), ...studied])) {
    const wanted = rules.feats[feat];
    if (wanted && (wanted.stacks || !character.feats.has(feat))) yield { item: 'feat', feat };
  }
  yield { item: 'hit-points' };
  yield { item: 'base-attack' };
  for (const save of SAVES) yield { item: 'save', save };
  for (const tradition of TRADITIONS) {
    const caster = character.magic[tradition];
    const slots = slotPyramid(caster);
    yield { item: 'caster-level', tradition };
    if (caster.listLevel === 0 && ![...slots, ...caster.known].some(Boolean)) continue;
    for (const level of levelsInReach(slots)) yield { item: 'spell-slot', tradition, level };
    for (const level of levelsInReach(caster.known)) yield { item: 'known-spell', tradition, level };
  }
  const { levels } = character.bard;
  if (levels > 0 && levels <= rules.bards.highestLevel) yield { item: 'bardic-magic' };
}

/** Offers the narrowest points that cover the price, and xp where none do. */
function purchaseOf(want: Want, character: Adventurer, rules: Rules): Prospect {
  const currency = (['skill-points', 'divine', 'tp'] as const).find(
    (pool) => quote(character, { ...want, with: pool }, rules).payable,
  );
  const order: Order = { ...want, with: currency ?? 'xp' };
  return { label: capitalised(quote(character, order, rules).name), command: { type: 'buy', ...order } };
}

export function prospects(character: Adventurer, rules: Rules): Prospect[] {
  const { levels, spellsToLearn } = character.bard;
  const raises = raisesLeft(character, rules) > 0 ? ABILITIES : [];
  return [
    ...raises.map((ability) => ({
      label: `Raise ${ABILITY_NAMES[ability]}`,
      command: { type: 'raise-ability', ability },
    })),
    ...Array.from({ length: spellsToLearn > 0 ? levels : 0 }, (_, level) => ({
      label: `A level ${level} bardic spell`,
      command: { type: 'learn-bardic-spell', level },
    })),
    ...[...wants(character, rules)].map((want) => purchaseOf(want, character, rules)),
  ];
}
