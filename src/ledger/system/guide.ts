import type { AnyCommand } from './command.js';
import type { Figure } from './figure.js';

/** Which fields of a command a form shows before it is asked for more. */
export interface FormGuide {
  /** Optional fields. By default it is all of a few, and none of many. */
  readonly usual?: readonly string[];
  /** Fields that belong to one value of another, as a skill does to buying a rank. */
  readonly by?: { readonly field: string; readonly cases: Readonly<Record<string, readonly string[]>> };
  /** Fields of which a command takes only one. */
  readonly either?: readonly string[];
  /** Fields that a player is not offered. */
  readonly forGm?: readonly string[];
  /** It is refused without a note that says why. */
  readonly needsReason?: boolean;
}

export interface PickOption {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
}

/** What a character is, such as a clan or a career. */
export interface Picks {
  /** The field of `create-character`, and of the sheet, that has the option of each. */
  readonly field: string;
  /** The command that changes one, and its fields for which one and for the option. */
  readonly command: string;
  readonly which: string;
  readonly option: string;
  /** By id. */
  readonly all: Readonly<Record<string, { readonly name: string; readonly options: readonly PickOption[] }>>;
}

/** Rows of the sheet that are bought rank by rank. */
export interface Ranks {
  /** The fields of any command that name the row, one of its subjects, and the rank to reach. */
  readonly field: string;
  readonly subject: string;
  readonly to: string;
  /** While a character is made, the commands that add a rank and take one back. */
  readonly more: AnyCommand;
  readonly less: AnyCommand;
  /** Within a row: its rank, and the paths of the columns to show beside it then. */
  readonly rank: Figure;
  readonly beside: readonly string[];
  /** By row, the names of rank 1, rank 2 and so on, where it has them. */
  readonly names: Readonly<Record<string, readonly string[]>>;
  readonly withSubjects: readonly string[];
}

/** What forms cannot tell from the commands' schemas. It decides no rule. */
export interface Guide {
  /** The figures to watch while a character is made. */
  readonly budget?: readonly Figure[];
  /** The commands that make a character, between `create-character` and `begin-play`. */
  readonly making?: readonly string[];
  /** The pools that pay while a character is made, and never after. */
  readonly creationPools?: readonly string[];
  /** By a path on the sheet, the names of its values 1, 2 and so on. Those of ranks are in `ranks`. */
  readonly valueNames?: Readonly<Record<string, readonly string[]>>;
  readonly picks?: Picks;
  readonly ranks?: Ranks;
  /** Where the sheet lists rolls that have yet to be placed, and the command that places them. */
  readonly rolls?: { readonly path: string; readonly command: string };
  /** The commands that come up in the middle of a game session. */
  readonly atTable?: readonly string[];
  /** By command. */
  readonly forms?: Readonly<Record<string, FormGuide>>;
  /** By name, for a field whose ids are not those of one catalogue. */
  readonly choices?: Readonly<
    Record<string, { readonly catalogues: readonly string[]; readonly others: readonly string[] }>
  >;
}
