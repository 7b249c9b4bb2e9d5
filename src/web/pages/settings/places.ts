// The characters of an invitation, made or yet to be.
import type { Api } from '../../api/types.js';
import type { Campaign } from '../../shell/campaign.js';
import { idFor } from '../../words.js';

/** An invitation gives its player whoever has one of its ids, even a character who is made later. */
export const takenIn = ({ holders }: Campaign, invitations: readonly Api['Invitation'][]): string[] => [
  ...holders.map(({ id }) => id),
  ...invitations.flatMap(({ characters }) => characters),
];

/**
 * A character's id is settled with the invitation, before the character has a name. It is not the player's own name,
 * which is also the id that an import or a GM would give to a namesake.
 */
export const idToMake = (player: string, taken: readonly string[]): string =>
  idFor(`played by ${player}`, taken, 'character');

export const playedIn = (campaign: Campaign, { characters }: { readonly characters: readonly string[] }): string =>
  characters.map((id) => campaign.sheetOf(id)?.name ?? 'a character yet to be made').join(', ');
