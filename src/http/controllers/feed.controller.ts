import { Controller, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { checkedText } from '../../app/checked-text.js';
import { LIMITS } from '../../common/limits.js';
import { Optional, whole } from '../../common/shape/index.js';
import { CampaignId } from '../parameters.js';
import { Route } from '../route.js';
import { EVENT_STREAM, EventStreams } from '../server/event-streams.js';

class FeedQuery {
  @Optional(whole(0, LIMITS.entriesWithCorrections), 'Start after this entry (default: the last)') after?: number;
}

const lastEventIn = ({ headers }: FastifyRequest): number | undefined =>
  checkedText(FeedQuery, { after: headers['last-event-id'] || undefined }, 'Last-Event-ID').after;

@ApiTags('Feed')
@Controller()
export class FeedController {
  constructor(private readonly streams: EventStreams) {}

  @Route('GET /api/campaigns/:campaign/feed', 'viewer', {
    summary: 'Follow new entries as server-sent events',
    query: FeedQuery,
    headers: { 'Last-Event-ID': 'Resume after this entry, whatever `after` says' },
    produces: [EVENT_STREAM],
  })
  feed(@CampaignId() id: string, @Query() { after }: FeedQuery, @Res() reply: FastifyReply): Promise<void> {
    return this.streams.send(id, lastEventIn(reply.request) ?? after, reply);
  }
}
