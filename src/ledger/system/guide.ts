import type { Figure } from './figure.js';

/** Which fields of a command a form shows before it is asked for more. */
export interface FormGuide {
  /** Optional fields. By default it is all of a few, and none of many. */
  readonly usual?: readonly string[];
  /** Fields that belong to one value of another, as a skill does to buying a rank. */
  readonly by?: { readonly field: string; readonly cases: Readonly<Record<string, readonly string[]>> };
}

/** What forms cannot tell from the commands' schemas. It decides no rule. */
export interface Guide {
  /** The figures to watch while a character is made. */
  readonly budget?: readonly Figure[];
  /** The commands that make a character, between `create-character` and `begin-play`. */
  readonly making?: readonly string[];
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
