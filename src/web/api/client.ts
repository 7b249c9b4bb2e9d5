import createClient from 'openapi-fetch';
import { checkConnection, watched } from './connection.js';
import type { paths } from './generated/schema.js';
import type { Api } from './types.js';

export const api = createClient<paths>();

/** An answer that says no, or the lack of any answer (status 0). */
export class Problem extends Error {
  readonly status: number;
  readonly code: string;

  constructor(
    readonly facts: Pick<Api['ProblemDocument'], 'status' | 'code' | 'detail'> & Partial<Api['ProblemDocument']>,
  ) {
    super(facts.detail);
    this.status = facts.status;
    this.code = facts.code;
  }

  /** Whether the same request may yet get through. */
  get passing(): boolean {
    if (this.code === 'damaged-entry') return false;
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

function noAnswer(): Problem {
  void checkConnection();
  return new Problem({ status: 0, code: 'no-answer', detail: 'The server does not answer.' });
}

interface Exchange<Data> {
  data?: Data;
  error?: Api['ProblemDocument'];
  response: Response;
}

/** What a call gives, or else a `Problem`. */
export async function answerTo<Data>(call: Promise<Exchange<Data>>): Promise<Data> {
  const { data, error, response } = await watched(call).catch(() => Promise.reject(noAnswer()));
  if (response.ok) return data as Data;
  // A proxy's error page is no problem document.
  throw error?.code ? new Problem(error) : noAnswer();
}

export const within = (campaign: string): { params: { path: { campaign: string } } } => ({
  params: { path: { campaign } },
});
