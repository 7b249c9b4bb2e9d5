import { Controller } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Daybook } from '../../app/daybook.js';
import { Route, type Answer } from '../route.js';

@ApiTags('Health')
@Controller()
export class HealthController {
  constructor(private readonly daybook: Daybook) {}

  @Route('GET /api/health', 'anyone', {
    summary: 'See whether the store answers',
    answer: 'health',
  })
  async health(): Promise<Answer<'health'>> {
    await this.daybook.store.ping();
    return { status: 'ok' };
  }
}
