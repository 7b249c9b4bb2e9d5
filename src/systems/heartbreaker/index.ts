import type { RuleSystem } from '../../ledger/system.js';
import type { Pool } from '../../ledger/system/rules.js';
import { ABILITIES } from '../common/abilities.js';
import { GOLD_POOL } from '../common/pools.js';
import { assignScores, createCharacter } from './creation.js';
import { defaults } from './defaults.js';
import { demo } from './demo.js';
import { buyItem, gainItem, loseItem, useItem } from './equipment.js';
import { grantAbility, grantXp } from './growth.js';
import { adjusting, importing } from './importing.js';
import { layout } from './layout.js';
import { damage, firstAid, heal } from './life.js';
import { parts } from './parts.js';
import { prospects } from './prospects.js';
import { errors, Rules, SCORES } from './rules.js';
import { blanks, sheet } from './sheet.js';
import { blank, type Hero } from './state.js';

const POOLS: Record<string, Pool> = {
  xp: { name: 'XP', unit: 'xp', decimals: 0, path: 'xp', code: 'insufficient-xp' },
  gold: GOLD_POOL,
};

export const heartbreaker: RuleSystem<Rules, Hero> = {
  id: 'heartbreaker',
  name: 'Heartbreaker',
  summary: 'Characters in minutes for convention play: a class, eight rolls and two equipment packages',
  rules: {
    shape: Rules,
    defaults,
    catalogues: { classes: 'class', items: 'item', specialAbilities: 'ability' },
    errors,
  },
  pools: () => POOLS,
  purse: { xp: 'xp', money: 'gold' },
  abilities: { ids: ABILITIES, ...SCORES },
  blank,
  deciders: [
    createCharacter,
    assignScores,
    damage,
    heal,
    firstAid,
    gainItem,
    buyItem,
    useItem,
    loseItem,
    grantXp,
    grantAbility,
    adjusting.decider,
  ],
  sheet,
  layout: () => layout,
  parts,
  prospects,
  blanks,
  importing,
  demo,
};
