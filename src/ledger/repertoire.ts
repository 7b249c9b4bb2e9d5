import type { Action } from './action.js';
import type { Character, Sheet } from './character.js';
import { campaignCommands } from './commands/campaign.js';
import { characterCommands } from './commands/character.js';
import { corrections } from './commands/corrections.js';
import { purseCommands } from './commands/purse.js';
import type { Proceeding } from './commands/proceeding.js';
import { entryType } from './entry.js';
import { referencesOf, type Rule } from './references.js';
import type { Pool, RuleSystem } from './system.js';

export type Handler = Action<object, Character> | Proceeding;

export const isAction = (handler: Handler): handler is Action<object, Character> => 'apply' in handler;

/** A rule system with every command that its campaigns take: its own, and those that all systems share. */
export class Repertoire {
  private static readonly made = new WeakMap<RuleSystem, Repertoire>();
  readonly commands = new Map<string, Handler>();
  private readonly rules = new Map<string, Rule>();
  private readonly pools = new WeakMap<object, ReadonlyMap<string, Pool>>();

  static of(system: RuleSystem): Repertoire {
    const repertoire = Repertoire.made.get(system) ?? new Repertoire(system);
    Repertoire.made.set(system, repertoire);
    return repertoire;
  }

  private constructor(readonly system: RuleSystem) {
    const shared = [...purseCommands(system), ...characterCommands(this), ...campaignCommands, ...corrections];
    for (const handler of [...system.actions, ...shared]) {
      if (this.commands.has(handler.type)) continue;
      this.commands.set(handler.type, handler);
      const type = entryType(handler.type);
      if (isAction(handler)) this.rules.set(type, { type, action: handler, references: referencesOf(handler.shape) });
    }
  }

  /** The rule that replays an entry of this type, if it is a character's. */
  ruleFor(type: string): Rule | undefined {
    return this.rules.get(type);
  }

  poolsUnder(rules: object): ReadonlyMap<string, Pool> {
    const pools = this.pools.get(rules) ?? new Map(Object.entries(this.system.pools(rules)));
    this.pools.set(rules, pools);
    return pools;
  }

  sheetOf(character: Character, rules: object): Sheet {
    const { id, name, status, day } = character;
    return { id, name, status, day, ...this.system.sheet(character, rules) };
  }
}
