import type { Character } from './character.js';
import type { AnyCommand } from './command.js';
import type { Layout } from './layout.js';

/** Something that a player might do next. */
export interface Prospect {
  readonly label: string;
  readonly command: AnyCommand;
  readonly description?: string;
  /** The heading under which it is offered. */
  readonly group?: string;
  /** A field of the command that holds only a stand-in, which the player must replace. */
  readonly asks?: string;
}

/** What the reports and the fronts show of a character. None of it decides a rule. */
export interface CharacterViews<Rules, State extends Character> {
  /** The system's own fields of the sheet, under the newest rules. It shares no object with the character. */
  sheet(character: State, rules: Rules): object;
  layout(rules: Rules): Layout;
  /**
   * The values behind the layout's `levels`, with the ids of their owners. Where a sheet is slow to make, this spares a
   * history two of them for each row that moves no level.
   */
  attained?(character: State, rules: Rules): readonly (string | number)[];
  /**
   * Where a sheet lists a whole catalogue: sheets of one character at several times, cut down to the levels in which they
   * may differ. They are quick to make however long the catalogue is.
   */
  levelSheets?(characters: readonly (State | undefined)[], rules: Rules): readonly (object | undefined)[];
  /** One value of such a sheet, without making the rest. Nothing, if it takes the whole sheet to tell. */
  valueOnSheet?(path: string, character: State, rules: Rules): unknown;
  /** How the formulas behind a number of the sheet come to their values, a sentence each. */
  workings?(path: string, character: State, rules: Rules): readonly string[];
  /** The terms that add up to a derived number of the sheet, such as a limit. */
  parts?(path: string, character: State, rules: Rules): readonly { label: string; value: number }[] | undefined;
  /** What a player might do next, each without its `character`. The ledger tries them to see what is missing. */
  prospects(character: State, rules: Rules): readonly Prospect[];
  /** What a request has cost a character that the sheets do not say, a sentence each: a preview's remarks. */
  setbacks?(before: State, after: State, rules: Rules): readonly string[];
  /** Partly filled sheets to print and hand round a table. */
  blanks?(rules: Rules): readonly { title: string; sheet: object }[];
}
