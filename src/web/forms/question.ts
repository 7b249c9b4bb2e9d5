import type { Command, Preview } from '../api/types.js';

/** Commands that are being gathered, to be recorded together later. */
export interface Batch {
  readonly commands: readonly Command[];
  add(command: Command, preview: Preview): void;
}

/** The entry whose recorded command a form opens with. */
export interface Amending {
  readonly seq: number;
  /** Only its own line of the command, as one character's share of an award is. */
  readonly line?: boolean;
}

/** What a dialog asks for. */
export interface Question {
  readonly title: string;
  readonly lead?: string;
  /** As far as it is known. */
  readonly command: Command;
  /** Fields that the form does not show. */
  readonly without?: readonly string[];
  readonly amending?: Amending;
  /** Where the command goes, if it is not to be recorded at once. */
  readonly batch?: Batch;
  /** A player asks the GM for it, whether or not they could record it themselves. */
  readonly proposed?: boolean;
  /** It can go into its character's plan instead. */
  readonly plannable?: boolean;
  /** The words on the button. */
  readonly verb?: string;
}
