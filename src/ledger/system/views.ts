import type { Character } from './character.js';
import type { AnyCommand } from './command.js';
import type { Layout } from './layout.js';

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
   * Where a sheet lists a whole catalogue: the rules with only the items that some characters hold. Their sheets then
   * differ in the same levels, and are quick to make however long the catalogue is.
   */
  heldRules?(characters: readonly State[], rules: Rules): Rules;
  /** The terms that add up to a derived number of the sheet, such as a limit. */
  parts?(path: string, character: State, rules: Rules): readonly { label: string; value: number }[] | undefined;
  /** What a player might do next, each without its `character`. The ledger tries them to see what is missing. */
  prospects(character: State, rules: Rules): readonly { label: string; command: AnyCommand }[];
  /** Partly filled sheets to print and hand round a table. */
  blanks?(rules: Rules): readonly { title: string; sheet: object }[];
}
