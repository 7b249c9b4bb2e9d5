import { Readable } from 'node:stream';
import { Injectable, StreamableFile } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Campaigns } from '../../campaigns/campaigns.js';
import { DaybookError } from '../../common/errors.js';
import { fieldsOf } from '../../common/shape/index.js';
import { paced, streamed } from '../../pacing/pacing.js';
import { renderJson } from '../../reports/formats/json.js';
import { dataOf, MEDIA_TYPES, renderReport } from '../../reports/render.js';
import type { AsOf, Report } from '../../reports/report.js';
import { download } from '../server/download.js';
import { Downloads } from './downloads.js';

const PAGE = 100;

export type ReportQuery = AsOf & { readonly format?: string; readonly character?: string };

@Injectable()
export class ReportsService {
  constructor(
    private readonly campaigns: Campaigns,
    private readonly downloads: Downloads,
  ) {}

  /** A program gets a page unless it asks for more. A file for people holds everything. */
  async serve(report: Report, { format = 'json', ...query }: ReportQuery, reply: FastifyReply): Promise<object> {
    const { request } = reply;
    const { campaign } = request.params as { campaign: string };
    const { role } = request.actor!;
    // The web app drops a rebalance at the next keystroke.
    const resume = (): void => {
      if (request.socket.destroyed) throw new DaybookError('conflict', 'abandoned', 'The report is no longer wanted.');
    };
    if (format !== 'json' || report.bulky) await this.downloads.admit(reply);
    resume();
    const ledger = await this.campaigns.readAs(campaign, request.actor!);
    if (format === 'json') {
      const paged = fieldsOf(report.query).has('limit') ? { limit: PAGE, ...query } : query;
      const data = await paced(dataOf(report, ledger, paged, role), resume);
      if (!report.bulky) return data;
      return new StreamableFile(Readable.from(streamed(renderJson(data, 0))), { type: MEDIA_TYPES.json });
    }
    const { body, mediaType, extension } = await renderReport(report, ledger, { query, role, format, resume });
    const name = [campaign, query.character, report.name].filter(Boolean).join('-');
    return download(`${name}.${extension}`, mediaType, body);
  }
}
