import { forbidden, malformed } from '../common/errors.js';
import { checked } from '../common/shape/index.js';
import type { Task } from '../common/task.js';
import { listed } from '../common/words.js';
import type { Ledger } from '../ledger/ledger.js';
import { ledgerAt } from '../ledger/point.js';
import { ROLES, type Role } from '../ledger/system/command.js';
import { paced, streamed } from '../pacing/pacing.js';
import { replaying } from '../pacing/replaying.js';
import type { Document } from './document.js';
import type { Terminal } from './formats/text.js';
import { readerOf, type AnyCharacter, type AsOf, type Format, type Report, type Stamped } from './report.js';

export interface Request {
  readonly query: unknown;
  readonly role: Role;
  /** By default the report's first. */
  readonly format?: string;
  readonly terminal?: Terminal;
  /** Is called now and then, and may throw if the report is no longer wanted. */
  readonly resume?: () => void;
}

export interface Rendered {
  /** It is written only as fast as it is read. Whatever could be refused has been by now. */
  readonly body: AsyncIterable<string | Buffer>;
  readonly mediaType: string;
  readonly extension: string;
}

export const MEDIA_TYPES: Readonly<Record<Format, string>> = {
  text: 'text/plain; charset=utf-8',
  json: 'application/json; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
  md: 'text/markdown; charset=utf-8',
  html: 'text/html; charset=utf-8',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  chat: 'text/plain; charset=utf-8',
};

type Renderer = (document: Document, terminal?: Terminal) => Iterable<string> | Rendered['body'];

/** Each is loaded when it is asked for, so that a command line starts quickly. */
const RENDERERS: Record<Exclude<Format, 'json'>, () => Promise<Renderer>> = {
  text: async () => (await import('./formats/text.js')).renderText,
  csv: async () => (await import('./formats/csv.js')).renderCsv,
  md: async () => (await import('./formats/markdown.js')).renderMarkdown,
  html: async () => (await import('./formats/html.js')).renderHtml,
  xlsx: async () => (await import('./formats/xlsx.js')).renderXlsx,
  chat: async () => (await import('./formats/chat.js')).renderChat,
};

export function* dataOf<Query extends AsOf, Data extends Stamped>(
  report: Report<Query, Data>,
  ledger: Ledger,
  query: unknown,
  role: Role,
  format: Format = 'json',
): Task<Data> {
  if (ROLES.indexOf(role) < ROLES.indexOf(report.role)) throw forbidden(`A ${role} cannot read ${report.name}.`);
  const asked = checked(report.query, query, report.name);
  const then = yield* replaying(ledgerAt(ledger.branch(), { seq: asked.seq }), (asked as AnyCharacter).character);
  const made = report.make(then, asked, readerOf(report.query, asked, role), format === 'csv' || format === 'xlsx');
  return 'stamp' in made ? made : yield* made;
}

export async function renderReport(report: Report, ledger: Ledger, request: Request): Promise<Rendered> {
  const format = report.formats.find((each) => each === (request.format ?? each));
  if (!format) throw malformed(`${report.name}: format must be ${listed(report.formats, 'or')}.`, 'format');
  const data = await paced(dataOf(report, ledger, request.query, request.role, format), request.resume);
  const file = { mediaType: MEDIA_TYPES[format], extension: format === 'text' || format === 'chat' ? 'txt' : format };
  if (format === 'json') return { ...file, body: streamed((await import('./formats/json.js')).renderJson(data)) };

  const { campaign, seq, hash } = data.stamp;
  const document = { subtitle: campaign, ...report.document(data), footer: `As of entry ${seq}, hash ${hash}` };
  const render = await RENDERERS[format]();
  const written = render(document, request.terminal);
  return { ...file, body: Symbol.iterator in written ? streamed(written) : written };
}
