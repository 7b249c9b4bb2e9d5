import { oneOf, Optional, type Shape } from '../../common/shape/index.js';
import { MEDIA_TYPES } from '../../reports/render.js';
import type { Report } from '../../reports/report.js';
import type { ReportAnswers } from '../openapi/answers.js';
import { Route } from '../route.js';

function withFormat({ query, formats }: Report): Shape {
  class ReportQuery extends (query as Shape) {
    @Optional(oneOf([...new Set(['json', ...formats])]), 'Any but the default, json, is a download') format?: string;
  }
  return ReportQuery;
}

/** A report's route, with that report's own role, query and data. POST is for a patch that is too long for a URL. */
export const ReportRoute = (report: Report, method: 'GET' | 'POST' = 'GET'): MethodDecorator =>
  Route(`${method} /api/campaigns/:campaign/reports/${report.name}`, report.role, {
    summary: report.summary,
    [method === 'GET' ? 'query' : 'body']: withFormat(report),
    bodyName: `${report.name}-report-query`,
    answer: `${report.name}-report` as keyof ReportAnswers,
    produces: report.formats.filter((format) => format !== 'json').map((format) => MEDIA_TYPES[format]),
  }) as MethodDecorator;
