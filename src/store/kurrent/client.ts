// Every reach past the client's public face is in this file.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { KurrentDBClient } from '@kurrent/kurrentdb-client';
import { debug } from '@kurrent/kurrentdb-client/dist/utils/debug.js';

// With DEBUG set, it would print the password.
debug.connection.enabled = false;

export function createClient(connectionString: string): KurrentDBClient {
  const client = KurrentDBClient.connectionString(connectionString);
  // Its own reconnecting can end in an unhandled rejection. A failed client is replaced instead.
  client['handleError'] = () => Promise.resolve();
  return client;
}

export const serverVersion = async (client: KurrentDBClient): Promise<string> =>
  (await client['capabilities']).serverVersion;

/** `dispose` leaves the channel open, and the next client would inherit its dead socket and its back-off. */
export async function destroyClient(client: KurrentDBClient): Promise<void> {
  // Cancelling streams from within an HTTP/2 callback can make Node allocate until it aborts.
  await nextTurn();
  await Promise.allSettled([client.dispose(), client['getChannel']().then((channel) => channel.close())]);
}
