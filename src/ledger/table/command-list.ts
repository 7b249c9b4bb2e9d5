// The commands that a proposal or a plan holds.
import type { GameEvent } from '../entry/entry.js';
import type { CommandList } from '../entry/types.js';
import type { AnyCommand } from '../system/command.js';

export const withoutNote = ({ note, ...command }: AnyCommand): AnyCommand => command;

export const commandListOf = (commands: readonly AnyCommand[]): CommandList => ({
  commands: JSON.stringify(commands.map(withoutNote)),
});

export const commandsIn = ({ data }: Pick<GameEvent, 'data'>): AnyCommand[] =>
  JSON.parse((data as CommandList).commands) as AnyCommand[];
