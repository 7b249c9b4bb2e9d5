import { refused } from '../../common/errors.js';
import { Field, flag, id, mapOf, Optional, whole } from '../../common/shape/index.js';
import { figure, listed } from '../../common/words.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { checkPrerequisites, unmetRestrictions } from './eligibility.js';
import { judge, priceOf } from './levels.js';
import { includedSkills, skillLimit } from './limit.js';
import { skillIn, speaking, type Rules } from './rules.js';
import {
  decider,
  doesNotKnow,
  feed,
  heldOrImpossible,
  learn,
  shiftOf,
  XP,
  type Adventurer,
  type Shifted,
} from './state.js';

export class SkillCommand extends CharacterCommand {
  @Field(id('skills'), 'The skill') skill!: string;
}

class BuySkill extends SkillCommand {
  @Optional(flag(), 'It is held at level 1 at once, with no course') trained?: boolean;
}

export const buySkill = decider({
  type: 'buy-skill',
  summary: 'Buy a new skill for half its bxp',
  shape: BuySkill,
  role: 'player',
  gmOnly: ({ trained }) => (trained ? 'skip the training' : undefined),
  evolve(character, { skill, trained }, context) {
    const { rules } = context;
    const { name } = skillIn(rules, skill);
    if (character.skills.has(skill) || skill === speaking(character.nativeTongue)) {
      return context.impossible('already-known', `${character.name} already knows ${name}.`);
    }
    const bringer = includedSkills(character, rules).get(skill);
    if (bringer)
      context.breach('already-known', `${character.name} already has ${name} with ${skillIn(rules, bringer).name}.`);

    checkPrerequisites(character, skill, 1, context);
    const unmet = unmetRestrictions(character, skill, rules);
    if (unmet.length > 0)
      context.breach('restriction', `${character.name} cannot learn ${name}: it needs ${listed(unmet)}.`);

    learn(character, skill, trained || character.status === 'creating' ? 1 : 0, rules);
    const { used, limit } = skillLimit(character, rules);
    if (used > limit)
      context.breach('skill-limit', `${name} would make ${used} skills, and ${character.name}'s limit is ${limit}.`);

    const price = priceOf(skill, rules);
    if (price > 0) context.pay(XP, price, name);
    character.purchases += price;
  },
  describe: ({ skill }, { rules }) => `Bought ${skillIn(rules, skill).name}`,
});

class AllocateXp extends SkillCommand {
  @Field(whole(1), 'The xp to move from the unspent pool') amount!: number;
  @Optional(whole(), 'The courses up to this level count as finished') trainedTo?: number;
}

export type Allocation = Own<AllocateXp> & Shifted;

export const allocateXp = decider<AllocateXp, Allocation>({
  type: 'allocate-xp',
  summary: 'Put unspent xp into a known skill',
  shape: AllocateXp,
  role: 'player',
  gmOnly: ({ trainedTo }) => (trainedTo ? 'skip the training' : undefined),
  evolve(character, allocation, context) {
    const { skill, amount, trainedTo = 0 } = allocation;
    const held = heldOrImpossible(character, skill, context);
    if (!held) return;
    feed(skill, held, amount + shiftOf(allocation, skill), context);
    held.unfedUses = 0;
    if (trainedTo > held.trained) {
      held.trained = trainedTo;
      character.courses.delete(skill);
    }
    if (judge(character, skill, held, context.rules)) checkPrerequisites(character, skill, held.level, context);
  },
  describe: ({ skill }, { rules }) => `Put xp into ${skillIn(rules, skill).name}`,
});

class GrantXp extends CharacterCommand {
  @Field(whole(1), 'The xp earned') amount!: number;
  @Optional(mapOf(whole(1), 'skills'), 'The xp of it that must go into each of some known skills')
  direct?: Record<string, number>;
}

export type Grant = Own<GrantXp> & Shifted;

/** The GM may steer up to half of a grant into the skills that a character uses (3.5). */
function directShares(character: Adventurer, grant: Grant, context: EvolveContext<Rules>): void {
  const { rules } = context;
  const shares = Object.entries(grant.direct ?? {});
  const directed = shares.reduce((sum, [, xp]) => sum + xp, 0);
  const most = Math.floor((grant.amount * rules.directedPercent) / 100);
  if (directed > most) {
    const granted = `${character.name}'s ${figure(grant.amount)} xp`;
    context.breach(
      'too-much-directed',
      `At most ${figure(most)} of ${granted} can be directed, not ${figure(directed)}.`,
    );
  }
  const risen: [string, number][] = [];
  for (const [skill, xp] of shares) {
    const held = character.skills.get(skill);
    if (!held) {
      context.breach('skill-not-known', `${doesNotKnow(character, skill, rules)} Its ${figure(xp)} xp stay unspent.`);
      continue;
    }
    // A share comes out of the grant, not the pool, so debt does not stop it.
    context.adjust(XP, -xp);
    held.xp += xp;
    held.unfedUses = 0;
    feed(skill, held, shiftOf(grant, skill), context);
    if (judge(character, skill, held, rules)) risen.push([skill, held.level]);
  }
  // Only now, so that a skill and its prerequisite can rise together.
  for (const [skill, level] of risen) checkPrerequisites(character, skill, level, context);
}

export const grantXp = decider<GrantXp, Grant>({
  type: 'grant-xp',
  summary: 'Give a character xp, and direct up to half of it into skills',
  shape: GrantXp,
  role: 'gm',
  *decide(command, context) {
    // On replay the rest of such a grant still counts, but no override may record one.
    for (const skill of Object.keys(command.direct ?? {})) {
      const character = context.on(context.day);
      if (!character.skills.has(skill)) throw refused('skill-not-known', doesNotKnow(character, skill, context.rules));
    }
    yield { data: ownFields(command) };
  },
  evolve(character, grant, context) {
    context.grant(XP, grant.amount);
    if (grant.direct) directShares(character, grant, context);
  },
  describe({ amount, direct = {} }, { rules }) {
    const shares = Object.entries(direct).map(([skill, xp]) => `${figure(xp)} into ${skillIn(rules, skill).name}`);
    return shares.length > 0 ? `Earned ${figure(amount)} xp, of which the GM directed ${listed(shares)}` : 'Earned xp';
  },
});

export const noteUse = decider({
  type: 'note-use',
  summary: 'Note that a skill was used, to see which are used often and never fed',
  shape: SkillCommand,
  role: 'gm',
  evolve(character, { skill }, context) {
    const held = heldOrImpossible(character, skill, context);
    if (held) held.unfedUses++;
  },
  describe: ({ skill }, { rules }) => `Used ${skillIn(rules, skill).name}`,
});
