import type { RuleSystem } from '../../ledger/system.js';
import type { Pool } from '../../ledger/system/rules.js';
import { ABILITIES } from '../common/abilities.js';
import { GOLD_POOL } from '../common/pools.js';
import { beginPlay, convertGold, createCharacter } from './creation.js';
import { defaults } from './defaults.js';
import { demo } from './demo/index.js';
import { recordDuty, setAlignment, setDevotion } from './devotion.js';
import { drain, restoreLevels } from './drain.js';
import { directing, grantXp } from './grants.js';
import { adjusting, importing } from './importing.js';
import { passTime, setbacks } from './interruptions.js';
import { layout } from './layout.js';
import { parts } from './parts.js';
import { prospects } from './prospects.js';
import { repricer } from './rebalance/repricer.js';
import { errors, remarks } from './rule-errors.js';
import { Rules, SCORES } from './rules.js';
import { attained, sheet } from './sheet.js';
import { allocateXp, buySkill, noteUse } from './skills.js';
import { blank, GOLD, XP, type Adventurer } from './state.js';
import { train } from './training.js';

const POOLS: Record<string, Pool> = {
  [XP]: { name: 'Unspent xp', unit: 'xp', decimals: 0, path: 'xp.unspent', code: 'insufficient-xp' },
  [GOLD]: GOLD_POOL,
};

export const bxp: RuleSystem<Rules, Adventurer> = {
  id: 'bxp',
  name: 'Skills-based characters',
  summary: 'No classes: each skill is bought and raised with experience points, and each level is trained',
  rules: {
    shape: Rules,
    defaults,
    catalogues: { skills: 'skill', races: 'race', duties: 'duty' },
    retroactiveOnly: ['characterLevels'],
    errors,
    remarks,
  },
  pools: () => POOLS,
  purse: { xp: XP, money: GOLD },
  abilities: { ids: ABILITIES, ...SCORES },
  blank,
  deciders: [
    createCharacter,
    convertGold,
    buySkill,
    allocateXp,
    beginPlay,
    grantXp,
    train,
    drain,
    restoreLevels,
    noteUse,
    setDevotion,
    setAlignment,
    recordDuty,
    adjusting.decider,
  ],
  directing,
  passTime,
  repricer,
  sheet,
  layout: () => layout,
  attained,
  parts,
  prospects,
  setbacks,
  importing,
  demo,
};
