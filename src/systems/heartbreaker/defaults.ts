import { items } from './catalogue.js';
import { packages } from './packages.js';
import type { Rules } from './rules.js';

export const defaults: Rules = {
  scoreDice: { count: 3, sides: 6, keep: 3 },
  modifiers: [
    { from: 3, modifier: -2 },
    { from: 5, modifier: -1 },
    { from: 9, modifier: 0 },
    { from: 13, modifier: 1 },
    { from: 17, modifier: 2 },
  ],
  baseDefense: 10,
  classes: {
    'knight-of-fortune': {
      name: 'Knight of Fortune',
      life: 10,
      attack: 0,
      resistance: 0,
      firstAidDie: 10,
      specialAbilities: ['weapons-master', 'chug'],
    },
    // The source only names this class: its values are this project's.
    adventurer: {
      name: 'Adventurer',
      life: 6,
      attack: 0,
      resistance: 2,
      firstAidDie: 8,
      specialAbilities: ['light-fingers', 'sixth-sense'],
    },
  },
  specialAbilities: {
    'weapons-master': { name: 'Weapons Master', effect: 'Every weapon does 2 more damage', damage: 2 },
    chug: { name: 'Chug', effect: '+2 when daring someone to drink, and +4 against the drink itself' },
    // The rest are this project's.
    'light-fingers': { name: 'Light Fingers', effect: '+2 with locks, traps and pockets' },
    'sixth-sense': { name: 'Sixth Sense', effect: 'Acts in the first round of an ambush' },
    'beast-friend': { name: 'Beast Friend', effect: 'Can calm an animal that is not yet fighting' },
    bodyguard: { name: 'Bodyguard', effect: 'Can take a blow that was meant for a neighbour' },
    forager: { name: 'Forager', effect: 'Finds food for one in a day outdoors' },
    'old-tongues': { name: 'Old Tongues', effect: 'Gets the gist of any inscription' },
    'second-wind': { name: 'Second Wind', effect: 'Once a day, can roll first aid during a fight' },
    'wall-crawler': { name: 'Wall Crawler', effect: 'Climbs rough stone without a rope' },
  },
  items,
  packages,
};
