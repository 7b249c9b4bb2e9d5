import { Controller, Query, Res, type MessageEvent } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Observable } from 'rxjs';
import { checkedText } from '../../app/checked-text.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import { CampaignId } from '../parameters.js';
import { EVENT_STREAM, Route } from '../route.js';
import { FeedService } from './feed.service.js';

class FeedQuery {
  @Optional(whole(0, LIMITS.entriesWithCorrections), 'Start after this entry (default: the last)') after?: number;
}

const lastEventIn = ({ headers }: FastifyRequest): number | undefined =>
  checkedText(FeedQuery, { after: headers['last-event-id'] || undefined }, 'Last-Event-ID').after;

@ApiTags('Feed')
@Controller()
export class FeedController {
  constructor(private readonly service: FeedService) {}

  @Route('GET /api/campaigns/:campaign/feed', 'viewer', {
    summary: 'Follow new entries as server-sent events',
    query: FeedQuery,
    headers: { 'Last-Event-ID': 'Resume after this entry, whatever `after` says' },
    produces: [EVENT_STREAM],
  })
  feed(
    @CampaignId() id: string,
    @Query() { after }: FeedQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Observable<MessageEvent>> {
    return this.service.follow(id, lastEventIn(reply.request) ?? after, reply);
  }
}
