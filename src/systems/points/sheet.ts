import type Fraction from 'fraction.js';
import { balance, earned } from '../../ledger/system/character.js';
import { casterLevel, countAt, levelFromSpells } from './casting.js';
import { featLine, musicPerDay } from './class-abilities.js';
import { negativeLevels, negativeXp } from './experience.js';
import { exactly, roundedDown, ZERO } from './fractions.js';
import { baseAttack, baseSave, innateLevels, raisesLeft, vitality } from './hit-dice.js';
import { attackCap, saveCap } from './items/combat.js';
import { standardFeats } from './items/feats.js';
import { isCrossClass, rankCap } from './items/ranks.js';
import { casterLevelCap } from './items/spells.js';
import { setting, type Rules } from './rules/shape.js';
import { SAVES, TRADITIONS } from './rules/terms.js';
import { modifier, type Adventurer, type Caster } from './state.js';
import { subjectName } from './subjects.js';
import { freePoints, tiedTo } from './tied-points.js';

const keyed = <Key extends string, Value>(keys: Iterable<Key>, valueOf: (key: Key) => Value): Record<string, Value> =>
  Object.fromEntries([...keys].map((key) => [key, valueOf(key)]));

/** The lines for what a character holds of a catalogue, in the order of their ids. */
function linesOf<Held, Entry>(
  held: ReadonlyMap<string, Held>,
  catalogue: Record<string, Entry>,
  line: (entry: Entry, holding: Held, id: string) => object,
): object {
  const holdings = [...held].sort(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(
    holdings.flatMap(([id, holding]) => (catalogue[id] ? [[id, line(catalogue[id], holding, id)]] : [])),
  );
}

function spellsOf({ slots, known, spells, spellLike, invocations }: Caster): object {
  const levels = slots.map((count, level) => ({
    name: `Level ${level}`,
    slots: count,
    known: countAt(known, level),
    spells: [...spells.values()].flatMap((spell) => (spell.level === level ? [spell.name] : [])).join(', '),
  }));
  return {
    levels: levels.slice(0, levels.findLastIndex((level) => level.slots + level.known > 0) + 1),
    spellLike: [
      ...[...spellLike.values()].map(({ name, level, uses }) => ({ name, level, perDay: uses })),
      ...[...invocations.values()].map(({ name, level }) => ({ name, level, perDay: 'at will' })),
    ],
  };
}

function trainingOf(character: Adventurer, rules: Rules): object {
  const progressIn = (subject: string): Fraction => character.studies.get(subject)?.progress ?? ZERO;
  const subjects = [...character.studies.keys()].filter((id) => progressIn(id).gt(0) || tiedTo(character, id) > 0);
  return keyed(subjects.sort(), (subject) => ({
    name: subjectName(subject, rules),
    points: tiedTo(character, subject),
    progress: progressIn(subject).toFraction(),
    percent: roundedDown(progressIn(subject).mul(100)),
    percentNeeded: 100,
  }));
}

function capsOf(character: Adventurer, rules: Rules): object {
  const { hitDice } = character;
  return {
    ranks: rankCap(hitDice, rules),
    baseAttack: exactly(attackCap(hitDice, rules)),
    save: exactly(saveCap(hitDice, rules)),
    casterLevel: casterLevelCap(hitDice, rules),
    standardFeats: hitDice * rules.caps.featsPerHitDie,
  };
}

export const attained = (character: Adventurer, rules: Rules): (string | number)[] => [
  character.hitDice,
  negativeLevels(character, rules),
  vitality(character),
  baseAttack(character, rules).valueOf(),
  ...SAVES.map((save) => baseSave(character, save, rules).valueOf()),
  ...TRADITIONS.map((tradition) => casterLevel(character, tradition, rules)),
  ...character.ranks.keys(),
  ...character.ranks.values(),
];

export function sheet(character: Adventurer, rules: Rules): object {
  const { hitDice, xpSpent, domains, bard } = character;
  const tp = balance(character, 'tp');
  const free = rules.training.tied ? freePoints(character) : tp;
  const ascending = (levels: Set<number>): number[] => [...levels].sort((a, b) => a - b);
  return {
    abilities: { ...character.abilities },
    abilityRaises: raisesLeft(character, rules),
    gold: balance(character, 'gold'),
    xp: {
      unspent: balance(character, 'xp'),
      spent: xpSpent,
      earned: earned(character, 'xp'),
      converted: character.xpConverted,
      lost: character.xpLost,
      negative: negativeXp(character),
      nextHitDie: (hitDice + 1) * setting(rules, 'xpPerHitDie'),
    },
    tp: { unspent: tp, free, tied: tp - free, spent: character.tpSpent, earned: earned(character, 'tp') },
    divinePoints: balance(character, 'divine'),
    skillPoints: balance(character, 'skill-points'),
    innatePoints: { unspent: balance(character, 'innate'), total: character.innatePoints },
    hitDice,
    levelAdjustment: character.levelAdjustment,
    effectiveLevel: hitDice + character.levelAdjustment + innateLevels(character, rules),
    negativeLevels: negativeLevels(character, rules),
    temporaryLevels: character.temporaryLevels,
    baseAttack: roundedDown(baseAttack(character, rules)),
    baseAttackExact: exactly(baseAttack(character, rules)),
    saves: keyed(SAVES, (save) => roundedDown(baseSave(character, save, rules))),
    savesExact: keyed(SAVES, (save) => exactly(baseSave(character, save, rules))),
    vitality: vitality(character),
    healsTo: Math.max(0, vitality(character)),
    caps: capsOf(character, rules),
    skills: linesOf(character.ranks, rules.skills, ({ name, ability }, ranks, skill) => ({
      name,
      ranks,
      bonus: Math.floor(ranks) + modifier(character, ability),
      crossClass: isCrossClass(character, skill, rules),
    })),
    listedSkills: { crossClass: [...character.crossClass], restricted: [...character.restricted] },
    feats: linesOf(character.feats, rules.feats, (feat, taken) => featLine(character, feat, taken, rules)),
    standardFeats: standardFeats(character, rules),
    casterLevels: keyed(TRADITIONS, (tradition) => casterLevel(character, tradition, rules)),
    spells: keyed(TRADITIONS, (tradition) => ({
      listLevel: character.magic[tradition].listLevel,
      knownLevel: levelFromSpells(character.magic[tradition].known, rules),
      ...spellsOf(character.magic[tradition]),
    })),
    taboo: character.taboo,
    natureFaith: character.natureFaith ?? null,
    domains: {
      names: [...domains.names],
      slots: ascending(domains.slots),
      spontaneous: ascending(domains.spontaneous),
    },
    bard: {
      highestLevel: bard.levels > 0 ? bard.levels - 1 : null,
      spellsToLearn: bard.spellsToLearn,
      musicPerDay: musicPerDay(character, rules),
    },
    spiritualEnergy: balance(character, 'energy'),
    training: trainingOf(character, rules),
  };
}
