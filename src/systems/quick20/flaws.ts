import { Field, nested, oneOf, Optional, text } from '../../common/shape/index.js';
import { signed, suggestion } from '../../common/words.js';
import { CharacterCommand } from '../../ledger/system/command.js';
import { dieOfWounds } from './health.js';
import { modifier } from './rules.js';
import { decider, SKILL_POINTS, STAT_NAMES, type Flaw, type Stat, type State } from './state.js';

class Effects {}
for (const [stat, name] of Object.entries(STAT_NAMES)) Optional(modifier, `Added to ${name}`)(Effects.prototype, stat);

class FlawCommand extends CharacterCommand {
  @Field(text(), 'The flaw, in your own words') flaw!: string;
}

class TakeFlaw extends FlawCommand {
  @Field(oneOf(['minor', 'major']), 'How much trouble it is') severity!: Flaw['severity'];
  @Optional(nested(Effects), 'What it does to the statistics, such as hp: -2') effects?: Flaw['effects'];
}

export const spelledEffects = (effects: Flaw['effects']): string =>
  Object.entries(effects)
    .map(([stat, amount]) => `${STAT_NAMES[stat as Stat]} ${signed(amount)}`)
    .join(', ');

/** Flaws are free text, so "Limp" and "limp" are the same one. */
const keyOf = (flaw: string): string => flaw.trim().toLowerCase();

const namesOf = ({ flaws }: State): string[] => [...flaws.values()].map(({ name }) => name);

export const takeFlaw = decider({
  type: 'take-flaw',
  summary: 'Take a flaw for skill points',
  shape: TakeFlaw,
  role: 'gm',
  evolve(character, { flaw, severity, effects = {} }, context) {
    if (character.flaws.has(keyOf(flaw))) {
      return context.impossible('already-taken', `${character.name} already has the flaw "${flaw}".`);
    }
    const points = context.rules.flaws[severity];
    character.flaws.set(keyOf(flaw), { name: flaw, severity, points, effects });
    context.adjust(SKILL_POINTS, points);
    if (effects.hp) dieOfWounds(character, context.rules);
  },
  describe({ flaw, severity, effects = {} }) {
    const told = spelledEffects(effects);
    return `Took the ${severity} flaw "${flaw}"${told && ` (${told})`}`;
  },
});

export const removeFlaw = decider({
  type: 'remove-flaw',
  summary: 'Buy off a flaw for the skill points that it gave',
  shape: FlawCommand,
  role: 'player',
  evolve(character, { flaw }, context) {
    const held = character.flaws.get(keyOf(flaw));
    if (!held) {
      return context.impossible(
        'flaw-not-held',
        `${character.name} has no flaw "${flaw}".${suggestion(flaw, namesOf(character))}`,
      );
    }
    character.flaws.delete(keyOf(flaw));
    context.pay(SKILL_POINTS, held.points, 'Removing that flaw');
  },
  describe: ({ flaw }) => `Overcame the flaw "${flaw}"`,
});
