import type { Sheet } from '../../../ledger/character.js';
import type { AnyCommand } from '../../../ledger/command.js';
import type { Stage } from '../../../ledger/system.js';
import { ifAllowed } from '../../common/staging.js';
import type { BxpSheet } from '../sheet.js';
import type { Member } from './cast.js';

export type Script = Generator<AnyCommand | AnyCommand[]>;

const sheetOf = (stage: Stage, character: string): BxpSheet => stage.sheet(character) as Sheet & BxpSheet;

/** A player saves up for one level at a time: the cheapest, counting a favourite skill as cheaper than it is. */
export function* spendXp(stage: Stage, { id: character, raises }: Member): Script {
  for (;;) {
    const { skills, xp } = sheetOf(stage, character);
    const [goal] = raises
      .flatMap((skill, rank) => {
        const held = skills[skill];
        return held && held.xp < held.nextLevelXp
          ? [{ skill, amount: held.nextLevelXp - held.xp, weight: held.nextLevelXp * (rank + 3) }]
          : [];
      })
      .sort((a, b) => a.weight - b.weight);
    if (!goal || goal.amount > xp.unspent) return;
    yield { type: 'allocate-xp', character, skill: goal.skill, amount: goal.amount };
  }
}

/** Now and then a player puts what is left towards their favourite skill instead of saving it. */
export function* spendTheRest(stage: Stage, { id: character, raises: [skill], zeal = 0.2 }: Member): Script {
  const amount = 100 * Math.floor(sheetOf(stage, character).xp.unspent / 100);
  if (amount > 0 && stage.random.bool(zeal)) yield* ifAllowed(stage, { type: 'allocate-xp', character, skill, amount });
}

const EXPENSES = ['Board and lodging', 'Bribes at the gate', 'Horses and tack', 'Arms for the rebels', 'New gear'];

export function* payExpenses(stage: Stage, { id: character }: Member): Script {
  const amount = 10 * Math.floor(sheetOf(stage, character).gold / 30);
  if (amount >= 150) yield { type: 'adjust-gold', character, amount: -amount, note: stage.random.pick(EXPENSES) };
}

export function* buyNextWish(stage: Stage, { id: character, buys, wishes }: Member): Script {
  const { skills } = sheetOf(stage, character);
  const skill = [...buys, ...wishes].find((wish) => !skills[wish]);
  if (skill) yield* ifAllowed(stage, { type: 'buy-skill', character, skill });
}

/** Takes every course that the character is ready for and can pay for. */
export function* takeCourses(stage: Stage, { id: character, instructor }: Member): Script {
  for (const [skill, { xp, nextLevelXp, level }] of Object.entries(sheetOf(stage, character).skills)) {
    if (xp < nextLevelXp) continue;
    const fee = Math.min(80, 20 + 10 * stage.random.integer(0, level));
    yield* ifAllowed(stage, { type: 'train', character, skill, fee, instructor });
  }
}

export function* doDuties(stage: Stage, { id: character }: Member): Script {
  const { duties, gold } = sheetOf(stage, character);
  for (const [duty, { done, owed }] of Object.entries(duties)) {
    const tithe = duty === 'tithe' && gold >= 10 && { gold: Math.floor(gold / 10) };
    if (done < owed) yield { type: 'record-duty', character, duty, count: owed - done, ...tithe };
  }
}
