/** One value of a sheet, by its dotted path. */
export interface Figure {
  readonly label: string;
  readonly path: string;
  /** A second value, shown as "12 / 17". */
  readonly outOf?: string;
  /** A text to show in its place, where the sheet has one: "d6" for rank 2. In `levels`, a field beside the value. */
  readonly namedBy?: string;
  /** A value that goes without saying. A column that has no other is left out. */
  readonly usual?: number;
  /** Shown with its sign, as a bonus is. */
  readonly signed?: boolean;
}
