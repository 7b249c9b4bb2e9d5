import { Body, Controller, Query } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { compare, since } from '../../reports/changes/compare.js';
import { chronicle, workbook } from '../../reports/chronicle.js';
import { explain } from '../../reports/explain/explain.js';
import { findings } from '../../reports/findings/findings.js';
import { history } from '../../reports/history/history.js';
import { downtime } from '../../reports/party/downtime.js';
import { fairness } from '../../reports/party/fairness.js';
import { recap } from '../../reports/party/recap.js';
import { series } from '../../reports/party/series.js';
import { plan } from '../../reports/plans/plan.js';
import { reports } from '../../reports/registry.js';
import { handouts } from '../../reports/rules/handouts.js';
import { rebalance } from '../../reports/rules/rebalance.js';
import { ruleChanges } from '../../reports/rules/rule-changes.js';
import { blanks } from '../../reports/sheets/blanks.js';
import { next } from '../../reports/sheets/next.js';
import { party } from '../../reports/sheets/party.js';
import { sheet } from '../../reports/sheets/sheet.js';
import { Reply } from '../parameters.js';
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
  getSheetReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(sheet, query, reply);
  }

  @ReportRoute(party)
  getPartyReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(party, query, reply);
  }

  @ReportRoute(blanks)
  getBlanksReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(blanks, query, reply);
  }

  @ReportRoute(history)
  getHistoryReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(history, query, reply);
  }

  @ReportRoute(explain)
  getExplainReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(explain, query, reply);
  }

  @ReportRoute(compare)
  getCompareReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(compare, query, reply);
  }

  @ReportRoute(since)
  getSinceReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(since, query, reply);
  }

  @ReportRoute(next)
  getNextReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(next, query, reply);
  }

  @ReportRoute(plan)
  getPlanReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(plan, query, reply);
  }

  @ReportRoute(findings)
  getFindingsReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(findings, query, reply);
  }

  @ReportRoute(rebalance)
  getRebalanceReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(rebalance, query, reply);
  }

  @ReportRoute(rebalance, 'POST')
  postRebalanceReport(@Body() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(rebalance, query, reply);
  }

  @ReportRoute(handouts)
  getHandoutsReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(handouts, query, reply);
  }

  @ReportRoute(handouts, 'POST')
  postHandoutsReport(@Body() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(handouts, query, reply);
  }

  @ReportRoute(ruleChanges)
  getRuleChangesReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(ruleChanges, query, reply);
  }

  @ReportRoute(recap)
  getRecapReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(recap, query, reply);
  }

  @ReportRoute(fairness)
  getFairnessReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(fairness, query, reply);
  }

  @ReportRoute(downtime)
  getDowntimeReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(downtime, query, reply);
  }

  @ReportRoute(series)
  getSeriesReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(series, query, reply);
  }

  @ReportRoute(chronicle)
  getChronicleReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(chronicle, query, reply);
  }

  @ReportRoute(workbook)
  getWorkbookReport(@Query() query: ReportQuery, @Reply() reply: FastifyReply): Promise<object> {
    return this.service.serve(workbook, query, reply);
  }
}
