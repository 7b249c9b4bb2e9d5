import type { Figure } from './figure.js';
import type { Guide } from './guide.js';

export interface FigureSection {
  readonly title: string;
  readonly figures: readonly Figure[];
}

/** A row for each member of a map or a list on the sheet. A member has a `name`, or is plain text. */
export interface TableSection {
  readonly title: string;
  readonly rows: string;
  /** Paths here are within a row. */
  readonly columns: readonly Figure[];
  /** Bars, such as the xp towards the next level. One is left out where its values are missing. */
  readonly progress?: readonly Figure[];
  /** The commands that act on a row, and the field that takes the row's key or, in a list, its `id`. */
  readonly commands?: { readonly field: string; readonly types: readonly string[] };
}

/** How a system's sheet reads. The terminal, the printed sheet and the web app all draw from it. */
export interface Layout {
  /** The few figures that stand for a character in the party's table. */
  readonly headline: readonly Figure[];
  readonly sections: readonly (FigureSection | TableSection)[];
  /**
   * What a character has attained, which a rebalance must not take unseen. A `*` in the path stands for each member of
   * a map, and the label follows that member's name: `skills.*.level` with "level" reads "Oration level".
   */
  readonly levels: readonly Figure[];
  readonly guide?: Guide;
}
