import { characterId, Field, listOf, oneOf, Optional, text } from '../common/shape/index.js';
import { ROLES, type Role } from '../ledger/system/command.js';

const characters = listOf(characterId(), { unique: true });
const THEIR_OWN = "A player's own characters, including those yet to be created";

export class NewInvitation {
  @Field(text(), 'Who it is for: the name on their entries') name!: string;
  @Field(oneOf(ROLES), 'What they may do') role!: Role;
  @Optional(characters, THEIR_OWN) characters?: string[];
}

export class Assignment {
  @Field(characters, THEIR_OWN) characters!: string[];
}

/** One person's way into one campaign. */
export interface Invitation {
  readonly id: string;
  readonly campaign: string;
  readonly name: string;
  readonly role: Role;
  readonly characters: readonly string[];
  readonly createdAt: string;
}
