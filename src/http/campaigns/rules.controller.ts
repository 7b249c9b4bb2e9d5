import { Body, Controller, Query, type StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { rulesInFile, type RulesInFile } from '../../app/rules-file/reading.js';
import { rulesFile } from '../../app/rules-file/text.js';
import { yamlInFile } from '../../app/yaml.js';
import { FormulaPlace, FormulaTrial, resultOf, vocabularyAt } from '../../campaigns/formulas.js';
import { LIMITS } from '../../common/limits.js';
import { characterId, Optional, text } from '../../common/shape/index.js';
import type { Ledger } from '../../ledger/ledger.js';
import { ledgerAt, Point, sheetAt } from '../../ledger/point.js';
import { CampaignLedger } from '../parameters.js';
import { Route, type Answer } from '../route.js';
import { download } from '../server/download.js';

const YAML = 'text/yaml; charset=utf-8';

class RulesQuery extends Point {
  @Optional(characterId(), "With this character's own changes") character?: string;
}

class UploadQuery {
  @Optional(characterId(), "Compare it with this character's own rules") character?: string;
  @Optional(text(255), "The file's name, for messages") file?: string;
}

function rulesAt(ledger: Ledger, { character, ...point }: RulesQuery): object {
  const then = ledgerAt(ledger, point);
  return then.rules(character && sheetAt(then, character, { day: point.day }).id);
}

@ApiTags('Rules')
@Controller()
export class RulesController {
  @Route('GET /api/campaigns/:campaign/rules', 'viewer', {
    summary: "Read the campaign's rules, or a character's",
    query: RulesQuery,
    answer: 'rules',
  })
  rules(@CampaignLedger() ledger: Ledger, @Query() query: RulesQuery): object {
    return rulesAt(ledger, query);
  }

  @Route('GET /api/campaigns/:campaign/rules/file', 'viewer', {
    summary: 'Download the rules as YAML',
    query: RulesQuery,
    produces: [YAML],
  })
  downloadRules(@CampaignLedger() ledger: Ledger, @Query() query: RulesQuery): StreamableFile {
    const name = [ledger.created.id, query.character, 'rules.yaml'].filter(Boolean).join('-');
    return download(name, YAML, rulesFile(ledger.system, rulesAt(ledger, query)));
  }

  @Route('POST /api/campaigns/:campaign/rules/file', 'gm', {
    summary: 'Read a rules file, and see the patch that would bring it in',
    query: UploadQuery,
    upload: { type: 'application/octet-stream', limit: LIMITS.requestBytes },
    answer: 'rules-in-file',
  })
  uploadRules(
    @CampaignLedger() ledger: Ledger,
    @Body() bytes: Buffer | undefined,
    @Query() { character, file = 'The file' }: UploadQuery,
  ): RulesInFile {
    const current = rulesAt(ledger, { character });
    return rulesInFile(yamlInFile(bytes ?? Buffer.alloc(0), file), file, { system: ledger.system, current });
  }

  @Route('POST /api/campaigns/:campaign/rules/formula', 'gm', {
    summary: 'Try a formula in a field of the rules',
    body: FormulaTrial,
    answer: 'formula-result',
  })
  tryFormula(@CampaignLedger() ledger: Ledger, @Body() trial: FormulaTrial): Answer<'formula-result'> {
    return resultOf(ledger, trial);
  }

  @Route('POST /api/campaigns/:campaign/rules/vocabulary', 'gm', {
    summary: 'List the names and ids that a formula can hold in a field of the rules',
    body: FormulaPlace,
    answer: 'vocabulary',
  })
  vocabulary(@CampaignLedger() ledger: Ledger, @Body() place: FormulaPlace): Answer<'vocabulary'> {
    return vocabularyAt(ledger, place);
  }
}
