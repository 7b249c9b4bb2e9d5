import { CharacterCommand } from '../../ledger/command.js';
import type { Decimal } from '../../ledger/entry.js';
import { Field, id, Optional } from '../../ledger/shape/index.js';
import { dollars, type Item, type Rules } from './rules.js';
import { action, CASH, type State } from './state.js';

export const itemIn = (rules: Rules, item: string): Item => rules.equipment[item] as Item;

export const isTrainedIn = ({ classes }: State, item: Item): boolean =>
  item.class === undefined || classes.has(item.class);

class ItemCommand extends CharacterCommand {
  @Field(id('equipment'), 'Which item') item!: string;
}

class Equip extends ItemCommand {
  @Optional(dollars, 'What is paid for it (default: nothing)') cost?: number;
}

export const equip = action<Equip, { item: string; cost?: Decimal }>({
  type: 'equip',
  summary: 'Take up a weapon, armor or a tool',
  shape: Equip,
  role: 'player',
  decide: ({ item, cost }) => [{ data: { item, cost: cost ? String(cost) : undefined } }],
  apply(character, { item, cost }, table) {
    const gear = itemIn(table.rules, item);
    if (character.equipment.has(item))
      return table.impossible('already-equipped', `${character.name} already has ${gear.name}.`);
    if (cost) table.pay(CASH, Number(cost), gear.name);
    else if (character.status === 'creating' && gear.class && !isTrainedIn(character, gear)) {
      const name = table.rules.classes[gear.class]?.name ?? gear.class;
      table.breach('prerequisite', `${character.name} needs a rank in ${name} to start with ${gear.name} for free.`);
    }
    character.equipment.add(item);
  },
  tell: ({ item, cost }, { rules }) => `${cost ? 'Bought' : 'Took up'} ${itemIn(rules, item).name}`,
});

export const unequip = action({
  type: 'unequip',
  summary: 'Put away or lose an item',
  shape: ItemCommand,
  role: 'player',
  apply(character, { item }, table) {
    if (character.equipment.delete(item)) return;
    table.impossible('not-equipped', `${character.name} does not have ${itemIn(table.rules, item).name}.`);
  },
  tell: ({ item }, { rules }) => `Put away ${itemIn(rules, item).name}`,
});
