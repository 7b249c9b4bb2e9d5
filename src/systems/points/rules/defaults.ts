import { FEATS } from './feats.js';
import type { Rules } from './shape.js';
import { SKILLS } from './skills.js';
import { SRD_CLASS_ABILITIES } from './srd-class-abilities.js';
import { SRD_FEATS } from './srd-feats.js';

const LATER_FEATS = { ...SRD_FEATS, ...SRD_CLASS_ABILITIES };

export const additions = { feats: Object.keys(LATER_FEATS) };

export const defaults: Rules = {
  difficulty: 'standard',
  difficulties: {
    simple: { pointBuy: 15, initialTp: 20, xpPerHitDie: 10, xpPerSession: 2 },
    standard: { pointBuy: 22, initialTp: 30, xpPerHitDie: 20, xpPerSession: 4 },
    challenging: { pointBuy: 28, initialTp: 40, xpPerHitDie: 30, xpPerSession: 6 },
    elite: { pointBuy: 32, initialTp: 50, xpPerHitDie: 40, xpPerSession: 8 },
  },
  creation: {
    hitDice: 1,
    gold: 0,
    weakRaceTp: 10,
    lowestScore: 8,
    scoreCosts: [0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16],
    innatePointsPerLevel: 20,
  },
  costs: { feat: 3, rank: 1, casterLevel: 6, crossClassTimes: 2 },
  crossClass: 1,
  classRanksPerModifier: 4,
  disciplines: false,
  hitDie: { baseAttack: '1/2', save: '1/3', abilityEvery: 4 },
  gains: { hitPoints: 4, baseAttack: '1/4', save: '1' },
  caps: {
    ranksOverHitDice: 3,
    baseAttackPerHitDie: '1',
    saveBase: 2,
    savePerHitDie: '1/2',
    casterLevelsPerHitDie: 1,
    featsPerHitDie: 1,
  },
  xpPerNegativeLevel: 20,
  training: {
    days: { innovative: 360, independent: 80, few: 40, fair: 20, quality: 10, tutor: 5 },
    intensity: { full: 1, half: 3, spare: 20 },
    fees: { quality: 10, tutor: 100 },
    feePer: 'point',
    teacherLead: 4,
    tied: true,
  },
  magic: {
    pyramidBase: 2,
    casterLevelsPerSpellLevel: 2,
    severalSpellsBonus: 1,
    divinePoints: 6,
    tabooPoints: 6,
    energyPerXp: 50,
  },
  invocations: {
    duration: { instantaneous: 5, simultaneous: 5, rounds: 4, minutes: 3, 'tens-of-minutes': 2, hours: 1 },
    castingTime: { free: 1, standard: 0, rounds: -1, minutes: -2 },
    concentration: -1,
    minimum: 1,
  },
  bards: {
    group: 'perform',
    ranksPerLevel: 3,
    spellsPerLevel: 2,
    spellsPerRank: 1,
    highestLevel: 6,
    music: 'ranks',
    usesPerMusicFeat: 2,
  },
  skills: SKILLS,
  feats: { ...FEATS, ...LATER_FEATS },
};
