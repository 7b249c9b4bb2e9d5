import { counted } from '../../../common/words.js';
import { addAt, countAt, levelReaching, spellKey } from '../casting.js';
import type { Rules } from '../rules/shape.js';
import { HIGHEST_SPELL_LEVEL } from '../rules/terms.js';
import type { Adventurer, Caster } from '../state.js';
import type { Item, OrderWith, Purchase } from './item.js';
import { checkSlotPyramid, divineOnly } from './spells.js';

type Needed = 'tradition' | 'level' | 'spell' | 'duration';
type Invoking = OrderWith<Needed>;

function usesToSacrifice({ duration, castingTime = 'standard', concentration }: Invoking, rules: Rules): number {
  const { invocations: table } = rules;
  const uses = table.duration[duration] + table.castingTime[castingTime] + (concentration ? table.concentration : 0);
  return Math.max(table.minimum, uses);
}

/** By name, or through a spell list, a domain, or a known spell of its level that was never named. */
function hasAccess({ magic, domains }: Adventurer, { tradition, level, spell }: Invoking, rules: Rules): boolean {
  const { spells, spellLike, known, listLevel } = magic[tradition];
  const own = spells.get(spellKey(spell)) ?? spellLike.get(spellKey(spell));
  if (own) return own.level === level;
  if (listLevel >= levelReaching(level, rules) || (tradition === 'divine' && domains.slots.has(level))) return true;
  return countAt(known, level) > [...spells.values()].filter((named) => named.level === level).length;
}

function giveUpSlots({ slots }: Caster, level: number, most: number): number {
  const given = Math.min(countAt(slots, level), most);
  addAt(slots, level, -given);
  return given;
}

function giveUpUses({ spellLike }: Caster, spell: string, most: number): number {
  const ability = spellLike.get(spellKey(spell));
  if (!ability) return 0;
  const given = Math.min(ability.uses, most);
  ability.uses -= given;
  if (ability.uses === 0) spellLike.delete(spellKey(spell));
  return given;
}

/** The slots that the player named go first, then the spell's own daily uses, then the lowest slots that can cast it. */
function sacrifice(order: Invoking, purchase: Purchase): void {
  const { character, rules } = purchase;
  const { tradition, level, spell, sacrifice: chosen = [] } = order;
  const caster = character.magic[tradition];
  const needed = usesToSacrifice(order, rules);
  let owed = needed;
  for (const slot of chosen.slice(0, needed)) {
    if (slot >= level && giveUpSlots(caster, slot, 1) > 0) owed--;
    else purchase.breach('prerequisite', `${character.name} has no level ${slot} slot left that can cast ${spell}.`);
  }
  owed -= giveUpUses(caster, spell, owed);
  for (let slot = level; slot <= HIGHEST_SPELL_LEVEL; slot++) owed -= giveUpSlots(caster, slot, owed);
  if (owed === 0) return;
  const price = `${counted(needed, 'daily use')} of level ${level} or higher`;
  purchase.breach('prerequisite', `${spell} at will takes ${price} and ${character.name} has ${needed - owed}.`);
}

export const invocation: Item<Needed> = {
  needs: ['tradition', 'level', 'spell', 'duration'],
  takes: ['castingTime', 'concentration', 'sacrifice'],
  name: ({ spell }) => `${spell} as an invocation`,
  alsoWith: divineOnly,
  single: () => true,
  held: ({ magic }, { tradition, spell }) => magic[tradition].invocations.has(spellKey(spell)),
  // The rules list no spells, so nothing checks what is said of this one.
  claim: (order, rules) =>
    usesToSacrifice(order, rules) < Math.max(...Object.values(rules.invocations.duration))
      ? "a spell's duration or casting time"
      : undefined,
  gain(character, order, purchase) {
    const { tradition, level, spell } = order;
    if (!hasAccess(character, order, purchase.rules)) {
      purchase.breach(
        'prerequisite',
        `${character.name} has no access to ${spell} as a level ${level} ${tradition} spell.`,
      );
    }
    sacrifice(order, purchase);
    checkSlotPyramid(order, purchase);
    character.magic[tradition].invocations.set(spellKey(spell), { name: spell, level });
  },
};
