import type { Table } from '../../ledger/action.js';
import { CharacterCommand } from '../../ledger/command.js';
import { Field, id, Optional, whole } from '../../ledger/shape/index.js';
import { counted } from '../../ledger/words.js';
import { moveChi, regained } from './health.js';
import type { Rules } from './rules.js';
import { action, currentChi, currentHp, type State } from './state.js';
import { powerIn } from './subjects.js';

function checkConscious(character: State, table: Table<Rules>): void {
  const hp = currentHp(character);
  if (hp < 0) table.breach('unconscious', `${character.name} has ${hp} HP and is unconscious.`);
}

class PowerCommand extends CharacterCommand {
  @Field(id('powers'), 'Which power') power!: string;
}

export const usePower = action({
  type: 'use-power',
  summary: 'Spend chi on a power',
  shape: PowerCommand,
  role: 'player',
  apply(character, { power }, table) {
    const { rules } = table;
    const { name, chi, requires, sustained } = powerIn(rules, power);
    if (!character.powers.has(power))
      return table.impossible('power-not-known', `${character.name} does not know ${name}.`);
    checkConscious(character, table);
    const dormant = requires?.find((needed) => rules.powers[needed]?.sustained && !character.inEffect.has(needed));
    if (dormant)
      table.breach(
        'prerequisite',
        `${character.name} must have ${powerIn(rules, dormant).name} in effect to use ${name}.`,
      );
    const had = currentChi(character);
    if (chi > had) table.breach('insufficient-chi', `${name} costs ${chi} chi and ${character.name} has ${had}.`);

    moveChi(character, -chi);
    if (sustained) character.inEffect.add(power);
  },
  tell: ({ power }, { rules, after }) => `Used ${powerIn(rules, power).name}, leaving ${currentChi(after)} chi`,
});

export const endPower = action({
  type: 'end-power',
  summary: 'End a sustained power, and those that build on it',
  shape: PowerCommand,
  role: 'player',
  apply({ name, inEffect }, { power }, table) {
    if (!inEffect.delete(power)) {
      return table.impossible('not-in-effect', `${name} does not have ${powerIn(table.rules, power).name} in effect.`);
    }
    const ended = [power];
    for (const link of ended) {
      for (const other of inEffect) {
        if (table.rules.powers[other]?.requires?.includes(link) && inEffect.delete(other)) ended.push(other);
      }
    }
  },
  tell: ({ power }, { rules }) => `Ended ${powerIn(rules, power).name}`,
});

export function chiPerHour({ classes }: State, rules: Rules): number {
  let rate = rules.health.chiPerHour;
  for (const [trained, ranks] of classes) rate += ranks * (rules.classes[trained]?.chiPerHour ?? 0);
  return rate;
}

class Meditate extends CharacterCommand {
  @Optional(whole(1, 10_000), 'How many hours (default 1)') hours?: number;
}

export const meditate = action({
  type: 'meditate',
  summary: 'Meditate to regain chi',
  shape: Meditate,
  role: 'player',
  apply(character, { hours = 1 }, table) {
    checkConscious(character, table);
    moveChi(character, hours * chiPerHour(character, table.rules));
  },
  tell: ({ hours = 1 }, { before, after }) =>
    `Meditated for ${counted(hours, 'hour')} and regained ${regained('chi', before, after)}`,
});
