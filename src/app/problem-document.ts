import type { Loss } from '../backups/losses.js';
import type { DaybookError, ErrorKind } from '../common/errors.js';

/** An RFC 9457 document. */
export interface ProblemDocument {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: string;
  readonly detail: string;
  /** The field at fault. */
  readonly path?: string;
  /** Which command of a batch, from 0. */
  readonly index?: number;
  /** The entry at fault, or after a 412 the campaign's last. */
  readonly seq?: number;
  /** For a GM, if the campaign is damaged: what can be done about it. */
  readonly loss?: Loss;
  readonly [event: string]: unknown;
}

const STATUSES: Record<ErrorKind, readonly [status: number, title: string]> = {
  malformed: [400, 'Bad Request'],
  unauthenticated: [401, 'Unauthorized'],
  forbidden: [403, 'Forbidden'],
  'not-found': [404, 'Not Found'],
  conflict: [409, 'Conflict'],
  'moved-on': [412, 'Precondition Failed'],
  'too-large': [413, 'Content Too Large'],
  refused: [422, 'Unprocessable Content'],
  throttled: [429, 'Too Many Requests'],
  internal: [500, 'Internal Server Error'],
  unavailable: [503, 'Service Unavailable'],
};

export function problemDocumentOf({ kind, code, message, details }: DaybookError): ProblemDocument {
  const [status, title] = STATUSES[kind];
  return { ...details, type: 'about:blank', title, status, code, detail: message };
}
