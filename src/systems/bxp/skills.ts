import { Field, flag, id, Optional, whole } from '../../common/shape/index.js';
import { listed } from '../../common/words.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/system/command.js';
import type { DecideContext, Draft } from '../../ledger/system/decider.js';
import { editionFor, type Edition } from '../common/edition.js';
import { checkFaith, checkPrerequisites, unmetRestrictions } from './eligibility.js';
import { heldOrImpossible } from './known.js';
import { judge, priceOf } from './levels.js';
import { includedSkills, isFreeLanguage, skillLimit } from './limit.js';
import { skillIn, speaking, type Rules } from './rules.js';
import { decider, feed, learn, shiftOf, XP, type Adventurer, type Shifted } from './state.js';

export class SkillCommand extends CharacterCommand {
  @Field(id('skills'), 'The skill') skill!: string;
}

const asGiven = <Input extends SkillCommand>(
  command: Input,
  { replacing }: DecideContext<Rules, Adventurer>,
): Draft<Own<Input> & Edition>[] => [{ data: { ...ownFields(command), ...editionFor(replacing) } }];

class BuySkill extends SkillCommand {
  @Optional(flag(), 'It is held at level 1 at once, with no course') trained?: boolean;
}

export const buySkill = decider<BuySkill, Own<BuySkill> & Edition>({
  type: 'buy-skill',
  summary: 'Buy a new skill for half its bxp',
  shape: BuySkill,
  role: 'player',
  gmOnly: ({ trained }) => (trained ? 'skip the training' : undefined),
  decide: asGiven,
  evolve(character, { skill, trained, edition }, context) {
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

    const price = edition && isFreeLanguage(character, skill, rules) ? 0 : priceOf(skill, rules);
    learn(character, skill, trained || character.status === 'creating' ? 1 : 0, rules);
    const { used, limit } = skillLimit(character, rules);
    if (used > limit)
      context.breach('skill-limit', `${name} would make ${used} skills, and ${character.name}'s limit is ${limit}.`);

    if (price > 0) context.pay(XP, price, name);
    character.purchases += price;
  },
  describe: ({ skill }, { rules }) => `Bought ${skillIn(rules, skill).name}`,
});

class AllocateXp extends SkillCommand {
  @Field(whole(1), 'The xp to move from the unspent pool') amount!: number;
  @Optional(whole(), 'The courses up to this level count as finished') trainedTo?: number;
}

export type Allocation = Own<AllocateXp> & Edition & Shifted;

export const allocateXp = decider<AllocateXp, Allocation>({
  type: 'allocate-xp',
  summary: 'Put unspent xp into a known skill',
  shape: AllocateXp,
  role: 'player',
  gmOnly: ({ trainedTo }) => (trainedTo ? 'skip the training' : undefined),
  decide: asGiven,
  evolve(character, allocation, context) {
    const { skill, amount, trainedTo = 0 } = allocation;
    const held = heldOrImpossible(character, allocation, context);
    if (!held) return;
    feed(skill, held, amount + shiftOf(allocation, skill), context);
    held.unfedUses = 0;
    if (trainedTo > held.trained) {
      held.trained = trainedTo;
      character.courses.delete(skill);
    }
    if (!judge(character, skill, held, context.rules)) return;
    checkPrerequisites(character, skill, held.level, context);
    if (allocation.edition) checkFaith(character, skill, context);
  },
  describe: ({ skill }, { rules }) => `Put xp into ${skillIn(rules, skill).name}`,
});

export const noteUse = decider<SkillCommand, Own<SkillCommand> & Edition>({
  type: 'note-use',
  summary: 'Note that a skill was used, to see which are used often and never fed',
  shape: SkillCommand,
  role: 'gm',
  decide: asGiven,
  evolve(character, use, context) {
    const held = heldOrImpossible(character, use, context);
    if (held) held.unfedUses++;
  },
  describe: ({ skill }, { rules }) => `Used ${skillIn(rules, skill).name}`,
});
