// Every reach past the client's public face is in this file.
import { setImmediate as nextTurn } from 'node:timers/promises';
import {
  convertToCommandError,
  KurrentDBClient,
  type AppendStreamState,
  type EventData,
  type ResolvedEvent,
} from '@kurrent/kurrentdb-client';
import { append } from '@kurrent/kurrentdb-client/dist/streams/appendToStream/append.js';
import { convertGrpcEvent } from '@kurrent/kurrentdb-client/dist/utils/convertGrpcEvent.js';
import { debug } from '@kurrent/kurrentdb-client/dist/utils/debug.js';
import { createStreamIdentifier } from '@kurrent/kurrentdb-client/dist/utils/grpcStreamIdentifier.js';
import shared from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/shared_pb.js';
import { StreamsClient } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb.js';
import streams, { type ReadResp } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_pb.js';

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

/**
 * Appends at the leader, in a call of its own. The client's `appendToStream` would use `BatchAppend`, which the server
 * ends if it has not all arrived within `WriteTimeoutMs`, or by a deadline that it reads on its own clock.
 */
export async function appendEvents(
  client: KurrentDBClient,
  stream: string,
  events: EventData[],
  options: { streamState: AppendStreamState; deadline: number },
): Promise<void> {
  await append.call(client, stream, events, { ...options, requiresLeader: true, batchAppendSize: Infinity });
}

/**
 * Reads from the leader, on the channel that appends use. The client's `readStream` opens native
 * connections instead, which can be neither cancelled nor closed: each outage would leak sockets.
 */
export function readForwards(
  client: KurrentDBClient,
  { stream, revision, count }: { stream: string; revision: number; count: number },
  onEvent: (event: ResolvedEvent) => void,
): Promise<void> {
  const { Options } = streams.ReadReq;
  const request = new streams.ReadReq().setOptions(
    new Options()
      .setStream(
        new Options.StreamOptions().setStreamIdentifier(createStreamIdentifier(stream)).setRevision(String(revision)),
      )
      .setCount(String(count))
      .setNoFilter(new shared.Empty())
      .setUuidOption(new Options.UUIDOption().setString(new shared.Empty())),
  );
  return new Promise((resolve, reject) => {
    const start = client['GRPCStreamCreator'](StreamsClient, 'readStream', (grpc) =>
      grpc
        .read(request, ...client['callArguments']({ requiresLeader: true }, { deadline: Infinity }))
        .on('data', (response: ReadResp) => response.hasEvent() && onEvent(convertGrpcEvent(response.getEvent()!)))
        .on('error', (error) => reject(convertToCommandError(error)))
        .on('end', resolve),
    );
    start().catch(reject);
  });
}

/** `dispose` leaves the channel open, and the next client would inherit its dead socket and its back-off. */
export async function destroyClient(client: KurrentDBClient): Promise<void> {
  // Cancelling streams from within an HTTP/2 callback can make Node allocate until it aborts.
  await nextTurn();
  await Promise.allSettled([client.dispose(), client['getChannel']().then((channel) => channel.close())]);
}
