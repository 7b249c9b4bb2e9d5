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
    id: 'dnd-5e',
    name: 'Dungeons & Dragons, fifth edition',
    summary: 'Levels from xp, classes and multiclassing, point-buy scores, gold and downtime',
    credit:
      'Includes material from the System Reference Document 5.1 by Wizards of the Coast LLC, under CC BY 4.0. Daybook is not affiliated with Wizards of the Coast.',
    aliases: ['Dungeons & Dragons', 'Dungeons and Dragons', 'D&D', 'D&D 5e', '5e'],
  },
  {
    id: 'vampire-5e',
    name: 'Vampire: The Masquerade, fifth edition',
    summary: 'Dots bought with xp, with disciplines priced by clan',
    credit: 'Vampire: The Masquerade belongs to Paradox Interactive AB. Daybook is not affiliated with it.',
    aliases: ['Vampire: The Masquerade', 'V5', 'VtM', 'VtM 5e'],
  },
  {
    id: 'savage-worlds',
    name: 'Savage Worlds Adventure Edition',
    summary: 'Dice raised by Advances, with Ranks, Edges, Hindrances and powers',
    credit: 'Savage Worlds belongs to Pinnacle Entertainment Group. Daybook is not affiliated with it.',
    aliases: ['SWADE', 'Savage'],
  },
  {
    id: 'larp',
    name: 'A live-action game',
    summary: 'Build points capped by events attended, with classes and skill trees to make your own',
    credit: 'Made up for Daybook, and free to change.',
    aliases: ['live action', 'LRP'],
  },
];
