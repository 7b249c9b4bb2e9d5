import { LIMITS } from '../../common/limits.js';
import {
  characterId,
  Field,
  flag,
  gameDay,
  id,
  Optional,
  prose,
  text,
  whole,
  type Shape,
} from '../../common/shape/index.js';
import type { GameEvent } from '../entry/entry.js';

/** From the least that one may do to the most. */
export const ROLES = ['viewer', 'player', 'gm'] as const;
export type Role = (typeof ROLES)[number];

/** A command as it arrives, before its shape is checked. */
export interface AnyCommand {
  readonly type: string;
  readonly [field: string]: unknown;
}

export class Command {
  @Field(id(), 'Which command this is') type!: string;
  @Optional(prose(), 'Why, for everyone to read') note?: string;
  @Optional(prose(), 'A note that only GMs see') gmNote?: string;
  @Optional(flag(), 'Record it although a rule refuses it (needs a note)') override?: boolean;
  @Optional(whole(1, LIMITS.entries), 'The game session that it counts to (default: the one under way)')
  session?: number;
}

export class DatedCommand extends Command {
  @Optional(gameDay(), "The game day (default: the character's clock)") day?: number;
}

export class CharacterCommand extends DatedCommand {
  @Field(characterId(), 'Whose entry this is') character!: string;
}

export class CreateCharacter extends CharacterCommand {
  @Field(text(), "The character's name") name!: string;
}

/** A command's own fields. */
export type Own<Input> = Omit<Input, keyof CharacterCommand>;

export function ownFields<Input extends Command>(command: Input): Own<Input> {
  const { type, note, gmNote, override, session, day, character, ...own } = command as Input & CharacterCommand;
  return own;
}

/** What every front, and `amend`, needs to know of a command. */
export interface Declaration<Input extends Command = Command, Data = unknown> {
  readonly type: string;
  /** One line for help and forms: "Buy a new skill". */
  readonly summary: string;
  readonly shape: Shape<Input>;
  /** The least role that may give it. A player gives it for their own characters only. */
  readonly role: Exclude<Role, 'viewer'>;

  /**
   * The fields of a recorded command, where the data of its events does not hold them under their own names.
   * @param given the fields as they were typed, if the entry has them
   */
  recall?(events: readonly GameEvent<Data>[], given?: Partial<Input>): Partial<Input>;

  /** The recorded fields that an amendment keeps, where some no longer fit its changes. By default, all. */
  keep?(recorded: Partial<Input>, changes: Partial<Input>): Partial<Input>;
}

/** A `keep` that drops some fields when another changes: a skill means nothing once the item is no longer a rank. */
export const droppedWith =
  (dependents: Readonly<Record<string, readonly string[]>>) =>
  <Input extends object>(recorded: Partial<Input>, changes: Partial<Input>): Partial<Input> => {
    const changed = Object.entries(changes).filter(([field, value]) => value !== recorded[field as keyof Input]);
    const dropped = changed.flatMap(([field]) => dependents[field] ?? []);
    return Object.fromEntries(Object.entries(recorded).filter(([field]) => !dropped.includes(field))) as Partial<Input>;
  };
