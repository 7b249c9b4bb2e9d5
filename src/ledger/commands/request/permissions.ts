import { forbidden, pastLimit } from '../../../common/errors.js';
import { LIMITS } from '../../../common/limits.js';
import type { GameEvent } from '../../entry/entry.js';
import { TRANSFER, type Transferred } from '../../entry/types.js';
import type { Ledger } from '../../ledger.js';
import type { Role } from '../../system/command.js';
import { holdsLedgerRoll } from '../../system/dice.js';
import { isBy, openProposals } from '../../table/proposals.js';
import { isDecider } from '../campaign-command.js';
import { Undo } from '../corrections.js';
import { Decide, Propose } from '../proposals.js';
import { Correction } from '../targets.js';
import type { ReadCommand } from './read.js';

export interface Actor {
  readonly name: string;
  /** The invitation that they hold; the owner has none. */
  readonly id?: string;
  readonly role: Role;
  /** A player's own characters. */
  readonly characters?: readonly string[];
}

const owns = (actor: Actor, character: string): boolean => actor.characters?.includes(character) ?? false;

export const readsAll = ({ settings }: Ledger, { role }: Actor): boolean => role === 'gm' || settings.sheets === 'open';

/** Even where sheets are private: one's own characters, and every fund. */
export const maySee = (ledger: Ledger, actor: Actor, id: string): boolean => owns(actor, id) || ledger.log.isFund(id);

function checkOwn(ledger: Ledger, actor: Actor, character: string): void {
  if (maySee(ledger, actor, character)) return;
  throw forbidden(`"${character}" is not one of ${actor.name}'s characters.`);
}

/** A player's command moves no one else's sheet, but by giving them money. */
export function checkReach(ledger: Ledger, actor: Actor, { type, character, data }: GameEvent): void {
  const receives = type === TRANSFER && Number((data as Transferred).amount) > 0;
  if (actor.role !== 'gm' && character !== undefined && !receives) checkOwn(ledger, actor, character);
}

function needToUndo(ledger: Ledger, actor: Actor, seq: number): string | undefined {
  const request = ledger.log.requestAround(ledger.entry(ledger.head)!);
  if (seq < request[0]!.seq || seq > ledger.head || !isBy(request[0]!, actor))
    return "undo anything but a player's own request with nothing after it";
  return request.some(({ data }) => holdsLedgerRoll(data)) ? 'undo a request in which the ledger rolled' : undefined;
}

/** The first entry of the request that a player could undo now. */
export const undoableBy = (ledger: Ledger, actor: Actor): number | undefined =>
  actor.role === 'player' && !ledger.settings.archived && !needToUndo(ledger, actor, ledger.head)
    ? ledger.log.requestAround(ledger.entry(ledger.head)!)[0]!.seq
    : undefined;

/** Not even a proposal has these. */
function needOfFields({ command: { day, override, gmNote, session } }: ReadCommand): string | undefined {
  if (override) return 'override a rule';
  if (gmNote !== undefined) return 'write a gmNote';
  if (session !== undefined) return 'name a game session';
  return day === undefined ? undefined : 'name a day';
}

function needOfCommand(ledger: Ledger, actor: Actor, { handler, command }: ReadCommand): string | undefined {
  if (handler.role === 'gm') return `use ${handler.type}`;
  if (handler.shape === Undo) return needToUndo(ledger, actor, (command as Undo).seq);
  if (handler.shape === Propose) return undefined;
  if (handler.shape === Decide) {
    const proposal = ledger.entry((command as Decide).seq);
    return proposal && isBy(proposal, actor) ? undefined : "withdraw another's proposal";
  }
  if (command.character === undefined) return `use ${handler.type} for the whole campaign`;
  checkOwn(ledger, actor, command.character);
  const { character } = command;
  if (!isDecider(handler) || !handler.gmOnly) return undefined;
  const state = ledger.log.isFund(character) ? undefined : ledger.character(character);
  return handler.gmOnly(command, ledger.rules(character), state);
}

export function checkPermitted(ledger: Ledger, actor: Actor, asked: ReadCommand): void {
  if (actor.role === 'gm') return;
  if (actor.role === 'viewer') throw forbidden('A viewer can only read.');
  const need = needOfCommand(ledger, actor, asked) ?? needOfFields(asked);
  if (need) throw forbidden(`Only a GM can ${need}.`);
}

/** A proposal may hold what only a GM could give, if it is for the proposer's own character. */
export function checkProposable(ledger: Ledger, actor: Actor, asked: ReadCommand): void {
  const { handler, command } = asked;
  if (command.character === undefined || handler.shape.prototype instanceof Correction)
    throw forbidden(`A proposal holds only commands for a character, and ${handler.type} is none.`);
  const need = needOfFields(asked);
  if (need) throw forbidden(`A proposal cannot ${need}.`);
  if (actor.role !== 'gm') checkOwn(ledger, actor, command.character);
}

export function checkRoomToPropose(ledger: Ledger, actor: Actor): void {
  if (openProposals(ledger).filter((proposal) => isBy(proposal, actor)).length < LIMITS.openProposals) return;
  throw pastLimit(`A player has at most ${LIMITS.openProposals} proposals open. Withdraw one, or wait for the GM.`);
}
