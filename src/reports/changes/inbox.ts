import { DaybookError } from '../../common/errors.js';
import { handlersOf } from '../../ledger/commands/handlers.js';
import { claimIn } from '../../ledger/commands/request/approval.js';
import { read } from '../../ledger/commands/request/read.js';
import type { Ledger } from '../../ledger/ledger.js';
import type { AnyCommand, Role } from '../../ledger/system/command.js';
import { chargedFor } from '../history/amounts.js';
import { commandInWords, fieldsInWords } from '../history/command-words.js';
import { recordedRows } from '../history/recorded.js';
import type { Amounts } from '../history/row.js';
import { folded } from '../history/search.js';

/** Something that rests on the player's word. */
export interface Claim {
  /** Its kind: "a typed die". */
  readonly what: string;
  /** What they gave, which a sentence may leave out. */
  readonly given: string;
}

/** A proposal, as people read it. */
export interface Told {
  /** Whom it is for. */
  readonly name: string;
  /** With prices and results, unless it cannot be approved or dice decide. */
  readonly sentences: readonly string[];
  /** How that character's pools would move, and what would be left in those. */
  readonly moved: Amounts;
  readonly left: Amounts;
  readonly claims: readonly Claim[];
}

type Asked = { readonly commands: readonly AnyCommand[] };

const nameFor = ({ commands: [first] }: Asked, ledger: Ledger): string =>
  ledger.timeline(first!.character as string).end().character?.name ??
  (first!.name as string | undefined) ??
  (first!.character as string);

export function isFoundBy(search: string, proposal: Asked & { readonly actor: string }, ledger: Ledger): boolean {
  const words = folded(search).match(/\S+/g) ?? [];
  return words.every((word) => folded(`${proposal.actor} ${nameFor(proposal, ledger)}`).includes(word));
}

/** What finishes a character has no fields of its own: its claim is the scores that they were made with. */
function givenIn(command: AnyCommand, before: Ledger, after = before): string {
  const id = command.character as string;
  // A fund's sentence has all that there is to say.
  if (before.log.isFund(id)) return '';
  const scores = Object.entries(after.character(id)?.abilities ?? {});
  return command.type === 'begin-play' && scores.length > 0
    ? scores.map(([ability, score]) => `${ability.toUpperCase()} ${score}`).join(', ')
    : fieldsInWords(before, command);
}

function claimsOf({ commands }: Asked, before: Ledger, after: Ledger | undefined): Claim[] {
  const handlers = handlersOf(before.system);
  return commands.flatMap((command) => {
    try {
      const what = claimIn(before, read(handlers, command));
      return what ? { what, given: givenIn(command, before, after) } : [];
    } catch (error) {
      // The rules no longer have what it names, which its refusal says.
      if (error instanceof DaybookError) return [];
      throw error;
    }
  });
}

/** @param after the ledger with the proposal approved, if it can be */
export function told(
  { commands, rolled }: Asked & { readonly rolled?: boolean },
  before: Ledger,
  after: Ledger | undefined,
  role: Role,
): Told {
  const id = commands[0]!.character as string;
  const { character } = (after ?? before).timeline(id).end();
  const entries =
    after
      ?.entries(before.head + 1)
      .filter((entry) => commands.some((command) => command.character === entry.character)) ?? [];
  const charged = Object.entries(chargedFor(entries.filter((entry) => entry.character === id)));
  const moved = charged.filter(([, amount]) => !rolled || amount < 0);
  return {
    name: nameFor({ commands }, after ?? before),
    sentences:
      after && !rolled
        ? recordedRows(after, entries, role).map(({ sentence }) => sentence)
        : commands.map((command) => commandInWords(before, command)),
    moved: Object.fromEntries(moved),
    left: Object.fromEntries(moved.map(([pool]) => [pool, character!.pools.get(pool) ?? 0])),
    claims: claimsOf({ commands }, before, after),
  };
}
