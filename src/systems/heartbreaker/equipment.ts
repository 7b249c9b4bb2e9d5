import { times } from '../../common/amounts.js';
import { Field, id, Optional, text, whole } from '../../common/shape/index.js';
import { figure, suggestion } from '../../common/words.js';
import { CharacterCommand, droppedWith, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { Gift, giftEntry, given } from './gifts.js';
import { MOST_OF_AN_ITEM, type Item, type Rules } from './rules.js';
import { decider, type Hero } from './state.js';

const Count = Optional(whole(1, MOST_OF_AN_ITEM), 'How many (default 1)');

const lot = (name: string, count = 1): string => (count === 1 ? name : `${figure(count)} × ${name}`);

export function carry(hero: Hero, key: string, item: Item, count: number): void {
  const held = hero.equipment.get(key);
  if (held) held.count += count;
  else hero.equipment.set(key, { item, count });
}

class GainItem extends Gift {
  @Optional(id('items'), 'An item of the rules') item?: string;
  @Count count?: number;
}

export const gainItem = decider({
  type: 'gain-item',
  summary: 'Give equipment or food',
  shape: GainItem,
  role: 'gm',
  keep: droppedWith({ item: ['name', 'effect'], name: ['item'] }),
  decide: (command) => giftEntry(command, 'item'),
  evolve: (hero, gift, { rules }) => carry(hero, ...given(rules.items, gift.item, gift), gift.count ?? 1),
  describe: (gift, { rules }) => `Gained ${lot(given(rules.items, gift.item, gift)[1].name, gift.count)}`,
});

class BuyItem extends CharacterCommand {
  @Field(id('items'), 'Which item') item!: string;
  @Count count?: number;
}

export const buyItem = decider({
  type: 'buy-item',
  summary: 'Buy equipment or food at its price',
  shape: BuyItem,
  role: 'player',
  statuses: ['active', 'away'],
  evolve(hero, { item: key, count = 1 }, context) {
    const item = context.rules.items[key] as Item;
    if (item.price === undefined)
      context.breach('not-for-sale', `${item.name} has no price, so ${hero.name} cannot buy it.`);
    else context.pay('gold', times(item.price, count), lot(item.name, count));
    carry(hero, key, item, count);
  },
  describe: ({ item, count }, { rules }) => `Bought ${lot(rules.items[item]?.name ?? item, count)}`,
});

class PartWith extends CharacterCommand {
  @Field(text(), 'The id of an item carried, or the name of one that has no id') item!: string;
  @Count count?: number;
}

function partWith(hero: Hero, { item, count = 1 }: Own<PartWith>, context: EvolveContext<Rules>): void {
  const held = hero.equipment.get(item);
  if (!held) {
    return context.impossible(
      'not-carried',
      `${hero.name} has no "${item}".${suggestion(item, hero.equipment.keys())}`,
    );
  }
  if (count > held.count) {
    context.breach('too-few', `${hero.name} has ${figure(held.count)} × ${held.item.name}, not ${figure(count)}.`);
  }
  held.count -= count;
  if (held.count <= 0) hero.equipment.delete(item);
}

const carried = (hero: Hero, { item, count }: Own<PartWith>): string =>
  lot(hero.equipment.get(item)?.item.name ?? item, count);

export const useItem = decider({
  type: 'use-item',
  summary: 'Use up equipment, or eat food',
  shape: PartWith,
  role: 'player',
  evolve: partWith,
  describe: (data, { before }) =>
    `${before.equipment.get(data.item)?.item.food ? 'Ate' : 'Used up'} ${carried(before, data)}`,
});

export const loseItem = decider({
  type: 'lose-item',
  summary: 'Take equipment or food away',
  shape: PartWith,
  role: 'gm',
  evolve: partWith,
  describe: (data, { before }) => `Lost ${carried(before, data)}`,
});
