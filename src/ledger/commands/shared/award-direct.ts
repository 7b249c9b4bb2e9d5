// The part of an award that the GM directs into each character's items, in a rule system that has such a thing.
import { malformed, refused } from '../../../common/errors.js';
import { valueAt } from '../../../common/paths.js';
import { isId, isRecord, mapOf, Optional, satisfying, whole, type Shape } from '../../../common/shape/index.js';
import { figure, listed } from '../../../common/words.js';
import { LIMITS } from '../../../common/limits.js';
import { unknownIn } from '../../rules/references.js';
import type { RuleSystem } from '../../system.js';
import type { Directed } from '../../system/directing.js';
import type { Award, Directs } from './award-command.js';
import type { SharedContext } from './context.js';

const isMapOf = (value: unknown, test: (member: unknown) => boolean): boolean =>
  isRecord(value) && Object.entries(value).every(([key, member]) => isId(key) && test(member));

const isXp = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) >= 1 && Number(value) <= LIMITS.amount;

export function withDirect(base: Shape<Award>, { directing, rules }: RuleSystem): Shape<Award> {
  if (!directing) return base;
  const noun = rules.catalogues[directing.catalogue];
  const shares = mapOf(whole(1), directing.catalogue).schema;
  const kind = satisfying(
    `an object that maps characters to objects that map ${noun} ids to whole numbers from 1`,
    { type: 'object', 'x-names': 'character', additionalProperties: shares },
    (value) => isMapOf(value, (own) => isMapOf(own, isXp)),
  );
  class DirectedAward extends base {
    @Optional(kind, `By character and ${noun}, the part of their xp that must go into it`) direct?: Directs['direct'];
  }
  return DirectedAward;
}

export function checkDirected({ xp, direct = {} }: Award & Directs, recipients: readonly string[]): void {
  const [first] = Object.keys(direct);
  if (first !== undefined && xp === undefined) throw malformed('award: there is no xp to direct.', 'direct');
  const outsider = Object.keys(direct).find((character) => !recipients.includes(character));
  if (outsider) throw malformed(`award: ${outsider} gets no share, so none of it can be directed.`, 'direct');
}

/** What one line of an award directs. */
export function directedFor(
  system: RuleSystem,
  { direct: all }: Directs,
  { character, day }: { character: string; day: number },
  context: SharedContext,
): Directed | undefined {
  const direct = all && Object.hasOwn(all, character) ? all[character]! : {};
  if (Object.keys(direct).length === 0) return undefined;
  const { directing } = system;
  const rules = context.party.rulesOf(character);
  const unknown = unknownIn(system, [{ field: 'direct', catalogue: directing!.catalogue }], { direct }, rules);
  if (unknown) throw refused(unknown.code, unknown.message);
  directing!.check(context.on(day, character), direct, rules);
  return direct;
}

/** ", of which the GM directed 50 into Oration". */
export function directedInWords(catalogue: string, direct: Directed, rules: object): string {
  const shares = Object.entries(direct).map(
    ([id, xp]) => `${figure(xp)} into ${(valueAt(rules, `${catalogue}.${id}.name`) as string | undefined) ?? id}`,
  );
  return shares.length > 0 ? `, of which the GM directed ${listed(shares)}` : '';
}
