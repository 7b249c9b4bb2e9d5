import type { RuleSystem } from '../../ledger/system.js';
import { createCharacter } from './creation.js';
import { demo } from './demo.js';
import { importing } from './importing.js';
import { layout } from './layout.js';
import { grant, poolsOf, spend } from './pools.js';
import { prospects } from './prospects.js';
import { lower, raise } from './ranks.js';
import { repricer } from './repricer.js';
import { defaults, errors, remarks, Rules } from './rules.js';
import { heldRules, sheet } from './sheet.js';
import type { State } from './state.js';
import { train } from './training.js';

export const custom: RuleSystem<Rules, State> = {
  id: 'custom',
  name: 'Custom',
  summary: 'For a game that runs on points: the GM declares its pools, traits and prices',
  rules: { shape: Rules, defaults, catalogues: { pools: 'pool', traits: 'trait' }, errors, remarks },
  pools: poolsOf,
  purse: { xp: 'xp', money: 'gold' },
  blank: () => ({ traits: new Map(), consumed: new Map(), lastTrainingDay: -1 }),
  deciders: [createCharacter, grant, spend, raise, lower, train],
  repricer,
  sheet,
  heldRules,
  layout,
  prospects,
  importing,
  demo,
};
