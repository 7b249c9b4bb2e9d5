import { characterId, Field, flag, gameDay, id, Optional, prose, text } from '../../common/shape/index.js';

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
export type Own<Shape> = Omit<Shape, keyof CharacterCommand>;

export function ownFields<Shape extends Command>(command: Shape): Own<Shape> {
  const { type, note, gmNote, override, day, character, ...own } = command as Shape & CharacterCommand;
  return own;
}
