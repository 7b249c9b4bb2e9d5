import { fieldsOf, type Shape } from '../../common/shape/index.js';
import { capitalised, figure, inUnit, listed, signed } from '../../common/words.js';
import { isDecider } from '../../ledger/commands/campaign-command.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import { commandOf, type GameEvent } from '../../ledger/entry/entry.js';
import { CREATE_CAMPAIGN } from '../../ledger/entry/types.js';
import type { Ledger } from '../../ledger/ledger.js';
import { unknownIn } from '../../ledger/rules/references.js';
import type { Character } from '../../ledger/system/character.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import type { Layout } from '../../ledger/system/layout.js';
import type { LevelChange } from '../sheets/levels.js';
import { inPassing, type Legend } from '../sheets/readings.js';
import { commandsInWords } from './command-words.js';
import type { Amounts, Row } from './row.js';

const MOST_LEVELS_TOLD = 4;

/** "Buy skill (skill oration)", for an entry that its rule system has nothing to word it with. */
function plainly({ type, data }: GameEvent, shape: Shape): string {
  const fields = Object.entries(data as object)
    .filter(([field, value]) => fieldsOf(shape).has(field) && typeof value !== 'object')
    .map(([field, value]) => `${field} ${value}`);

  return capitalised(commandOf(type).replaceAll('-', ' ')) + (fields.length > 0 ? ` (${fields.join(', ')})` : '');
}

export function deedOf(ledger: Ledger, event: GameEvent, before?: Character, after?: Character): string {
  if (event.type === CREATE_CAMPAIGN) return `Began the campaign under the rules of ${ledger.system.name}`;
  const handler = handlersOf(ledger.system).get(commandOf(event.type))!;
  if (!isDecider(handler)) {
    const inWords = (commands: readonly AnyCommand[]): string => commandsInWords(ledger, commands, event.seq);
    return handler.describe(event.data, { ledger, character: event.character, inWords });
  }
  const rules = ledger.rulebook.of(event.character).forEntry(event.seq);
  const { references } = ledger.deciders.forType(event.type)!;
  // An entry that is void, or has nothing left to act on, may outlive its character or its skill.
  if (event.character !== undefined && (!after || unknownIn(ledger.system, references, event.data, rules)))
    return plainly(event, handler.shape);
  return handler.describe(event.data, { rules, before: before ?? after!, after: after! });
}

/** The deed of entries that the replay at hand does not play, or is not at: they are played on the side. */
export function deedAlone(ledger: Ledger, event: GameEvent, ...rest: readonly GameEvent[]): string {
  if (event.character === undefined || !ledger.deciders.forType(event.type)) return deedOf(ledger, event);
  const run = ledger.timeline(event.character).on(event.day, event.seq - 1);
  const before = run.copy().character;
  for (const each of [event, ...rest]) run.play(each);
  return deedOf(ledger, event, before, run.character);
}

export const daysOf = ({ day, lastDay }: Pick<Row, 'day' | 'lastDay'>): string =>
  day === lastDay ? `${day}` : `${day}-${lastDay}`;

/** "100 gp" for a price, "+100 gp" for a gain. Beside a gain, a price shows its sign too. */
export function priced(amounts: Amounts, pools: Legend['pools']): string[] {
  const hasGain = Object.values(amounts).some((amount) => amount > 0);
  return Object.entries(amounts).map(([pool, amount]) =>
    inUnit(hasGain ? amount : -amount, pools[pool] ?? { unit: pool }, hasGain ? signed : figure),
  );
}

/** "level" after a deed that names the skill, "Oration level" after another, "overall level" for the character's own. */
function levelNamed({ of, label }: LevelChange, deed: string, { levels }: Layout): string {
  if (of !== undefined) return deed.includes(of) ? label : `${of} ${label}`;
  const words = inPassing(label);
  return levels.some((other) => other.path.includes('*') && other.label === words) ? `overall ${words}` : words;
}

function results(deed: string, levels: readonly LevelChange[], layout: Layout): string {
  const told = levels.map((change) => {
    if (change.after === null) return `${change.of ?? change.label} lost`;
    const { of = inPassing(change.label), afterName } = change;
    if (afterName) return change.of && deed.includes(of) ? afterName : `${of} ${afterName}`;
    return `${levelNamed(change, deed, layout)} ${change.after}`;
  });
  const rest = told.length - MOST_LEVELS_TOLD + 1;
  return listed(rest > 1 ? [...told.slice(0, MOST_LEVELS_TOLD - 1), `${rest} more`] : told);
}

const says = (deed: string, words: string): boolean => ` ${deed} `.replace(/[,:;)] /g, ' ').includes(` ${words} `);

/** "Trained Oration with Élodie, days 40-46, 100 gp: level 1". It does not repeat what the deed has said. */
export function sentenceOf(
  row: Pick<Row, 'type' | 'deed' | 'day' | 'lastDay' | 'moved' | 'levels'>,
  { pools, layout }: Legend,
): string {
  const { deed, moved } = row;
  const days = row.day === row.lastDay ? [] : [`days ${daysOf(row)}`];
  const isNew = ({ label, before, after }: LevelChange): boolean =>
    (before !== null || after !== 0) && !says(deed, `${inPassing(label)} ${after}`);
  const levels = row.type === 'create-character' ? [] : row.levels.filter(isNew);
  const prices = priced(moved, pools).filter((price) => !says(deed, price.replace(/^[+-]/, '')));
  const parts = [deed, ...days, ...prices].join(', ');
  return levels.length > 0 ? `${parts}: ${results(deed, levels, layout)}` : parts;
}
