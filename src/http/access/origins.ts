import type { AddressInfo } from 'node:net';
import { Inject, Injectable } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyAdapter } from '@nestjs/platform-fastify';
import type { FastifyRequest } from 'fastify';
import { isEveryAddress, isLoopback, lanAddress, originAt } from '../../app/addresses.js';
import type { Settings } from '../../app/settings.js';
import { SETTINGS } from '../core.module.js';

/** Where the listening server can be reached. */
@Injectable()
export class Origins {
  constructor(
    @Inject(SETTINGS) private readonly settings: Settings,
    private readonly host: HttpAdapterHost<FastifyAdapter>,
  ) {}

  /** From this machine. */
  get local(): string {
    const { address, port } = this.bound;
    return originAt(isEveryAddress(address) ? '127.0.0.1' : address, port);
  }

  /** From the local network, if the server is open to it. */
  get lan(): string | undefined {
    const { address, port } = this.bound;
    const host = isEveryAddress(address) ? lanAddress() : undefined;
    return host && originAt(host, port);
  }

  /** For a link that someone else will open. A GM may be at `localhost`, which on a phone is the phone. */
  forOthers({ protocol, host, hostname }: FastifyRequest): string {
    return this.settings.publicUrl ?? (isLoopback(hostname) ? this.lan : undefined) ?? `${protocol}://${host}`;
  }

  private get bound(): AddressInfo {
    return this.host.httpAdapter.getHttpServer().address() as AddressInfo;
  }
}
