import type { Decider } from '../system/decider.js';
import type { Character, Sheet } from '../system/character.js';
import { campaignCommands } from './campaign.js';
import { characterCommands } from './character.js';
import { corrections } from './corrections.js';
import { purseCommands } from './money.js';
import type { Proceeding } from './proceeding.js';
import { entryType } from '../entry/entry.js';
import { referencesOf, type Rule } from '../rules/references.js';
import type { Pool, RuleSystem } from '../system.js';

export type CommandHandler = Decider<object, Character> | Proceeding;

export const isDecider = (handler: CommandHandler): handler is Decider<object, Character> => 'evolve' in handler;

/** A rule system with every command that its campaigns take: its own, and those that all systems share. */
export class Deciders {
  private static readonly made = new WeakMap<RuleSystem, Deciders>();
  readonly commands = new Map<string, CommandHandler>();
  private readonly rules = new Map<string, Rule>();
  private readonly pools = new WeakMap<object, ReadonlyMap<string, Pool>>();

  static of(system: RuleSystem): Deciders {
    const deciders = Deciders.made.get(system) ?? new Deciders(system);
    Deciders.made.set(system, deciders);
    return deciders;
  }

  private constructor(readonly system: RuleSystem) {
    const shared = [...purseCommands(system), ...characterCommands(this), ...campaignCommands, ...corrections];
    for (const handler of [...system.deciders, ...shared]) {
      if (this.commands.has(handler.type)) continue;
      this.commands.set(handler.type, handler);
      const type = entryType(handler.type);
      if (isDecider(handler)) this.rules.set(type, { type, decider: handler, references: referencesOf(handler.shape) });
    }
  }

  /** The rule that replays an entry of this type, if it is a character's. */
  forType(type: string): Rule | undefined {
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
