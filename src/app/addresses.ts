import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const DEFAULT_PORT = 4280;

/** Containers, virtual machines and tunnels, which the phones at a table cannot reach. */
const VIRTUAL = /^(docker|br-|bridge|veth|virbr|vbox|virtualbox|vmnet|vmware|u?tun|tap|wg|tailscale|zt)/i;

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1\]?)$/i.test(host);

export const isEveryAddress = (host: string): boolean => host === '0.0.0.0' || host === '::';

export const originAt = (host: string, port: number): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;

/** This machine's address on the local network, if it is on one. */
export function lanAddress(interfaces = networkInterfaces()): string | undefined {
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses = []]) => addresses)
    .find(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    ?.address;
}

/** The key is in the fragment, which a browser sends to no server and no proxy. */
export const signInLink = (origin: string, key: string): string => `${origin}/#key=${encodeURIComponent(key)}`;
