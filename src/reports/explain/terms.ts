import { minus } from '../../common/amounts.js';
import { pathsMatching } from '../../common/paths.js';
import type { Task } from '../../common/task.js';
import { counted } from '../../common/words.js';
import type { GameEvent } from '../../ledger/entry/entry.js';
import type { RuleChange } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { pathsUsedBy, unknownIn } from '../../ledger/rules/references.js';
import { balance, type Character, type Sheet } from '../../ledger/system/character.js';
import type { Role } from '../../ledger/system/command.js';
import { valueOnSheet } from '../../ledger/system/sheet.js';
import { RowBuilder } from '../history/row-builder.js';
import type { Row } from '../history/row.js';
import { stepsOf, type Step } from '../history/steps.js';
import { pathsSetBy } from '../rules/settings.js';
import { sameValues } from '../sheets/levels.js';
import type { Legend } from '../sheets/readings.js';

/** What one row of the history did to the number. One that fed the same skill without moving it has a change of 0. */
export interface Term extends Pick<Row, 'entries' | 'day' | 'lastDay' | 'recorded'> {
  readonly sentence: string;
  readonly change: number;
  readonly total: number;
  /** How the formulas in its price came to their values. */
  readonly workings?: readonly string[];
  /** The entries of the explanation's `rules` that it replays under. */
  readonly rules: readonly number[];
}

/** `skills.oration` for `skills.oration.level`. */
const itemOf = (path: string): string => path.split('.').slice(0, 2).join('.');

export const setsItemOf = (change: GameEvent<RuleChange>, path: string): boolean =>
  pathsSetBy(change).some((set) => itemOf(set) === itemOf(path));

/** A change bears on an entry if it was in force for it, and sets something the entry uses or that no item owns. */
function bearingOf(ledger: Ledger, change: GameEvent<RuleChange>): (seq: number, used: readonly string[]) => boolean {
  const items = pathsSetBy(change).map(itemOf);
  const isGeneral = items.some((item) => !Object.hasOwn(ledger.system.rules.catalogues, item.split('.')[0]!));
  return (seq, used) =>
    (change.data.mode !== 'from-now' || change.seq <= seq) && (isGeneral || items.some((item) => used.includes(item)));
}

/** Reads a number from one state after another, and makes a sheet only where nothing cheaper tells. */
function readerOf(
  ledger: Ledger,
  { layout, pools }: Legend,
  sheet: Sheet,
  path: string,
): (state: Character) => unknown {
  const rules = ledger.rules(sheet.id);
  const onSheet = (state: Character): unknown => valueOnSheet(ledger.system, state, rules, path);
  const pool = Object.keys(pools).find((each) => pools[each]!.path === path);
  if (pool !== undefined) return (state) => balance(state, pool);
  if (!layout.levels.some((level) => pathsMatching(sheet, level.path).includes(path))) return onSheet;
  let latest: { attained?: readonly unknown[]; value?: unknown } = {};
  return (state) => {
    const attained = ledger.system.attained?.(state, rules);
    if (!sameValues(latest.attained, attained)) latest = { attained, value: onSheet(state) };
    return latest.value;
  };
}

function workingsOf(ledger: Ledger, { events: [event], before, after }: Step): Pick<Term, 'workings'> {
  const { decider, references } = (event && ledger.deciders.forType(event.type)) ?? {};
  if (!decider?.workings || !before || !after) return {};
  const rules = ledger.rulebook.of(event!.character).forEntry(event!.seq);
  if (unknownIn(ledger.system, references!, event!.data, rules)) return {};
  const workings = decider.workings(event!.data, { rules, before, after });
  return workings.length > 0 ? { workings } : {};
}

export function* termsOf(ledger: Ledger, sheet: Sheet, path: string, role: Role): Task<Term[]> {
  const { id, day } = sheet;
  const rowBuilder = new RowBuilder(ledger, role, id);
  const changes = ledger.campaign.changes
    .filter(({ character = id }) => character === id)
    .map((change) => ({ ...change, bearsOn: bearingOf(ledger, change) }));
  const item = itemOf(path);
  const isPool = Object.values(rowBuilder.legend.pools).some((pool) => pool.path === path);
  const read = readerOf(ledger, rowBuilder.legend, sheet, path);
  const behind = new Map<string, readonly string[]>();
  const withItemsBehind = (each: string): readonly string[] => {
    if (!behind.has(each))
      behind.set(each, [each, ...(ledger.system.rules.itemsBehind?.(each, ledger.rules(id)) ?? [])]);
    return behind.get(each)!;
  };
  // A number that only follows from a rank does not depend on its price.
  const isPriced = (used: readonly string[]): boolean => used.flatMap(withItemsBehind).includes(item);
  const terms: Term[] = [];
  let total = 0;

  const reach = (state: Character | undefined): number => {
    const value = state && read(state);
    const before = total;
    total = typeof value === 'number' ? value : 0;
    return minus(total, before);
  };
  let reached = 0;
  const passTimeTo = (state: Character | undefined): void => {
    const change = state && state.day !== reached ? reach(state) : 0;
    if (change)
      terms.push({
        entries: [],
        day: reached,
        lastDay: state!.day,
        sentence: 'Time passed',
        change,
        total,
        rules: [1],
      });
  };

  for (const step of stepsOf(ledger, id, {
    until: day,
    continues: (earlier, event) => rowBuilder.continues(earlier, event),
  })) {
    yield;
    const [event] = step.events;
    if (event) passTimeTo(step.before);
    const change = reach(step.after);
    reached = step.after?.day ?? 0;
    const used = event ? pathsUsedBy(ledger.deciders.forType(event.type)!, event.data) : [];
    if (change === 0 && (isPool || !used.includes(item))) continue;
    const heading = rowBuilder.heading(step);
    const { day: first, lastDay, recorded } = heading;
    // Under a pool, the price in a sentence would only repeat the change.
    const sentence = isPool
      ? rowBuilder.deed(step)
      : rowBuilder.row({ rowBuilder, step, plays: true, pools: undefined }, heading).sentence;
    const items = [item, ...used].flatMap(withItemsBehind);
    const inForce = changes.filter((each) => each.bearsOn(event?.seq ?? (each.day < first ? Infinity : 0), items));
    const rules = [1, ...inForce.map(({ seq }) => seq)];
    terms.push({
      entries: step.events.map(({ seq }) => seq),
      day: first,
      lastDay,
      recorded,
      sentence,
      change,
      total,
      rules,
      ...((isPool || isPriced(used)) && workingsOf(ledger, step)),
    });
  }
  passTimeTo(ledger.character(id, day));
  return terms;
}

export function broughtForward(terms: readonly Term[], last = Infinity): readonly Term[] {
  const count = terms.length - last;
  if (count < 2) return terms;
  const { total, lastDay } = terms[count - 1]!;
  const sentence = `Brought forward from ${counted(count, 'earlier row')}`;
  return [
    { entries: [], day: terms[0]!.day, lastDay, sentence, change: total, total, rules: [] },
    ...terms.slice(count),
  ];
}
