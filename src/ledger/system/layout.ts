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
  /** The keys of its rows, where several sections share a map. */
  readonly members?: readonly string[];
  /** A row is shown only if it has a value other than 0 at one of these paths. The rest are not held. */
  readonly shownBy?: readonly string[];
  /** Where a row has rows of its own, which are shown in its place, and the command's field that takes their `name`. */
  readonly within?: { readonly rows: string; readonly field: string };
  /** Its subtotal, by a path on the sheet. */
  readonly total?: Figure;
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
