import { malformed } from '../common/errors.js';
import type { NewCampaign } from '../ledger/commands/create-campaign.js';
import type { RuleSystem } from '../ledger/system.js';

/** A new campaign's rule system, and its template's rules if it has one. Only then are the templates loaded. */
export async function startingRules(
  { system, template: typed }: NewCampaign,
  systems: readonly RuleSystem[],
): Promise<{ system: string; rules?: object }> {
  if (typed === undefined && systems.some(({ id }) => id === system)) return { system: system! };
  const { noSuchTemplate, rulesOf, templateCalled } = await import('../templates/templates.js');
  if (typed === undefined) {
    if (system === undefined) throw malformed('A new campaign needs a system or a template.', 'system');
    const meant = templateCalled(system);
    if (meant) throw malformed(`"${system}" is not a rule system. Ask for the template "${meant.id}".`, 'system');
    return { system };
  }
  const template = templateCalled(typed);
  if (!template) throw malformed(noSuchTemplate(typed), 'template');
  if (system !== undefined && system !== template.system)
    throw malformed(`The template "${template.id}" is for the system ${template.system}, not ${system}.`, 'system');
  return { system: template.system, rules: await rulesOf(template) };
}
