import { forbidden } from '../../../common/errors.js';
import type { Ledger } from '../../ledger.js';
import type { CharacterCommand, Command, Role } from '../../system/command.js';
import { isDecider, type CommandHandler } from '../campaign-command.js';
import { Undo } from '../corrections.js';

export interface Actor {
  readonly name: string;
  /** The invitation that they hold; the owner has none. */
  readonly id?: string;
  readonly role: Role;
  /** A player's own characters. */
  readonly characters?: readonly string[];
}

function isLatestOwn(ledger: Ledger, actor: Actor, seq: number): boolean {
  const [entry, last] = [ledger.entry(seq), ledger.entry(ledger.head)!];
  return entry?.request === last.request && last.actorId === actor.id && last.actor === actor.name;
}

function needOfGm(ledger: Ledger, actor: Actor, handler: CommandHandler, command: Command): string | undefined {
  const { character, day, override, gmNote, session } = command as Partial<CharacterCommand>;
  if (handler.role === 'gm') return `use ${handler.type}`;
  if (override) return 'override a rule';
  if (gmNote !== undefined) return 'write a gmNote';
  if (session !== undefined) return 'name a game session';
  if (handler.shape === Undo) {
    return isLatestOwn(ledger, actor, (command as Undo).seq)
      ? undefined
      : "undo anything but a player's own request with nothing after it";
  }
  if (character === undefined) return `use ${handler.type} for the whole campaign`;
  checkOwn(actor, character);
  if (day !== undefined && day < ledger.clockOf(character)) return 'backdate an entry';
  return isDecider(handler) ? handler.gmOnly?.(command, ledger.rules(character)) : undefined;
}

export function checkOwn(actor: Actor, character: string | undefined): void {
  if (actor.role === 'gm' || character === undefined || actor.characters?.includes(character)) return;
  throw forbidden(`"${character}" is not one of ${actor.name}'s characters.`);
}

export function checkPermitted(ledger: Ledger, actor: Actor, handler: CommandHandler, command: Command): void {
  if (actor.role === 'gm') return;
  if (actor.role === 'viewer') throw forbidden('A viewer can only read.');
  const need = needOfGm(ledger, actor, handler, command);
  if (need) throw forbidden(`Only a GM can ${need}.`);
}
