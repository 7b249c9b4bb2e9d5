import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { Metadata, Server, ServerCredentials, status } from '@grpc/grpc-js';
import { GossipService } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/gossip_grpc_pb.js';
import { ServerFeaturesService } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/serverfeatures_grpc_pb.js';
import { StreamsService } from '@kurrent/kurrentdb-client/generated/kurrentdb/protocols/v1/streams_grpc_pb.js';
import * as messages from './messages.js';

const CALLS_PER_CONNECTION = 100;

const failure = (code, details, trailers = {}) => ({ code, details, metadata: Metadata.fromHttp2Headers(trailers) });

const bytesIn = (records) => records.reduce((bytes, { data }) => bytes + data.length, 0);

/** One gRPC server of the double. */
export class Node {
  id = randomUUID();
  host = '127.0.0.1';
  sockets = new Set();
  /** It takes connections and never answers, like a host whose packets are dropped. */
  isSilent = false;
  #server;
  #listener;

  constructor(cluster, port) {
    this.cluster = cluster;
    this.port = port;
  }

  get isUp() {
    return this.#server !== undefined;
  }

  async start() {
    const { cluster } = this;
    const server = new Server({ 'grpc.max_concurrent_streams': CALLS_PER_CONNECTION });
    server.addService(ServerFeaturesService, {
      getSupportedMethods: (_, reply) => cluster.inTurn(() => reply(null, messages.supportedMethods(cluster.version))),
    });
    server.addService(GossipService, {
      read: (_, reply) => cluster.inTurn(() => reply(null, messages.clusterInfo(cluster.nodes, cluster.leader))),
    });
    server.addService(StreamsService, {
      read: (call) => this.#serve(call, () => this.#read(call)),
      append: (call, reply) => this.#append(call, reply),
      batchAppend: (call) => this.#batchAppend(call),
    });
    const credentials = cluster.tls
      ? ServerCredentials.createSsl(
          cluster.userAuthority ? Buffer.from(cluster.userAuthority) : null,
          [{ private_key: Buffer.from(cluster.tls.key), cert_chain: Buffer.from(cluster.tls.cert) }],
          Boolean(cluster.userAuthority),
        )
      : ServerCredentials.createInsecure();
    const injector = server.createConnectionInjector(credentials);
    this.#listener = createServer({ noDelay: true }, (socket) => {
      this.sockets.add(socket.on('close', () => this.sockets.delete(socket)));
      if (!this.isSilent) injector.injectConnection(socket);
    });
    await once(this.#listener.listen(this.port, this.host), 'listening');
    this.port = this.#listener.address().port;
    this.#server = server;
  }

  stop() {
    this.#listener?.close();
    this.#server?.forceShutdown();
    for (const socket of this.sockets) socket.destroy();
    this.#server = undefined;
  }

  #serve(call, work, fail = (error) => call.emit('error', error)) {
    this.cluster.inTurn(() => {
      const refusal = this.#denial(call) ?? this.#redirection(call);
      if (refusal) fail(refusal);
      else work();
    });
  }

  #denial(call) {
    const { login } = this.cluster;
    const [given] = call.metadata.get('authorization');
    if (!login || given === `Basic ${Buffer.from(login).toString('base64')}`) return undefined;
    if (given) return failure(status.UNAUTHENTICATED, 'Unauthenticated');
    if (call.getAuthContext().sslPeerCertificate) return undefined;
    return failure(status.PERMISSION_DENIED, 'Access Denied', { exception: 'access-denied' });
  }

  #redirection({ metadata }) {
    const { leader } = this.cluster;
    if (this !== leader && metadata.get('requires-leader')[0] === 'true') {
      return failure(status.NOT_FOUND, 'Leader info available', {
        exception: 'not-leader',
        'leader-endpoint-host': leader.host,
        'leader-endpoint-port': String(leader.port),
      });
    }
  }

  #read(call) {
    const options = call.request.getOptions();
    const stream = messages.streamIn(options.getStream());
    const revision = options.getStream().hasRevision() ? Number(options.getStream().getRevision()) : undefined;
    if (options.hasSubscription()) return this.#subscribe(call, stream, revision ?? -1);

    const from = revision ?? 0;
    const records = this.cluster.recordsOn(this, stream);
    if (records.length === 0) call.write(messages.streamNotFound(stream));
    if (this.cluster.readsToCut > 0) {
      this.cluster.readsToCut--;
      const fail = () => call.emit('error', failure(status.UNAVAILABLE, 'The read was cut'));
      return call.write(messages.recorded(stream, from, records[from]), fail);
    }
    records
      .slice(from, from + Number(options.getCount()))
      .forEach((record, index) => call.write(messages.recorded(stream, from + index, record)));
    call.end();
  }

  #subscribe(call, stream, sent) {
    const { log, subscriptions } = this.cluster;
    if (call.cancelled) return;
    const sendNew = () => {
      const records = log.records(stream);
      while (sent + 1 < records.length) call.write(messages.recorded(stream, ++sent, records[sent]));
    };
    const forget = () => {
      log.off(stream, sendNew);
      subscriptions.delete(subscription);
    };
    const drop = (how) => {
      forget();
      if (how === 'end') call.end();
      else call.emit('error', failure(status.UNAVAILABLE, 'The subscription was dropped'));
    };
    const subscription = { stream, drop };
    subscriptions.add(subscription);
    log.on(stream, sendNew);
    call.on('cancelled', forget);
    call.write(messages.confirmation());
    sendNew();
    call.write(messages.caughtUp());
  }

  #append(call, reply) {
    let options;
    const records = [];
    call.on('data', (request) => {
      if (request.hasOptions()) options = request.getOptions();
      else records.push(messages.recordIn(request.getProposedMessage()));
    });
    const commit = () => {
      const { maxAppendBytes } = this.cluster;
      if (bytesIn(records) > maxAppendBytes) {
        const trailers = { exception: 'maximum-append-size-exceeded', 'maximum-append-size': String(maxAppendBytes) };
        return reply(failure(status.INVALID_ARGUMENT, 'Maximum Append Size Exceeded', trailers));
      }
      const expected = options.hasNoStream() ? -1 : options.hasRevision() ? Number(options.getRevision()) : undefined;
      const revision = this.cluster.log.append(messages.streamIn(options), expected, records);
      this.#reply(() => reply(null, messages.appendReply(revision)), reply);
    };
    call.on('end', () => this.#serve(call, commit, reply));
  }

  /** Unlike an `Append`, all of it must arrive within the write timeout, and by a deadline on the server's clock. */
  #batchAppend(call) {
    const unfinished = new Map();
    const begin = (id, options) => {
      const { clockAheadMs, writeTimeoutMs } = this.cluster;
      const leftMs = Math.min(options.getDeadline21100().toDate() - Date.now() - clockAheadMs, writeTimeoutMs);
      const expire = () => unfinished.delete(id) && call.write(messages.batchTimeout(id, messages.streamIn(options)));
      unfinished.set(id, { options, records: [] });
      if (leftMs > 0) setTimeout(expire, leftMs).unref();
      else expire();
    };
    call.on('data', (request) => {
      const id = request.getCorrelationId().getString();
      if (request.hasOptions()) begin(id, request.getOptions());
      const batch = unfinished.get(id);
      if (!batch) return;
      for (const proposed of request.getProposedMessagesList()) batch.records.push(messages.recordIn(proposed));
      if (!request.getIsFinal()) return;
      unfinished.delete(id);
      this.#serve(call, () => this.#commitBatch(call, id, batch));
    });
    call.on('end', () => call.end());
  }

  #commitBatch(call, id, { options, records }) {
    const { log, maxAppendBytes } = this.cluster;
    const stream = messages.streamIn(options);
    if (bytesIn(records) > maxAppendBytes) {
      return call.write(messages.batchTooLarge(id, stream, maxAppendBytes));
    }
    const position = options.hasStreamPosition() ? Number(options.getStreamPosition()) : undefined;
    const revision = log.append(stream, options.hasNoStream() ? -1 : position, records);
    this.#reply(
      () => call.write(messages.batchReply(id, stream, revision)),
      (error) => call.emit('error', error),
    );
  }

  #reply(send, fail) {
    const loss = this.cluster.repliesToLose.shift();
    if (!loss) send();
    else if (loss === 'error') fail(failure(status.UNAVAILABLE, 'The reply was lost'));
    else if (loss === 'timeout') fail(failure(status.ABORTED, 'Operation timed out: Commit phase timeout.'));
  }
}
