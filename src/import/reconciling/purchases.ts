// What each row says of a skill: in a column of skills, in one of purchases, or in its note.
import { isNothing } from '../cells/amounts.js';
import { stepsIn, writtenIn, type Written } from '../cells/lessons.js';
import { says } from '../cells/phrases.js';
import { quoted } from '../errors.js';
import { textIn } from '../files/grid.js';
import { columnFor, spotOf, type Column, type Figure, type Line } from '../layout/table.js';
import type { Item, Learning, Reading } from '../log.js';
import type { Logged } from './logged.js';
import type { Skill, Skills } from './skills.js';

const HIGHEST_LEVEL = 1_000;
const LONGEST = 120;
const BETWEEN = / *(?:[,;&\n]| and ) *(?=\p{L})(?!(?:rank|level|lvl)\b)/iu;

export interface Purchase {
  readonly content: Learning;
  readonly column: Column;
  /** The amount that pays for it. */
  readonly paying?: Figure;
}

const hasSteps = ({ to, by }: Written): boolean => (to ?? by) !== undefined;

class PurchaseReader {
  private readonly level?: Column;
  /** A positive amount beside a skill that the rules lack is what a flaw paid, unless such amounts are the rule. */
  private readonly paysFlaws: boolean;
  /** Its column of purchases has skills in it, and not only things. */
  private listsSkills?: boolean;

  constructor(
    private readonly reading: Reading,
    private readonly table: Logged,
    private readonly skills: Skills,
  ) {
    this.level = columnFor(table, 'level');
    const column = columnFor(table, 'skill');
    const amounts = table.movements
      .filter(({ row }) => column && textIn(row, column.index))
      .map(({ figures }) => figures.find((figure) => figure.column.role === 'amount')?.amount ?? 0);
    const isHistory =
      table.lines.some((line) => line.role === 'total' || table.times.get(line)?.date) ||
      amounts.some((amount) => amount < 0);
    this.paysFlaws = isHistory && amounts.filter((amount) => amount > 0).length <= Math.max(1, amounts.length / 2);
  }

  purchaseIn(line: Line, character: string, column: Column): Purchase | undefined {
    const { reading, table, skills } = this;
    const text = textIn(line.row, column.index);
    const amounts = line.figures.filter((figure) => figure.column.role === 'amount' && figure.amount !== 0);
    const namesFlaw = column.role === 'purchase' && skills.named(text, character)?.isFlaw === true;
    const isNamed = column.role === 'skill' || namesFlaw;
    if (isNothing(text) || text.length > LONGEST || (!isNamed && !amounts.some(({ amount }) => amount < 0)))
      return undefined;
    const [written, ...others] = this.writtenIn(text, character);
    const spot = spotOf(table, line.row, column);
    const steps = this.stepsIn(line, written!);
    const points = amounts.filter(({ pool }) => pool !== reading.ledger.system.purse.money);
    const mayAdd = isNamed
      ? points.length > 0 || amounts.length === 0
      : column.role === 'purchase' &&
        points.some(({ amount }) => amount < 0) &&
        (hasSteps(steps ?? written!) || this.hasSkills(column, character));
    const isFlaw =
      (points[0]?.amount ?? 0) > 0 && points.length === 1 && (this.paysFlaws || says(column.phrase, 'flaw'));
    const skillOf = ({ name }: Written): Skill | undefined =>
      skills.named(name, character) ??
      (mayAdd
        ? skills.add(
            name,
            character,
            (points.find(({ amount }) => amount < 0) ?? points[0])?.pool ?? table.pool,
            isFlaw,
            spot,
          )
        : undefined);
    const skill = steps && skillOf(written!);
    if (!skill) return undefined;

    const payers = amounts.filter(({ pool }) => skill.pools.includes(pool));
    // With xp both earned and spent in one row, what was spent is for the skill.
    const paying = payers.find(({ amount }) => amount < 0) ?? (isNamed ? payers[0] : undefined);
    // A trainer's fee, with no xp and no level, buys nothing.
    if (!paying && amounts.length > 0 && (!isNamed || steps.to === undefined)) return undefined;
    if ((steps.to ?? Infinity) < (steps.from ?? 0) || (skill.isFlaw && paying && paying.amount < 0)) {
      reading.remarks.add(
        `Row ${spot.row} lowers ${skill.name}. The pool moves as it says, and the rank stays until you lower it.`,
      );
      return undefined;
    }
    if (paying && paying.amount > 0 && !skill.isFlaw) paying.isInvested = true;
    const paid = paying && others.length === 0 ? (skill.isFlaw ? -paying.amount : Math.abs(paying.amount)) : undefined;
    skills.notePrice(skill.id, character, steps, paid);
    const lessonOf = (
      { id, subject, depth }: Skill,
      { to, by }: Written,
    ): Pick<Learning, 'skill' | 'subject' | 'level' | 'ranks' | 'depth'> => ({
      skill: id,
      subject,
      level: to,
      ranks: by,
      depth,
    });
    const also = others.flatMap((other) => [skillOf(other) ?? []].flat().map((each) => lessonOf(each, other)));
    const content: Learning = {
      kind: 'skill',
      ...lessonOf(skill, steps),
      pool: paying?.pool ?? skill.pools[0]!,
      amount: paying?.amount,
      isFlaw: skill.isFlaw,
      ...(also.length > 0 && { also }),
    };
    return { content, column, paying };
  }

  private writtenIn(text: string, character: string): Written[] {
    const isSkill = (name: string): boolean =>
      this.skills.named(name, character) !== undefined &&
      !/[\d●•]\)?$/.test(this.skills.named(name, character)!.subject ?? '');
    const parts = isSkill(text) ? [] : text.split(BETWEEN).map((part) => writtenIn(part, isSkill));
    return parts.length > 1 && parts.every((part) => hasSteps(part) || isSkill(part.name))
      ? parts
      : [writtenIn(text, isSkill)];
  }

  private stepsIn({ row }: Line, written: Written): Written | undefined {
    const text = textIn(row, this.level?.index);
    const steps = isNothing(text) ? written : stepsIn(text);
    if (steps && (steps.to ?? 0) <= HIGHEST_LEVEL) return { ...written, ...steps };
    return isNothing(text)
      ? undefined
      : this.reading.errors.add(
          spotOf(this.table, row, this.level),
          `${quoted(text)} is not a level from 0 to ${HIGHEST_LEVEL}.`,
        );
  }

  private hasSkills({ profile }: Column, character: string): boolean {
    const written = (): Written[] =>
      profile.cells.flatMap((cell) => this.writtenIn(String(cell).slice(0, LONGEST), character));
    return (this.listsSkills ??=
      written().filter((each) => hasSteps(each) || this.skills.named(each.name, character)).length * 2 >=
      profile.cells.length);
  }
}

export function purchasesIn(reading: Reading, table: Logged, skills: Skills): Map<Line, Purchase> {
  const purchases = new Map<Line, Purchase>();
  const columns = (['skill', 'purchase', 'note'] as const).flatMap((role) =>
    table.columns.filter((column) => column.role === role),
  );
  if (!reading.ledger.system.importing?.skills) {
    if (columnFor(table, 'skill'))
      reading.remarks.add(
        'This game buys no skills at a price, so a skill and its level go into the note of their row.',
      );
    return purchases;
  }
  // A note can only name a skill that the rules have.
  if (columns.every(({ role }) => role === 'note') && !skills.hasAny) return purchases;
  const reader = new PurchaseReader(reading, table, skills);
  for (const line of table.movements) {
    const [character, other] = new Set([
      ...(table.people.get(line) ?? []),
      ...line.figures.flatMap((figure) => table.ownersOf(line, figure)),
    ]);
    for (const column of character && (!other || table.people.get(line)?.length) ? columns : []) {
      const purchase = purchases.has(line) ? undefined : reader.purchaseIn(line, character!, column);
      if (purchase) purchases.set(line, purchase);
    }
  }
  return purchases;
}

/** An opening sheet lists skills in any order, and each must come after those that it needs. */
export function prerequisitesFirst(items: readonly Item[]): Item[] {
  const depthOf = ({ content }: Item): number | undefined =>
    content.kind === 'skill' && content.level !== undefined && (content.amount ?? 0) >= 0 ? content.depth : undefined;
  const onSheets = items.filter((item) => depthOf(item) !== undefined);
  const isOneMoment = onSheets.every(({ day, date }) => day === onSheets[0]!.day && date === onSheets[0]!.date);
  if (!isOneMoment) return [...items];
  onSheets.sort((a, b) => depthOf(a)! - depthOf(b)!).reverse();
  return items.map((item) => (depthOf(item) === undefined ? item : onSheets.pop()!));
}
