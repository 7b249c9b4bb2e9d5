import type { Sheet } from '../../../ledger/system/character.js';
import type { AnyCommand } from '../../../ledger/system/command.js';
import type { DemoContext } from '../../../ledger/system/demo.js';
import { ifAllowed } from '../../common/demo.js';
import type { BxpSheet } from '../sheet.js';
import type { Member } from './cast.js';

export type Script = Generator<AnyCommand | AnyCommand[]>;

const sheetOf = (campaign: DemoContext, character: string): BxpSheet => campaign.sheet(character) as Sheet & BxpSheet;

/** A player saves up for one level at a time: the cheapest, counting a favourite skill as cheaper than it is. */
export function* spendXp(campaign: DemoContext, { id: character, raises }: Member): Script {
  for (;;) {
    const { skills, xp } = sheetOf(campaign, character);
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
export function* spendTheRest(campaign: DemoContext, { id: character, raises: [skill], zeal = 0.2 }: Member): Script {
  const amount = 100 * Math.floor(sheetOf(campaign, character).xp.unspent / 100);
  if (amount > 0 && campaign.random.bool(zeal))
    yield* ifAllowed(campaign, { type: 'allocate-xp', character, skill, amount });
}

const EXPENSES = ['Board and lodging', 'Bribes at the gate', 'Horses and tack', 'Arms for the rebels', 'New gear'];

export function* payExpenses(campaign: DemoContext, { id: character }: Member): Script {
  const amount = 10 * Math.floor(sheetOf(campaign, character).gold / 30);
  if (amount >= 150) yield { type: 'adjust-gold', character, amount: -amount, note: campaign.random.pick(EXPENSES) };
}

export function* buyNextWish(campaign: DemoContext, { id: character, buys, wishes }: Member): Script {
  const { skills } = sheetOf(campaign, character);
  const skill = [...buys, ...wishes].find((wish) => !skills[wish]);
  if (skill) yield* ifAllowed(campaign, { type: 'buy-skill', character, skill });
}

/** Takes every course that the character is ready for and can pay for. */
export function* takeCourses(campaign: DemoContext, { id: character, instructor }: Member): Script {
  for (const [skill, { xp, nextLevelXp, level }] of Object.entries(sheetOf(campaign, character).skills)) {
    if (xp < nextLevelXp) continue;
    const fee = Math.min(80, 20 + 10 * campaign.random.integer(0, level));
    yield* ifAllowed(campaign, { type: 'train', character, skill, fee, instructor });
  }
}

export function* doDuties(campaign: DemoContext, { id: character }: Member): Script {
  const { duties, gold } = sheetOf(campaign, character);
  for (const [duty, { done, owed }] of Object.entries(duties)) {
    const tithe = duty === 'tithe' && gold >= 10 && { gold: Math.floor(gold / 10) };
    if (done < owed) yield { type: 'record-duty', character, duty, count: owed - done, ...tithe };
  }
}
