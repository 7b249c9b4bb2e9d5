import type { RuleSystem } from '../../ledger/system.js';
import { buy } from './buy.js';
import { createCharacter, listSkills, SCORES, setFaith } from './creation.js';
import { demo } from './demo.js';
import { convertXp, spendEnergy } from './energy.js';
import { drain, grantXp, receive, restore } from './experience.js';
import { raiseAbility } from './hit-dice.js';
import { adjusting, importing } from './importing.js';
import { learnBardicSpell } from './items/bardic-magic.js';
import { layout } from './layout.js';
import { parts } from './parts.js';
import { prospects } from './prospects.js';
import { additions, defaults } from './rules/defaults.js';
import { errors } from './rules/errors.js';
import { Rules } from './rules/shape.js';
import { DIFFICULTIES } from './rules/terms.js';
import { attained, sheet } from './sheet.js';
import { blank, POOLS, type Adventurer } from './state.js';
import { grantTp } from './tied-points.js';
import { train, useSkill } from './training.js';

export const points: RuleSystem<Rules, Adventurer> = {
  id: 'points',
  name: 'D&D Points',
  summary: 'Classless d20: xp and training buy ranks, feats and magic, and hit dice follow the xp spent',
  rules: {
    shape: Rules,
    defaults,
    additions,
    catalogues: { skills: 'skill', feats: 'feat' },
    retroactiveOnly: [
      'difficulty',
      'xpPerHitDie',
      ...DIFFICULTIES.map((difficulty) => `difficulties.${difficulty}.xpPerHitDie`),
      'xpPerNegativeLevel',
      'creation.innatePointsPerLevel',
      'hitDie.baseAttack',
      'hitDie.save',
      'magic.casterLevelsPerSpellLevel',
      'magic.severalSpellsBonus',
    ],
    errors,
  },
  pools: () => POOLS,
  purse: { xp: 'xp', money: 'gold' },
  abilities: SCORES,
  blank,
  deciders: [
    createCharacter,
    grantXp,
    grantTp,
    buy,
    train,
    useSkill,
    raiseAbility,
    learnBardicSpell,
    drain,
    restore,
    convertXp,
    spendEnergy,
    listSkills,
    setFaith,
    adjusting.decider,
  ],
  receive,
  sheet,
  attained,
  layout: () => layout,
  parts,
  prospects,
  importing,
  demo,
};
