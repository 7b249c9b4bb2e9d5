import type { Desk } from '../../ledger/action.js';
import { DatedCommand } from '../../ledger/command.js';
import { malformed, refused } from '../../ledger/problem.js';
import { characterId, Field, id, listOf, nested, Optional, text, whole } from '../../ledger/shape/index.js';
import { listed, noSuch } from '../../ledger/words.js';
import { rolled, type Roll } from '../common/dice.js';
import {
  attempted,
  chanceAt,
  chanceOf,
  insightGained,
  resolve,
  rollAgainst,
  succeeds,
  WithCircumstances,
  type Attempt,
  type Circumstances,
} from './checks.js';
import { HIGHEST_RATING, skillIn, type Rules } from './rules.js';
import { action, type Student } from './state.js';

@WithCircumstances
class Side {
  @Optional(characterId(), 'A character, with a skill') character?: string;
  @Optional(id('skills'), "That character's skill") skill?: string;
  @Optional(whole(0, HIGHEST_RATING), 'Or a bare rating, for someone with no sheet') rating?: number;
  @Optional(text(), 'Who has that rating') name?: string;
}

type SideGiven = Side & Circumstances & { roll?: number };

class OpposedCheck extends DatedCommand {
  @Field(listOf(nested(Side), { min: 2, max: 20 }), 'Who competes') sides!: SideGiven[];
}

interface Showing {
  readonly chance: number;
  readonly roll: Roll;
}

/** Copied into the other sides' entries, so that each character can be replayed alone. */
interface Rival extends Showing {
  readonly name: string;
}

interface Contest extends Attempt {
  rivals: Rival[];
}

interface Entrant {
  readonly rival: Rival;
  /** Missing for a bare rating, which gets no entry. */
  readonly own?: { character: string; day: number; attempt: Attempt };
}

function enter(side: SideGiven, path: string, namedDay: number | undefined, desk: Desk<Rules, Student>): Entrant {
  const { character, skill, rating, name, ...circumstances } = side;
  if (rating !== undefined && !character && !skill) {
    const chance = chanceAt(rating, circumstances, desk.rules);
    return { rival: { name: name ?? 'an opponent', chance, roll: rolled(desk, 100, side.roll) } };
  }
  if (!character || !skill || rating !== undefined || name) {
    throw malformed(`${path} must have a character and a skill, or else a rating and perhaps a name.`, path);
  }
  const day = namedDay ?? desk.clockOf(character);
  const student = desk.on(day, character);
  if (!student.skills.has(skill)) throw refused('unknown-skill', noSuch('skill', skill, student.skills.keys()));
  const attempt = attempted({ skill, ...circumstances }, desk);
  const rival = { name: student.name, chance: chanceOf(student, attempt, desk.rules), roll: attempt.roll };
  return { rival, own: { character, day, attempt } };
}

/** Any success beats any failure. The higher success is the better, and the lower failure. */
const merit = ({ roll, chance }: Showing): number => (succeeds(roll.result, chance) ? roll.result : -roll.result);

function outcome(own: Showing, rivals: readonly Showing[]): string {
  const lead = merit(own) - Math.max(...rivals.map(merit));
  if (lead < 0) return 'Lost';
  if (merit(own) > 0) return lead > 0 ? 'Won' : 'Tied';
  return lead > 0 ? 'Failed but came closest in' : 'Failed and tied for closest in';
}

export const opposedCheck = action<OpposedCheck, Contest>({
  type: 'opposed-check',
  summary: 'Set skills against each other',
  shape: OpposedCheck,
  role: 'gm',
  *decide({ sides, day }, desk) {
    const entrants = sides.map((side, index) => enter(side, `sides.${index}`, day, desk));
    if (!entrants.some(({ own }) => own)) throw malformed('At least one of the sides must be a character.', 'sides');
    for (const entrant of entrants) {
      if (!entrant.own) continue;
      const { attempt, ...whose } = entrant.own;
      const rivals = entrants.filter((other) => other !== entrant).map(({ rival }) => rival);
      yield { ...whose, data: { ...attempt, rivals } };
    }
  },
  apply(student, contest, table) {
    // The ledger sees only to the ids at the top of a command, and these are within its sides.
    const { skill } = contest;
    if (table.rules.skills[skill] && student.skills.has(skill)) resolve(student, contest, table);
    else table.impossible('unknown-skill', noSuch('skill', skill, Object.keys(table.rules.skills)));
  },
  tell(contest, { rules, before, after }) {
    const { skill, roll, rivals } = contest;
    const chance = chanceOf(before, contest, rules);
    const others = listed(rivals.map((rival) => `${rival.name} had ${rollAgainst(rival.roll, rival.chance)}`));
    const own = `an opposed check of ${skillIn(rules, skill).name} with ${rollAgainst(roll, chance)}`;
    return `${outcome({ roll, chance }, rivals)} ${own}${insightGained(contest, before, after)}; ${others}`;
  },
  uses: ({ skill }) => [`skills.${skill}`],
});
