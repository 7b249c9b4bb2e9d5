import { unescape } from 'node:querystring';
import type { EndPoint } from '@kurrent/kurrentdb-client';
import type { DaybookError } from '../../common/errors.js';
import { unavailable } from '../records.js';

const ADDRESS = /^\w+(?<discover>\+discover)?:\/\/(?:(?<login>.*)@)?(?<hosts>[^/?]*)\/?(?:\?(?<options>.*))?$/s;
const HOST = /^[\w.-]+(:\d{1,5})?$/;

const OPTIONS = [
  'tls',
  'tlsVerifyCert',
  'tlsCAFile',
  'userCertFile',
  'userKeyFile',
  'connectionName',
  'keepAliveInterval',
  'keepAliveTimeout',
  'discoveryInterval',
  'maxDiscoverAttempts',
];

/** Daybook's guarantees rest on its own choice of these, so an address's are dropped. */
const FIXED_OPTIONS = ['nodePreference', 'throwOnAppendFailure', 'gossipTimeout', 'defaultDeadline'];

/** In seconds. Seeds are asked in turn, and at the client's 5 a silent one would outlast the wait for a connection. */
const GOSSIP_TIMEOUT = 'gossipTimeout=1';

export const badAddress = (cause: string): DaybookError =>
  unavailable('bad-store-address', `The KurrentDB address cannot be used: ${cause}`);

/** A connection string, checked here because the client quotes a faulty one, password and all. */
export class Address {
  /** The only part that may be shown. */
  readonly hosts: string;
  readonly #scheme: string;
  readonly #login: string;
  readonly #query: string;

  constructor(text: string) {
    const { discover = '', login, hosts = '', options = '' } = ADDRESS.exec(text.trim())?.groups ?? {};
    if (!hosts.split(',').every((host) => HOST.test(host))) {
      throw badAddress('it must read kurrentdb://USER:PASSWORD@HOST:PORT,HOST:PORT?OPTION=VALUE.');
    }
    this.hosts = hosts;
    this.#scheme = `kurrentdb${discover}`;
    this.#login = login === undefined ? '' : escapedLogin(login);
    const kept = options.split('&').filter(Boolean).flatMap(keptOption);
    this.#query = `?${[...kept, GOSSIP_TIMEOUT].join('&')}`;
  }

  /** For the client's eyes only. With a leader, it goes straight to that node. */
  connectionString(leader?: EndPoint): string {
    return leader
      ? `kurrentdb://${this.#login}${leader.address}:${leader.port}${this.#query}`
      : `${this.#scheme}://${this.#login}${this.hosts}${this.#query}`;
  }

  /** The message of one of the client's errors, fit to be shown. */
  quote(error: unknown): string {
    return String((error as Error).message).replaceAll(this.#login, '');
  }
}

function escapedLogin(login: string): string {
  const [user, password] = login.split(/:(.*)/s);
  if (!user || !password) throw badAddress('its login must read USER:PASSWORD.');
  return `${encodeURIComponent(unescape(user))}:${encodeURIComponent(unescape(password))}@`;
}

function keptOption(option: string): string[] {
  const [given = '', value] = option.split(/=(.*)/s);
  const isGiven = (name: string): boolean => name.toLowerCase() === given.toLowerCase();
  if (FIXED_OPTIONS.some(isGiven)) return [];
  const name = OPTIONS.find(isGiven);
  if (!name || !value) throw badAddress(`its options are NAME=VALUE, and the names are ${OPTIONS.join(', ')}.`);
  return [`${name}=${value}`];
}
