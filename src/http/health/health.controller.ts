import { Controller, Inject } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { EventStore } from '../../store/event-store.js';
import { STORE } from '../core.module.js';
import { Route, type Answer } from '../route.js';

@ApiTags('Health')
@Controller()
export class HealthController {
  constructor(@Inject(STORE) private readonly store: EventStore) {}

  @Route('GET /api/health', 'anyone', {
    summary: 'See whether the store answers',
    answer: 'health',
  })
  async health(): Promise<Answer<'health'>> {
    await this.store.ping();
    return { status: 'ok' };
  }
}
