import { CharacterCommand } from '../../ledger/command.js';
import { Field, nested, oneOf, Optional, text } from '../../ledger/shape/index.js';
import { signed, suggestion } from '../../ledger/words.js';
import { dieOfWounds } from './health.js';
import { modifier } from './rules.js';
import { action, SKILL_POINTS, STAT_NAMES, type Flaw, type Stat, type State } from './state.js';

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

export const takeFlaw = action({
  type: 'take-flaw',
  summary: 'Take a flaw for skill points',
  shape: TakeFlaw,
  role: 'gm',
  apply(character, { flaw, severity, effects = {} }, table) {
    if (character.flaws.has(keyOf(flaw))) {
      return table.impossible('already-taken', `${character.name} already has the flaw "${flaw}".`);
    }
    const points = table.rules.flaws[severity];
    character.flaws.set(keyOf(flaw), { name: flaw, severity, points, effects });
    table.adjust(SKILL_POINTS, points);
    if (effects.hp) dieOfWounds(character, table.rules);
  },
  tell({ flaw, severity, effects = {} }) {
    const told = spelledEffects(effects);
    return `Took the ${severity} flaw "${flaw}"${told && ` (${told})`}`;
  },
});

export const removeFlaw = action({
  type: 'remove-flaw',
  summary: 'Buy off a flaw for the skill points that it gave',
  shape: FlawCommand,
  role: 'player',
  apply(character, { flaw }, table) {
    const held = character.flaws.get(keyOf(flaw));
    if (!held) {
      return table.impossible(
        'flaw-not-held',
        `${character.name} has no flaw "${flaw}".${suggestion(flaw, namesOf(character))}`,
      );
    }
    character.flaws.delete(keyOf(flaw));
    table.pay(SKILL_POINTS, held.points, 'Removing that flaw');
  },
  tell: ({ flaw }) => `Overcame the flaw "${flaw}"`,
});
