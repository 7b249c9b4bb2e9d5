import { suggestion } from '../../common/words.js';
import type { Learnable } from '../../ledger/system/importing.js';
import { quoted } from '../errors.js';
import { textIn, type Row } from '../files/grid.js';
import type { Item, Learning, Reading } from '../log.js';
import { idFrom, keyOf } from '../names.js';
import { isBlank } from './amounts.js';
import { columnFor, spotOf, type Table } from './columns.js';
import type { Sum } from './totals.js';

const HIGHEST_LEVEL = 1_000;

/** Reads a table's `skill` and `level` columns. */
export class Skills {
  private readonly lists = new Map<object, ReadonlyMap<string, Learnable & { id: string }>>();
  private readonly missed = new Set<string>();

  constructor(
    private readonly reading: Reading,
    private readonly table: Table,
  ) {}

  /** What a row says of a skill, with the amounts that pay for it taken out of `sums`. */
  take(row: Row, character: string, sums: readonly Sum[]): { content?: Learning; rest: readonly Sum[] } {
    const [column, levelColumn] = [columnFor(this.table, 'skill'), columnFor(this.table, 'level')];
    if (!column || isBlank(row.cells[column.index])) return { rest: sums };
    const name = textIn(row, column.index);
    const skill = this.listFor(character).get(keyOf(name));
    if (!skill) {
      if (!this.missed.has(name)) this.reading.errors.add(spotOf(row, column), this.noSkill(name, character));
      this.missed.add(name);
      return { rest: [] };
    }
    const written = levelColumn && !isBlank(row.cells[levelColumn.index]) ? textIn(row, levelColumn.index) : undefined;
    const level = written === undefined ? undefined : Number(/^(?:l\w* ?)?(\d+)(?:[.,]0+)?$/i.exec(written)?.[1]);
    if (level !== undefined && !(level <= HIGHEST_LEVEL)) {
      this.reading.errors.add(
        spotOf(row, levelColumn!),
        `${quoted(written!)} is not a level from 0 to ${HIGHEST_LEVEL}.`,
      );
      return { rest: [] };
    }
    const payers = sums.filter(({ pool, amount }) => amount !== 0 && skill.pools.includes(pool));
    // With xp both earned and spent in one row, what was spent is for the skill.
    const paying = payers.find(({ amount }) => amount < 0) ?? payers[0];
    // A trainer's fee, with no xp and no level, buys nothing.
    if (!paying && level === undefined && sums.some(({ amount }) => amount !== 0)) return { rest: sums };
    const content: Learning = {
      kind: 'skill',
      skill: skill.id,
      pool: paying?.pool ?? skill.pools[0]!,
      amount: paying?.amount,
      level,
    };
    return { content, rest: sums.filter((sum) => sum !== paying) };
  }

  /** An opening sheet lists skills in any order, and each must come after those that it needs. */
  prerequisitesFirst(items: readonly Item[]): Item[] {
    const depthOf = ({ content, character }: Item): number | undefined =>
      content.kind === 'skill' && content.level !== undefined && (content.amount ?? 0) >= 0
        ? this.listFor(character!).get(keyOf(content.skill))!.depth
        : undefined;
    const onSheets = items.filter((item) => depthOf(item) !== undefined);
    const isOneMoment = onSheets.every(({ day, date }) => day === onSheets[0]!.day && date === onSheets[0]!.date);
    if (!isOneMoment) return [...items];
    onSheets.sort((a, b) => depthOf(a)! - depthOf(b)!).reverse();
    return items.map((item) => (depthOf(item) === undefined ? item : onSheets.pop()!));
  }

  private listFor(character: string): ReadonlyMap<string, Learnable & { id: string }> {
    const { ledger } = this.reading;
    const rules = ledger.rules(character);
    if (!this.lists.has(rules)) {
      const all = [...(ledger.system.importing?.skills?.list(rules) ?? [])].map(([id, skill]) => ({ ...skill, id }));
      const keyed = (['name', 'id'] as const).flatMap((field) =>
        all.map((skill) => [keyOf(skill[field]), skill] as const),
      );
      this.lists.set(rules, new Map(keyed));
    }
    return this.lists.get(rules)!;
  }

  private noSkill(name: string, character: string): string {
    const { system } = this.reading.ledger;
    if (!system.importing?.skills)
      return 'This game buys no skills with points. Keep the column as text with --map HEADER=note.';
    const ids = this.missed.size < 100 ? new Set([...this.listFor(character).values()].map(({ id }) => id)) : [];
    return `The rules have no skill ${quoted(name)}.${suggestion(idFrom(name), ids) || ' Add it to them first.'}`;
  }
}
