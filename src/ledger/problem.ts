export type ProblemKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'moved-on'
  | 'too-large'
  | 'refused'
  | 'throttled'
  | 'unavailable';

/** An error that a person can act on. Each front shows it in its own way. */
export class Problem extends Error {
  constructor(
    readonly kind: ProblemKind,
    readonly code: string,
    detail: string,
    /** More for programs, such as the `path` of a field. */
    readonly facts: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }
}

export const malformed = (detail: string, path?: string): Problem =>
  new Problem('malformed', 'malformed', detail, { path });

export const refused = (code: string, detail: string): Problem => new Problem('refused', code, detail);

export const forbidden = (detail: string): Problem => new Problem('forbidden', 'forbidden', detail);

export const tooLarge = (detail: string): Problem => new Problem('too-large', 'limit', detail);
