import { Body, Controller, Query, Req } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { compare, since } from '../../reports/changes/compare.js';
import { chronicle, workbook } from '../../reports/chronicle.js';
import { explain } from '../../reports/explain/explain.js';
import { findings } from '../../reports/findings/findings.js';
import { history } from '../../reports/history/history.js';
import { downtime } from '../../reports/party/downtime.js';
import { fairness } from '../../reports/party/fairness.js';
import { recap } from '../../reports/party/recap.js';
import { series } from '../../reports/party/series.js';
import { reports } from '../../reports/registry.js';
import { handouts } from '../../reports/rules/handouts.js';
import { rebalance } from '../../reports/rules/rebalance.js';
import { ruleChanges } from '../../reports/rules/rule-changes.js';
import { blanks } from '../../reports/sheets/blanks.js';
import { next } from '../../reports/sheets/next.js';
import { party } from '../../reports/sheets/party.js';
import { sheet } from '../../reports/sheets/sheet.js';
import { Route, type Answer } from '../route.js';
import { ReportRoute } from './report-route.js';
import { ReportsService, type ReportQuery } from './reports.service.js';

@ApiTags('Reports')
@Controller()
export class ReportsController {
  constructor(private readonly service: ReportsService) {}

  @Route('GET /api/reports', 'any-key', { summary: 'List the reports', answer: 'reports' })
  reports(): Answer<'reports'> {
    return { reports: reports.map(({ name, summary, role, formats }) => ({ name, summary, role, formats })) };
  }

  @ReportRoute(sheet)
  getSheetReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(sheet, query, request);
  }

  @ReportRoute(party)
  getPartyReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(party, query, request);
  }

  @ReportRoute(blanks)
  getBlanksReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(blanks, query, request);
  }

  @ReportRoute(history)
  getHistoryReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(history, query, request);
  }

  @ReportRoute(explain)
  getExplainReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(explain, query, request);
  }

  @ReportRoute(compare)
  getCompareReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(compare, query, request);
  }

  @ReportRoute(since)
  getSinceReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(since, query, request);
  }

  @ReportRoute(next)
  getNextReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(next, query, request);
  }

  @ReportRoute(findings)
  getFindingsReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(findings, query, request);
  }

  @ReportRoute(rebalance)
  getRebalanceReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(rebalance, query, request);
  }

  @ReportRoute(rebalance, 'POST')
  postRebalanceReport(@Body() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(rebalance, query, request);
  }

  @ReportRoute(handouts)
  getHandoutsReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(handouts, query, request);
  }

  @ReportRoute(handouts, 'POST')
  postHandoutsReport(@Body() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(handouts, query, request);
  }

  @ReportRoute(ruleChanges)
  getRuleChangesReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(ruleChanges, query, request);
  }

  @ReportRoute(recap)
  getRecapReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(recap, query, request);
  }

  @ReportRoute(fairness)
  getFairnessReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(fairness, query, request);
  }

  @ReportRoute(downtime)
  getDowntimeReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(downtime, query, request);
  }

  @ReportRoute(series)
  getSeriesReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(series, query, request);
  }

  @ReportRoute(chronicle)
  getChronicleReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(chronicle, query, request);
  }

  @ReportRoute(workbook)
  getWorkbookReport(@Query() query: ReportQuery, @Req() request: FastifyRequest): Promise<object> {
    return this.service.serve(workbook, query, request);
  }
}
