/** One value of a sheet, by its dotted path. */
export interface Figure {
  readonly label: string;
  readonly path: string;
  /** A second value, shown as "12 / 17". */
  readonly outOf?: string;
  /** Shown with its sign, as a bonus is. */
  readonly signed?: boolean;
}
