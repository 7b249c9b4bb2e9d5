import type { RuleSystem } from '../../ledger/system.js';
import { beginPlay } from './begin-play.js';
import { choose } from './choices.js';
import { createCharacter } from './creation.js';
import { demo } from './demo.js';
import { exchange } from './exchange.js';
import { itemsBehind, workings } from './explain.js';
import { result } from './formula/result.js';
import { vocabulary } from './formula/vocabulary.js';
import { importing } from './importing.js';
import { invest } from './invest.js';
import { layout } from './layout.js';
import { lower } from './lower.js';
import { notePeriods } from './periods.js';
import { grant, poolsOf, spend, takeBack } from './pools.js';
import { prospects } from './prospects.js';
import { raise } from './raise.js';
import { repricer } from './rebalance/repricer.js';
import { errors, errorsInPast, remarks } from './rules/errors.js';
import { formHints } from './rules/form-hints.js';
import { catalogues, defaults, Rules } from './rules/shape.js';
import { levelSheets, sheet, valueOnSheet } from './sheet.js';
import { blank, type State } from './state.js';
import { train } from './training.js';

export const custom: RuleSystem<Rules, State> = {
  id: 'custom',
  name: 'Custom',
  summary: 'For a game that runs on points: the GM declares its pools, traits and prices',
  rules: {
    shape: Rules,
    defaults,
    catalogues,
    errors,
    errorsInPast,
    remarks,
    itemsBehind,
    formHints,
    formulas: { vocabulary, result },
  },
  pools: poolsOf,
  purse: { xp: 'xp', money: 'gold' },
  blank,
  deciders: [createCharacter, choose, beginPlay, grant, takeBack, spend, exchange, raise, invest, lower, train],
  afterEvent: notePeriods,
  repricer,
  sheet,
  valueOnSheet,
  levelSheets,
  workings,
  layout,
  prospects,
  importing,
  demo,
};
