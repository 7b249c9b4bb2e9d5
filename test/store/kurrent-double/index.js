import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { Log } from './log.js';
import { Node } from './node.js';

const DEFAULTS = { version: '26.0.3', maxAppendBytes: 2 ** 28, writeTimeoutMs: 2_000 };

/** A stand-in for a KurrentDB cluster that speaks its gRPC protocol on loopback, and fails on request. */
export class KurrentDouble {
  log = new Log();
  /** Each open one, as `{ stream, drop }`. */
  subscriptions = new Set();
  repliesToLose = [];
  readsToCut = 0;
  /** How far the server's clock is ahead of its clients'. */
  clockAheadMs = 0;
  #held;
  #health;

  /**
   * @param options.tls `{ key, cert }` in PEM
   * @param options.login `user:password`, which needs TLS
   * @param options.userAuthority signs the certificates that users log in with, as on a server with a licence
   */
  static async start({ nodes = 1, port = 0, ...settings } = {}) {
    const double = Object.assign(new KurrentDouble(), DEFAULTS, settings);
    double.nodes = Array.from({ length: nodes }, (_, index) => new Node(double, port && port + index));
    double.leader = double.nodes[0];
    await double.start();
    return double;
  }

  get hosts() {
    return this.nodes.map(({ host, port }) => `${host}:${port}`).join(',');
  }

  /** For `DAYBOOK_STORE`, when it runs without TLS. */
  get address() {
    return `kurrentdb://${this.hosts}?tls=false`;
  }

  /** Starts the nodes that are down, on the same ports and with the same streams. */
  async start() {
    await Promise.all(this.nodes.filter((node) => !node.isUp).map((node) => node.start()));
  }

  /** A node's `/health/live`, over HTTPS alone if it has a certificate. Here it has a port of its own. */
  async serveHealth() {
    const answer = ({ url }, response) => response.writeHead(url === '/health/live' ? 204 : 404).end();
    this.#health = (this.tls ? https : http).createServer({ ...this.tls }, answer).listen(0, '127.0.0.1');
    await once(this.#health, 'listening');
    return this.#health.address().port;
  }

  /** Cuts every connection, and forgets the requests held by a stall. */
  stop() {
    this.#held = undefined;
    this.#health?.close();
    for (const node of this.nodes) node.stop();
  }

  async restart() {
    this.stop();
    await this.start();
  }

  /** The next append is decided, but its reply is replaced by an `'error'`, a commit `'timeout'` or `'silence'`. */
  loseReply(how = 'error') {
    this.repliesToLose.push(how);
  }

  /** The next read fails after its first event. */
  cutRead() {
    this.readsToCut++;
  }

  /** Requests are taken in and left unanswered. */
  stall() {
    this.#held ??= [];
  }

  /** Carries out the held requests, even those whose sender has given up. */
  resume() {
    const held = this.#held ?? [];
    this.#held = undefined;
    for (const work of held) work();
  }

  /** The next node takes the lead. It needs `nodes` of 2 or more. */
  changeLeader() {
    this.leader = this.nodes[(this.nodes.indexOf(this.leader) + 1) % this.nodes.length];
  }

  /** Every subscription is closed, with an `'error'` or a quiet `'end'`. */
  dropSubscriptions(how = 'error') {
    for (const { drop } of this.subscriptions) drop(how);
  }

  inTurn(work) {
    if (this.#held) this.#held.push(work);
    else work();
  }

  /** A follower is always one record behind, so that a read from the wrong node shows. */
  recordsOn(node, stream) {
    const records = this.log.records(stream);
    return node === this.leader ? records : records.slice(0, -1);
  }
}
