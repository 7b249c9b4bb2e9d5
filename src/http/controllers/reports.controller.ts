import { Readable } from 'node:stream';
import { Controller, Req, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import type { Ledger } from '../../ledger/ledger.js';
import { DaybookError } from '../../common/errors.js';
import { fieldsOf, oneOf, Optional, type Shape } from '../../common/shape/index.js';
import { paced, streamed } from '../../pacing/pacing.js';
import { renderJson } from '../../reports/formats/json.js';
import { reports } from '../../reports/registry.js';
import { dataOf, MEDIA_TYPES, renderReport } from '../../reports/render.js';
import type { AsOf, Report } from '../../reports/report.js';
import type { ReportAnswers } from '../openapi/answers.js';
import { pascalCase } from '../openapi/components.js';
import { CampaignLedger } from '../parameters.js';
import { Route, type Answer } from '../route.js';
import { download } from '../server/download.js';

const PAGE = 100;

type Asked = AsOf & { readonly format?: string; readonly character?: string };

/** A program gets a page unless it asks for more. A file for people holds everything. */
async function served(report: Report, ledger: Ledger, request: FastifyRequest): Promise<object | StreamableFile> {
  const { format = 'json', ...query } = (request.method === 'POST' ? request.body : request.query) as Asked;
  const { role } = request.actor!;
  // The web app drops a rebalance at the next keystroke.
  const resume = (): void => {
    if (request.socket.destroyed) throw new DaybookError('conflict', 'abandoned', 'The report is no longer wanted.');
  };
  if (format === 'json') {
    const paged = fieldsOf(report.query).has('limit') ? { limit: PAGE, ...query } : query;
    const data = await paced(dataOf(report, ledger, paged, role), resume);
    if (!report.bulky) return data;
    return new StreamableFile(Readable.from(streamed(renderJson(data, 0))), { type: MEDIA_TYPES.json });
  }
  const { body, mediaType, extension } = await renderReport(report, ledger, { query, role, format, resume });
  const name = [(request.params as { campaign: string }).campaign, query.character, report.name]
    .filter(Boolean)
    .join('-');
  return download(`${name}.${extension}`, mediaType, body);
}

function queryOf({ name, query, formats }: Report): Shape {
  class Query extends (query as Shape) {
    @Optional(oneOf([...new Set(['json', ...formats])]), 'Any but the default, json, is a download') format?: string;
  }
  return Object.defineProperty(Query, 'name', { value: pascalCase(`${name}-report-query`) });
}

@ApiTags('Reports')
@Controller()
export class ReportsController {
  @Route('GET /api/reports', 'any-key', { summary: 'List the reports', answer: 'reports' })
  reports(): Answer<'reports'> {
    return { reports: reports.map(({ name, summary, role, formats }) => ({ name, summary, role, formats })) };
  }
}

/** Each report gets a route of its own, so that the OpenAPI document has its exact query and data. */
function addRoute(method: 'GET' | 'POST', report: Report): void {
  const { prototype } = ReportsController;
  const name = `${method.toLowerCase()}${pascalCase(report.name)}Report`;
  const descriptor = { value: (ledger: Ledger, request: FastifyRequest) => served(report, ledger, request) };
  Object.defineProperty(descriptor.value, 'name', { value: name });
  Object.defineProperty(prototype, name, descriptor);
  CampaignLedger()(prototype, name, 0);
  Req()(prototype, name, 1);
  const route = Route(`${method} /api/campaigns/:campaign/reports/${report.name}`, report.role, {
    summary: report.summary,
    [method === 'GET' ? 'query' : 'body']: queryOf(report),
    answer: `${report.name}-report` as keyof ReportAnswers,
    produces: report.formats.filter((format) => format !== 'json').map((format) => MEDIA_TYPES[format]),
  });
  (route as MethodDecorator)(prototype, name, descriptor);
}

for (const report of reports) {
  addRoute('GET', report);
  // A patch may be too long for a URL.
  if ([...fieldsOf(report.query).values()].some(({ kind }) => kind.schema.type === 'object')) addRoute('POST', report);
}
