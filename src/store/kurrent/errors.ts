import { AccessDeniedError, MaxAppendSizeExceededError, StreamDeletedError } from '@kurrent/kurrentdb-client';
import { DaybookError } from '../../common/errors.js';
import { StreamMoved } from '../event-store.js';
import { unavailable } from '../records.js';

/**
 * The error to give for a definite answer from the server.
 * Anything else counts as an outage, since the client reports those in many forms.
 */
export function refusalIn(error: unknown): Error | undefined {
  if (error instanceof DaybookError || error instanceof StreamMoved) return error;
  if (error instanceof AccessDeniedError) {
    return unavailable(
      'store-denied',
      "KurrentDB denied access. Check the address's user and password. Login with a certificate needs a licence for the server.",
    );
  }
  if (error instanceof StreamDeletedError) {
    return unavailable('stream-deleted', `The stream ${error.streamName} was deleted in KurrentDB. Restore a backup.`);
  }
  if (error instanceof MaxAppendSizeExceededError) {
    return new DaybookError(
      'too-large',
      'too-large',
      `KurrentDB takes at most ${error.maxAppendSize} bytes in one write.`,
    );
  }
  return undefined;
}

/** Before 25.1 an append holds only 1 MiB, too little for an import. */
export function requireVersion(version: string): void {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  if (major > 25 || (major === 25 && minor >= 1)) return;
  throw unavailable('store-too-old', `Daybook needs KurrentDB 25.1 or later, and this server's version is ${version}.`);
}
