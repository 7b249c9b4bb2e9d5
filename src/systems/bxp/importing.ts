import { refused } from '../../common/errors.js';
import { figure } from '../../common/words.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import type { Importing, Learnable, Lesson, NewSkill, Purchase } from '../../ledger/system/importing.js';
import { adjustPoints } from '../common/adjust-points.js';
import { alreadyAbove, learnables, providersIn } from '../common/lessons.js';
import { ladderOf, levelFor, priceOf, xpFor } from './levels.js';
import { HIT_DICE, skillIn, type Rules } from './rules.js';
import { XP, type Adventurer } from './state.js';

export const adjusting = adjustPoints<Rules, Adventurer>({
  [XP]: {
    unit: 'xp',
    spend(character, amount, context) {
      context.pay(XP, amount, 'This');
      character.purchases += amount;
    },
  },
});

function list({ skills }: Rules): Map<string, Learnable> {
  const all = learnables(
    skills,
    () => [XP],
    ({ requires }) => providersIn(skills, requires),
  );
  // Hit dice make room for more skills.
  for (const [id, skill] of all)
    if (skills[id]?.group === HIT_DICE && !skill.depth) all.set(id, { ...skill, depth: -1 });
  return all;
}

/** A skill's first row buys it, and the rest of the xp goes into it. */
function learn(lesson: Lesson, character: Adventurer, rules: Rules): Purchase {
  const { skill, points = 0, holding = 0, ranks } = lesson;
  const { name } = skillIn(rules, skill);
  const held = character.skills.get(skill);
  const { level = ranks && (held?.level ?? 0) + ranks } = lesson;
  const ladder = ladderOf(character, skill, rules);
  if (held && level !== undefined && level < held.level) throw alreadyAbove(name, held.level, level);
  if (held && level === undefined && points === 0)
    throw refused('already-known', `${character.name} already knows ${name}, and the row puts no xp into it.`);

  const price = held ? 0 : priceOf(skill, rules);
  const had = held?.xp ?? 0;
  const amount = Math.max(0, points - price, holding - had, xpFor(level ?? 0, ladder) - had);
  if (held && amount === 0 && level !== undefined && level > held.level)
    throw refused('not-trained', `${name} has the xp for level ${level} already. Record its course with train.`);

  const commands: AnyCommand[] = held ? [] : [{ type: 'buy-skill', skill, trained: level !== 0 }];
  const trainedTo = level ?? levelFor(had + amount, ladder);
  if (amount > 0) commands.push({ type: 'allocate-xp', skill, amount, trainedTo });
  return { commands, cost: price + amount };
}

/** At the bxp that its first row paid for, or else at that of a middling skill. */
function add(id: string, { name, steps }: NewSkill, rules: Rules): { patch: object; price: string } {
  const { levels } = rules;
  const ladder = { ...levels, bxp: 1 };
  const totalFor = (level: number): number => (level < 1 ? 0 : levels.pricePercent / 100 + xpFor(level, ladder));
  const allowed = steps.slice(0, 1).map(({ from, to, paid }) => Math.floor(paid / (totalFor(to) - totalFor(from))));
  const [usual = 1] = Object.values(rules.skills)
    .map((skill) => skill.bxp)
    .sort((a, b) => a - b)
    .slice(Object.keys(rules.skills).length / 2);
  const bxp = Math.max(1, allowed.find(Number.isFinite) ?? usual);
  return { patch: { skills: { [id]: { name, bxp } } }, price: `a bxp of ${figure(bxp)}` };
}

export const importing: Importing<Rules, Adventurer> = {
  move: ({ pool, amount }) =>
    pool === XP && amount > 0 ? { type: 'grant-xp', amount } : adjusting.move({ pool, amount }),
  skills: { list, learn, add },
};
