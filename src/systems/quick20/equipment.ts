import { Field, id, Optional } from '../../common/shape/index.js';
import type { Decimal } from '../../ledger/entry/entry.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { dollars, type Item, type Rules } from './rules.js';
import { CASH, decider, type State } from './state.js';

export const itemIn = (rules: Rules, item: string): Item => rules.equipment[item] as Item;

export const isTrainedIn = ({ classes }: State, item: Item): boolean =>
  item.class === undefined || classes.has(item.class);

class ItemCommand extends CharacterCommand {
  @Field(id('equipment'), 'Which item') item!: string;
}

class Equip extends ItemCommand {
  @Optional(dollars, 'What is paid for it (default: nothing)') cost?: number;
}

export const equip = decider<Equip, { item: string; cost?: Decimal }>({
  type: 'equip',
  summary: 'Take up a weapon, armor or a tool',
  shape: Equip,
  role: 'player',
  claim({ item, cost }, { character, rules }) {
    const gear = rules.equipment[item];
    if (gear && character?.status === 'creating' && isTrainedIn(character, gear)) return undefined;
    return cost ? 'a price that the rules do not set' : 'gear that costs nothing';
  },
  decide: ({ item, cost }) => [{ data: { item, cost: cost ? String(cost) : undefined } }],
  evolve(character, { item, cost }, context) {
    const gear = itemIn(context.rules, item);
    if (character.equipment.has(item))
      return context.impossible('already-equipped', `${character.name} already has ${gear.name}.`);
    if (cost) context.pay(CASH, Number(cost), gear.name);
    else if (character.status === 'creating' && gear.class && !isTrainedIn(character, gear)) {
      const name = context.rules.classes[gear.class]?.name ?? gear.class;
      context.breach('prerequisite', `${character.name} needs a rank in ${name} to start with ${gear.name} for free.`);
    }
    character.equipment.add(item);
  },
  describe: ({ item, cost }, { rules }) => `${cost ? 'Bought' : 'Took up'} ${itemIn(rules, item).name}`,
});

export const unequip = decider({
  type: 'unequip',
  summary: 'Put away or lose an item',
  shape: ItemCommand,
  role: 'player',
  evolve(character, { item }, context) {
    if (character.equipment.delete(item)) return;
    context.impossible('not-equipped', `${character.name} does not have ${itemIn(context.rules, item).name}.`);
  },
  describe: ({ item }, { rules }) => `Put away ${itemIn(rules, item).name}`,
});
