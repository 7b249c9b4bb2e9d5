export type ErrorKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'moved-on'
  | 'too-large'
  | 'refused'
  | 'throttled'
  | 'internal'
  | 'unavailable';

/** An error that a person can act on. Each front shows it in its own way. */
export class DaybookError extends Error {
  constructor(
    readonly kind: ErrorKind,
    readonly code: string,
    detail: string,
    /** More for programs, such as the `path` of a field. */
    readonly details: Readonly<Record<string, unknown>> = {},
  ) {
    super(detail);
  }
}

export const malformed = (detail: string, path?: string): DaybookError =>
  new DaybookError('malformed', 'malformed', detail, { path });

export const refused = (code: string, detail: string): DaybookError => new DaybookError('refused', code, detail);

export const forbidden = (detail: string): DaybookError => new DaybookError('forbidden', 'forbidden', detail);

export const privateSheet = (character: string): DaybookError =>
  forbidden(`Sheets are private in this campaign, and "${character}" is not one of your characters.`);

export const tooLarge = (detail: string): DaybookError => new DaybookError('too-large', 'limit', detail);

export const pastLimit = (detail: string): DaybookError => refused('limit', detail);

export const newerVersion = (what: string): DaybookError =>
  new DaybookError(
    'unavailable',
    'newer-version',
    `${what}, which this version of Daybook does not know. Upgrade Daybook.`,
  );
