// Turns what a row says into the rule system's commands.
import { minus, plus, sum } from '../../common/amounts.js';
import { refused } from '../../common/errors.js';
import { figure } from '../../common/words.js';
import type { Ledger } from '../../ledger/ledger.js';
import { balance } from '../../ledger/system/character.js';
import type { AnyCommand } from '../../ledger/system/command.js';
import type { Movement } from '../../ledger/system/importing.js';
import type { Item, Learning } from '../log.js';

/** Where in a character's replay a row goes: at the end of a day, or in the place of an entry. */
export interface Position {
  readonly ledger: Ledger;
  readonly day: number;
  readonly seq?: number;
}

function moving({ system }: Ledger, movement: Movement): AnyCommand[] {
  const { pool, amount } = movement;
  if (amount === 0) return [];
  const command = system.importing?.move(movement) ?? (pool === system.purse.money && { type: 'adjust-gold', amount });
  if (command) return [command];
  throw refused('unknown-pool', `This game works out ${pool} by itself, so no row can add to it or take from it.`);
}

/**
 * The pool always moves as the row says, whatever the rules charge: a negative amount leaves it, a positive one goes
 * straight into the skill, and a level with no payment is an opening sheet's, whose cost is granted with it.
 */
function learning(
  character: string,
  content: Learning,
  { ledger, day, seq }: Position,
  remarks: Set<string>,
): AnyCommand[] {
  const { skill, pool, amount, level, also = [] } = content;
  const rules = ledger.rulebook.of(character).forEntry(seq ?? Infinity);
  const state = ledger.timeline(character).on(day, seq).character!;
  const skills = ledger.system.importing!.skills!;
  const isFlaw = content.isFlaw === true && amount !== undefined;
  const isOpening = level !== undefined && (amount ?? 0) >= 0 && !isFlaw;
  // Of several skills in one row, the others go at the rules' prices, and the first takes what is left.
  const others = also.map((lesson) => skills.learn({ ...lesson, pool }, state, rules));
  const spent = sum(others.map((other) => other.cost));
  const points = amount && Math.max(0, minus(Math.abs(amount), spent));
  const said = isOpening ? { holding: amount } : { points, isGranted: !isFlaw && (amount ?? 0) > 0 };
  const own = skills.learn({ ...content, ...said }, state, rules);
  const [commands, cost] = [[own, ...others].flatMap((each) => each.commands), plus(own.cost, spent)];
  if (amount === undefined && !isOpening) return commands;

  const granted = isOpening ? Math.max(cost, 0) : isFlaw ? 0 : Math.max(amount!, 0);
  const paid = isOpening ? granted : isFlaw ? -amount : Math.abs(amount!);
  const over = minus(cost, paid);
  if (over !== 0 && !isOpening && remarks.size < 50) {
    const prices = `${figure(paid)} ${pool} for ${skill}, and the rules ask ${figure(cost)}`;
    remarks.add(`A row pays ${prices}. The balance follows the row: the difference is an entry of its own.`);
  }
  const [before, after] = over > 0 ? [over, 0] : [0, over];
  return [
    ...moving(ledger, { pool, amount: granted }),
    ...moving(ledger, { pool, amount: before, refund: true }),
    ...commands,
    ...moving(ledger, { pool, amount: after }),
  ];
}

function checkCreated(character: string, { ledger, day }: Position): void {
  const created = ledger.timeline(character).events.at(0);
  if (!created || created.day <= day) return;
  const cause = `The row is on day ${figure(day)}, but ${character} was created on day ${figure(created.day)}.`;
  throw refused('unknown-character', `${cause} Amend entry ${created.seq} to an earlier day first.`);
}

export function commandsFor({ content, character = '', note }: Item, at: Position, remarks: Set<string>): AnyCommand[] {
  if (content.kind === 'command') return [content.command];
  const { ledger, day } = at;
  checkCreated(character, at);
  const placed = (commands: AnyCommand[]): AnyCommand[] =>
    commands.map((command) => ({ ...command, character, day, note: note ?? command.note }));
  if (content.kind === 'note') return placed([{ type: 'note' }]);
  if (content.kind === 'skill') return placed(learning(character, content, at, remarks));
  const start = content.opening ? balance(ledger.timeline(character).after(1).character!, content.pool) : 0;
  return placed(moving(ledger, { ...content, amount: minus(content.amount, start) }));
}
