import { Controller, Param } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { DaybookError } from '../../common/errors.js';
import { noSuchTemplate, rulesOf, templateCalled, templates } from '../../templates/templates.js';
import { Route, type Answer } from '../route.js';

@ApiTags('Systems')
@Controller()
export class TemplatesController {
  @Route('GET /api/templates', 'any-key', { summary: 'List the games that ship with Daybook', answer: 'templates' })
  templates(): Answer<'templates'> {
    return { templates };
  }

  @Route('GET /api/templates/:template/rules', 'any-key', {
    summary: "Read a template's rules, as a merge patch on its system's",
    answer: 'rules',
  })
  templateRules(@Param('template') typed: string): Promise<object> {
    const template = templateCalled(typed);
    if (!template) throw new DaybookError('not-found', 'unknown-template', noSuchTemplate(typed));
    return rulesOf(template);
  }
}
