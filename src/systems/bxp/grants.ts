import { refused } from '../../common/errors.js';
import { Field, mapOf, Optional, whole } from '../../common/shape/index.js';
import { figure } from '../../common/words.js';
import { directedInWords } from '../../ledger/commands/shared/award-direct.js';
import { CharacterCommand, ownFields, type Own } from '../../ledger/system/command.js';
import type { EvolveContext } from '../../ledger/system/decider.js';
import type { Directed, Directing } from '../../ledger/system/directing.js';
import { editionFor, type Edition } from '../common/edition.js';
import { checkFaith, checkPrerequisites } from './eligibility.js';
import { doesNotKnow, heldFor, knows } from './known.js';
import { judge } from './levels.js';
import type { Rules } from './rules.js';
import { decider, feed, shiftOf, XP, type Adventurer, type Shifted } from './state.js';

class GrantXp extends CharacterCommand {
  @Field(whole(1), 'The xp earned') amount!: number;
  @Optional(mapOf(whole(1), 'skills'), 'The xp of it that must go into each of some known skills')
  direct?: Record<string, number>;
}

export type Grant = Own<GrantXp> & Edition & Shifted;

/** On replay the rest of a grant counts without such a skill, but no override may record one. */
function mustKnow(character: Adventurer, direct: Directed, rules: Rules): void {
  const unknown = Object.keys(direct).find((skill) => !knows(character, skill, rules));
  if (unknown) throw refused('skill-not-known', doesNotKnow(character, unknown, rules));
}

/** The GM may steer up to half of a grant into the skills that a character uses (3.5). */
function directShares(character: Adventurer, grant: Grant, context: EvolveContext<Rules>): void {
  const { rules } = context;
  const shares = Object.entries(grant.direct ?? {});
  const directed = shares.reduce((sum, [, xp]) => sum + xp, 0);
  const most = Math.floor((grant.amount * rules.directedPercent) / 100);
  if (directed > most) {
    const granted = `${character.name}'s ${figure(grant.amount)} xp`;
    context.breach(
      'too-much-directed',
      `At most ${figure(most)} of ${granted} can be directed, not ${figure(directed)}.`,
    );
  }
  const risen: [string, number][] = [];
  for (const [skill, xp] of shares) {
    const held = heldFor(character, skill, grant, rules);
    if (!held) {
      context.breach('skill-not-known', `${doesNotKnow(character, skill, rules)} Its ${figure(xp)} xp stay unspent.`);
      continue;
    }
    // A share comes out of the grant, not the pool, so debt does not stop it.
    context.adjust(XP, -xp);
    held.xp += xp;
    held.unfedUses = 0;
    feed(skill, held, shiftOf(grant, skill), context);
    if (judge(character, skill, held, rules)) risen.push([skill, held.level]);
  }
  // Only now, so that a skill and its prerequisite can rise together.
  for (const [skill, level] of risen) {
    checkPrerequisites(character, skill, level, context);
    if (grant.edition) checkFaith(character, skill, context);
  }
}

export const directing: Directing<Rules, Adventurer> = {
  catalogue: 'skills',
  check: mustKnow,
  // No award was directed before there were editions.
  evolve: (character, amount, line, context) =>
    directShares(character, { ...line, amount, ...editionFor([]) }, context),
};

export const grantXp = decider<GrantXp, Grant>({
  type: 'grant-xp',
  summary: 'Give a character xp, and direct up to half of it into skills',
  shape: GrantXp,
  role: 'gm',
  decide(command, context) {
    if (!command.direct) return [{ data: ownFields(command) }];
    mustKnow(context.on(context.day), command.direct, context.rules);
    const directed = context.replacing.filter(({ data }) => (data as Grant).direct);
    return [{ data: { ...ownFields(command), ...editionFor(directed) } }];
  },
  evolve(character, grant, context) {
    context.grant(XP, grant.amount);
    if (grant.direct) directShares(character, grant, context);
  },
  describe({ amount, direct = {} }, { rules }) {
    const directed = directedInWords('skills', direct, rules);
    return directed ? `Earned ${figure(amount)} xp${directed}` : 'Earned xp';
  },
});
