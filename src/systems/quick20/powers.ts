import { Field, id, Optional, whole } from '../../common/shape/index.js';
import { counted } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import { moveChi, regained } from './health.js';
import type { Rules } from './rules.js';
import { currentChi, currentHp, decider, type State } from './state.js';
import { powerIn } from './subjects.js';

function checkConscious(character: State, context: EvolveContext<Rules>): void {
  const hp = currentHp(character);
  if (hp < 0) context.breach('unconscious', `${character.name} has ${hp} HP and is unconscious.`);
}

class PowerCommand extends CharacterCommand {
  @Field(id('powers'), 'Which power') power!: string;
}

export const usePower = decider({
  type: 'use-power',
  summary: 'Spend chi on a power',
  shape: PowerCommand,
  role: 'player',
  evolve(character, { power }, context) {
    const { rules } = context;
    const { name, chi, requires, sustained } = powerIn(rules, power);
    if (!character.powers.has(power))
      return context.impossible('power-not-known', `${character.name} does not know ${name}.`);
    checkConscious(character, context);
    const dormant = requires?.find((needed) => rules.powers[needed]?.sustained && !character.inEffect.has(needed));
    if (dormant)
      context.breach(
        'prerequisite',
        `${character.name} must have ${powerIn(rules, dormant).name} in effect to use ${name}.`,
      );
    const had = currentChi(character);
    if (chi > had) context.breach('insufficient-chi', `${name} costs ${chi} chi and ${character.name} has ${had}.`);

    moveChi(character, -chi);
    if (sustained) character.inEffect.add(power);
  },
  describe: ({ power }, { rules, after }) => `Used ${powerIn(rules, power).name}, leaving ${currentChi(after)} chi`,
});

export const endPower = decider({
  type: 'end-power',
  summary: 'End a sustained power, and those that build on it',
  shape: PowerCommand,
  role: 'player',
  evolve({ name, inEffect }, { power }, context) {
    if (!inEffect.delete(power)) {
      return context.impossible(
        'not-in-effect',
        `${name} does not have ${powerIn(context.rules, power).name} in effect.`,
      );
    }
    const ended = [power];
    for (const link of ended) {
      for (const other of inEffect) {
        if (context.rules.powers[other]?.requires?.includes(link) && inEffect.delete(other)) ended.push(other);
      }
    }
  },
  describe: ({ power }, { rules }) => `Ended ${powerIn(rules, power).name}`,
});

export function chiPerHour({ classes }: State, rules: Rules): number {
  let rate = rules.health.chiPerHour;
  for (const [trained, ranks] of classes) rate += ranks * (rules.classes[trained]?.chiPerHour ?? 0);
  return rate;
}

class Meditate extends CharacterCommand {
  @Optional(whole(1, 10_000), 'How many hours (default 1)') hours?: number;
}

export const meditate = decider({
  type: 'meditate',
  summary: 'Meditate to regain chi',
  shape: Meditate,
  role: 'player',
  claim: () => 'meditation that costs nothing',
  evolve(character, { hours = 1 }, context) {
    checkConscious(character, context);
    moveChi(character, hours * chiPerHour(character, context.rules));
  },
  describe: ({ hours = 1 }, { before, after }) =>
    `Meditated for ${counted(hours, 'hour')} and regained ${regained('chi', before, after)}`,
});
