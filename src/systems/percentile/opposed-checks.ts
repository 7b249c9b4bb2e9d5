import { isDeepStrictEqual } from 'node:util';
import { malformed, refused } from '../../common/errors.js';
import { characterId, Field, id, listOf, nested, Optional, text, whole } from '../../common/shape/index.js';
import { listed, noSuch } from '../../common/words.js';
import type { GameEvent, Roll } from '../../ledger/entry/entry.js';
import { DatedCommand } from '../../ledger/system/command.js';
import type { DecideContext } from '../../ledger/system/decider.js';
import { rollOf } from '../../ledger/system/dice.js';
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
import { decider, type Student } from './state.js';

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

type ContestEvent = GameEvent<Contest>;

/** The sides of a recorded check that were no characters. */
function bareSidesOf([first, ...others]: readonly ContestEvent[]): Rival[] {
  const rivals = [...(first?.data.rivals ?? [])];
  for (const { data } of others) {
    const index = rivals.findIndex(({ roll }) => isDeepStrictEqual(roll, data.roll));
    if (index >= 0) rivals.splice(index, 1);
  }
  return rivals;
}

/** What each of some sides rolled in a recorded check. */
function rollsOf(sides: readonly Side[], events: readonly ContestEvent[]): (Roll | undefined)[] {
  const bare = bareSidesOf(events);
  return sides.map(({ character }) =>
    character === undefined ? bare.shift()?.roll : events.find((event) => event.character === character)?.data.roll,
  );
}

function recallSides(events: readonly ContestEvent[], given?: Partial<OpposedCheck>): Partial<OpposedCheck> {
  const sides: Side[] = given?.sides ?? [
    ...events.map(({ character, data: { rivals, session, ...attempt } }) => ({ ...attempt, character })),
    ...bareSidesOf(events).map(({ name, chance }) => ({ name, rating: Math.max(0, chance) })),
  ];
  const rolls = rollsOf(sides, events);
  return { sides: sides.map((side, index) => ({ ...side, roll: rolls[index]?.result })) };
}

function enter(side: SideGiven, path: string, old: Roll | undefined, context: DecideContext<Rules, Student>): Entrant {
  const { character, skill, rating, name, ...circumstances } = side;
  if (rating !== undefined && !character && !skill) {
    const chance = chanceAt(rating, circumstances, context.rules);
    return { rival: { name: name ?? 'an opponent', chance, roll: rollOf(context, side.roll, old, 100) } };
  }
  if (!character || !skill || rating !== undefined || name) {
    throw malformed(`${path} must have a character and a skill, or else a rating and perhaps a name.`, path);
  }
  const day = context.dayFor(character);
  const student = context.on(day, character);
  if (!student.skills.has(skill)) throw refused('unknown-skill', noSuch('skill', skill, student.skills.keys()));
  const attempt = attempted({ skill, ...circumstances }, context, old);
  const rival = { name: student.name, chance: chanceOf(student, attempt, context.rules), roll: attempt.roll };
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

export const opposedCheck = decider<OpposedCheck, Contest>({
  type: 'opposed-check',
  summary: 'Set skills against each other',
  shape: OpposedCheck,
  role: 'gm',
  party: true,
  recall: recallSides,
  *decide({ sides }, context) {
    const old = rollsOf(sides, context.replacing as ContestEvent[]);
    const entrants = sides.map((side, index) => enter(side, `sides.${index}`, old[index], context));
    if (!entrants.some(({ own }) => own)) throw malformed('At least one of the sides must be a character.', 'sides');
    for (const entrant of entrants) {
      if (!entrant.own) continue;
      const { attempt, ...whose } = entrant.own;
      const rivals = entrants.filter((other) => other !== entrant).map(({ rival }) => rival);
      yield { ...whose, data: { ...attempt, rivals } };
    }
  },
  evolve(student, contest, context) {
    // The ledger sees only to the ids at the top of a command, and these are within its sides.
    const { skill } = contest;
    if (context.rules.skills[skill] && student.skills.has(skill)) resolve(student, contest, context);
    else context.impossible('unknown-skill', noSuch('skill', skill, Object.keys(context.rules.skills)));
  },
  describe(contest, { rules, before, after }) {
    const { skill, roll, rivals } = contest;
    const chance = chanceOf(before, contest, rules);
    const others = listed(rivals.map((rival) => `${rival.name} had ${rollAgainst(rival.roll, rival.chance)}`));
    const own = `an opposed check of ${skillIn(rules, skill).name} with ${rollAgainst(roll, chance)}`;
    return `${outcome({ roll, chance }, rivals)} ${own}${insightGained(contest, before, after)}; ${others}`;
  },
  uses: ({ skill }) => [`skills.${skill}`],
});
