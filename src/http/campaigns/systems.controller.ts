import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { fileSchemaOf } from '../../app/rules-file/schema.js';
import { Campaigns } from '../../campaigns/campaigns.js';
import { describe, type SystemDescription } from '../../campaigns/views.js';
import { DaybookError } from '../../common/errors.js';
import { noSuch } from '../../common/words.js';
import type { RuleSystem } from '../../ledger/system.js';
import { Route, type Answer } from '../route.js';

@ApiTags('Systems')
@Controller()
export class SystemsController {
  constructor(private readonly campaigns: Campaigns) {}

  @Route('GET /api/systems', 'any-key', {
    summary: 'List the rule systems',
    answer: 'systems',
  })
  systems(): Answer<'systems'> {
    return { systems: this.campaigns.systems.map(({ id, name, summary }) => ({ id, name, summary })) };
  }

  @Route('GET /api/systems/:system', 'any-key', {
    summary: "Describe a system's commands and rules",
    answer: 'system',
  })
  system(@Param('system') id: string): SystemDescription {
    return describe(this.find(id));
  }

  @Route('GET /api/systems/:system/rules', 'any-key', { summary: "Read a system's default rules", answer: 'rules' })
  defaultRules(@Param('system') id: string): object {
    return this.find(id).rules.defaults;
  }

  // A text editor that fetches it has no key to send.
  @Route('GET /api/systems/:system/rules/schema', 'anyone', {
    summary: "Read the JSON Schema of a system's rules files",
    answer: 'rules-schema',
  })
  rulesSchema(@Param('system') id: string): object {
    return fileSchemaOf(this.find(id));
  }

  private find(id: string): RuleSystem {
    const ids = this.campaigns.systems.map((system) => system.id);
    if (!ids.includes(id)) throw new DaybookError('not-found', 'unknown-system', noSuch('rule system', id, ids));
    return this.campaigns.system(id);
  }
}
