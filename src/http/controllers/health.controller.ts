import { Controller } from '@nestjs/common';
import { Daybook } from '../../app/daybook.js';
import { among, object } from '../openapi/json.js';
import { Route } from '../route.js';

interface Health {
  readonly status: 'ok';
}

@Controller()
export class HealthController {
  constructor(private readonly daybook: Daybook) {}

  @Route('GET /api/health', 'anyone', {
    summary: 'See whether the store answers',
    answer: object<Health>({ status: among(['ok']) }),
  })
  async health(): Promise<Health> {
    await this.daybook.store.ping();
    return { status: 'ok' };
  }
}
