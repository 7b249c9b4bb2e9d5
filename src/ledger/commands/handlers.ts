import type { RuleSystem } from '../system.js';
import { amend } from './amend/amend.js';
import type { CommandHandler } from './campaign-command.js';
import { campaignCommands } from './campaign.js';
import { configure } from './configure.js';
import { corrections } from './corrections.js';
import { Deciders } from './deciders.js';
import { plan } from './plan.js';
import { proposalCommands } from './proposals.js';

const made = new WeakMap<RuleSystem, ReadonlyMap<string, CommandHandler>>();

/** Every command that a rule system's campaigns take, by name. */
export function handlersOf(system: RuleSystem): ReadonlyMap<string, CommandHandler> {
  let handlers = made.get(system);
  if (!handlers) {
    const all = [
      ...Deciders.of(system).all,
      ...campaignCommands,
      configure,
      plan,
      ...proposalCommands,
      ...corrections,
      amend,
    ];
    made.set(system, (handlers = new Map(all.map((handler) => [handler.type, handler]))));
  }
  return handlers;
}
