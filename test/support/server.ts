import { settingsFrom } from '../../src/app/settings.js';
import { startServer, type ServeOptions, type Server } from '../../src/http/serve.js';
import { openLog } from '../../src/http/server/log.js';

export const OWNER_KEY = 'the-owner-key-of-the-tests';

/** Someone who calls a server with one key, or none. Paths start after `/api`. */
export class Client {
  constructor(
    readonly url: string,
    readonly key?: string,
  ) {}

  /** A body that is not text or bytes is sent as JSON. */
  fetch(method: string, path: string, body?, headers = {}, signal?: AbortSignal) {
    const isJson = body !== undefined && typeof body !== 'string' && !ArrayBuffer.isView(body);
    return fetch(`${this.url}/api${path}`, {
      method,
      signal,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(this.key !== undefined && { authorization: `Bearer ${this.key}` }),
        ...(isJson && { 'content-type': 'application/json' }),
        ...headers,
      },
    });
  }

  async call(method: string, path: string, body?, headers?) {
    const response = await this.fetch(method, path, body, headers);
    const text = await response.text();
    const isJson = /^application\/(problem\+)?json/.test(response.headers.get('content-type') ?? '');
    return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
  }

  get = (path: string, headers?) => this.call('GET', path, undefined, headers);
  post = (path: string, body?, headers?) => this.call('POST', path, body, headers);

  /** The body of a POST that must succeed. */
  async make(path: string, body) {
    const answer = await this.post(path, body);
    if (answer.status !== 201) throw new Error(`${path}: ${answer.status} ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  record = (campaign: string, request) => this.make(`/campaigns/${campaign}/commands`, request);

  async invite(campaign: string, role: string, characters?: string[], name = `A ${role}`) {
    const { id, key } = await this.make(`/campaigns/${campaign}/invitations`, { name, role, characters });
    return Object.assign(new Client(this.url, key), { id });
  }

  /** An open feed. `take(n)` waits for n events, and gives fewer if the feed ends. */
  async follow(campaign: string, { query = '', headers = {} } = {}) {
    const stop = new AbortController();
    const response = await this.fetch('GET', `/campaigns/${campaign}/feed${query}`, undefined, headers, stop.signal);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    const events = [];
    let rest = '';
    async function take(count: number) {
      while (events.length < count) {
        const { done, value } = await reader.read();
        if (done) break;
        const blocks = (rest + value).split('\n\n');
        rest = blocks.pop();
        for (const [, id, data] of blocks.map((block) => /^id: (\d+)\ndata: (.*)$/s.exec(block)).filter(Boolean))
          events.push({ id: Number(id), entry: JSON.parse(data) });
      }
      return events.splice(0, count);
    }
    return { status: response.status, headers: response.headers, take, close: () => stop.abort() };
  }
}

export interface TestServer extends Server {
  readonly owner: Client;
  readonly logged: string[];
  as(key?: string): Client;
}

/** A real server in this process, on a free loopback port. Close it after the test. */
export async function startTestServer(
  store = ':memory:',
  variables = {},
  options: ServeOptions = {},
): Promise<TestServer> {
  const settings = settingsFrom({
    DAYBOOK_STORE: store,
    DAYBOOK_OWNER_KEY: OWNER_KEY,
    DAYBOOK_LOG_LEVEL: 'debug',
    ...variables,
  });
  const logged = [];
  const log = openLog(settings, { write: (line) => void logged.push(line) });
  const server = await startServer(settings, { port: 0, log, ...options });
  const as = (key?) => new Client(server.url, key);
  let closed;
  return { ...server, close: () => (closed ??= server.close()), logged, as, owner: as(settings.ownerKey) };
}
