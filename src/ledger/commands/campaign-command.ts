import type { Entry } from '../entry/entry.js';
import type { Ledger } from '../ledger.js';
import type { AnyCommand, Command, Declaration } from '../system/command.js';
import type { Draft } from '../system/decider.js';
import type { AnyDecider, SharedContext } from './shared/context.js';

/** What a broken rule does to a command: refuse it, be set aside by the GM, or become a finding, as in an import. */
export type Strictness = 'refuse' | 'override' | 'find';

/** What the commands of one request share. */
export interface RequestScope {
  readonly handlers: ReadonlyMap<string, CommandHandler>;
  readonly strictness: Strictness;
  /** Whether the request's actor may learn from a character's sheet. */
  readonly mayRead: (character: string) => boolean;
  /** From 1 to `sides`. */
  readonly roll: (sides: number) => number;
}

export interface CampaignContext extends SharedContext {
  readonly ledger: Ledger;
  readonly scope: RequestScope;
}

export type CampaignDraft<Data> = Draft<Data> & Pick<Entry, 'given' | 'withNotes' | 'commandNotes'>;

interface CampaignDescribeContext {
  readonly ledger: Ledger;
  /** Whom the entry is about, if anyone. */
  readonly character?: string;
  /** Tells some commands that the entry holds. */
  readonly inWords: (commands: readonly AnyCommand[]) => string;
}

/** A command about the campaign or its record. It makes one entry, which no character's replay plays. */
export interface CampaignCommand<Input extends Command = Command, Data = unknown> extends Declaration<Input, Data> {
  decide(command: Input, context: CampaignContext): CampaignDraft<Data>;
  /** What a GM would say, with no full stop. */
  describe(data: Data, context: CampaignDescribeContext): string;
}

export const campaignCommand = <Input extends Command, Data>(command: CampaignCommand<Input, Data>): CampaignCommand =>
  command;

export type CommandHandler = AnyDecider | CampaignCommand;

export const isDecider = (handler: CommandHandler): handler is AnyDecider => 'evolve' in handler;
