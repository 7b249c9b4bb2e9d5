/** A game whose rules ship with Daybook, in `templates/<id>.yaml`. */
export interface Template {
  readonly id: string;
  readonly name: string;
  readonly summary: string;
  /** Whose game it is. */
  readonly credit: string;
  readonly system: string;
}

interface Listed extends Omit<Template, 'system'> {
  /** What else people call the game. Its name, and its id without the edition, need no listing. */
  readonly aliases?: readonly string[];
}

/** In the order of the gallery. */
export const CATALOGUE: readonly Listed[] = [
  {
    id: 'vampire-5e',
    name: 'Vampire: The Masquerade, fifth edition',
    summary: 'Dots bought with xp, with disciplines priced by clan',
    credit: 'Vampire: The Masquerade belongs to Paradox Interactive AB. Daybook is not affiliated with it.',
    aliases: ['Vampire: The Masquerade', 'V5', 'VtM', 'VtM 5e'],
  },
];
