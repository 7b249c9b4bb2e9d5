import { setTimeout as sleep } from 'node:timers/promises';
import { NotLeaderError, type EndPoint } from '@kurrent/kurrentdb-client';
import { storeClosed, unavailable } from '../records.js';
import { badAddress, type Address } from './address.js';
import { createClient } from './client.js';
import { Connection } from './connection.js';
import { refusalIn } from './errors.js';

export interface Timeouts {
  /** How long the server may say nothing before its connection is given up. */
  readonly silenceMs: number;
  /** How long calls are tried again once they start to fail: enough for an election. */
  readonly outageMs: number;
}

const RECONNECT_MS = 100;

export const STORE_UNREACHABLE = 'store-unreachable';

/** The way to the cluster's leader. After an outage a client may fail for ever, so each one gets a new client. */
export class Link {
  private connection: Connection;
  private closed = false;
  /** Shared, so that calls which queue up behind an outage do not each wait it out. */
  private failingSince = Infinity;

  constructor(
    private readonly address: Address,
    private readonly timeouts: Timeouts,
  ) {
    this.connection = this.connect();
  }

  async open(): Promise<Connection> {
    if (this.closed) throw storeClosed();
    const { loss } = this.connection;
    if (loss && performance.now() - loss.at >= RECONNECT_MS) {
      this.connection = this.connect(loss.cause instanceof NotLeaderError ? loss.cause.leader : undefined);
    }
    const { connection } = this;
    await connection.ready();
    return connection;
  }

  /** Makes a call that is safe to repeat, until it is answered or the outage has lasted too long. */
  async insist<Result>(call: (connection: Connection) => Promise<Result>): Promise<Result> {
    let firstFailure = Infinity;
    for (;;) {
      try {
        const result = await call(await this.open());
        this.failingSince = Infinity;
        return result;
      } catch (error) {
        const refusal = refusalIn(error);
        if (refusal) throw refusal;
        const now = performance.now();
        firstFailure = this.failingSince = Math.min(firstFailure, this.failingSince, now);
        if (now - firstFailure >= this.timeouts.outageMs) {
          const cause = this.address.quote(error);
          throw unavailable(STORE_UNREACHABLE, `KurrentDB at ${this.address.hosts} cannot be reached (${cause}).`);
        }
        await sleep(RECONNECT_MS);
      }
    }
  }

  close(): void {
    this.closed = true;
    this.connection.drop(storeClosed());
  }

  private connect(leader?: EndPoint): Connection {
    try {
      return new Connection(createClient(this.address.connectionString(leader)), this.timeouts.silenceMs);
    } catch (error) {
      throw badAddress(this.address.quote(error));
    }
  }
}
